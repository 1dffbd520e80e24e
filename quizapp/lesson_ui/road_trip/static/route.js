// A truck's route as lines on the map, over real border crossings. Points are in map units.

import { between, distance } from "../js/placer.js";

/** Returns a leg's straight stretches. A ferry's gap has none, so a truck jumps across it. */
function stretchesOf(land, { way, start, end }) {
  const points = land.roadThrough(way, start, end);
  const pairs = points.slice(1).map((to, index) => ({ from: points[index], to }));
  return pairs.filter(({ from, to }) => from && to).map((pair) => ({ ...pair, length: distance(pair.from, pair.to) }));
}

/** Returns the stretches that make up the first `part` of a leg. */
function firstPart(stretches, part) {
  let left = part * stretches.reduce((sum, { length }) => sum + length, 0);
  const found = [];
  for (const { from, to, length } of stretches) {
    found.push({ from, to: left >= length ? to : between(from, to, left / length) });
    left -= length;
    if (left <= 0) break;
  }
  return found;
}

export class Route {
  constructor(land, home, legs) {
    this.home = home;
    this.legs = legs.map((leg) => stretchesOf(land, leg));
  }

  /** Returns the `lines` that so many legs cover, where they end `at`, and whether they end going west.
   *  Legs that ended by `since` are left out. */
  upTo(driven, since = 0) {
    const stretches = this.legs.flatMap((leg, index) => (driven > index && since < index + 1 ? firstPart(leg, Math.min(1, driven - index)) : []));
    const lines = [];
    for (const [index, { from, to }] of stretches.entries()) {
      if (!index || distance(stretches[index - 1].to, from) > 0.01) lines.push([from]);
      lines[lines.length - 1].push(to);
    }
    const last = stretches[stretches.length - 1];
    return { lines, at: last ? last.to : this.home, westward: Boolean(last) && last.to[0] < last.from[0] };
  }
}
