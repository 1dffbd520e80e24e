// Jigsaw: put each state in its place, with outlines or without. Drag a piece, or tap it and then its place.

import { arrowsAmongButtons, arrowsOnMap } from "./arrows.js";
import { distance, html, middleOf, shapeOf } from "./dom.js";
import { dragButtons } from "./dragging.js";
import { animate, pieceOf, wobble } from "./effects.js";
import { HINT_AT, Play, SHOW_AT } from "./play.js";

const TRAY_SIZE = { usual: 4, narrow: 3, fewerChoices: 2 };
const SURE_SNAP_PX = 12;
const MIN_SNAP_PX = 24;
const SNAP_SHARE = 0.45; // Of a piece's size.
const TINY_PX = 70;
const RINGED_PX = 40;
const ABOVE_FINGER_PX = 52;

class Jigsaw extends Play {
  constructor(stage, round) {
    const blank = round.variant === "blank";
    super(stage, round, "jigsaw", { helps: "close-up", landmarks: true });
    Object.assign(this, { blank, queue: [...round.states], held: null, lifted: null });
    const { map } = this;
    const narrow = innerWidth < (round.aids.largerText ? 480 : 360);
    const size = Math.min(TRAY_SIZE[round.aids.fewerChoices ? "fewerChoices" : narrow ? "narrow" : "usual"], round.states.length);
    this.element.style.setProperty("--slots", size);
    this.slots = Array.from({ length: size }, () => html("button", { type: "button", class: "game-card", "aria-pressed": false }));
    this.tray = html("div", { class: "tray", role: "group", "aria-label": this.word("pieces") }, ...this.slots);
    map.element.classList.toggle("game-map--blank", blank);
    this.listen();
    this.open(this.tray);
    for (const slot of this.slots) this.refill(slot);
    this.hold(this.slots[0]);
    this.coach.say(this.word(blank ? "jigsaw_blank" : "jigsaw_outlines"), "greets");
    this.slots[0].focus({ preventScroll: true });
  }

  listen() {
    const { map, tray } = this;
    dragButtons(tray, {
      onPress: (slot) => this.pickUp(slot),
      onMove: (point, byFinger) => this.lift(this.aim(point, byFinger)),
      onDrop: (point, byFinger) => this.drop(this.aim(point, byFinger), true),
      onCancel: () => this.lower(),
    });
    tray.addEventListener("click", ({ target, detail }) => {
      const slot = target.closest("button:enabled");
      if (!slot || detail) return; // A pointer's press has picked it up already.
      this.pickUp(slot);
      map.element.focus({ preventScroll: true });
    });
    arrowsAmongButtons(tray);
    map.onTap(({ point }) => this.drop(point, false));
    arrowsOnMap(map, this.coach, {
      stops: () => (this.held ? map.inPlay.filter((postal) => !this.done.has(postal)) : []),
      onMove: (postal) => this.lift(map.homeOf(postal).point),
      onPick: (postal) => this.judge(postal, map.homeOf(postal), true),
    });
    map.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.held && this.held.focus());
    map.element.addEventListener("blur", () => this.lower());
  }

  /** Without outlines, a piece is dealt only once it has something to go by: a coast, a border, or a state that shows. */
  isFair(postal) {
    const { onEdge, neighbors } = this.states[postal];
    return !this.blank || onEdge || neighbors.some((other) => this.done.has(other) || !this.round.states.includes(other));
  }

  refill(slot) {
    const index = this.queue.findIndex((postal) => this.isFair(postal));
    slot.disabled = index < 0;
    slot.replaceChildren();
    delete slot.dataset.state;
    if (slot.disabled) return;
    const [postal] = this.queue.splice(index, 1);
    slot.dataset.state = postal;
    slot.append(shapeOf(this.states[postal]), html("span", { "data-speak": "" }, this.states[postal].name));
    animate(slot, { transform: ["scale(0.4) rotate(-12deg)", "none"] }, { duration: 220, easing: "ease-out" });
  }

  /** Makes a slot's piece the one in hand, so that a tap on the map places it. */
  hold(slot) {
    this.held = slot;
    for (const other of this.slots) other.setAttribute("aria-pressed", other === slot);
    const postal = slot && slot.dataset.state;
    this.map.mark("answer", this.missesOf(postal).length >= SHOW_AT ? [postal] : []);
    if (slot) this.coach.ask(this.word("place_piece"), this.states[postal].name);
  }

  pickUp(slot) {
    this.lower();
    this.hold(slot);
    this.round.sound("lift");
  }

  /** Returns where the piece in hand is, for a pointer. A finger would hide a tiny one, so that rides above it. */
  aim([x, y], byFinger) {
    if (!this.held) return [x, y];
    const postal = this.held.dataset.state;
    return byFinger && this.sizeOf(postal, this.map.homeOf(postal).scale) < TINY_PX ? [x, y - ABOVE_FINGER_PX] : [x, y];
  }

  sizeOf(postal, scale) {
    const [, , width, height] = this.states[postal].box;
    return Math.sqrt(width * height) * scale;
  }

  /** Shows the piece in hand at a point, at the scale of its place, in the pane that it is over if it has one there. */
  lift(point) {
    if (!this.held) return;
    const postal = this.held.dataset.state;
    const pane = this.map.paneAt(point);
    const { scale } = pane || !this.lifted ? this.map.homeOf(postal, pane) : this.lifted;
    if (!this.lifted || this.lifted.scale !== scale) {
      this.lower();
      const element = this.effects.add(pieceOf(this.states[postal], scale), [0, 0]);
      element.classList.add("piece--lifted", ...(this.sizeOf(postal, scale) < RINGED_PX ? ["piece--tiny"] : []));
      this.lifted = { element, scale };
      this.held.classList.add("is-lifted");
    }
    this.lifted.element.style.transform = `translate(${point[0]}px, ${point[1]}px)`;
  }

  lower() {
    if (this.lifted) this.lifted.element.remove();
    for (const slot of this.slots) slot.classList.remove("is-lifted");
    this.lifted = null;
  }

  /** A piece snaps from near its place, unless it was put squarely on another state. */
  drop(point, dragged) {
    this.lower();
    const spot = this.map.spotAt(point);
    if (!this.held || !spot) return;
    const postal = this.held.dataset.state;
    const home = this.map.homeOf(postal, spot.pane);
    const gap = home.pane === spot.pane ? distance(point, home.point) : Infinity;
    // A tap on a piece that is in place may be a double tap, so it is no try.
    if (!dragged && this.done.has(spot.state) && gap > SURE_SNAP_PX) return;
    const reach = Math.max(MIN_SNAP_PX, dragged ? SNAP_SHARE * this.sizeOf(postal, home.scale) : 0);
    const meantAnother = spot.state && distance(spot.at, this.states[spot.state].inside) * spot.pane.scale < gap / 3;
    const snaps = gap <= SURE_SNAP_PX || (gap <= reach && !meantAnother);
    if (snaps || spot.state) this.judge(snaps ? postal : spot.state, { ...spot, point }, false);
    else this.sendBack(point, home.scale);
  }

  sendBack(point, scale) {
    const [x, y] = middleOf(this.held);
    const frames = { transform: ["none", `translate(${x - point[0]}px, ${y - point[1]}px) scale(0.5)`], opacity: [1, 1, 0] };
    this.effects.fly(pieceOf(this.states[this.held.dataset.state], scale), point, frames, { duration: 280, easing: "ease-in" });
    wobble(this.held);
  }

  judge(given, { point, pane }, byKeys) {
    const slot = this.held;
    const postal = slot.dataset.state;
    if (given !== postal) return this.missed(postal, given, { point, pane }, byKeys);
    this.lower();
    const grade = this.hit(postal, { from: point, pane, tune: "snap" });
    for (const empty of [slot, ...this.slots.filter((other) => other.disabled)]) this.refill(empty);
    const after = this.slots.indexOf(slot) + 1;
    this.hold([...this.slots.slice(after), ...this.slots.slice(0, after)].find((other) => !other.disabled) || null);
    if (!this.held) this.finish();
    else this.held.focus({ preventScroll: true });
    this.coach.say(this.praise(postal, grade), "cheers");
  }

  missed(postal, given, { point, pane }, byKeys) {
    const count = this.miss(postal, given);
    const way = count === HINT_AT ? this.wayTo(postal, given) : { angle: null };
    const named = this.word("place_of", { state: this.states[given].name });
    const advice = count >= SHOW_AT ? this.word("drop_shown", { state: this.states[postal].name }) : way.words || this.word("try_again");
    this.effects.note(this.states[given].name, point, way);
    this.hold(this.held);
    if (!byKeys) {
      this.sendBack(point, pane.scale);
    } else if (count >= SHOW_AT) {
      this.map.showCursor(postal);
      this.lift(this.map.homeOf(postal).point);
    }
    this.coach.say(`${named} ${advice}`, count >= HINT_AT ? "hints" : "encourages");
  }
}

export const start = (stage, round) => new Jigsaw(stage, round);
