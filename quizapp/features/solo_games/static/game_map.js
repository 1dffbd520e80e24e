// A game's map. It remembers how each state looks, so that it can be drawn afresh when the screen turns.
// A point on the screen is [clientX, clientY].

import { distance, html } from "./dom.js";
import { PaneDrawing } from "./pane_drawing.js";
import { holds, planPanes, TAG_PX, toPixels, toUnits } from "./panes.js";

const SHORE_PX = 16;
const MIN_SIDE_PX = 90;

export class GameMap {
  /** `helps` is as in `planPanes`. `landmarks` names the faint states. */
  constructor(bundle, inPlay, { helps = null, landmarks = false } = {}) {
    Object.assign(this, { bundle, inPlay, helps, landmarks, drawings: [], found: new Map(), marks: new Map(), stars: new Set(), cursor: null });
    this.element = html("div", { class: "game-map" });
    this.ruler = document.createElement("canvas").getContext("2d");
    this.outlines = new Map(Object.entries(bundle.states).map(([postal, { path }]) => [postal, new Path2D(path)]));
    this.watcher = new ResizeObserver(() => this.draw());
    this.watcher.observe(this.element);
  }

  stop() {
    this.watcher.disconnect();
  }

  draw() {
    const size = [this.element.clientWidth, this.element.clientHeight].map((side) => Math.max(side, MIN_SIDE_PX));
    if (String(size) === this.drawnAt) return;
    this.drawnAt = String(size);
    this.drawings = planPanes(this.bundle, this.inPlay, size, this.helps).map((pane, index) => new PaneDrawing(pane, this.bundle, this.inPlay, `pane-${index}`));
    for (const drawing of this.drawings) {
      if (this.landmarks) for (const postal of drawing.drawn) if (!this.inPlay.includes(postal)) drawing.addCaption(postal);
      for (const postal of this.stars) drawing.addStar(postal);
      for (const [postal, look] of this.found) drawing.fill(postal, look);
    }
    for (const [name, postals] of this.marks) this.mark(name, postals);
    this.showCursor(this.cursor);
    this.element.replaceChildren(...this.drawings.map(({ element }) => element));
  }

  /** Gives the class `is-NAME` to these states, and takes it from the others. */
  mark(name, postals) {
    const parts = (all) => all.flatMap((postal) => this.drawings.flatMap((drawing) => drawing.partsOf(postal)));
    for (const part of parts(this.marks.get(name) || [])) part.classList.remove(`is-${name}`);
    for (const part of parts(postals)) part.classList.add(`is-${name}`);
    this.marks.set(name, postals);
  }

  /** Colors a state in. Its grade is "first", "later" or "shown". */
  fill(postal, grade, words = this.bundle.states[postal].name) {
    this.found.set(postal, { grade, words });
    for (const drawing of this.drawings) drawing.fill(postal, { grade, words });
  }

  empty(postal) {
    this.found.delete(postal);
    for (const drawing of this.drawings) drawing.empty(postal);
  }

  addStar(postal) {
    if (!this.stars.has(postal)) for (const drawing of this.drawings) drawing.addStar(postal);
    this.stars.add(postal);
  }

  showCursor(postal) {
    this.cursor = postal;
    this.mark("cursor", postal ? [postal] : []);
    for (const drawing of this.drawings) drawing.cursor.setAttribute("d", drawing.paths.has(postal) ? this.bundle.states[postal].path : "");
  }

  /** Returns a state's middle on the screen, and the scale there: in `pane` if it shows there, or else where it is largest. */
  homeOf(postal, pane = null) {
    const panes = this.drawings.filter((drawing) => drawing.shows(postal)).map((drawing) => drawing.pane);
    const own = panes.includes(pane) ? pane : panes.sort((one, other) => other.scale - one.scale)[0];
    const { left, top } = this.element.getBoundingClientRect();
    const [x, y] = toPixels(own, this.bundle.states[postal].inside);
    return { point: [left + x, top + y], scale: own.scale, pane: own };
  }

  pixelsOf([clientX, clientY]) {
    const { left, top } = this.element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  paneAt(point) {
    const pixels = this.pixelsOf(point);
    return this.drawings.map(({ pane }) => pane).find(({ rect }) => holds(rect, pixels));
  }

  /** Returns the pane at a point on the screen, where in it that is, and which state or tag. Null outside the panes. */
  spotAt(point) {
    const pixels = this.pixelsOf(point);
    const drawing = this.drawings.find(({ pane }) => holds(pane.rect, pixels));
    if (!drawing) return null;
    const { pane, drawn } = drawing;
    const spot = { pane, drawn, at: toUnits(pane, pixels) };
    const tag = pane.tags.find(([, at]) => distance(toPixels(pane, at), pixels) <= TAG_PX / 2 + 1);
    if (tag) return { ...spot, state: tag[0], onTag: true };
    const inset = pane.only || pane.insets.find((postal) => holds(this.bundle.insets[postal], spot.at));
    const under = drawn.find((postal) => this.touches(postal, spot, 0));
    return { ...spot, state: under || inset || this.nearestShore(spot) };
  }

  nearestShore(spot) {
    for (const reach of [SHORE_PX / 4, SHORE_PX / 2, SHORE_PX]) {
      const near = this.inPlay.find((postal) => this.touches(postal, spot, reach));
      if (near) return near;
    }
    return null;
  }

  /** Returns whether a spot is in a state, or within some pixels of it. */
  touches(postal, { pane, drawn, at }, reachPx) {
    const [[x, y, width, height], reach] = [this.bundle.states[postal].box, reachPx / pane.scale];
    if (!drawn.includes(postal) || !holds([x - reach, y - reach, width + 2 * reach, height + 2 * reach], at)) return false;
    const outline = this.outlines.get(postal);
    if (this.ruler.isPointInPath(outline, ...at)) return true;
    Object.assign(this.ruler, { lineWidth: 2 * reach, lineJoin: "round" });
    return reach > 0 && this.ruler.isPointInStroke(outline, ...at);
  }

  /** Calls `onTap` with the spot of each tap on a pane, and whether a finger made it. */
  onTap(onTap) {
    let pressed = null;
    this.element.addEventListener("pointerdown", (event) => {
      pressed = { point: [event.clientX, event.clientY], byFinger: event.pointerType === "touch" };
    });
    // A click is no scroll or pinch, but a phone moves it to what it takes for the target, so use the press.
    this.element.addEventListener("click", (event) => {
      const { point, byFinger } = pressed && pressed.byFinger ? pressed : { point: [event.clientX, event.clientY] };
      const spot = this.spotAt(point);
      pressed = null;
      if (spot) onTap({ ...spot, point, byFinger });
    });
  }
}
