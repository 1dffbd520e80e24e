// Map Run: find every state, or every capital.

import { arrowsOnMap } from "./arrows.js";
import { distance, html, shuffled } from "./dom.js";
import { HINT_AT, Play, SHOW_AT } from "./play.js";

const FEWER_CHOICES = 3;
const MIN_STATES = 4;
const FINGER_PX = 5;
const STAR_PX = 8;

/** Returns a set with enough of the nearest states added that the answer is not the only one in color. */
function withDecoys({ bundle, states }) {
  const gap = (postal) => Math.min(...states.map((own) => distance(bundle.states[own].inside, bundle.states[postal].inside)));
  const inInsets = states.every((postal) => postal in bundle.insets);
  const others = Object.keys(bundle.states).filter((postal) => !states.includes(postal) && (inInsets || !(postal in bundle.insets)));
  return [...states, ...others.sort((one, other) => gap(one) - gap(other)).slice(0, Math.max(0, MIN_STATES - states.length))];
}

class MapRun extends Play {
  constructor(stage, round) {
    super(stage, round, "run", { inPlay: withDecoys(round), helps: "tags" });
    Object.assign(this, { queue: [...round.states], capitals: round.variant === "capitals" });
    const { map } = this;
    if (this.capitals) for (const postal of map.inPlay) map.addStar(postal);
    map.onTap((spot) => this.pick(this.meant(spot), spot));
    arrowsOnMap(map, this.coach, { stops: () => this.stops(), onPick: (postal) => this.pick(postal, map.homeOf(postal)) });
    this.followMouse();
    this.open();
    this.next();
    this.coach.say(this.word(this.capitals ? "run_capitals" : "run_states"), "greets");
    map.element.focus({ preventScroll: true });
    map.element.classList.remove("is-keyed"); // Until a key is pressed, a cursor would look like the answer.
  }

  /** Keeps what is asked beside a mouse's pointer, so that the eyes can stay on the map. */
  followMouse() {
    this.reminder = this.effects.add(html("span", { class: "reminder", hidden: "" }), [0, 0]);
    this.map.element.addEventListener("pointermove", ({ pointerType, clientX, clientY }) => {
      this.reminder.hidden = pointerType !== "mouse";
      this.reminder.style.transform = `translate(${clientX}px, ${clientY + 24}px) translateX(-50%)`;
    });
    this.map.element.addEventListener("pointerleave", () => Object.assign(this.reminder, { hidden: true }));
  }

  nameOf(postal) {
    return this.capitals ? this.states[postal].capital : this.states[postal].name;
  }

  /** Returns where the keyboard's cursor may go. Among fewer choices, it starts from where it is. */
  stops() {
    const { inPlay, cursor } = this.map;
    return this.asked ? inPlay.filter((postal) => !this.choices || this.choices.includes(postal) || postal === cursor) : [];
  }

  among() {
    return this.choices && this.choices.length > 1 ? this.choices : undefined;
  }

  next() {
    const { map } = this;
    this.asked = this.queue.shift();
    this.reminder.textContent = this.asked ? `${this.word("find")} ${this.nameOf(this.asked)}` : "";
    for (const name of ["missed", "answer", "ruled-out"]) map.mark(name, []);
    if (!this.asked) return this.finish();
    this.coach.ask(this.word(this.capitals ? "find_capital" : "find"), this.nameOf(this.asked));
    if (!this.round.aids.fewerChoices) return;
    const open = map.inPlay.filter((postal) => postal !== this.asked && !this.done.has(postal));
    this.choices = [this.asked, ...shuffled(open).slice(0, FEWER_CHOICES - 1)];
    map.mark("ruled-out", open.filter((postal) => !this.choices.includes(postal)));
    map.mark("choice", this.choices);
  }

  /** Returns the state that a tap was for. The asked capital's star counts, and so does a finger that overlaps the asked state. */
  meant(spot) {
    const { asked } = this;
    if (!asked || spot.onTag) return spot.state;
    const onStar = this.capitals && spot.drawn.includes(asked) && distance(spot.at, this.states[asked].capitalAt) * spot.pane.scale <= STAR_PX * Math.min(1, spot.pane.scale);
    const onSmallState = spot.state && this.states[spot.state].tag; // All of which is near some other.
    return onStar || (spot.byFinger && !onSmallState && this.map.touches(asked, spot, FINGER_PX)) ? asked : spot.state;
  }

  pick(postal, spot) {
    if (!postal || !this.asked) return;
    const { name, capital } = this.states[postal];
    if (postal === this.asked) {
      const grade = this.hit(postal, { words: this.nameOf(postal), pane: spot.pane });
      this.next();
      this.coach.say(this.capitals ? this.word("capital_of", { state: name, capital }) : this.praise(postal, grade), "cheers");
    } else if (this.done.has(postal) || (this.choices && !this.choices.includes(postal))) {
      // It costs nothing: it may be a double tap, a look at a name that did not fit, or no choice.
      this.effects.note(this.nameOf(postal), spot.point);
      this.coach.announce(this.nameOf(postal));
    } else {
      this.missed(postal, spot.point);
    }
  }

  missed(postal, point) {
    const { asked, map } = this;
    const [{ name, capital }, count] = [this.states[postal], this.miss(asked, postal)];
    const named = this.word(this.capitals ? "that_capital" : "that_is", { state: name, capital });
    const way = count === HINT_AT ? this.wayTo(asked, postal) : { angle: null };
    map.mark("missed", this.missesOf(asked));
    this.effects.note(this.nameOf(postal), point, way);
    if (count >= SHOW_AT) {
      map.mark("answer", [asked]);
      if (map.element.classList.contains("is-keyed")) map.showCursor(asked);
      this.coach.say(`${named} ${this.word("tap_shown", { name: this.nameOf(asked) })}`, "hints");
    } else if (count === HINT_AT) {
      this.coach.say(`${named} ${this.capitals ? this.word("look_in", { state: this.states[asked].name }) : way.words}`, "hints");
    } else {
      this.coach.say(`${named} ${this.word("try_again")}`, "encourages");
    }
  }
}

export const start = (stage, round) => new MapRun(stage, round);
