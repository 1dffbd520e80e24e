// Reads the question aloud. Only a voice on the device will do: any other sends the words away.

import { toast } from "./request.js";

const button = document.getElementById("speak");
const speech = window.speechSynthesis;
const RATE = 0.9;

function localVoice() {
  const language = document.documentElement.lang;
  const voices = speech ? speech.getVoices().filter((voice) => voice.localService && voice.lang.startsWith(language)) : [];
  return voices.find((voice) => voice.default) || voices.find((voice) => voice.lang.endsWith("US")) || voices[0];
}

function wordsOnScreen() {
  const marked = document.querySelectorAll("[data-speak]");
  const parts = marked.length ? marked : document.querySelectorAll("main h1, main h2, main p");
  return [...parts].filter((part) => part.offsetParent).map((part) => part.innerText.replace(/[✓✗●]/g, "").trim());
}

function stop() {
  if (speech) speech.cancel();
  button.setAttribute("aria-pressed", false);
}

function speak() {
  const voice = localVoice();
  if (!voice) return toast(button.dataset.noVoice);
  const lines = wordsOnScreen().map((words) => Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang, rate: RATE }));
  if (!lines.length) return;
  lines[lines.length - 1].onend = lines[lines.length - 1].onerror = () => button.setAttribute("aria-pressed", false);
  button.setAttribute("aria-pressed", true);
  for (const line of lines) speech.speak(line);
}

localVoice(); // Asking is what makes a browser load its voices.
button.addEventListener("click", () => (button.getAttribute("aria-pressed") === "true" ? stop() : speak()));
window.addEventListener("pagehide", stop);
