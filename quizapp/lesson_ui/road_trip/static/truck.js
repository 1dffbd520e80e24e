// One truck on the map, with its trail, its stops, and the flag that it is heading for.

import { addMarker, addSpan, addSvg, latLng } from "../js/markers.js";
import { burst, float, middle, reducedMotion } from "./effects.js";
import { Route } from "./route.js";

// Each team's trail is shifted its own way, so that trails on one road all show.
const LANES = [[1, 0.6], [-1, -0.6], [0.1, -1.2], [-0.1, 1.2], [1, -0.6], [-1, 0.6]];
// In a race, older road is drawn thin, or six trails would bury the map.
const BOLD_LEGS = 1;
const PULL_IN_MS = 1200;

export const addLine = (map, className) => L.polyline([], { className, interactive: false, smoothFactor: 0 }).addTo(map);
export const setLines = (line, lines) => line.setLatLngs(lines.map((points) => points.map(latLng)));

export class Truck {
  constructor(map, land, { team, color, home, driven, plates }) {
    const look = `trip-part team--${color}`;
    Object.assign(this, { map, land, look, driven, plates, stops: [], offset: [0, 0], glide: { to: driven } });
    this.lines = ["trip-ahead", "trip-past", "trip-edge", "trip-trail"].map((name) => addLine(map, `${name} ${look}`));
    this.flag = addMarker(map, home, `trip-flag ${look}`, 3000);
    this.marker = addMarker(map, home, `trip-truck ${look}`, 6000);
    this.lane = LANES[team];
    for (const line of this.lines) this.putInLane(line.getElement());
    this.pole = addSpan(this.flag.getElement());
    this.tether = addSpan(this.marker.getElement(), "trip-truck__tether");
    this.body = addSpan(this.marker.getElement(), "trip-truck__body");
    this.picture = addSvg(this.body, "svg", { viewBox: "0 0 64 48" });
    this.uses = [addSvg(this.picture, "use", {}), addSvg(this.picture, "use", {})];
  }

  putInLane(element) {
    element.style.setProperty("--lane-x", this.lane[0]);
    element.style.setProperty("--lane-y", this.lane[1]);
  }

  /** Takes a truck of scenes.py, and sets off toward where it now is. With no `ms` it jumps. */
  update(truck, ms, { moving, over, own, trucks }) {
    const { home, legs, driven, plates } = truck;
    const road = JSON.stringify([home, legs]);
    if (road !== this.road) Object.assign(this, { road, route: new Route(this.land, home, legs), legs });
    for (const [index, href] of [truck.drawing, truck.emblem].entries()) {
      if (this.uses[index].getAttribute("href") !== href) this.uses[index].setAttribute("href", href);
    }
    const arrives = Math.floor(driven) > Math.floor(this.glide.to);
    if (driven !== this.glide.to) {
      const takes = reducedMotion.matches || driven < this.driven ? 0 : Math.min(ms, arrives ? PULL_IN_MS : ms);
      this.glide = { from: this.driven, to: driven, since: performance.now(), takes, celebrates: arrives && ms > 0 };
    }
    if (ms && plates.length > this.plates.length) float(`+${plates.length - this.plates.length} ★`, middle(this.body));
    this.plates = plates;
    this.allBold = over || trucks.length === 1;
    this.isRival = own !== null && own !== truck.team;
    this.hasGoal = !over && driven < legs.length;
    this.flag.getElement().hidden = !this.hasGoal;
    if (this.hasGoal) this.flag.setLatLng(latLng(legs[legs.length - 1].end));
    setLines(this.lines[0], this.hasGoal ? this.route.upTo(legs.length, legs.length - 1).lines : []);
    this.body.classList.toggle("trip-truck__body--tailwind", moving && truck.tailwind);
    for (const part of [...this.lines, ...this.stops, this.flag, this.marker]) part.getElement().classList.toggle("trip-part--rival", this.isRival);
  }

  /** Moves to where it is at this moment. Returns whether it has further to go. */
  advance(now) {
    const { from, to, since, takes, celebrates } = this.glide;
    const part = takes ? Math.max(0, Math.min(1, (now - since) / takes)) : 1;
    this.driven = part < 1 ? from + (to - from) * part : to;
    const { lines, at, westward } = this.route.upTo(this.driven);
    const [, past, ...bold] = this.lines;
    const recent = this.route.upTo(this.driven, this.driven - BOLD_LEGS).lines;
    setLines(past, lines);
    for (const line of bold) setLines(line, this.allBold ? lines : recent);
    this.at = at;
    this.marker.setLatLng(latLng(at));
    this.picture.classList.toggle("westward", westward);
    while (this.stops.length < Math.floor(this.driven)) this.addStop(this.legs[this.stops.length].end);
    if (part === 1) this.glide = { to };
    if (part === 1 && celebrates) burst(middle(this.body));
    return part < 1;
  }

  addStop(at) {
    const stop = addMarker(this.map, at, `trip-stop ${this.look} ${this.isRival ? "trip-part--rival" : ""}`, 1000);
    this.putInLane(addSpan(stop.getElement(), "", "★"));
    this.stops.push(stop);
  }

  /** Stands so many pixels from its true place, with a line back to it. */
  standAside([dx, dy]) {
    this.offset = [dx, dy];
    this.body.style.transform = `translate(${dx}px, ${dy}px)`;
    this.tether.style.transform = `rotate(${Math.atan2(dy, dx)}rad) scaleX(${Math.hypot(dx, dy)})`;
  }

  remove() {
    for (const part of [...this.lines, ...this.stops, this.flag, this.marker]) part.remove();
  }
}
