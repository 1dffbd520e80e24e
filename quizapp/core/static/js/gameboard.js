// What every board game's map does: it lights spaces, takes taps, and keeps and walks pieces.
// A subclass says where the pieces stand and what is in view. Text goes in through textContent only.

import { Confirm } from "./confirm.js";
import { Frame } from "./frame.js";
import { addMarker, addSpan, addSvg, latLng } from "./markers.js";

export const pause = (seconds) => new Promise((done) => setTimeout(done, seconds * 1000));
export const reducedMotion = window.matchMedia("(prefers-reduced-motion: reduce)");

/** Part of the board, which other pieces stand on and not beside. */
export const isFixture = (piece) => piece.looks.includes("fixture");

export class GameBoard {
  constructor(box, drawn, onPick) {
    Object.assign(this, { box, map: drawn.map, onPick, pieces: new Map(), scene: null, byTouch: false });
    this.frame = new Frame(box, drawn);
    this.confirm = new Confirm(box, (id) => this.pick(id));
    this.spaces = new Map(drawn.shapes.getLayers().map((shape) => [shape.feature.id, this.addSpace(shape)]));
    box.addEventListener("pointerdown", ({ pointerType }) => {
      this.byTouch = pointerType !== "mouse";
    });
    this.map.on("click", ({ originalEvent }) => this.onTap(this.spaceOf(originalEvent.target)));
  }

  addSpace(shape) {
    const { id, properties } = shape.feature;
    const [path, middle] = [shape.getElement(), addMarker(this.map, properties.inside, "space").getElement()];
    path.dataset.space = middle.dataset.space = id;
    return { ...properties, id, shape, path };
  }

  spaceOf(element) {
    return this.spaces.get(element?.closest("[data-space]")?.dataset.space);
  }

  canPick(space) {
    return Boolean(space && this.scene?.prompt) && this.scene.lit.includes(space.id);
  }

  /** A move cannot be taken back, and a finger can slip. So a touch waits for a second one. */
  onTap(space) {
    if (!this.canPick(space)) this.hold(null);
    else if (this.confirm.value === space.id) this.confirm.yes();
    else if (this.byTouch) this.hold(space);
    else this.pick(space.id);
  }

  hold(space) {
    if (space) this.confirm.ask(space.id, space.path);
    else this.confirm.clear();
    for (const other of this.spaces.values()) other.path.classList.toggle("held", other === space);
  }

  pick(id) {
    this.hold(null);
    // The next decision takes the focus only if nothing else has it.
    if (this.box.contains(document.activeElement)) document.activeElement.blur();
    this.onPick(id);
  }

  /** Draws a scene, but for its pieces and its view. */
  mark(scene) {
    if (scene.prompt !== this.scene?.prompt) this.hold(null);
    this.scene = scene;
    this.box.classList.toggle("board--lighting", scene.lit.length > 0);
    this.box.classList.toggle("board--pickable", scene.lit.length > 0 && Boolean(scene.prompt));
    for (const { id, path } of this.spaces.values()) path.classList.toggle("lit", scene.lit.includes(id));
  }

  picture(parent, name, className = "") {
    const svg = addSvg(parent, "svg", { class: className });
    addSvg(svg, "use", { href: `${this.box.dataset.pictures}#${name}` });
    return svg;
  }

  /** Draws a piece's picture, or the truck that its player has chosen. */
  pictureOf(parent, { picture, truck }, className = "") {
    if (!truck) return this.picture(parent, picture, className);
    const svg = addSvg(parent, "svg", { class: className, viewBox: "0 0 64 48", color: truck.color });
    for (const part of [`truck-${truck.key}.svg#truck`, `emblems.svg#${truck.shape}`]) {
      addSvg(svg, "use", { href: new URL(`../art/${part}`, import.meta.url).href });
    }
    return svg;
  }

  /** Adds, redraws and removes markers, until there is one for each piece. */
  keepPieces(pieces) {
    for (const [id, { marker }] of this.pieces) {
      if (pieces.some((piece) => piece.id === id)) continue;
      marker.remove();
      this.pieces.delete(id);
    }
    for (const piece of pieces) {
      const kept = this.pieces.get(piece.id) || { marker: addMarker(this.map, [0, 0], "piece", isFixture(piece) ? 1000 : 5000) };
      const [element, look] = [kept.marker.getElement(), JSON.stringify({ ...piece, at: "" })];
      Object.assign(element.dataset, { piece: piece.id, at: piece.at });
      if (look !== kept.look) this.drawPiece(element, piece);
      this.pieces.set(piece.id, Object.assign(kept, piece, { look }));
    }
  }

  drawPiece(element, piece) {
    element.textContent = "";
    const body = addSpan(element, ["piece__body", ...piece.looks.map((look) => `piece--${look}`)].join(" "));
    this.pictureOf(body, piece, "piece__picture");
    if (piece.load) this.picture(body, piece.load, "piece__load");
    if (piece.label) addSpan(body, "piece__label", piece.label);
  }

  /** Slides a piece through some points, and rests. It jumps to a point that follows a null. */
  async slide(piece, points, seconds) {
    const { style } = piece.marker.getElement();
    const each = seconds / (points.filter(Boolean).length + 1);
    piece.sliding = true;
    for (const [index, point] of points.entries()) {
      if (!point) continue;
      style.transition = points[index - 1] === null ? "" : `transform ${each}s linear`;
      piece.marker.setLatLng(latLng(point));
      await pause(each);
    }
    await pause(each);
    style.transition = "";
    piece.sliding = false;
  }
}
