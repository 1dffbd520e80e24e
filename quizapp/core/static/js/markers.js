// Small helpers for drawing on a board. A point is [x, y] in map units, and bounds are two corners.

export const latLng = ([x, y]) => [y, x];

/** Adds an empty marker. Whatever goes inside it does its own centering. */
export function addMarker(map, at, className, zIndexOffset = 0) {
  const icon = L.divIcon({ className, iconSize: null });
  const marker = L.marker(latLng(at), { icon, keyboard: false, zIndexOffset }).addTo(map);
  marker.getElement().setAttribute("aria-hidden", "true");
  return marker;
}

export function addSpan(parent, className = "", text = "") {
  return parent.appendChild(Object.assign(document.createElement("span"), { className, textContent: text }));
}

export function addSvg(parent, name, attributes) {
  const element = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", name));
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

/** Draws a line from a small state to its tag in the sea. */
export function addTagLine(map, { inside, tag }) {
  return L.polyline([inside, tag].map(latLng), { className: "tag-line", interactive: false }).addTo(map).getElement();
}

/** Returns the bounds of some points, with a margin around them. */
export function boundsAround(points, margin = 0) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  return [
    [Math.min(...xs) - margin, Math.min(...ys) - margin],
    [Math.max(...xs) + margin, Math.max(...ys) + margin],
  ];
}

export function boundsOfShape(shape) {
  const bounds = shape.getBounds();
  return [bounds.getSouthWest(), bounds.getNorthEast()].map(({ lng, lat }) => [lng, lat]);
}

export function overlap(one, other) {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}

/** Gives a panel the class that moves it to another corner, if there it covers fewer of `elements`. */
export function stepAside(panel, className, elements) {
  const rects = elements.map((element) => element.getBoundingClientRect());
  const [usual, moved] = [false, true].map((on) => {
    panel.classList.toggle(className, on);
    const own = panel.getBoundingClientRect();
    return rects.filter((rect) => overlap(rect, own)).length;
  });
  panel.classList.toggle(className, moved < usual);
}

/** Returns the CSS class that gives a state its region's color. The page says which, since regions differ by unit. */
export const regionLook = (box, postal) => `region--${JSON.parse(box.dataset.colors || "{}")[postal] || "none"}`;
