// What the start screen, the strip over a game and the end screen all draw.

import { html, stickerOf, svg } from "./dom.js";
import { MAX_STARS, percentOf, timeOf } from "./scoring.js";

const STAR = "M12 2l3 6.6 7.2.8-5.4 4.9 1.5 7.1-6.3-3.6-6.3 3.6 1.5-7.1L1.8 9.4 9 8.6z";

export function button(classes, onClick, ...children) {
  const element = html("button", { type: "button", class: classes }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

/** The parts that come from the bundle. */
export class Parts {
  constructor(bundle) {
    this.bundle = bundle;
    this.drawings = new Map();
  }

  word(key, values = {}) {
    return this.bundle.words[key].replace(/%\((\w+)\)s/g, (_, name) => values[name]);
  }

  drawing(name, classes) {
    if (!this.drawings.has(name)) this.drawings.set(name, new DOMParser().parseFromString(this.bundle.art[name], "image/svg+xml").documentElement);
    const copy = document.importNode(this.drawings.get(name), true);
    copy.setAttribute("class", classes);
    copy.setAttribute("aria-hidden", true);
    return copy;
  }

  mascot(mood, size = "large") {
    return this.drawing(`mascot-${mood}`, `mascot mascot--${size} mascot--${mood}`);
  }

  icon(game) {
    return this.drawing(`icon-${game}`, "arcade__icon");
  }

  says(mood, size, ...lines) {
    return html("div", { class: "says" }, this.mascot(mood, size), html("div", { class: "says__bubble" }, ...lines));
  }

  title({ game, variant }) {
    return `${this.word(game)} · ${this.word(`${game}.${variant}`)}`;
  }

  stars(won) {
    const star = (n) => svg("svg", { viewBox: "0 0 24 24", class: n < won ? "stars__won" : "" }, svg("path", { d: STAR }));
    const label = this.word("stars", { won, most: MAX_STARS });
    return html("span", { class: "stars", role: "img", "aria-label": label }, ...Array.from({ length: MAX_STARS }, (_, n) => star(n)));
  }

  /** Returns a picture of some states. Those that are `named` are pale and show their abbreviations, and those that are `won` show their stickers. */
  map(postals, named = [], won = []) {
    const boxes = postals.map((postal) => this.bundle.states[postal].box);
    const [left, top] = [0, 1].map((axis) => Math.min(...boxes.map((box) => box[axis])));
    const [right, bottom] = [0, 1].map((axis) => Math.max(...boxes.map((box) => box[axis] + box[axis + 2])));
    const size = Math.max(right - left, bottom - top) / 26;
    const shape = (postal) => svg("path", { d: this.bundle.states[postal].path, class: named.includes(postal) ? "is-named" : `hue-${this.bundle.states[postal].hue}` });
    const sticker = (postal) => {
      const { inside, box } = this.bundle.states[postal];
      const side = Math.min(box[2], box[3], 9 * size) / 2;
      const picture = stickerOf(this.bundle.states[postal]).firstElementChild;
      return side < size ? "" : svg("svg", { x: inside[0] - side / 2, y: inside[1] - side / 2, width: side, height: side }, picture);
    };
    const label = (postal) => {
      const [x, y] = this.bundle.states[postal].inside;
      return svg("text", { x, y, "font-size": size * (postals.length > 20 ? 1.1 : 2), "stroke-width": size / 5 }, postal);
    };
    const viewBox = [left - size, top - size, right - left + 2 * size, bottom - top + 2 * size].join(" ");
    return svg("svg", { viewBox, class: "arcade__map", "aria-hidden": true }, ...postals.map(shape), ...won.map(sticker), ...named.map(label));
  }
}

export const scoreOf = (result, clockHidden) => (clockHidden ? percentOf(result) : `${percentOf(result)} · ${timeOf(result.ms)}`);
