// A board game's page: acts out what has happened, shows what the server says, and sends moves.

import { reloadWhenReachable, watchControls } from "./controls.js";
import { Feed } from "./feed.js";
import { pause, reducedMotion } from "./gameboard.js";
import { Outbox } from "./outbox.js";
import { RoadBoard } from "./roadboard.js";
import { Screen } from "./screen.js";
import { TownBoard } from "./townboard.js";

// The next decision's button appears where the last one was, so a double tap must not press it.
const DOUBLE_TAP_MS = 400;
const ROLL_SECONDS = 1;
const MAX_CATCH_UP_SECONDS = 15;

const main = document.querySelector("main[data-view]");
const { view: viewUrl, stream: streamUrl, moves: movesUrl, keeps } = main.dataset;
const root = document.getElementById("screen");
const beatBox = document.getElementById("beat");
const boardBox = document.getElementById("board");
const fixtures = JSON.parse(document.getElementById("fixtures").dataset.pieces);

const screen = new Screen(root, keeps || viewUrl);
const feed = new Feed(viewUrl, streamUrl, catchUp);
const outbox = new Outbox(movesUrl, keeps, feed, showSent);
const sent = new Map(outbox.moves.map((move) => [move.prompt, move]));
let board = null;
let shown = null;
let busy = false;
let sentAt = -Infinity;

async function catchUp() {
  if (busy) return;
  busy = true;
  try {
    while (shown !== feed.view) {
      const view = feed.view;
      if (shown) await actOut(view.scene, shown.scene);
      shown = view;
      main.classList.remove("acting");
      screen.show(view.html);
      main.classList.toggle("table--over", Boolean(document.getElementById("finale")));
      showBoard();
      showSent();
    }
  } finally {
    busy = false;
  }
}

function showBoard() {
  if (!board || !shown) return;
  const { scene } = shown;
  board.show({ ...scene, pieces: [...fixtures.filter(({ id }) => !scene.gone.includes(id)), ...scene.pieces] });
}

async function actOut(scene, before) {
  const seen = Math.max(0, ...before.beats.map((beat) => beat.number));
  const beats = scene.beats.filter((beat) => beat.number > seen);
  const seconds = beats.reduce((sum, beat) => sum + beat.seconds, 0);
  if (!seconds || !board || reducedMotion.matches || seconds > MAX_CATCH_UP_SECONDS) {
    if (beats.length) beatBox.textContent = beats.map((beat) => beat.text).join(" "); // For screen readers.
    return;
  }
  // Captions change first, so that the capitals are gone before a destination is told.
  board.mark({ ...scene, lit: [], prompt: null });
  main.classList.add("acting");
  for (const beat of beats) {
    const rolled = beat.chance ? await roll(beat) : 0;
    beatBox.textContent = beat.text;
    await (beat.piece ? board.walk(beat.piece, beat.way, beat.seconds) : pause(beat.seconds - rolled));
  }
}

/** Animates a spinner or a die. The stylesheet says how each kind moves, and where it rests. */
async function roll({ chance, lands, seconds }) {
  const all = [...root.querySelectorAll("[data-chance]")];
  for (const element of all) element.hidden = element.dataset.chance !== chance;
  const rolling = all.find((element) => !element.hidden);
  const time = Math.min(ROLL_SECONDS, seconds * 0.6);
  screen.forget("turn");
  beatBox.textContent = "";
  rolling.dataset.at = lands;
  rolling.style.setProperty("--roll", `${time}s`);
  rolling.classList.add("rolling");
  await pause(time);
  rolling.classList.remove("rolling");
  return time;
}

/** Shows a choice as pressed until its outcome is on screen. */
function showSent() {
  if (!outbox.latest && shown === feed.view) sent.clear();
  main.classList.toggle("sending", sent.size > 0);
  for (const button of root.querySelectorAll("button[data-prompt]")) {
    const { prompt, value, action } = button.dataset;
    const move = sent.get(prompt);
    button.classList.toggle("button--sent", Boolean(move) && move.value === value && move.action === action);
  }
}

function sendMove({ prompt, seat, action }, value) {
  if (sent.has(prompt) || performance.now() - sentAt < DOUBLE_TAP_MS) return;
  sentAt = performance.now();
  sent.set(prompt, { action, value });
  outbox.add({ prompt, seat: Number(seat), action, value });
}

watchControls(root, feed, (control, value) => sendMove(control.dataset, value));
import(boardBox.dataset.script)
  .then(({ default: draw }) => {
    const drawn = draw();
    board = new (drawn.backdrop ? RoadBoard : TownBoard)(boardBox, drawn, (space) => sendMove(shown.scene, space));
    showBoard();
  })
  .catch((error) => reloadWhenReachable(error, viewUrl));
