// Fits a Folium board to its box, and offers a zoom wherever its smallest targets would be too small.

const TARGET_PX = 44;
const LABELS_FROM_SCALE = 0.42;
const PADDING_PX = 6;

export const latLng = ([x, y]) => [y, x];

/** Adds an empty marker. Whatever goes inside it does its own centring. */
export function addMarker(map, at, className, zIndexOffset = 0) {
  const icon = L.divIcon({ className, iconSize: null });
  const marker = L.marker(latLng(at), { icon, keyboard: false, zIndexOffset }).addTo(map);
  marker.getElement().setAttribute("aria-hidden", "true");
  return marker;
}

/** Draws shallow water round the land. A shadow filter would be slow on an old Chromebook. */
export function addCoast(map, shapes) {
  const rings = shapes.getLayers().flatMap((shape) => shape.getLatLngs());
  L.polygon(rings, { className: "coast", interactive: false, smoothFactor: 2, fillRule: "nonzero" }).addTo(map).bringToBack();
}

/** Draws a line from a small state to its tag in the sea. */
export function addTagLine(map, { inside, tag }) {
  return L.polyline([inside, tag].map(latLng), { className: "tag-line", interactive: false }).addTo(map).getElement();
}

export class Frame {
  constructor(box, { map, frames, tag }, onFit = () => {}) {
    Object.assign(this, { box, map, frames, onFit, tagSize: tag, name: "all" });
    for (const button of box.querySelectorAll("[data-frame]")) {
      if (frames[button.dataset.frame] && Object.keys(frames).length > 1) {
        button.addEventListener("click", () => this.zoomTo(button.dataset.frame));
      } else {
        button.remove();
      }
    }
    new ResizeObserver(() => this.fit()).observe(map.getContainer());
  }

  zoomTo(name) {
    this.name = name;
    this.fit();
  }

  scaleFor(name, width, height) {
    const [[west, south], [east, north]] = this.frames[name];
    return Math.min((width - 2 * PADDING_PX) / (east - west), (height - 2 * PADDING_PX) / (north - south));
  }

  fit() {
    const { box, map } = this;
    if (!box.clientWidth || !box.clientHeight) return;
    const cramped = this.scaleFor("all", box.clientWidth, box.clientHeight) * this.tagSize < TARGET_PX;
    const name = cramped ? this.name : "all";
    box.classList.toggle("board--cramped", cramped);
    const { clientWidth, clientHeight } = map.getContainer();
    const scale = Math.max(0.05, this.scaleFor(name, clientWidth, clientHeight));
    box.classList.toggle("board--tiny", scale < LABELS_FROM_SCALE);
    box.style.setProperty("--tag", `${Math.min(scale * this.tagSize, 72)}px`);
    box.style.setProperty("--unit", `${scale}px`);
    for (const button of box.querySelectorAll("[data-frame]")) {
      button.setAttribute("aria-pressed", button.dataset.frame === name);
    }
    // Redrawing every shape is slow on an old Chromebook.
    const framing = `${name} ${clientWidth} ${clientHeight}`;
    if (framing !== this.framing) {
      this.framing = framing;
      map.invalidateSize({ pan: false });
      map.setView(this.boundsOf(name).getCenter(), Math.log2(scale), { reset: true });
    }
    this.onFit();
  }

  boundsOf(name) {
    return L.latLngBounds(this.frames[name].map(latLng));
  }
}
