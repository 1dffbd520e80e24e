// Draws one pane of a game's map, and what is put on a state once it is found.

import { html, place, shapeOf, stickerOf, svg } from "./dom.js";
import { holds, TAG_PX, toPixels } from "./panes.js";

const STAR = "M0-10L2.9-4L9.5-3.1L4.8 1.5L5.9 8.1L0 5L-5.9 8.1L-4.8 1.5L-9.5-3.1L-2.9-4Z";
// A state that took more tries has a texture, so that color is not the only sign.
const TEXTURES = { later: "M-2 2l4-4M0 9l9-9M7 11l4-4", shown: "M4.5 4.5h.01" };
const LETTER_EM = 0.56;

const rectOf = ([x, y, width, height], className) => svg("rect", { x, y, width, height, class: className });

export class PaneDrawing {
  /** `inPlay` are the states that are not faint. */
  constructor(pane, bundle, inPlay, id) {
    Object.assign(this, { pane, bundle, id, paths: new Map(), tags: new Map(), extras: new Map() });
    this.textSize = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
    const { only, insets, view, rect } = pane;
    this.drawn = only ? [only] : Object.keys(bundle.states).filter((postal) => !(postal in bundle.insets) || insets.includes(postal));
    for (const postal of this.drawn) {
      const { path, hue } = bundle.states[postal];
      this.paths.set(postal, svg("path", { d: path, class: `land hue-${hue} ${inPlay.includes(postal) ? "land--in" : "land--faint"}`, "data-state": postal }));
    }
    const lands = (wanted) => this.drawn.filter((postal) => inPlay.includes(postal) === wanted).map((postal) => this.paths.get(postal));
    const backdrop = only ? [] : [svg("path", { d: bundle.land, class: "abroad" }), svg("path", { d: bundle.lakes, class: "lakes" })];
    this.lands = svg("g", {}, ...lands(false), ...lands(true));
    this.over = svg("g", {}, ...pane.tags.map(([postal, at]) => svg("path", { d: `M${bundle.states[postal].inside}L${at}`, class: "lens-line" })));
    this.cursor = svg("path", { class: "cursor" });
    const frames = insets.map((postal) => rectOf(bundle.insets[postal], "inset-box"));
    const picture = svg("svg", { viewBox: view.join(" ") }, this.textures(), ...backdrop, ...frames, this.lands, this.over, this.cursor);
    this.element = place(html("div", { class: pane.closeUp ? "pane pane--close-up" : "pane", "aria-hidden": "true" }, picture), { left: rect[0], top: rect[1], width: rect[2], height: rect[3] });
    for (const [postal, at] of pane.tags) this.addTag(postal, at);
  }

  textures() {
    const patternTransform = `scale(${1 / this.pane.scale})`;
    const pattern = ([grade, d]) => svg("pattern", { id: `${this.id}-${grade}`, width: 9, height: 9, patternUnits: "userSpaceOnUse", patternTransform }, svg("path", { d, class: `grain--${grade}` }));
    return svg("defs", {}, ...Object.entries(TEXTURES).map(pattern));
  }

  put(element, point) {
    const [x, y] = toPixels(this.pane, point);
    return this.element.appendChild(place(element, { left: x - this.pane.rect[0], top: y - this.pane.rect[1] }));
  }

  addTag(postal, at) {
    const state = this.bundle.states[postal];
    const tag = html("span", { class: `lens hue-${state.hue}`, "data-state": postal }, shapeOf(state));
    this.tags.set(postal, this.put(place(tag, { width: TAG_PX, height: TAG_PX }), at));
  }

  shows(postal) {
    return this.paths.has(postal) && holds(this.pane.view, this.bundle.states[postal].inside);
  }

  /** Returns a state's shape and its tag, whichever are here. */
  partsOf(postal) {
    return [this.paths.get(postal), this.tags.get(postal)].filter(Boolean);
  }

  addStar(postal) {
    if (!this.paths.has(postal)) return;
    const size = Math.min(0.9, 0.25 + this.pane.scale * 0.5) / this.pane.scale;
    this.over.append(svg("path", { d: STAR, class: "game-star", transform: `translate(${this.bundle.states[postal].capitalAt}) scale(${size})` }));
  }

  /** Writes a faint state's name on it, as a landmark. */
  addCaption(postal) {
    const state = this.bundle.states[postal];
    if (this.shows(postal)) this.put(html("span", { class: "caption caption--faint" }, this.wordsThatFit(postal, state.name, 12)), state.inside);
  }

  wordsThatFit(postal, words, fontPx) {
    const [width, height] = this.bundle.states[postal].box.slice(2).map((side) => side * this.pane.scale);
    const longest = Math.max(...words.split(" ").map((word) => word.length));
    if (longest * fontPx * LETTER_EM < width * 0.75 && height > 3.5 * fontPx) return words;
    return Math.min(width, height) > 1.5 * fontPx ? postal : "";
  }

  /** Colors a state in, by its grade, and gives it some words and perhaps its sticker. */
  fill(postal, { grade, words }) {
    const [state, path, tag] = [this.bundle.states[postal], this.paths.get(postal), this.tags.get(postal)];
    this.empty(postal);
    if (!path) return;
    for (const part of this.partsOf(postal)) part.dataset.grade = grade;
    const extras = [];
    this.extras.set(postal, extras);
    this.lands.append(path); // Above its neighbors, so that all its border shows.
    if (grade in TEXTURES) extras.push(this.lands.appendChild(svg("path", { d: state.path, class: "grain", fill: `url(#${this.id}-${grade})` })));
    if (tag) extras.push(tag.appendChild(html("span", { class: "caption" }, ...(grade === "first" ? [stickerOf(state)] : []), postal)));
    const room = Math.min(state.box[2], state.box[3]) * this.pane.scale;
    if (!this.shows(postal) || (tag && room < 50)) return;
    const fontPx = Math.round(Math.max(11, Math.min(room / 8.5, 17)) * this.textSize);
    const caption = place(html("span", { class: "caption" }), { fontSize: fontPx });
    const stickerPx = Math.max(10, Math.min(room * (room < 40 ? 0.7 : 0.42), 64));
    if (grade === "first") caption.append(place(stickerOf(state), { width: stickerPx, height: stickerPx }));
    if (grade !== "first" || room >= 40) caption.append(this.wordsThatFit(postal, words, fontPx));
    extras.push(this.put(caption, state.inside));
  }

  empty(postal) {
    for (const part of this.partsOf(postal)) delete part.dataset.grade;
    for (const extra of this.extras.get(postal) || []) extra.remove();
  }
}
