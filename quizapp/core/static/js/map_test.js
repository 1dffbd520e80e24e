// A map test on a device. The table comes with the page and is never redrawn, so nothing disturbs typing.

import { DOUBLE_TAP_MS } from "./confirm.js";
import { reloadWhenReachable } from "./controls.js";
import { Feed } from "./feed.js";
import { Cells } from "./map_test_cells.js";
import { openNumberedMap } from "./map_test_map.js";
import { CellOutbox } from "./map_test_outbox.js";
import { keepAboveKeyboard } from "./on_screen_keyboard.js";

const TYPING_PAUSE_MS = 500;

const main = document.querySelector("main");
const { view: viewUrl, stream: streamUrl, moves: movesUrl, keeps, firstView } = main.dataset;
const dialog = document.getElementById("hand-in");
const bank = document.getElementById("bank");
const handIn = main.querySelector("[data-opens=hand-in]");

const cells = new Cells(document.getElementById("cells"), showCurrent, handIn);
const feed = new Feed(viewUrl, streamUrl, show);
const outbox = new CellOutbox(movesUrl, keeps, feed, show);
let map = null;
let typingIn = null;
let typingTimer;
let wordAt = -Infinity;

/** Shows what the server holds, but for what this device has yet to send. */
function show() {
  for (const input of cells.inputs) {
    const text = outbox.unsent(input.id) ?? feed.view.scene[input.id] ?? "";
    const inUse = input === typingIn || (input === document.activeElement && input.dataset.touched);
    if (!inUse && input.value !== text) input.value = text;
    input.readOnly = outbox.handingIn;
  }
  handIn.disabled = outbox.handingIn;
  main.dataset.status = outbox.handingIn ? "handing-in" : typingIn || outbox.moves.length ? "saving" : "saved";
  setText(document.getElementById("filled"), cells.inputs.length - cells.blank.length);
  if (bank) showUsedWords();
}

function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = text;
}

function showUsedWords() {
  for (const group of bank.children) {
    const used = new Set(cells.inColumn(group.dataset.column).map((input) => input.value.trim().toLowerCase()));
    for (const word of group.querySelectorAll("button")) word.classList.toggle("bank__used", used.has(word.value.toLowerCase()));
  }
}

/** Lights the current box's state, and shows its question and its part of the word bank. */
function showCurrent(input) {
  setText(document.getElementById("asking"), input.getAttribute("aria-label"));
  if (bank) {
    for (const group of bank.children) group.hidden = group.dataset.column !== input.dataset.column;
    bank.hidden = !bank.querySelector("section:not([hidden])");
  }
  map?.light(input.closest("tr"));
}

function onTyping({ target }) {
  if (typingIn !== target) save();
  typingIn = target;
  target.dataset.touched = "yes";
  clearTimeout(typingTimer);
  typingTimer = setTimeout(save, TYPING_PAUSE_MS);
  show();
}

function save() {
  const input = typingIn;
  typingIn = null;
  if (input) outbox.write(input.id, input.value);
}

/** Fills the current box from the word bank. It brings up no keyboard that was not up already. */
function onWord({ target }) {
  const word = target.closest("button");
  if (!word || outbox.handingIn || performance.now() - wordAt < DOUBLE_TAP_MS) return;
  wordAt = performance.now(); // The next box's words take this one's place.
  const input = cells.current;
  input.value = word.value;
  onTyping({ target: input });
  save();
  cells.select(cells.after(input) || input, document.activeElement === input || word.matches(":focus-visible"));
}

function askToHandIn() {
  save();
  const blank = cells.blank.length;
  dialog.dataset.blank = blank > 1 ? "some" : blank ? "one" : "none";
  setText(document.getElementById("blank"), blank);
}

function onAnswerToHandIn({ currentTarget: button }) {
  dialog.close();
  if (button.value === "yes") outbox.handIn();
  else if (cells.blank.length) cells.select(cells.blank[0], true);
}

// The test may close in the middle of a word, which has to be on its way before the page leaves.
const hasUnsent = feed.mustStay;
feed.mustStay = () => {
  save();
  return hasUnsent();
};
feed.take(JSON.parse(firstView));
cells.select(cells.blank[0] || cells.inputs[0], !bank && matchMedia("(pointer: fine)").matches);

cells.table.addEventListener("input", onTyping);
cells.table.addEventListener("focusout", ({ target }) => {
  save();
  delete target.dataset.touched;
});
document.addEventListener("visibilitychange", save);
window.addEventListener("pagehide", save);
bank?.addEventListener("mousedown", (event) => event.target.closest("button") && event.preventDefault());
bank?.addEventListener("click", onWord);
handIn.addEventListener("click", askToHandIn);
for (const button of dialog.querySelectorAll("button")) button.addEventListener("click", onAnswerToHandIn);
keepAboveKeyboard(document.body, () => cells.reveal());

openNumberedMap(document.getElementById("board"), cells.rows, (row, byKeyboard) => cells.selectRow(row, byKeyboard || !bank))
  .then((opened) => {
    map = opened;
    showCurrent(cells.current);
  })
  .catch((error) => reloadWhenReachable(error, viewUrl));
