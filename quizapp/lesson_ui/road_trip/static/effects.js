// Short-lived flourishes. They say nothing that the page does not also say in words.

import { addSpan } from "../js/markers.js";
import { middleOf } from "../js/placer.js";

export const reducedMotion = window.matchMedia("(prefers-reduced-motion: reduce)");

/** Adds a span at a point of the window, plays some keyframes on it, and removes it. */
function flash(className, text, [x, y], keyframes, timing) {
  if (reducedMotion.matches) return;
  const span = addSpan(document.body, `effect ${className}`, text);
  span.setAttribute("aria-hidden", "true");
  Object.assign(span.style, { left: `${x}px`, top: `${y}px` });
  span.animate(keyframes, { fill: "both", ...timing }).onfinish = () => span.remove();
}

export const middle = (element) => middleOf(element.getBoundingClientRect());

/** Floats a few words up from a point. */
export function float(text, at, look = "") {
  const steps = [{ transform: "scale(0.3)", opacity: 0 }, { transform: "translateY(-0.8em) scale(1.15)", opacity: 1, offset: 0.15 }, { transform: "translateY(-1.2em)", opacity: 1, offset: 0.7 }, { transform: "translateY(-2em)", opacity: 0 }];
  flash(`effect--words ${look}`, text, at, steps, { duration: 1300 });
}

/** Sends drops of fuel in an arc from one point to another. */
export function pour(drops, from, to) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  for (let drop = 0; drop < drops; drop++) {
    const spread = (drop - (drops - 1) / 2) * 34;
    const steps = [{ transform: "scale(0.2)" }, { transform: `translate(${spread}px, -44px) scale(1.3)`, offset: 0.3, easing: "ease-in" }, { transform: `translate(${dx}px, ${dy}px) scale(0.6)` }];
    flash("effect--drop", "", from, steps, { duration: 650, delay: drop * 50 });
  }
}

/** Throws stars out in a ring. */
export function burst(at, count = 10) {
  for (let star = 0; star < count; star++) {
    const turn = `rotate(${(360 * star) / count}deg)`;
    const steps = [{ transform: `${turn} scale(0.3)` }, { opacity: 1, offset: 0.7 }, { transform: `${turn} translateY(-${2.5 + (star % 2)}em)`, opacity: 0 }];
    flash("effect--star", "★", at, steps, { duration: 900, easing: "ease-out" });
  }
}

/** Takes an element through some transforms. */
export function animate(element, transforms, timing) {
  if (element && !reducedMotion.matches) element.animate({ transform: transforms }, timing);
}

export const bump = (element) => animate(element, ["none", "scale(1.25) rotate(-4deg)", "none"], 400);
