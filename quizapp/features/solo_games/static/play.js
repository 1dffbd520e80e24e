// What the three games have in common: a map, the coach, counting tries, and celebrating.

import { Coach } from "./coach.js";
import { html, isCalm, middleOf, shuffled } from "./dom.js";
import { afterPaint, Effects } from "./effects.js";
import { GameMap } from "./game_map.js";

export const HINT_AT = 2;
export const SHOW_AT = 3;
const PARADE_EVERY = 5;
const MAX_PARADE = 14;
const FINALE_MS = { usual: 1500, calm: 600 };
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12]; // A combo climbs it, in semitones.
const COMPASS = ["east", "southeast", "south", "southwest", "west", "northwest", "north", "northeast"];

export class Play {
  constructor(stage, round, name, { inPlay = round.states, ...mapOptions }) {
    Object.assign(this, { stage, round, word: round.word, states: round.bundle.states, timers: [] });
    Object.assign(this, { misses: new Map(), done: new Set(), firsts: 0, combo: 0, bestCombo: 0, isOver: false });
    this.coach = new Coach(round);
    this.map = new GameMap(round.bundle, inPlay, mapOptions);
    this.effects = new Effects();
    this.element = html("div", { class: `game game--${name}` }, this.coach.element, this.map.element, this.effects.element);
  }

  /** Puts the game on the stage, with any more parts that it has. */
  open(...parts) {
    this.element.append(...parts);
    this.stage.append(this.element);
    this.showScore();
    this.map.draw();
  }

  stop() {
    for (const timer of this.timers) clearTimeout(timer);
    this.effects.clearNote();
    this.map.stop();
  }

  later(action, ms) {
    this.timers.push(setTimeout(action, ms));
  }

  flourish(action) {
    afterPaint(() => this.element.isConnected && action());
  }

  /** Returns the states that there are to choose from, if the game has narrowed them down. */
  among() {
    return undefined;
  }

  missesOf(postal) {
    return this.misses.get(postal) || [];
  }

  /** Counts a miss, and returns how many this state has had. The same one again, or one after the answer shows, is free. */
  miss(postal, given) {
    const before = this.missesOf(postal);
    if (before.includes(given) || before.length >= SHOW_AT) return before.length;
    this.misses.set(postal, [...before, given]);
    if (!this.done.has(postal)) this.round.answer(postal, given, this.among());
    this.combo = 0;
    this.showScore();
    return before.length + 1;
  }

  /** Counts a right answer, colors the state in, and returns its grade. Only a state's first time is scored. */
  hit(postal, { words, from, pane, tune = "right" } = {}) {
    const [state, misses, home] = [this.states[postal], this.missesOf(postal).length, this.map.homeOf(postal, pane)];
    const again = this.done.has(postal);
    const grade = misses >= SHOW_AT ? "shown" : misses || again ? "later" : "first";
    if (!again) this.round.answer(postal, postal, this.among());
    this.done.add(postal);
    this.misses.delete(postal);
    this.firsts += grade === "first";
    this.combo += misses === 0;
    this.bestCombo = Math.max(this.combo, this.bestCombo);
    const parades = misses === 0 && this.combo % PARADE_EVERY === 0;
    this.round.sound(parades ? "combo" : tune, SCALE[Math.max(0, Math.min(this.combo, SCALE.length) - 1)]);
    this.map.fill(postal, grade, words);
    this.showScore();
    this.effects.clearNote();
    const { combo } = this;
    this.flourish(() => {
      this.effects.land(state, home, from);
      if (grade === "first") {
        this.effects.sparkle(home.point, 1.1 + 0.1 * Math.min(combo, 10));
        this.effects.toss(state, home.point);
      }
      if (parades && !this.isOver) this.parade(this.word("combo", { count: combo }));
    });
    return grade;
  }

  /** Returns what the guide says of a state that has just been found. */
  praise(postal, grade) {
    const { name, sticker } = this.states[postal];
    return this.word(grade === "first" ? "known_for" : "got_it", { state: name, product: sticker.name });
  }

  /** Returns a hint of where a state lies from another, in words and as an angle. An inset has no true direction. */
  wayTo(postal, from) {
    const { insets } = this.round.bundle;
    const { neighbors, inside } = this.states[postal];
    if (postal in insets) return { words: this.word("far_away"), angle: null };
    if (from in insets) return { words: this.word("touches", { state: this.states[neighbors[0]].name }), angle: null };
    const angle = Math.atan2(inside[1] - this.states[from].inside[1], inside[0] - this.states[from].inside[0]);
    const way = this.word(COMPASS[(Math.round((angle * 4) / Math.PI) + 8) % 8]);
    return { words: this.word(neighbors.includes(from) ? "next_door" : "look", { way }), angle };
  }

  /** Sends a wave of stickers across the map, from west to east. */
  parade(words) {
    const { left, top, width } = this.map.element.getBoundingClientRect();
    for (const postal of isCalm() ? [] : shuffled([...this.map.found.keys()]).slice(0, MAX_PARADE)) {
      const { point } = this.map.homeOf(postal);
      this.effects.toss(this.states[postal], point, (500 * (point[0] - left)) / width);
    }
    this.effects.note(words, [left + width / 2, top + 34], { cheers: true });
  }

  showScore() {
    const { combo, bestCombo } = this;
    this.coach.showScore({ percent: Math.round((100 * this.firsts) / this.round.states.length), done: this.done.size, combo, bestCombo });
  }

  finish() {
    const words = this.word(this.firsts === this.round.states.length ? "perfect" : "map_full");
    this.isOver = true;
    this.element.classList.add("is-over");
    this.coach.ask("", words);
    this.flourish(() => {
      this.parade(words);
      this.effects.sparkle(middleOf(this.map.element), 5);
    });
    this.later(() => this.round.finish(), isCalm() ? FINALE_MS.calm : FINALE_MS.usual);
  }
}
