// Plays the composer's music. It waits while the tab is hidden, or while the device reads aloud.

import { barSeconds, compose } from "./composer.js";
import { sound } from "./synth.js";

const TICK_MS = 100;
const AHEAD_SECONDS = 0.4;
const FADE_SECONDS = 0.06;
const VOLUME = 0.7; // Under the effects.

export function playBar(output, tune, seed, number, at) {
  for (const note of compose(tune, seed, number)) sound(output, { ...note, at: at + note.at, volume: note.volume * VOLUME });
}

const mustWait = () => document.hidden || Boolean(window.speechSynthesis && window.speechSynthesis.speaking);

export class Music {
  constructor(audio) {
    Object.assign(this, { audio, tune: null, output: null, seed: Math.floor(Math.random() * 1e6) });
    document.addEventListener("visibilitychange", () => this.tick());
  }

  /** Plays "lobby" or "game" from now on, or with null, nothing. */
  play(tune) {
    if (tune === this.tune) return;
    this.fadeOut();
    clearInterval(this.timer);
    Object.assign(this, { tune, bar: 0, seed: this.seed + 1 });
    if (tune) this.timer = setInterval(() => this.tick(), TICK_MS);
  }

  tick() {
    const { audio, tune } = this;
    if (!tune || mustWait() || audio.state !== "running") return this.fadeOut();
    if (!this.output) {
      this.output = audio.createGain();
      this.output.connect(audio.destination);
      this.nextAt = 0;
    }
    if (this.nextAt > audio.currentTime + AHEAD_SECONDS) return;
    // After a stall it goes on from now, and does not play all that it missed at once.
    const at = Math.max(this.nextAt, audio.currentTime + 0.05);
    playBar(this.output, tune, this.seed, this.bar++, at);
    this.nextAt = at + barSeconds(tune);
  }

  /** Silences the notes that are already scheduled. */
  fadeOut() {
    const { output } = this;
    if (!output) return;
    this.output = null;
    output.gain.setTargetAtTime(0, this.audio.currentTime, FADE_SECONDS);
    setTimeout(() => output.disconnect(), FADE_SECONDS * 8000);
  }
}
