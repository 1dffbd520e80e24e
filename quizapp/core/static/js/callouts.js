// A small state's call-out: a lens in the sea that shows its shape enlarged, with a line to it.

import { addMarker, addSpan, addSvg, addTagLine } from "./markers.js";

/** Returns whether small states need call-outs at a scale. A small screen has little room for any. */
export const needsCallouts = (frame, scale) => scale < (frame.cramped ? 0.9 : 1.4);

export class Callout {
  constructor(map, state) {
    this.marker = addMarker(map, state.tag, `tag ${state.regionLook}`);
    this.line = addTagLine(map, state);
    this.lens = addSpan(this.marker.getElement());
    const [[west, south], [east, north]] = state.bounds;
    const side = Math.hypot(east - west, north - south) * 1.05;
    const viewBox = [(west + east - side) / 2, -(south + north + side) / 2, side, side].join(" ");
    const rings = state.shape.feature.geometry.coordinates.map(([ring]) => `M${ring.map(([x, y]) => [x, -y])}Z`);
    addSvg(addSvg(this.lens, "svg", { viewBox }), "path", { d: rings.join("") });
    this.sign = addSpan(this.lens, "tag__sign");
  }

  toggle(shown) {
    this.marker.getElement().hidden = !shown;
    this.line.classList.toggle("tag-line--hidden", !shown);
  }
}
