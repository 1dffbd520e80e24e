// Shows where trucks are heading: the road, the destination's name, and signposts to what is out of view.

import { addSpan, overlap } from "./markers.js";
import { pieceSize } from "./parking.js";
import { beside, distance, gridAround, grown, middleOf, pointsAlong, rectAt } from "./placer.js";

const MAX_CARGO_SIGNPOSTS = 3;
const STEP_NUMBERS_FROM_SCALE = 0.5;

/** Splits points into lines at each null. */
export function linesOf(points) {
  const lines = [[]];
  for (const point of points) point ? lines[lines.length - 1].push(point) : lines.push([]);
  return lines;
}

export class Ways {
  constructor(board, sketch, callouts) {
    Object.assign(this, { board, sketch, callouts, roads: [], named: new Set(), coded: new Set() });
  }

  /** Draws some trucks' courses, of which `mover` is that of the truck on turn. */
  draw(courses, mover) {
    const loaded = courses.filter((course) => course.loaded);
    const roads = new Map([...loaded].reverse().map((course) => [course, this.drawRoad(course, course === mover)]));
    for (const course of loaded) this.showDestination(course, roads.get(course));
    if (!mover) return;
    this.showTruck(mover);
    if (mover.loaded) this.numberSteps(mover, roads.get(mover));
    else this.showCargo(mover);
  }

  /** Returns where a piece stands, or its state's middle if it stands in a call-out or elsewhere. */
  pointOf(id, postal) {
    const [piece, state] = [this.board.pieces.get(id), this.board.spaces.get(postal)];
    return piece?.at === postal && !piece.calledOut ? this.sketch.toUnits(piece.spot) : state.inside;
  }

  /** Draws a loaded truck's road. The mover's is solid, and a waiting player's own is dotted. */
  drawRoad({ seat, colour, way }, moving) {
    const { sketch } = this;
    const ends = [this.pointOf(`truck-${seat}`, way[0]), this.pointOf(`flag-${seat}`, way[way.length - 1])];
    const points = sketch.land.roadThrough(way, ...ends).map((point) => point && sketch.toPixels(point));
    const lines = way.length > 1 ? linesOf(points) : [];
    for (const line of lines) {
      for (const part of ["way__edge", `way__line way--${colour}`, ...(moving ? ["way__dashes"] : [])]) sketch.line(line, `way ${moving ? "" : "way--waiting"} ${part}`);
    }
    const along = lines.flatMap((line) => pointsAlong(line, 6));
    this.roads.push(...along.map((point) => rectAt(point, [6, 6])));
    return along;
  }

  /** Numbers the states of the mover's way, so that a spin can be counted out. */
  numberSteps({ way }, road) {
    const { sketch } = this;
    if (sketch.scale < STEP_NUMBERS_FROM_SCALE) return;
    way.slice(1, -1).forEach((postal, index) => {
      const state = this.board.spaces.get(postal);
      const middle = sketch.toPixels(state.inside);
      const points = road.filter((point) => sketch.land.stateAt(sketch.toUnits(point)) === state).sort((one, other) => distance(one, middle) - distance(other, middle));
      for (const words of [`${index + 1} ${postal}`, `${index + 1}`]) {
        const size = [Math.max(1.5 * sketch.em, sketch.measure(words, true)[0] + sketch.em * 0.6), 1.5 * sketch.em];
        const star = rectAt(sketch.toPixels(state.star), [sketch.em, sketch.em]);
        const rects = points.map((point) => rectAt(point, size));
        const rect = sketch.find(rects, (each) => !overlap(each, star)) || sketch.find(rects);
        if (!rect) continue;
        sketch.put(rect, "step-number", words, state);
        if (words.endsWith(postal)) this.coded.add(state);
        break;
      }
    });
  }

  /** Names a destination beside its flag, or else points to it from where its road leaves the view. */
  showDestination({ seat, goals: [postal] }, road) {
    const { sketch } = this;
    const [state, flag] = [this.board.spaces.get(postal), this.board.pieces.get(`flag-${seat}`)];
    if (!flag) return; // It is still being told.
    if (!this.shows(flag)) {
      const leaves = road.findIndex((point, index) => index && this.sees(road[index - 1]) && !this.sees(point));
      this.signpost(flag, state.name, road[leaves]);
      return;
    }
    const { rect } = flag;
    if (this.named.has(state) || this.callouts.get(state)?.name === state.name) return;
    const [width, height] = sketch.measure(state.name, true);
    const size = [width + sketch.em * 0.8, height + sketch.em * 0.4];
    const close = beside(rect, size);
    const rects = [...close.slice(2), ...close.slice(0, 2), ...gridAround(middleOf(rect), 8, sketch.em).map((point) => rectAt(point, size))];
    const stars = sketch.land.states.map(({ star }) => rectAt(sketch.toPixels(star), [sketch.em, sketch.em]));
    const astray = (each) => sketch.statesUnder(each).filter((under) => under && under !== state).length;
    const touching = rects.slice(0, close.length).sort((one, other) => astray(one) - astray(other));
    const room = sketch.find(touching, (each) => this.isOffRoad(each, stars)) || sketch.find(touching, (each) => this.isOffRoad(each)) || sketch.find(rects);
    if (room) sketch.put(room, "goal-name", state.name, state);
    if (room) this.named.add(state);
  }

  /** Points to the nearest cargo that an empty truck could take on, where that is out of view. */
  showCargo({ goals }) {
    const pieces = [...this.board.pieces.values()];
    for (const postal of goals.slice(0, MAX_CARGO_SIGNPOSTS)) {
      const piece = pieces.find(({ at, looks }) => at === postal && (looks.includes("cargo") || looks.includes("fallen")));
      if (piece && !this.shows(piece)) this.signpost(piece, postal);
    }
  }

  showTruck({ seat }) {
    const truck = this.board.pieces.get(`truck-${seat}`);
    if (truck && !this.shows(truck)) this.signpost(truck, truck.at);
  }

  shows({ spot }) {
    const side = pieceSize(this.sketch) * 0.9;
    return this.sketch.inView(rectAt(spot, [side, side]));
  }

  sees(point) {
    return this.sketch.inView(rectAt(point, [this.sketch.em, this.sketch.em]));
  }

  isOffRoad(rect, more = []) {
    return ![...this.roads, ...more].some((road) => overlap(rect, road));
  }

  /** Puts a sign at the view's edge, as near as there is room to `near`, with an arrow to a piece. */
  signpost(piece, words, near = piece.spot) {
    const { sketch } = this;
    const size = [sketch.measure(words, true)[0] + 4.2 * sketch.em, 2.3 * sketch.em];
    const { left, top, right, bottom } = grown(sketch.edge, -2);
    const [x1, y1, x2, y2] = [left + size[0] / 2, top + size[1] / 2, right - size[0] / 2, bottom - size[1] / 2];
    const rim = pointsAlong([[x1, y1], [x2, y1], [x2, y2], [x1, y2], [x1, y1]], 6).sort((one, other) => distance(one, near) - distance(other, near));
    const rects = rim.map((point) => rectAt(point, size));
    const rect = sketch.find(rects, (each) => this.isOffRoad(each)) || sketch.find(rects);
    if (!rect) return;
    const [element, [x, y]] = [sketch.put(rect, "signpost", "", this.board.spaces.get(piece.at)), middleOf(rect)];
    element.dataset.to = piece.id;
    this.board.pictureOf(element, piece);
    addSpan(element, "signpost__name", words);
    const [toX, toY] = piece.spot;
    addSpan(element, "signpost__arrow").style.transform = `rotate(${Math.atan2(toY - y, toX - x)}rad)`;
  }
}
