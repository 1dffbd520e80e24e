// What each layer writes on the map: the forms that a label can take, and where each may go.
// A label is in the page only while it has a place.

import { addSpan, addSvg, boundsAround, boundsOfShape } from "./markers.js";
import { distance } from "./placement.js";

const MAX_LINE = 20;
// The scale from which a symbol or a name may do each of these.
const FROM_SCALE = { fullSize: 0.6, movingAside: 2, overNeighbors: 2.4, landmarkNames: 0.6, capitalNames: 0.55 };
// What is placed first has priority.
const ORDER = "stars regions landmarks abbreviations capitalNames stateNames mountains river otherLand products lake landmarkNames";
const STAGE = Object.fromEntries(ORDER.split(" ").map((name, index) => [name, index]));
const MIDDLE = [490, 330];
// Where the name of each of the five regions would best go: just outside it.
const REGION_SPOTS = { west: [200, 585], midwest: [460, 558], northeast: [790, 492], southwest: [400, 70], southeast: [670, 95] };

/** Breaks words into lines of about equal length. */
function inLines(text, count) {
  const words = text.split(" ");
  if (count < 2 || words.length < 2) return text;
  const miss = (cut) => Math.abs(words.slice(0, cut).join(" ").length - text.length / count);
  const cut = words.slice(1).reduce((best, _, index) => (miss(index + 1) < miss(best) ? index + 1 : best), 1);
  return `${words.slice(0, cut).join(" ")}\n${inLines(words.slice(cut).join(" "), count - 1)}`;
}

function label(look, about, text = "") {
  return { about, element: Object.assign(document.createElement("span"), { className: `layer-label ${look}`, textContent: text }) };
}

/** Returns a name on as few lines as it should take, and on one more. */
function wordings(look, about, text = about.name, maxLine = MAX_LINE) {
  const least = Math.ceil(text.length / maxLine);
  return [...new Set([least, least + 1].map((count) => inLines(text, count)))].map((lines) => label(look, about, lines));
}

function symbol(about, look = "") {
  const made = label(`layer-label--symbol layer-label--${about.symbol} ${look}`, about);
  addSvg(addSvg(made.element, "svg", {}), "use", { href: `#symbol-${about.symbol}` });
  return { ...made, isSymbol: true };
}

const ringsOf = (state) => state.shape.feature.geometry.coordinates.map(([ring]) => ring);

const ringOfBox = ([west, south, east, north]) => [[west, south], [east, south], [east, north], [west, north], [west, south]];

/** Returns where a state's name and products may go. Hawaii's islands are too small, so it lends its inset. */
function roomOf(board, state) {
  const rings = state.postal === "HI" ? [ringOfBox(board.insets.HI)] : ringsOf(state);
  return { rings, bounds: boundsAround(rings.flat()) };
}

/** Returns the areas that are not these states': every other state, or its inset. */
function foreignTo(board, postals) {
  const others = [...board.states.values()].filter(({ postal }) => !postals.includes(postal));
  return others.map((state) => (board.insets[state.postal] ? [ringOfBox(board.insets[state.postal])] : ringsOf(state)));
}

// Each function below returns entries of { states, forms, stage, place, isName }.
// `place(sheet, named)` tries the entry's forms on a Placement.

/** A state first takes room for its abbreviation, and trades that for its name once the capitals have theirs. */
function stateNames(board, { capitals }) {
  return [...board.states.values()].flatMap((state) => {
    const { postal, name, labelAt, callout } = state;
    const { rings, bounds } = roomOf(board, state);
    const [short, full] = [label("layer-label--state", { postal }, postal), wordings("layer-label--state", { postal }, name, Infinity)];
    const capital = capitals.find((one) => one.postal === postal);
    const calledOut = () => callout && !callout.marker.getElement().hidden;
    const fit = (sheet, form, spots, share) => sheet.place(form, spots, { gap: 3, allowed: (spot) => sheet.fitsWithin(rings, spot, form, share) });
    const abbreviate = (sheet) => {
      if (calledOut()) return;
      const spots = sheet.across(bounds, sheet.toPixels(labelAt));
      // The line that runs through the star is the capital's, if the state can spare it.
      const star = sheet.placed.find(({ label }) => label.about === capital)?.spot;
      const apart = star ? spots.filter(({ y }) => Math.abs(y - star.y) > short.height * 1.05) : [];
      return fit(sheet, short, [...apart, ...spots], 0.9) || fit(sheet, short, spots, 0.3);
    };
    short.refit = abbreviate;
    for (const form of full) form.refit = (sheet) => fit(sheet, form, sheet.across(bounds, sheet.toPixels(labelAt)), 0.92);
    const spellOut = (sheet) => {
      if (calledOut()) return;
      const [held, spots] = [sheet.release(short), sheet.across(bounds, sheet.toPixels(labelAt))];
      if (!full.some((form) => fit(sheet, form, spots, 0.92)) && held) sheet.force(short, held);
    };
    return [
      { states: [postal], forms: [short], stage: STAGE.abbreviations, place: abbreviate, isName: true },
      { states: [postal], forms: full, stage: STAGE.stateNames, place: spellOut, isName: true },
    ];
  });
}

/** Returns the entries for a capital or a landmark: its symbol, and later its name. */
function pointOfInterest(board, about, { stages, namesFrom, placeSymbol }) {
  const symbols = [symbol(about), symbol(about, "layer-label--small")];
  const forms = wordings(`layer-label--${about.symbol}`, about);
  const [rings, foreign] = [ringsOf(board.states.get(about.postal)), foreignTo(board, [about.postal])];
  const mark = (sheet) => {
    const spot = sheet.toPixels(about.at);
    if (sheet.shows(spot)) placeSymbol(sheet, symbols[sheet.scale < FROM_SCALE.fullSize ? 1 : 0], spot, rings);
  };
  const name = (sheet) => {
    const drawn = sheet.placed.find(({ label }) => symbols.includes(label));
    if (!drawn || sheet.scale < namesFrom) return;
    // Over its own state if it can be, or else over the sea. Over a neighbor it would mislead.
    const inset = board.insets[about.postal];
    const atSea = (spot, form) => (inset ? sheet.fitsWithin([ringOfBox(inset)], spot, form, 1) : !foreign.some((area) => sheet.isWithin(area, spot)));
    const tests = [(spot, form) => sheet.fitsWithin(rings, spot, form, 0.9), (spot) => sheet.isWithin(rings, spot), atSea];
    if (sheet.scale >= FROM_SCALE.overNeighbors) tests.push(() => true);
    // Next to another symbol of its kind, it would seem to name that one.
    const size = drawn.label.width;
    const rivals = sheet.placed.filter((one) => one !== drawn && one.label.isSymbol && one.label.about.symbol === about.symbol);
    const plain = ({ x, y }, { width, height }) => rivals.every(({ spot }) => Math.hypot(Math.max(0, Math.abs(spot.x - x) - width / 2), Math.max(0, Math.abs(spot.y - y) - height / 2)) > size * 0.85);
    const fit = (test, form) => sheet.place(form, sheet.beside(drawn.spot, size, form), { allowed: (spot) => plain(spot, form) && test(spot, form) });
    const write = () => tests.some((test) => forms.some((form) => fit(test, form)));
    const stateName = sheet.placed.find(({ label }) => label.refit && label.about.postal === about.postal)?.label;
    if (write() || !stateName) return;
    // The state's name makes way, if it has somewhere else to go.
    const held = sheet.release(stateName);
    if (write() && stateName.refit(sheet)) return;
    for (const form of forms) sheet.release(form);
    sheet.force(stateName, held);
  };
  return [
    { states: [about.postal], forms: symbols, stage: stages[0], place: mark },
    { states: [about.postal], forms, stage: stages[1], place: name, isName: true },
  ];
}

function capitals(board, places) {
  const placeSymbol = (sheet, form, spot) => sheet.force(form, spot);
  return places.capitals.flatMap((one) => pointOfInterest(board, one, { stages: [STAGE.stars, STAGE.capitalNames], namesFrom: FROM_SCALE.capitalNames, placeSymbol }));
}

function landmarks(board, places) {
  // A landmark in a capital city would never come out from under the star, so it stands beside it.
  const placeSymbol = (sheet, form, spot, rings) => {
    if (sheet.place(form, [spot], { gap: -2 }) || sheet.scale < FROM_SCALE.movingAside) return;
    const near = [0, 0.5, 1].flatMap((share) => sheet.beside(spot, share * form.width, form));
    sheet.place(form, near, { gap: -2, allowed: (one) => sheet.isWithin(rings, one) });
  };
  return places.landmarks.flatMap((one) => pointOfInterest(board, one, { stages: [STAGE.landmarks, STAGE.landmarkNames], namesFrom: FROM_SCALE.landmarkNames, placeSymbol }));
}

/** Returns where a region's name would best go: on the side of it that faces away from the country's middle. */
function regionSpot(key, [southWest, northEast]) {
  const middle = [0, 1].map((axis) => (southWest[axis] + northEast[axis]) / 2);
  return REGION_SPOTS[key] || middle.map((at, axis) => at + (at - MIDDLE[axis]) / 2);
}

function regionNames(board, { regions }) {
  return regions.map(({ key, name, color, states: all }) => {
    const joined = all.filter((postal) => !(postal in board.insets));
    const states = joined.length ? joined : all;
    const forms = wordings(`layer-label--region region--${color}`, { region: key }, name);
    const [rings, foreign] = [states.flatMap((postal) => ringsOf(board.states.get(postal))), foreignTo(board, states)];
    const best = regionSpot(key, boundsAround(rings.flat()));
    const place = (sheet) => {
      const spots = sheet.across(boundsAround(rings.flat(), forms[0].width / sheet.scale / 2), sheet.toPixels(best));
      const own = (spot, form) => !foreign.some((area) => sheet.touches(area, spot, form, 0));
      const outside = (reach) => (spot, form) => sheet.touches(rings, spot, form, reach) && !sheet.touches(rings, spot, form, -4) && own(spot, form);
      const tests = [outside(2), outside(forms[0].height), (spot, form) => sheet.fitsWithin(rings, spot, form, 0.7)];
      tests.some((test) => forms.some((form) => sheet.place(form, spots, { allowed: (spot) => test(spot, form) })));
    };
    return { states, forms, stage: STAGE.regions, place, isName: true };
  });
}

function featureName(about) {
  const { kind, shape, at } = about;
  const parts = shape.feature.geometry.coordinates;
  const text = about.name.replace(/ \(.*/, ""); // A tap gives its other name too.
  const look = `layer-label--${shape.feature.properties.layer} layer-label--${kind}`;
  const forms = kind === "river" ? [label(look, about, text)] : wordings(look, about, text, Infinity);
  const bounds = boundsOfShape(shape);
  const tryForm = (sheet, form, best) => {
    if (kind === "river") return sheet.place(form, parts.flatMap((line) => sheet.along(line, form, best)), { gap: 2 });
    if (kind === "lake") {
      const [from, to] = bounds.map((corner) => sheet.toPixels(corner));
      const size = distance(from, to) * 0.6;
      return size > form.height * 0.7 && sheet.place(form, sheet.beside({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, size, form), { gap: 2 });
    }
    const angles = [...new Set([(-about.angle * Math.PI) / 180, 0])];
    const spots = sheet.across(bounds, best);
    return angles.some((angle) => sheet.place(form, spots.map((spot) => ({ ...spot, angle })), { gap: 2, allowed: (spot) => sheet.fitsWithin(parts, spot, { ...form, height: 0 }, 0.55) }));
  };
  const place = (sheet) => forms.some((form) => tryForm(sheet, form, sheet.toPixels(at)));
  return { states: about.states, forms, stage: STAGE[kind] ?? STAGE.otherLand, place, isName: true };
}

function products(board, places) {
  return Object.entries(places.products).map(([postal, made]) => {
    const state = board.states.get(postal);
    const { rings, bounds } = roomOf(board, state);
    const group = (count, look) => {
      const form = label(`layer-label--products ${look}`, { postal, name: made.map(({ name }) => name).join(", ") });
      const frames = [];
      for (const { name, picture } of made.slice(0, count)) {
        const cell = addSpan(form.element);
        frames.push([addSvg(cell, "svg", {}), picture]);
        if (look.includes("captioned")) addSpan(cell, "", inLines(name, name.length > 9 ? 2 : 1));
      }
      // Pictures are slow to lay out, so a form gets its own only once it has a place.
      form.fill = () => {
        for (const [frame, picture] of frames.splice(0)) addSvg(frame, "use", { href: `${board.box.dataset.pictures}#${picture}` });
      };
      return form;
    };
    const captioned = group(4, "layer-label--square layer-label--captioned");
    const forms = [captioned, group(4, ""), group(4, "layer-label--square"), group(3, ""), group(2, ""), group(1, ""), group(1, "layer-label--small")];
    const place = (sheet, named) => {
      const spots = sheet.across(bounds, sheet.toPixels(state.labelAt));
      const share = (form) => (form === captioned ? 1.05 : form.element.childElementCount > 1 ? 0.85 : 0.3);
      forms.slice(named ? 0 : 1).find((form) => sheet.place(form, spots, { allowed: (spot) => sheet.fitsWithin(rings, spot, form, share(form)) }))?.fill();
    };
    return { states: [postal], forms, stage: STAGE.products, place };
  });
}

const featuresOf = (layer) => (_, { features }) => features.filter(({ shape }) => shape.feature.properties.layer === layer).map(featureName);

/** Makes each layer's entries, given the board and the places. */
export const ENTRIES = { names: stateNames, capitals, regions: regionNames, water: featuresOf("water"), landforms: featuresOf("landforms"), landmarks, products };
