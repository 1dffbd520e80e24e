// One round: the game on its stage, the strip above it, and the list of the child's tries.

import { html, shuffled } from "./dom.js";
import { start as jigsaw } from "./jigsaw.js";
import { start as mapRun } from "./map_run.js";
import { start as match } from "./match.js";
import { keyOf, resultOf, timeOf } from "./scoring.js";
import { button, scoreOf } from "./shell_parts.js";

const GAMES = { "map-run": mapRun, jigsaw, match };
const MAX_MISSES_KEPT = 5;
const TICK_MS = 250;
const FIRST_TRY_MS = 2000;
/** After a pause this long a round counts as left, and the next tap leads to the start screen. */
const IDLE_MS = 20 * 60 * 1000;

export class Run {
  constructor(shell, challenge) {
    Object.assign(this, { shell, challenge, tries: [], bestBefore: shell.host.best(keyOf(challenge)), isOver: false });
    this.stage = html("div", { class: "arcade__stage" });
    this.element = html("div", { class: `arcade__run tint--${challenge.game}` }, this.strip(), this.stage);
  }

  strip() {
    const { parts, host } = this.shell;
    this.target = html("p", { class: "arcade__target" });
    this.clock = button("button button--plain arcade__clock", () => {
      host.hideClock(!host.clockHidden);
      this.tick();
    });
    const title = html("h1", { tabindex: -1 }, parts.title(this.challenge), html("small", {}, this.challenge.set.name));
    const leave = button("button button--plain arcade__leave", () => this.shell.showMenu(), parts.word("menu.open"));
    return html("div", { class: "arcade__hud" }, parts.icon(this.challenge.game), title, this.target, this.clock, leave);
  }

  /** Starts the game. Its stage must be in the page by now, so that it can be measured. */
  start() {
    const { parts, host } = this.shell;
    const { game, variant, set } = this.challenge;
    [this.began, this.touchedAt] = [performance.now(), Date.now()];
    this.timer = setInterval(() => this.tick(), TICK_MS);
    this.tick();
    this.game = GAMES[game](this.stage, {
      bundle: parts.bundle,
      variant,
      states: shuffled(set.states),
      aids: host.aids,
      word: (key, values) => parts.word(key, values),
      answer: (state, given, among) => this.answer(state, given, among),
      finish: () => this.result && this.shell.run === this && this.shell.showEnding(),
      sound: host.sound,
      mascot: (mood) => parts.mascot(mood),
    });
  }

  tick() {
    const { parts, host } = this.shell;
    const action = parts.word(host.clockHidden ? "run.showClock" : "run.hideClock");
    const time = host.clockHidden ? "" : timeOf(this.result ? this.result.ms : performance.now() - this.began);
    if (this.clock.textContent !== time) this.clock.textContent = time;
    if (this.clock.title === action) return;
    for (const name of ["title", "aria-label"]) this.clock.setAttribute(name, action);
    if (this.bestBefore) this.target.textContent = parts.word("best", { best: scoreOf(this.bestBefore, host.clockHidden) });
  }

  answer(state, given, among) {
    if (this.isOver) return;
    if (Date.now() - this.touchedAt > IDLE_MS) {
      if (this.tries.length) return this.giveUp();
      this.began = performance.now() - FIRST_TRY_MS; // The page was left open, and play starts only now.
    }
    this.touchedAt = Date.now();
    const earlier = this.tries.filter(([asked]) => asked === state).length;
    if (given !== state && earlier >= MAX_MISSES_KEPT) return;
    const made = [state, given, Math.floor(performance.now() - this.began)];
    this.tries.push(among && !earlier ? [...made, [...among]] : made);
    const result = resultOf(this.tries, this.challenge.set.states.length);
    if (!result.complete) return this.shell.host.note(this.round());
    this.result = result;
    this.close();
  }

  giveUp() {
    this.close();
    setTimeout(() => this.shell.showMenu()); // The game is still handling the tap.
  }

  round() {
    const { challenge, tries, began } = this;
    return { ...challenge, key: keyOf(challenge), tries, began, result: resultOf(tries, challenge.set.states.length) };
  }

  /** Takes no more tries, and hands those made to the host, whether or not the round is whole. */
  close() {
    if (!this.isOver && this.tries.length) this.hostNote = this.shell.host.save(this.round());
    this.isOver = true;
  }

  stop() {
    this.close();
    clearInterval(this.timer);
    this.game.stop();
  }
}
