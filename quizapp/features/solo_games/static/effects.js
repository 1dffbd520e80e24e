// What flies about over a game. It moves only by transform and opacity, which need no repainting.

import { html, isCalm, place, shapeOf, stickerOf } from "./dom.js";

const NOTE_MS = 1600;

/** Puts off a flourish until the answer to a tap is on the screen. */
export const afterPaint = (action) => requestAnimationFrame(() => setTimeout(action));

/** Animates an element that stays, unless motion is reduced. */
export function animate(element, frames, options) {
  if (!isCalm()) element.animate(frames, options);
}

export const wobble = (element) => animate(element, { transform: [0, -3, 3, -2, 0].map((turn) => `rotate(${turn}deg)`) }, 300);

export const bounce = (element) => afterPaint(() => animate(element, { transform: ["scale(1)", "scale(1.25)", "scale(1)"] }, 280));

/** Returns a state's shape at a scale of the map, in a holder of no size that is at the state's middle. */
export function pieceOf(state, scale) {
  const [[x, y, width, height], [midX, midY]] = [state.box, state.inside];
  const shape = place(shapeOf(state), { left: (x - midX) * scale, top: (y - midY) * scale, width: width * scale, height: height * scale });
  return html("span", { class: "game-piece" }, shape);
}

export class Effects {
  constructor() {
    this.element = html("div", { class: "effects", "aria-hidden": "true" });
  }

  add(element, [left, top]) {
    return this.element.appendChild(place(element, { left, top }));
  }

  fly(element, point, frames, options) {
    if (isCalm()) return;
    this.add(element, point).animate(frames, { fill: "both", ...options }).onfinish = () => element.remove();
  }

  /** Lands a state on its home with a bump. It comes from a point, if one is given. */
  land(state, home, from = home.point) {
    const [dx, dy] = [0, 1].map((axis) => from[axis] - home.point[axis]);
    const far = Math.hypot(dx, dy) > 100;
    const frames = [
      { transform: `translate(${dx}px, ${dy}px) scale(1.05)`, easing: "ease-in" },
      { transform: "scale(0.96)", offset: far ? 0.5 : 0.2, easing: "ease-out" },
      { transform: "scale(1.18)", opacity: 1, offset: far ? 0.7 : 0.5 },
      { transform: "scale(1)", opacity: 0 },
    ];
    this.fly(pieceOf(state, home.scale), home.point, frames, { duration: far ? 600 : 380 });
  }

  /** Bursts a ring of sparks, which grows to some times its size. */
  sparkle(point, growth) {
    const frames = { transform: ["scale(0.3)", `scale(${growth}) rotate(40deg)`], opacity: [1, 1, 0] };
    this.fly(html("i", { class: "sparks" }), point, frames, { duration: 480, easing: "ease-out" });
  }

  /** Throws a state's sticker up from a point, large. */
  toss(state, point, delay = 0) {
    const frames = [
      { transform: "scale(0)", easing: "ease-out" },
      { transform: "translateY(-48px) scale(1) rotate(-12deg)", offset: 0.35 },
      { transform: "translateY(-52px) scale(1) rotate(10deg)", offset: 0.65, easing: "ease-in" },
      { transform: "scale(0.2)" },
    ];
    this.fly(html("span", { class: "tossed" }, stickerOf(state)), point, frames, { duration: 750, delay });
  }

  /** Writes some words above a point for a moment, in place of the last. With an angle, an arrow points that way. */
  note(words, [x, y], { angle = null, cheers = false } = {}) {
    this.clearNote();
    const note = html("span", { class: cheers ? "map-note map-note--cheer" : "map-note" }, words);
    if (angle !== null) note.appendChild(html("span", { class: "map-note__arrow" }, "→")).style.transform = `rotate(${angle}rad)`;
    const half = Math.min(words.length * 6 + 36, innerWidth / 2);
    this.noted = this.add(note, [Math.max(half, Math.min(x, innerWidth - half)), y]);
    this.noteTimer = setTimeout(() => note.remove(), angle === null ? NOTE_MS : 2 * NOTE_MS);
  }

  clearNote() {
    clearTimeout(this.noteTimer);
    if (this.noted) this.noted.remove();
  }
}
