// Stands the Trucking board's pieces in their states, clear of each other and of the capitals.
// A state that is too small for that has a call-out in the sea, which its pieces stand in.

import { addSpan, addSvg, overlap } from "./markers.js";
import { between, distance, gridAround, grown, middleOf, Placer, pointsAlong, rectAt } from "./placer.js";

const CALLOUTS_BELOW_SCALE = 3;
const EMPTY_CALLOUTS_FROM_SCALE = 0.55;
const PAD_PX = 4;
const MIN_CALLOUT_PX = 30;

/** Returns the side of a piece's square, with the ring or the load that it may have. */
export const pieceSize = ({ em, scale }) => em * Math.max(Math.min(2.5, 1 + scale * 3), Math.min(1.9 + scale * 0.7, 3.8));

function groupSize(count, side) {
  const columns = count > 2 ? Math.ceil(Math.sqrt(count)) : count;
  return [columns * side, count ? Math.ceil(count / columns) * side : 0];
}

/** Returns the middles of some pieces that stand in rows around a point. */
function rowsAround([x, y], count, side) {
  const [width, height] = groupSize(count, side);
  const columns = Math.round(width / side);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    return [x + ((index % columns) - (inRow - 1) / 2) * side, y - height / 2 + (row + 0.5) * side];
  });
}

/** Stands a piece at a point. Its name would go beside `rect`, which may be its call-out. */
function stand(sketch, piece, spot, rect, calledOut = false) {
  Object.assign(piece, { spot, rect, calledOut });
  if (!piece.sliding) sketch.moveMarker(piece.marker, spot);
}

function leader(sketch, state, rect, bold) {
  const [from, look] = [sketch.toPixels(state.inside), bold ? "leader leader--bold" : "leader"];
  sketch.line([from, middleOf(rect)], look);
  addSvg(sketch.lines, "circle", { cx: from[0], cy: from[1], r: bold ? 3 : 1.5, class: look });
}

/** Returns the best square for a piece: on its state, near `middle`, and leaving the capital room. */
function spotIn(sketch, state, size, middle) {
  const star = sketch.toPixels(state.star);
  const [onStar, onName] = [rectAt(star, [sketch.em, sketch.em]), rectAt(star, [5 * sketch.em, 3 * sketch.em])];
  const cost = (rect) => {
    const astray = sketch.statesUnder(grown(rect, -sketch.em / 6)).reduce((sum, under) => sum + (under === state ? 0 : under ? 1 : 0.6), 0);
    return 70 * !sketch.inView(rect) + 45 * overlap(rect, onStar) + 10 * overlap(rect, onName) + 14 * astray + (distance(middleOf(rect), middle) / sketch.scale) * 0.45;
  };
  const free = state.spots.map((spot) => rectAt(sketch.toPixels(spot), size)).filter((rect) => sketch.isClear(rect));
  return free.map((rect) => [cost(rect), rect]).sort(([one], [other]) => one - other)[0]?.[1];
}

function parkOn(sketch, state, pieces) {
  const side = pieceSize(sketch);
  rowsAround(sketch.toPixels(state.inside), pieces.length, side + 2).forEach((middle, index) => {
    let rect = spotIn(sketch, state, [side, side], middle);
    if (!rect) {
      const nearby = gridAround(middle, 12, side / 3).map((point) => rectAt(point, [side, side]));
      rect = nearby.find((each) => sketch.isClear(each)) || nearby[0];
      leader(sketch, state, rect, true);
    }
    stand(sketch, pieces[index], middleOf(rect), sketch.take(rect));
  });
}

/** Finds room for a call-out, with its capital if that fits, and if it can with no line hidden. */
function planCallOut(sketch, room, planned, wanted) {
  const [from, tag] = [wanted.state.inside, wanted.state.tag].map((point) => sketch.toPixels(point));
  const points = gridAround(between(from, tag, Math.min(1, 0.7 / sketch.scale)), wanted.guests.length ? 10 : 6, sketch.em * 0.7);
  const [across, down] = groupSize(wanted.guests.length, pieceSize(sketch));
  const lineTo = (rect) => pointsAlong([from, middleOf(rect)], 5).map((point) => rectAt(point, [2, 2]));
  const offshore = (rect) => !sketch.land.stateAt(sketch.toUnits(middleOf(rect))) && !sketch.statesUnder(grown(rect, 3)).some(Boolean);
  const hides = (rect, line) => line.some((dot) => overlap(rect, dot));
  const tidy = (rect) => offshore(rect) && !planned.some((other) => hides(rect, other.line) || hides(other.rect, lineTo(rect)));
  for (const capital of wanted.capitals) {
    const [[nameWidth, height], [capitalWidth]] = [sketch.measure(wanted.name, true), sketch.measure(capital)];
    const size = [across + Math.max(nameWidth, capitalWidth) + 3 * PAD_PX, Math.max(down, capital ? 2 * height : height) + 2 * PAD_PX];
    const rects = points.map((point) => grown(rectAt(point, size.map((length) => Math.max(MIN_CALLOUT_PX, length))), 1));
    const rect = room.take(room.find(rects, tidy) || room.find(rects, offshore));
    if (rect) return { ...wanted, capital, rect: grown(rect, -1), line: lineTo(rect) };
  }
  return null;
}

/** Plans call-outs from north to south, unless that leaves out one that must hold pieces. */
function planCallOuts(sketch, wanted) {
  const inOrder = (ordered) => {
    const [room, planned] = [Object.assign(new Placer(sketch.edge), { taken: [...sketch.taken] }), []];
    for (const one of ordered) planned.push(...[planCallOut(sketch, room, planned, one)].filter(Boolean));
    return planned;
  };
  const hosts = (callouts) => callouts.filter(({ guests }) => guests.length);
  const planned = inOrder(wanted);
  return hosts(planned).length === hosts(wanted).length ? planned : inOrder([...new Set([...hosts(wanted), ...wanted])]);
}

function drawCallOut(sketch, { state, guests, look, name, capital, rect }) {
  const size = groupSize(guests.length, pieceSize(sketch));
  const element = sketch.put(rect, `callout ${look}`, "", state);
  element.style.paddingLeft = `${size[0]}px`;
  addSpan(element, "state-name", name);
  if (capital) addSpan(element, "capital-name", capital);
  leader(sketch, state, rect, guests.length > 0);
  const spots = rowsAround([rect.left + PAD_PX + size[0] / 2, middleOf(rect)[1]], guests.length, pieceSize(sketch));
  for (const [index, guest] of guests.entries()) stand(sketch, guest, spots[index], rect, true);
}

/**
 * Places every piece and call-out. `destinations` are the postal codes whose call-outs stand out.
 * Returns the call-outs, by state.
 */
export function park(sketch, pieces, scene, destinations) {
  const piecesIn = (state) => pieces.filter(({ at }) => at === state.id);
  const holds = (state) => !state.tag || state.area * sketch.scale ** 2 >= (piecesIn(state).length * pieceSize(sketch)) ** 2;
  const occupied = sketch.land.states.filter((state) => piecesIn(state).length).sort((one, other) => one.area - other.area);
  for (const state of occupied.filter(holds)) parkOn(sketch, state, piecesIn(state));
  const roomy = sketch.scale >= EMPTY_CALLOUTS_FROM_SCALE;
  const small = sketch.land.states.filter((state) => state.tag && (sketch.scale < CALLOUTS_BELOW_SCALE || !holds(state)));
  const upCoast = ({ inside: [x, y] }) => x + y;
  const wanted = small.sort((one, other) => upCoast(other) - upCoast(one)).flatMap((state) => {
    const [lit, isGoal, guests] = [scene.lit.includes(state.id), destinations.includes(state.id), holds(state) ? [] : piecesIn(state)];
    const inPlay = roomy && !state.path.classList.contains("pale");
    const capitals = inPlay && scene.captions[state.id] ? [scene.captions[state.id], ""] : [""];
    const name = isGoal && !guests.length ? state.name : state.id;
    const look = `${state.regionLook} ${lit ? "lit" : ""} ${isGoal ? "callout--goal" : ""}`;
    const inView = sketch.inView(rectAt(sketch.toPixels(state.inside), [0, 0]));
    return inView && (guests.length || lit || inPlay) ? [{ state, guests, name, capitals, look }] : [];
  });
  const callouts = new Map(planCallOuts(sketch, wanted).map((callout) => [callout.state, callout]));
  for (const callout of callouts.values()) drawCallOut(sketch, callout);
  for (const state of occupied.filter((each) => !holds(each) && !callouts.has(each))) parkOn(sketch, state, piecesIn(state));
  return callouts;
}
