// The atlas. Its cards and its layers' names come from the server, which refuses them while a question is open.

import { openBoard } from "./board.js";
import { Feed } from "./feed.js";
import { Finder } from "./layer_finder.js";
import { openLayers } from "./layers.js";
import { request, toast } from "./request.js";
import { Store } from "./store.js";

// A student's atlas closes after this long without the server's word that no question is open.
const UNCONFIRMED_MS = 20000;
// Below this scale, picking a state zooms to it.
const SMALL_SCALE = 0.55;

const [atlas, closed, list, card, box] = ["atlas", "atlas-closed", "atlas-list", "atlas-card", "board"].map((id) => document.getElementById(id));
const key = atlas.querySelector(".atlas__key");
const switches = [...atlas.querySelectorAll("input[name=layer]")];
const remembered = new Store("localStorage", "atlas");
const switchedOn = () => switches.filter(({ checked }) => checked).map(({ value }) => value);
let board, layers, finder;
let cardScene = {};

/** Keeps a student's atlas open only while the server is heard from: a hidden tab does not ask it. */
function guard() {
  let timer;
  const show = (open) => {
    [atlas.hidden, closed.hidden] = [!open, open];
    clearTimeout(timer);
    if (open) timer = setTimeout(show, UNCONFIRMED_MS, false);
  };
  const feed = new Feed(atlas.dataset.view, null, () => {
    feed.view = null; // So that every reply is heard, though it is the same as the last.
    show(!document.hidden);
  });
  document.addEventListener("visibilitychange", () => show(false));
  show(!document.hidden);
}

function draw() {
  const on = switchedOn();
  for (const part of atlas.querySelectorAll("[data-layer]")) part.hidden = !on.includes(part.dataset.layer);
  key.hidden = !key.querySelector("ul:not([hidden])");
  atlas.classList.toggle("atlas--regions", on.includes("regions"));
  if (!board) return;
  const { picked = [], pin } = cardScene;
  const capitalsShow = layers && on.includes("capitals");
  const placeNames = on.includes("names") ? null : on.includes("water") ? ["ocean", "great_lake"] : [];
  board.show({ labels: true, prompt: "explore", picked, pin: capitalsShow ? null : pin, place_names: placeNames });
  // With names off a screen reader still hears them, but a call-out shows its state's shape.
  box.classList.toggle("board--labeled", on.includes("names"));
  layers?.show(on, { first: picked[0] });
}

async function showCard(postal) {
  list.value = postal;
  const { status, body } = await request(`${window.location.pathname}/${postal}${window.location.search}`);
  if (status !== 200) return toast(body.message);
  if (postal !== list.value) return; // Another state was picked in the meantime.
  card.innerHTML = body.html;
  cardScene = body.scene;
  draw();
  if (!board) return;
  const { frame, states } = board;
  if (frame.scale < SMALL_SCALE) zoomTo([postal]);
  else if (!frame.holds(states.get(postal).inside, -frame.scale * 40)) frame.zoomTo(states.get(postal).inside, frame.scale);
}

function zoomTo(postals) {
  const bounds = board.boundsOf(postals);
  board.frame.zoomTo([0, 1].map((axis) => (bounds[0][axis] + bounds[1][axis]) / 2), board.frame.scaleFor(bounds));
}

function onSwitch() {
  remembered.write(switchedOn());
  finder?.keep(null);
  draw();
}

/** A region in the key, or a landmark on the card, shows itself on the map. */
function onPress({ target }) {
  const { region, landmark } = target.closest("button")?.dataset || {};
  if (!finder || !(region || landmark)) return;
  box.scrollIntoView({ block: "nearest" });
  if (region) return zoomTo(region.split(" "));
  switches.find(({ value }) => value === "landmarks").checked = true;
  onSwitch();
  finder.point(layers.place(landmark));
}

async function open() {
  board = await openBoard(box, showCard);
  draw();
  layers = await openLayers(board);
  finder = new Finder(layers, showCard);
  const { features, landmarks } = layers.places;
  for (const group of atlas.querySelectorAll(".atlas__stops")) {
    const { layer } = group.dataset;
    finder.addStops(group, layer === "landmarks" ? landmarks : features.filter(({ shape }) => shape.feature.properties.layer === layer));
  }
  box.classList.add("board--layered");
  draw();
}

const saved = remembered.read();
if (Array.isArray(saved)) for (const one of switches) one.checked = saved.includes(one.value);
for (const one of switches) one.addEventListener("change", onSwitch);
list.addEventListener("change", () => list.value && showCard(list.value));
atlas.addEventListener("click", onPress);
if (atlas.dataset.view) guard();
draw();
open();
