// The games' page in class: a host that keeps rounds on the server.

import { play } from "../js/sound.js";
import { Store } from "../js/store.js";
import { html } from "./dom.js";
import { beats } from "./scoring.js";
import { fetchBundle, Outbox, watch } from "./server.js";
import { Shell } from "./shell.js";

const main = document.querySelector("main");
const setup = JSON.parse(main.dataset.setup);
const courier = JSON.parse(main.dataset.courier);
const openedAt = performance.now();
const clock = new Store("localStorage", `clock:${courier.student}`);
const bests = new Map(Object.entries(setup.bests));
let latest = null;
let shell = null;
let closed = false;

function keepIfBest({ key, result }) {
  if (beats(result, bests.get(key))) bests.set(key, result);
}

/** Shows what the server made of the round whose end screen is up. */
function showReply(id, { status, body, settled }) {
  if (!latest || latest.id !== id) return;
  if (status === 200) latest.note.innerHTML = body.rewards;
  else latest.note.replaceChildren(html("p", { class: "note", role: "status" }, settled ? body.message : main.dataset.waiting));
  if (settled) latest = null;
}

function entryOf({ game, variant, set, key, tries, began, result }, open) {
  const body = { ticket: set.tickets[game], variant, began: Math.floor(began - openedAt), tries };
  return { id: `${setup.visit} ${body.began}`, body, key, result, open };
}

const outbox = new Outbox(courier, showReply);
const host = {
  sets: setup.sets,
  aids: setup.aids,
  clockHidden: clock.read() === null ? setup.aids.moreTime : clock.read() === "hidden",
  hideClock(hidden) {
    this.clockHidden = hidden;
    clock.write(hidden ? "hidden" : "shown");
  },
  best: (key) => bests.get(key),
  note: (round) => outbox.put(entryOf(round, true)),
  save(round) {
    const entry = entryOf(round, false);
    latest = { id: entry.id, note: html("div", { class: "end__rewards" }) };
    keepIfBest(entry);
    outbox.put(entry);
    return latest.note;
  },
  sound: play,
};

function close() {
  closed = true;
  if (shell) shell.leaveRun();
  document.querySelector(".arcade").replaceChildren();
}

async function open() {
  const bundle = await fetchBundle(main.dataset.bundle, main.dataset.home);
  if (closed) return;
  shell = new Shell(document.querySelector(".arcade"), bundle, host);
  if (!setup.first) return shell.showMenu();
  shell.play({ ...setup.first, set: host.sets.find((set) => set.key === setup.first.set) });
}

for (const entry of outbox.mine()) keepIfBest(entry);
watch(main.dataset.view, close);
window.addEventListener("pagehide", close);
// Signing out or changing the language. Afterwards the round could not be sent as this child's.
window.addEventListener("submit", () => shell && shell.run && shell.showMenu());
open();
