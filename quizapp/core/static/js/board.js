// The US board: draws a scene on the Folium map, and reports which state was picked.
// Text goes in through textContent only. Without `labels`, no state's name is in the page at all.

import { addCoast, addMarker, addTagLine, Frame, latLng } from "./frame.js";

const SIGNS = { right: "✓", wrong: "✗", picked: "●", marked: "?", "number-1": "1", "number-2": "2" };
const PIN_MARGIN_PX = 4;

export async function openBoard(box, onPick) {
  const { default: draw } = await import(box.dataset.script);
  return new Board(box, draw(), onPick);
}

class Board {
  constructor(box, drawn, onPick) {
    const { map, shapes, frames } = drawn;
    Object.assign(this, { box, map, frames, onPick, frame: new Frame(box, drawn, () => this.keepPinInSight()), scene: {} });
    this.states = new Map(shapes.getLayers().map((shape, index) => [shape.feature.id, this.addState(shape, index)]));
    this.inWords = JSON.parse(box.dataset.inWords || "[]");
    addCoast(map, shapes);
    this.current = this.states.get("KS");
    this.pin = addMarker(map, [0, 0], "pin", 1000);
    this.pinText = this.pin.getElement().appendChild(document.createElement("span"));
    box.addEventListener("keydown", (event) => this.onKey(event));
  }

  addState(shape, index) {
    const { id: postal, properties } = shape.feature;
    const marker = addMarker(this.map, properties.tag || properties.inside, properties.tag ? "tag" : "label");
    const sign = marker.getElement().appendChild(document.createElement("span"));
    const state = { ...properties, postal, index, path: shape.getElement(), sign };
    if (state.tag) state.line = addTagLine(this.map, state);
    state.path.classList.add(`state--${state.region}`);
    for (const layer of [shape, marker]) layer.on("click", () => this.pick(state));
    for (const [type, over] of [["mouseover", true], ["mouseout", false]]) {
      marker.on(type, () => state.path.classList.toggle("state--hover", over));
    }
    return state;
  }

  /** Draws a scene. Its `prompt` makes the states pickable. */
  show(scene) {
    if (scene.prompt !== this.scene.prompt || scene.frame !== this.scene.frame) this.frame.name = scene.frame || "all";
    this.scene = scene;
    const pickable = Boolean(scene.prompt);
    this.box.classList.toggle("board--pickable", pickable);
    this.box.classList.toggle("board--unlabelled", !scene.labels);
    this.box.classList.toggle("board--spotlight", Boolean(scene.right || scene.marked || scene.frame));
    for (const state of this.states.values()) this.drawState(state, pickable);
    this.drawPin(scene.pin);
    this.frame.fit();
  }

  roleOf({ postal, inside }) {
    const { right, wrong, picked = [], marked, numbered = {} } = this.scene;
    if (numbered[postal]) return `number-${numbered[postal]}`;
    if (postal === right) return "right";
    if (postal === wrong) return "wrong";
    if (picked.includes(postal)) return "picked";
    return marked && String(marked) === String(inside) ? "marked" : "";
  }

  drawState(state, pickable) {
    const { labels, counts = {}, pin } = this.scene;
    const { path, sign, postal } = state;
    const role = this.roleOf(state);
    const count = counts[postal];
    path.dataset.role = sign.dataset.role = role || (count ? "counted" : "");
    const mark = role === "marked" && labels ? "" : SIGNS[role] || "";
    const name = labels && (state.tag ? !mark : role !== "right") ? postal : "";
    sign.textContent = count ? `${mark || postal} ${count}` : `${mark} ${name}`.trim();
    // The pin, or a card beside the map, already names its state. The pin would cover the label.
    const pinned = pin && (role === "marked" || (pin.text && (role === "right" || role === "picked")));
    sign.hidden = Boolean(pinned) && !state.tag && !count;
    if (state.line) state.line.classList.toggle("tag-line--idle", !sign.dataset.role);
    path.setAttribute("role", pickable ? "button" : "img");
    path.setAttribute("aria-label", labels ? state.name : this.inWords[state.index]);
    const shade = (this.scene.shades || {})[postal];
    path.setAttribute("aria-hidden", !(pickable || role || shade)); // Fifty states of scenery would bury the question.
    this.shade(state, shade);
    if (pickable) {
      path.setAttribute("aria-pressed", role === "picked");
      path.setAttribute("tabindex", state === this.current ? 0 : -1);
    } else {
      path.removeAttribute("aria-pressed");
      path.removeAttribute("tabindex");
    }
  }

  shade({ path, sign }, shade) {
    if (shade) {
      path.dataset.step = sign.dataset.step = shade.step;
      sign.dataset.sign = shade.sign;
      path.setAttribute("aria-label", shade.label);
    } else {
      delete path.dataset.step;
      delete sign.dataset.step;
    }
  }

  drawPin(pin) {
    const element = this.pin.getElement();
    element.hidden = !pin;
    this.pinText.textContent = pin ? pin.text : "";
    if (!pin) return;
    const [[west], [east, north]] = this.frames.all;
    const across = (pin.at[0] - west) / (east - west);
    this.pin.setLatLng(latLng(pin.at));
    element.classList.toggle("pin--capital", Boolean(pin.capital));
    element.dataset.side = across > 0.75 ? "left" : across < 0.25 ? "right" : "middle";
    element.classList.toggle("pin--below", pin.at[1] > north * 0.85);
  }

  /** Shifts the pin's text inside a zoomed map's edges. A pin that is off the map stays off. */
  keepPinInSight() {
    const { style } = this.pinText;
    style.marginLeft = "";
    if (!this.pinText.textContent) return;
    const [edge, point, words] = [this.box, this.pin.getElement(), this.pinText].map((element) => element.getBoundingClientRect());
    if (point.left < edge.left || point.left > edge.right) return;
    const left = Math.max(edge.left + PIN_MARGIN_PX, Math.min(words.left, edge.right - PIN_MARGIN_PX - words.width));
    style.marginLeft = `${left - words.left}px`;
  }

  pick(state) {
    if (!this.scene.prompt) return;
    this.focus(state);
    this.onPick(state.postal);
  }

  focus(state) {
    this.current.path.setAttribute("tabindex", -1);
    this.current = state;
    state.path.setAttribute("tabindex", 0);
    state.path.focus({ preventScroll: true });
  }

  onKey(event) {
    const state = [...this.states.values()].find(({ path }) => path === event.target);
    if (!state) return;
    if (event.key === "Enter" || event.key === " ") {
      this.pick(state);
    } else if (event.key.startsWith("Arrow")) {
      const next = this.states.get(state.steps[event.key]) || state;
      if (this.frame.name !== "all") this.frame.zoomTo(next.region);
      this.focus(next);
    } else {
      return;
    }
    event.preventDefault();
  }
}
