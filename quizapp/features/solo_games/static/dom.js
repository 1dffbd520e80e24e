// Small helpers that the games share. The games import nothing from outside this folder.

const calm = matchMedia("(prefers-reduced-motion: reduce)");

export const isCalm = () => calm.matches;

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Returns a new element. A child that is a string stays text. */
export const html = (name, attributes = {}, ...children) => fill(document.createElement(name), attributes, children);

export const svg = (name, attributes = {}, ...children) => fill(document.createElementNS("http://www.w3.org/2000/svg", name), attributes, children);

/** Sets some styles, each in pixels, and returns the element. */
export function place(element, pixels) {
  for (const [name, value] of Object.entries(pixels)) element.style[name] = `${value}px`;
  return element;
}

/** Returns a state's outline, fitted to whatever size it is given. */
export const shapeOf = (state) => svg("svg", { class: `shape hue-${state.hue}`, viewBox: state.box.join(" "), "aria-hidden": "true" }, svg("path", { d: state.path }));

/** Returns the picture of something that a state is known for. */
export function stickerOf(state) {
  const sticker = html("span", { class: "sticker" });
  sticker.innerHTML = state.sticker.svg; // The app's own picture, never a user's text.
  return sticker;
}

export function middleOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

export const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

export function shuffled(items) {
  const left = [...items];
  return items.map(() => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
}
