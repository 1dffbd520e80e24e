// The "Read to me" button, which reads the question aloud.

import { toast } from "./request.js";
import { hush, say } from "./voice.js";

const button = document.getElementById("speak");
const release = () => button.setAttribute("aria-pressed", false);
// A voice would read MI as "my", and might read TX as "Texas", which is the answer.
const spelledOut = (words) => words.replace(/(^|\s)([A-Z])([A-Z])(?![\w-])/g, "$1$2-$3");

function wordsOnScreen() {
  const marked = [...document.querySelectorAll("[data-speak]")].filter((part) => !part.parentElement.closest("[data-speak]"));
  const parts = marked.length ? marked : document.querySelectorAll("main h1, main h2, main p");
  return [...parts].filter((part) => part.offsetParent).map((part) => spelledOut(part.innerText.replace(/[✓✗●]/g, "").trim()));
}

function stop() {
  hush();
  release();
}

function speak() {
  const lines = wordsOnScreen();
  if (say(lines, release)) button.setAttribute("aria-pressed", lines.length > 0);
  else toast(button.dataset.noVoice);
}

button.addEventListener("click", () => (button.getAttribute("aria-pressed") === "true" ? stop() : speak()));
