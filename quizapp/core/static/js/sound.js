// A few soft tunes, made on the device. They are off until the switch is pressed in this tab.
// A template asks for one with ui.chime. Every tune rises: a missed answer has no sad sound.

import { Store } from "./store.js";

/** Semitones above the C over middle C. */
const TUNES = { ask: [7, 12], reveal: [0, 4], right: [0, 4, 7, 12], finish: [0, 4, 7, 12, 7, 12, 16], snap: [12], lift: [0], combo: [7, 12, 16], horn: [-8, -8], card: [12, 16, 19, 24] };
const C_HERTZ = 523.25;
const STEP_SECONDS = 0.11;
const RING_SECONDS = 0.45;
const VOLUME = 0.12;

const button = document.getElementById("sound");
const main = document.querySelector("main");
const store = new Store("sessionStorage", "sound");
let on = Boolean(store.read());
let audio = null;
let showing = [];

function ring(semitones, at) {
  const tone = audio.createOscillator();
  const loudness = audio.createGain();
  tone.type = "triangle";
  tone.frequency.value = C_HERTZ * 2 ** (semitones / 12);
  loudness.gain.setValueAtTime(0, at);
  loudness.gain.linearRampToValueAtTime(VOLUME, at + 0.01);
  loudness.gain.exponentialRampToValueAtTime(0.001, at + RING_SECONDS);
  tone.connect(loudness).connect(audio.destination);
  tone.start(at);
  tone.stop(at + RING_SECONDS);
}

export async function play(tune, semitonesUp = 0) {
  if (!on) return;
  audio = audio || new (window.AudioContext || window.webkitAudioContext)();
  const askedAt = performance.now();
  await audio.resume(); // A browser may hold sound back until the next tap, and by then it is stale.
  if (performance.now() - askedAt > 1000) return;
  for (const [step, semitones] of TUNES[tune].entries()) ring(semitones + semitonesUp, audio.currentTime + step * STEP_SECONDS);
}

function playWhatIsNew() {
  const before = showing;
  const chimes = [...main.querySelectorAll("[data-chime]")];
  showing = chimes.map(({ dataset }) => `${dataset.chime} ${dataset.occasion}`);
  const fresh = chimes.filter((_, index) => !before.includes(showing[index])).pop();
  if (fresh) play(fresh.dataset.chime);
}

if (button) {
  button.setAttribute("aria-pressed", on);
  button.addEventListener("click", () => {
    on = !on;
    store.write(on || null);
    button.setAttribute("aria-pressed", on);
    play("ask");
  });
  // Signing out leaves the device quiet for the next child.
  button.parentElement.addEventListener("submit", () => store.write(null));
  document.addEventListener("click", () => audio && audio.resume());
  new MutationObserver(playWhatIsNew).observe(document.getElementById("screen") || main, { childList: true, subtree: true });
  playWhatIsNew();
}
