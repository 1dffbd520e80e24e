// Match: pair states with their capitals or abbreviations, a board at a time. A missed pair comes back once.

import { arrowsAmongButtons } from "./arrows.js";
import { html, isCalm, middleOf, shapeOf, shuffled } from "./dom.js";
import { animate, wobble } from "./effects.js";
import { HINT_AT, Play, SHOW_AT } from "./play.js";

// A board always has a spare answer, so that no pair is left over for free.
const BOARD = { usual: { pairs: 5, minAnswers: 4 }, smallPhone: { pairs: 3, minAnswers: 4 }, fewerChoices: { pairs: 2, minAnswers: 3 } };
const SMALL_PHONE = "(orientation: portrait) and (max-height: 680px)";
const REFILL_MS = 450;

/** Returns states with those of one initial together, since MI beside MN and MS takes knowing. */
function byInitial(postals) {
  const initials = postals.map((postal) => postal[0]);
  return [...postals].sort((one, other) => initials.indexOf(one[0]) - initials.indexOf(other[0]));
}

class Match extends Play {
  constructor(stage, round) {
    super(stage, round, "match", {});
    this.capitals = round.variant === "capitals";
    this.size = round.aids.fewerChoices ? BOARD.fewerChoices : matchMedia(SMALL_PHONE).matches ? BOARD.smallPhone : BOARD.usual;
    this.element.style.setProperty("--rows", this.size.pairs + 1);
    Object.assign(this, { queue: this.capitals ? [...round.states] : byInitial(round.states), board: [], picked: {} });
    const side = (name, key) => html("div", { class: `game-cards game-cards--${name}`, role: "group", "aria-label": this.word(key) });
    this.sides = { state: side("state", "states"), answer: side("answer", round.variant) };
    for (const [name, element] of Object.entries(this.sides)) {
      element.addEventListener("click", ({ target, detail }) => {
        const card = target.closest("button:enabled");
        if (card) this.pick(name, card.dataset.state, !detail);
      });
    }
    this.map.onTap(({ state }) => this.board.includes(state) && this.pick("state", state, false));
    arrowsAmongButtons(this.element);
    this.open(this.sides.state, this.sides.answer);
    this.deal();
    this.coach.say(this.word(`match_${round.variant}`), "greets");
  }

  answerOf(postal) {
    return this.capitals ? this.states[postal].capital : postal;
  }

  cardOf(side, postal) {
    return this.sides[side].querySelector(`[data-state="${postal}"]`);
  }

  among() {
    return [...this.sides.answer.querySelectorAll("button:enabled")].map((card) => card.dataset.state);
  }

  focusOn(side) {
    this.sides[side].querySelector("button:enabled").focus({ preventScroll: true });
  }

  /** Returns states whose answers could be taken for the board's: look-alikes or neighbors first, and none that the map names. */
  spares(count) {
    const tempts = (postal) => this.board.some((own) => (this.capitals ? this.states[own].neighbors.includes(postal) : own[0] === postal[0]));
    const others = shuffled(Object.keys(this.states)).filter((postal) => !this.board.includes(postal));
    const worth = (postal) => (this.map.found.has(postal) ? 0 : 2) + tempts(postal);
    return others.sort((one, other) => worth(other) - worth(one)).slice(0, count);
  }

  deal() {
    const boardsLeft = Math.ceil(this.queue.length / this.size.pairs);
    this.board = this.queue.splice(0, Math.ceil(this.queue.length / boardsLeft));
    for (const postal of this.board) this.map.empty(postal);
    const answers = [...this.board, ...this.spares(Math.max(1, this.size.minAnswers - this.board.length))];
    const card = (postal, ...inside) => html("button", { type: "button", class: `game-card hue-${this.states[postal].hue}`, "data-state": postal, "data-speak": "", "aria-pressed": false }, ...inside);
    this.sides.state.replaceChildren(...shuffled(this.board).map((postal) => card(postal, shapeOf(this.states[postal]), html("span", {}, this.states[postal].name))));
    this.sides.answer.replaceChildren(...shuffled(answers).map((postal) => card(postal, html("span", { class: this.capitals ? "" : "letters" }, this.answerOf(postal)))));
    for (const side of Object.values(this.sides)) {
      for (const [index, dealt] of [...side.children].entries()) animate(dealt, { transform: ["scaleY(0)", "none"] }, { duration: 160, delay: 30 * index, fill: "backwards" });
    }
    this.show({});
    this.focusOn("state");
  }

  /** Shows which cards are picked, on the cards, on the map and in the question. */
  show(picked) {
    this.picked = picked;
    const shown = this.missesOf(picked.state).length >= SHOW_AT;
    for (const [side, element] of Object.entries(this.sides)) {
      for (const card of element.children) {
        card.setAttribute("aria-pressed", card.dataset.state === picked[side]);
        card.classList.toggle("is-answer", shown && side === "answer" && card.dataset.state === picked.state);
        card.classList.toggle("is-missed", side === "answer" && this.missesOf(picked.state).includes(card.dataset.state));
      }
    }
    this.map.mark("dealt", [...this.board]);
    this.map.mark("picked", picked.state ? [picked.state] : []);
    if (picked.state) this.coach.ask(this.word(`which_${this.round.variant}`), this.states[picked.state].name);
    else if (picked.answer) this.coach.ask(this.word("which_state"), this.answerOf(picked.answer));
    else this.coach.ask("", this.word("pick_pair"));
  }

  pick(side, postal, byKeys) {
    if (!this.board.length) return;
    const picked = { ...this.picked, [side]: postal };
    if (!picked.state || !picked.answer) {
      this.show(picked);
      this.round.sound("lift");
      if (byKeys) this.focusOn(side === "state" ? "answer" : "state");
    } else if (picked.state === picked.answer) {
      this.paired(postal);
    } else {
      this.missed(picked, byKeys);
    }
  }

  paired(postal) {
    const { name, capital } = this.states[postal];
    if (this.missesOf(postal).length && !this.done.has(postal)) this.queue.splice(this.size.pairs, 0, postal);
    if (this.capitals) this.map.addStar(postal);
    this.hit(postal, { words: this.answerOf(postal), from: middleOf(this.cardOf("state", postal)) });
    this.board = this.board.filter((other) => other !== postal);
    for (const card of Object.keys(this.sides).map((side) => this.cardOf(side, postal))) {
      card.disabled = true;
      delete card.dataset.speak;
    }
    this.show({});
    if (this.board.length) this.focusOn("state");
    else if (this.queue.length) this.later(() => this.deal(), isCalm() ? REFILL_MS / 2 : REFILL_MS);
    else this.finish();
    this.coach.say(this.word(this.capitals ? "capital_of" : "short_for", { state: name, capital, letters: postal }), "cheers");
  }

  hintFor(postal) {
    const { hook, capital } = this.states[postal];
    if (!this.capitals) return this.word("ends_with", { letter: postal[1] });
    return hook ? this.word("hook", { hook }) : this.word("starts_with", { letter: capital[0] });
  }

  missed({ state, answer }, byKeys) {
    const count = this.miss(state, answer);
    const owner = this.word("goes_with", { answer: this.answerOf(answer), state: this.states[answer].name });
    const shown = this.word("pair_shown", { state: this.states[state].name, answer: this.answerOf(state) });
    this.show({ state });
    wobble(this.cardOf("answer", answer));
    if (byKeys) this.cardOf("answer", count >= SHOW_AT ? state : answer).focus({ preventScroll: true });
    const advice = count >= SHOW_AT ? shown : count === HINT_AT ? this.hintFor(state) : this.word("try_again");
    this.coach.say(`${owner} ${advice}`, count >= HINT_AT ? "hints" : "encourages");
  }
}

export const start = (stage, round) => new Match(stage, round);
