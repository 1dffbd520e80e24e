// All the trucks on a board. It moves them, and keeps them from hiding each other.

import { Land } from "../js/land.js";
import { addMarker, addSpan, addSvg, latLng } from "../js/markers.js";
import { gridAround, grown, Placer, rectAt } from "../js/placer.js";
import { Route } from "./route.js";
import { addLine, setLines, Truck } from "./truck.js";

// Twenty frames a second are smooth at a truck's speed, and spare an old laptop.
const FRAME_MS = 50;
// A truck goes back to its true place only with this much room, or it would dither.
const SLACK_PX = 6;
const FAN_DEGREES = 32;

export class Convoy {
  /** A truck takes `glideMs` to reach each new position. */
  constructor(board, glideMs) {
    const { map, states, box } = board;
    const spaces = [...states].map(([id, state]) => [id, { ...state, id }]);
    Object.assign(this, { map, states, box, glideMs, land: new Land(new Map(spaces)), trucks: new Map(), stickers: new Map() });
    this.choice = addLine(map, "trip-part trip-choice");
    this.choiceEnd = addMarker(map, [0, 0], "trip-part trip-choice-end", 4000);
    addSpan(this.choiceEnd.getElement(), "", "★");
    map.on("framed", () => this.shown && this.draw());
  }

  /** Draws the `Roads` of scenes.py, or with null hides them. */
  show(roads) {
    const ms = this.shown ? this.glideMs : 0;
    this.shown = Boolean(roads);
    this.box.classList.toggle("board--trip", this.shown);
    if (!roads) return;
    this.keepTrucks(roads, ms);
    this.tint(roads);
    this.showChoice(roads.chosen);
    this.fanFlags();
    this.box.classList.toggle("board--one-truck", roads.trucks.length === 1);
    this.draw();
  }

  keepTrucks(roads, ms) {
    const keyOf = ({ team, home }) => `${team} ${home}`;
    for (const [key, truck] of this.trucks) {
      if (roads.trucks.some((other) => keyOf(other) === key)) continue;
      truck.remove();
      this.trucks.delete(key);
    }
    for (const truck of roads.trucks) {
      if (!this.trucks.has(keyOf(truck))) this.trucks.set(keyOf(truck), new Truck(this.map, this.land, truck));
      this.trucks.get(keyOf(truck)).update(truck, ms, roads);
    }
  }

  /** Colors the states that the viewer's truck, or on the projector any truck, has been in. */
  tint({ trucks, own, focus }) {
    const plates = trucks.filter(({ team }) => own === null || own === team).flatMap((truck) => truck.plates);
    for (const [postal, { path }] of this.states) path.classList.toggle("visited", plates.includes(postal));
    for (const postal of own === null && trucks.length === 1 ? focus : []) this.stickerOf(postal).classList.toggle("visited", plates.includes(postal));
  }

  /** Returns the picture of a state's first product, which lights up when the class's truck gets there. */
  stickerOf(postal) {
    if (!this.stickers.has(postal)) {
      const { inside, width, products } = this.states.get(postal);
      const sticker = addMarker(this.map, inside, "trip-part trip-sticker", -1000).getElement();
      sticker.style.setProperty("--width", width);
      addSvg(addSvg(sticker, "svg", {}), "use", { href: `${this.box.dataset.pictures}#${products[0][0]}` });
      this.stickers.set(postal, sticker);
    }
    return this.stickers.get(postal);
  }

  showChoice(leg) {
    setLines(this.choice, leg ? new Route(this.land, leg.start, [leg]).upTo(1).lines : []);
    this.choiceEnd.getElement().hidden = !leg;
    if (leg) this.choiceEnd.setLatLng(latLng(leg.end));
  }

  /** Leans the flags that share a spot apart. */
  fanFlags() {
    const flagged = [...this.trucks.values()].filter(({ hasGoal, isRival }) => hasGoal && !isRival);
    for (const truck of flagged) {
      const sharing = flagged.filter(({ flag }) => flag.getLatLng().equals(truck.flag.getLatLng()));
      truck.pole.style.transform = `rotate(${(sharing.indexOf(truck) - (sharing.length - 1) / 2) * FAN_DEGREES}deg)`;
    }
  }

  draw() {
    clearTimeout(this.timer);
    const now = performance.now();
    const gliding = [...this.trucks.values()].filter((truck) => truck.advance(now));
    this.park();
    if (gliding.length && this.shown) this.timer = setTimeout(() => this.draw(), FRAME_MS);
  }

  /** Gives each truck a clear place: its true one, or the one that it had, or the nearest. */
  park() {
    const { x: right, y: bottom } = this.map.getSize();
    const placer = new Placer({ left: 0, top: 0, right, bottom });
    const ownFirst = [...this.trucks.values()].sort((one, other) => one.isRival - other.isRival);
    const sized = ownFirst.map((truck) => [truck, [truck.body.offsetWidth, truck.body.offsetHeight]]);
    for (const [truck, size] of sized) {
      const { x, y } = this.map.latLngToContainerPoint(latLng(truck.at));
      const rect = ([dx, dy]) => rectAt([x + dx, y + dy], size);
      const fits = (offset, slack = 0) => placer.inView(rect(offset)) && placer.isClear(grown(rect(offset), slack));
      const nearest = () => gridAround([0, 0], 8, size[1] / 2 + 1).find((offset) => fits(offset)) || [0, 0];
      const offset = fits([0, 0], SLACK_PX) ? [0, 0] : fits(truck.offset) ? truck.offset : nearest();
      placer.take(rect(offset));
      truck.standAside(offset);
    }
  }
}
