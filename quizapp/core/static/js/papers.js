// The grid for paper results: quick keys, a pad of question numbers, and each paper's score.
// It only fills in the form's own boxes. The server reads and checks them.

import { PaperDrafts } from "./paper_drafts.js";

const form = document.getElementById("papers");
const rows = [...form.querySelectorAll(".paper")];
const keys = [...form.querySelectorAll(".paper-pad button")];
const drafts = new PaperDrafts(form.dataset.drafts);
let current = rows[0];
let leaving = false;

const boxes = (row) => [...row.querySelectorAll("[type=text]")];
const version = (row) => row.querySelector(":checked")?.value;
const was = (row) => row.querySelector("[type=hidden]");
const typedIn = (row) => [version(row) ?? "", ...boxes(row).map((box) => box.value)];

// The question numbers in a box, or null if the server would refuse it.
function numbersIn(box) {
  const found = new Set();
  for (const part of box.value.split(/[\s,;.]+/).filter(Boolean)) {
    const [, first, last = first] = part.match(/^(\d{1,3})(?:-(\d{1,3}))?$/) ?? [];
    if (!(1 <= +first && +first <= +last && +last <= keys.length)) return null;
    for (let number = +first; number <= +last; number++) found.add(number);
  }
  return found;
}

// What the row's boxes mean, written as the server writes its `was` field.
function meaning(row) {
  const lists = boxes(row).map((box) => (numbersIn(box) ? spaced(numbersIn(box)) : box.value));
  return [version(row) ?? "", ...lists].join("/");
}

const spaced = (numbers) => [...numbers].sort((a, b) => a - b).join(" ");
const isUnsaved = (row) => meaning(row) !== was(row).value;

// The numbers that the gradebook leaves out. One that is listed as missed or blank counts again.
function notCounted(row) {
  const [missed, blank] = boxes(row).map(numbersIn);
  const listed = JSON.parse(row.dataset.notCounted)[version(row)] ?? "";
  const numbers = listed.split(" ").filter(Boolean).map(Number);
  return numbers.filter((number) => !missed?.has(number) && !blank?.has(number));
}

function showScore(row) {
  const [missed, blank] = boxes(row).map(numbersIn);
  const skipped = notCounted(row);
  const asked = keys.length - skipped.length;
  const readable = missed && blank && ![...missed].some((number) => blank.has(number));
  const score = readable ? `${asked - missed.size - blank.size}/${asked}` : "?";
  const typed = boxes(row).some((box) => box.value.trim());
  row.querySelector("output").textContent = version(row) ? score : typed ? "?" : "";
  row.querySelector(".paper__not-counted").hidden = !skipped.length;
  row.querySelector(".paper__not-counted span").textContent = skipped.join(", ");
  row.querySelector(".paper__unsaved").hidden = !isUnsaved(row);
}

function show(row) {
  current.removeAttribute("aria-current");
  current = row;
  row.setAttribute("aria-current", "true");
  document.getElementById("pad-for").textContent = `${row.querySelector("strong").textContent}:`;
  const [missed, blank] = boxes(row).map(numbersIn);
  const skipped = notCounted(row);
  for (const key of keys) {
    const sign = missed?.has(+key.value) ? "✗" : blank?.has(+key.value) ? "○" : "";
    key.textContent = key.value + (skipped.includes(+key.value) ? "–" : sign);
    key.setAttribute("aria-pressed", Boolean(sign));
  }
  showScore(row);
}

function keepDraft(row, sent = false) {
  drafts.keep(row.dataset.student, isUnsaved(row) ? { typed: typedIn(row), was: was(row).value, sent } : null);
}

// The draft's own `was` goes with it, so that the server still changes only what the teacher did.
function restoreDraft(row) {
  const draft = drafts.of(row.dataset.student);
  if (!draft) return;
  const [letter, ...lists] = draft.typed;
  for (const radio of row.querySelectorAll("[type=radio]")) radio.checked = radio.value === letter;
  for (const [i, box] of boxes(row).entries()) box.value = lists[i];
  if (isUnsaved(row)) {
    was(row).value = draft.was;
    document.getElementById("restored").hidden = false;
  }
  keepDraft(row);
}

function changed(row) {
  leaving = false;
  keepDraft(row);
  show(row);
}

// Right, then missed, then blank, then right again.
function cycle(number) {
  const sets = boxes(current).map(numbersIn);
  if (sets.includes(null)) return boxes(current)[sets.indexOf(null)].focus();
  const [missed, blank] = sets;
  if (missed.delete(number)) blank.add(number);
  else if (!blank.delete(number)) missed.add(number);
  for (const [i, box] of [...boxes(current)].entries()) box.value = spaced(sets[i]);
  changed(current);
}

function enter(row) {
  const [box] = boxes(row);
  box.focus({ preventScroll: true });
  box.setSelectionRange(box.value.length, box.value.length);
  row.scrollIntoView({ block: "center" });
}

function pressed(event, row) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const arrows = event.target.type === "text" ? { ArrowDown: 1, ArrowUp: -1 } : {};
  const step = event.key === "Enter" ? (event.shiftKey ? -1 : 1) : arrows[event.key];
  if (/^[ab]$/i.test(event.key)) {
    event.preventDefault();
    row.querySelector(`[type=radio][value=${event.key.toUpperCase()}]`).checked = true;
    if (event.target.type === "radio") enter(row);
    changed(row);
  } else if (step) {
    event.preventDefault();
    const next = rows[rows.indexOf(row) + step];
    if (next) enter(next);
    else if (step > 0) document.getElementById("save").focus();
  }
}

for (const row of rows) {
  // A form that the server sent back is newer than any draft.
  if (!("unsaved" in form.dataset)) restoreDraft(row);
  else if (isUnsaved(row)) keepDraft(row);
  showScore(row);
  row.addEventListener("focusin", () => show(row));
  row.addEventListener("click", () => show(row));
  row.addEventListener("input", () => changed(row));
  row.addEventListener("keydown", (event) => pressed(event, row));
}
if (current) {
  for (const key of keys) key.addEventListener("click", () => cycle(+key.value));
  show(current);
}

// Keeps a row that Tab reaches from hiding under the pad.
const pad = form.querySelector(".sticky");
new ResizeObserver(() => {
  for (const input of form.querySelectorAll(".paper input")) {
    input.style.scrollMarginBottom = `${pad.offsetHeight + 16}px`;
  }
}).observe(pad);

// Drafts outlive the sending, which may fail. The page that says "saved" drops them.
form.addEventListener("submit", () => {
  leaving = true;
  for (const row of rows.filter(isUnsaved)) keepDraft(row, true);
});

document.getElementById("discard").addEventListener("click", () => {
  leaving = true;
  drafts.discard();
  window.location.reload();
});

// An iPad never fires beforeunload, so links ask for themselves.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link || link.hash || event.ctrlKey || event.metaKey || event.shiftKey || !rows.some(isUnsaved)) return;
  leaving = window.confirm(form.dataset.leaving);
  if (!leaving) event.preventDefault();
});

window.addEventListener("beforeunload", (event) => {
  if (leaving || !rows.some(isUnsaved)) return;
  event.preventDefault();
  event.returnValue = true; // Chrome before 119 heeds only this.
});
