// The page for entering papers: quick keys, the pad, and drafts of what is not saved yet.
// It only fills in the form's own fields. The server reads and checks them.

import { PaperDrafts } from "./paper_drafts.js";
import { PaperPad } from "./paper_pad.js";
import { PaperRow } from "./paper_row.js";

const METHOD_KEYS = { m: "missed", r: "right", t: "total", "=": "total" };

const form = document.getElementById("papers");
const finder = document.getElementById("find");
const save = document.getElementById("save");
const page = {
  boxes: JSON.parse(form.dataset.boxes),
  thrownOut: new Set(JSON.parse(form.dataset.thrownOut)),
  words: JSON.parse(form.dataset.words),
};
const rows = [...form.querySelectorAll(".paper")].map((element) => new PaperRow(element, page));
const drafts = new PaperDrafts(form.dataset.drafts);
const pad = new PaperPad(form.querySelector(".paper-pad"), page.words, tapped);
const sideBySide = window.matchMedia("(min-width: 64rem)");
let current = null;
let cameByName = false;
let pointing = false;
let leaving = false;

const anyUnsaved = () => rows.some((row) => row.isUnsaved);

// The version on the student's named paper, or else the one that all the others have so far.
function likelyVersion(row) {
  if (row.shownVersion || row.printed) return row.shownVersion || row.printed;
  if (row.method === "total") return "A";
  const others = rows.filter((other) => other.version && other.method !== "total" && !other.printed);
  return others.every((other) => other.version === others[0].version) ? (others[0]?.version ?? "") : "";
}

// On a small screen the pad opens under its row.
function placePad() {
  const home = sideBySide.matches ? document.getElementById("pad-home") : current.element;
  if (pad.section.parentElement !== home) home.append(pad.section);
}

function select(row) {
  current?.element.removeAttribute("aria-current");
  current = row;
  row.element.setAttribute("aria-current", "true");
  placePad();
  pad.show(row, row.version || likelyVersion(row));
}

function showCount() {
  const count = document.getElementById("papers-in");
  const expected = rows.filter((row) => !row.isLocked);
  const entered = expected.filter((row) => row.version);
  count.textContent = count.dataset.words.replace("{in}", entered.length).replace("{all}", expected.length);
}

function keepDraft(row, sent = false) {
  drafts.keep(row.student, row.isUnsaved ? { ...row.draft, sent } : null);
}

function changed(row) {
  leaving = false;
  keepDraft(row);
  row.show();
  select(row);
  showCount();
}

function chooseVersion(row, version) {
  Object.assign(row, { version, assumed: false });
  if (!version && !row.wasIn) row.box.value = "";
}

// Text brings a paper in. Emptying the box again must not leave a perfect score behind.
function textChanged(row) {
  const hasText = Boolean(row.box.value.trim());
  if (hasText && !row.version) Object.assign(row, { version: row.saved[0] || likelyVersion(row), assumed: !row.wasIn });
  else if (!hasText && row.assumed) chooseVersion(row, "");
  changed(row);
}

// Letters at the start are commands. They are read from the text, since a touch keyboard names no keys.
function typed(row) {
  const [commands] = row.box.value.toLowerCase().match(/^[\sabmrt=]*/);
  if (commands) {
    row.box.value = row.box.value.slice(commands.length);
    row.box.setSelectionRange(row.box.value.length, row.box.value.length);
  }
  for (const letter of commands.replace(/\s/g, "")) {
    if (letter in METHOD_KEYS) row.useMethod(METHOD_KEYS[letter]);
    else chooseVersion(row, letter.toUpperCase());
  }
  textChanged(row);
}

function tapped(text) {
  if (text === null) return current.box.focus();
  current.box.value = text;
  textChanged(current);
}

function goTo(row, typing = true) {
  select(row);
  if (row.isLocked) row.agreed.focus({ preventScroll: true });
  else if (typing) row.box.focus({ preventScroll: true });
  row.box.setSelectionRange(row.box.value.length, row.box.value.length);
  // The page's heading scrolls away, so that all of the pad is in view.
  if (sideBySide.matches) window.scrollBy(0, Math.max(0, pad.section.getBoundingClientRect().top - 8));
  row.element.scrollIntoView({ block: sideBySide.matches ? "nearest" : "start" });
}

function neighbor(row, step) {
  const ahead = step > 0 ? rows.slice(rows.indexOf(row) + 1) : rows.slice(0, rows.indexOf(row)).reverse();
  return ahead.find((other) => !other.isLocked);
}

function goOn(row, step, typing = true) {
  const next = neighbor(row, step);
  if (next) goTo(next, typing);
  else if (step > 0) save.focus();
}

function pressed(event, row) {
  if (event.ctrlKey || event.metaKey || event.altKey || pad.section.contains(event.target)) return;
  const inBox = event.target === row.box;
  const step = event.key === "Enter" ? (event.shiftKey ? -1 : 1) : inBox && { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Enter" && cameByName) finder.focus();
  else if (step) goOn(row, step);
  else if (event.key === "/" && !(row.method === "total" && row.box.value)) finder.focus();
  else if (event.key === "Escape" && inBox) {
    row.undo();
    changed(row);
  } else if (/^[ab]$/i.test(event.key) && event.target.type === "radio") {
    chooseVersion(row, event.key.toUpperCase());
    changed(row);
    goTo(row);
  } else return;
  event.preventDefault();
  cameByName = false;
}

function edited(event, row) {
  if (event.target === row.box) return typed(row);
  if (event.target === row.select) row.useMethod(row.select.value);
  else if (event.target !== row.agreed) chooseVersion(row, row.version);
  else if (!row.agreed.checked) chooseVersion(row, "");
  changed(row);
}

// The students whose name has a word that begins with each word typed. Papers still to enter come first.
function matches(text) {
  const words = (name) => name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().split(/[\s-]+/).filter(Boolean);
  const found = rows.filter((row) => words(text).every((start) => words(row.name).some((word) => word.startsWith(start))));
  const rank = (row) => 2 * Boolean(row.version || row.isLocked) + !words(row.name)[0]?.startsWith(words(text)[0]);
  return text.trim() ? found.sort((a, b) => rank(a) - rank(b)) : [];
}

function showMatches() {
  const found = matches(finder.value);
  for (const row of rows) row.element.hidden = Boolean(finder.value.trim()) && !found.includes(row);
  if (found.length) select(found[0]);
}

function useMethod(method) {
  form.elements.method.value = method;
  for (const hint of form.querySelectorAll("[data-method]")) hint.hidden = !hint.dataset.method.includes(method);
  for (const row of rows.filter((one) => one.isEmpty && !one.wasIn)) {
    row.useMethod(method);
    row.show();
  }
}

for (const row of rows) {
  // A form that the server sent back is newer than any draft.
  const draft = "unsaved" in form.dataset ? null : drafts.of(row.student);
  if (draft) row.restore(draft);
  if (draft && row.isUnsaved) document.getElementById("restored").hidden = false;
  if (draft || row.isUnsaved) keepDraft(row);
  row.show();
  // The pad moves only after a tap has landed, or the page would shift under the finger.
  row.element.addEventListener("focusin", () => pointing || select(row));
  row.element.addEventListener("click", (event) => {
    if (row === current || event.composedPath().includes(pad.section)) return;
    cameByName = false;
    select(row);
    row.element.scrollIntoView({ block: "nearest" });
  });
  row.element.addEventListener("input", (event) => edited(event, row));
  row.element.addEventListener("keydown", (event) => pressed(event, row));
}
form.addEventListener("pointerdown", () => (pointing = true), true);
form.addEventListener("keydown", () => (pointing = false), true);

document.getElementById("method").addEventListener("input", (event) => {
  useMethod(event.target.value);
  if (current) select(current);
});
// A click on a way of entering goes on to the box. Arrow keys stay among the choices.
document.getElementById("method").addEventListener("click", (event) => {
  if (current && pointing && event.target.type === "radio" && !navigator.maxTouchPoints) current.box.focus({ preventScroll: true });
});
document.getElementById("method").addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  if (current) goTo(current);
});

finder.addEventListener("input", showMatches);
finder.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  const [found] = matches(finder.value);
  if (!finder.value.trim()) save.focus();
  if (!found) return;
  finder.value = "";
  showMatches();
  goTo(found);
  cameByName = true;
});

for (const button of document.getElementById("pad-versions").children) {
  button.addEventListener("click", () => {
    // Looking at a version does not bring the paper in by itself.
    if (current.isEmpty && !current.wasIn) current.shownVersion = button.value;
    else current.version = button.value;
    changed(current);
  });
}
const nextByTouch = () => goOn(current, 1, neighbor(current, 1)?.method === "total");
document.getElementById("pad-next").addEventListener("click", nextByTouch);
for (const button of form.querySelectorAll(".pad-none")) {
  button.addEventListener("click", () => {
    tapped("0");
    if (current.version) nextByTouch();
  });
}

const lastDraft = rows.filter((row) => row.isUnsaved).pop();
if (lastDraft) useMethod(lastDraft.method);
const first =
  rows.find((row) => row.box.hasAttribute("aria-invalid")) ??
  rows.find((row) => `#${row.box.id}` === window.location.hash) ??
  rows.find((row) => row.isEmpty && !row.isLocked) ??
  rows[0];
if (first) {
  select(first);
  // A touch screen would put up its keyboard over the pad.
  if (window.matchMedia("(pointer: fine)").matches && !first.isLocked) first.box.focus({ preventScroll: true });
  sideBySide.addEventListener("change", placePad);
}
showCount();

// Drafts outlive the sending, which may fail. The page that says "saved" drops them.
form.addEventListener("submit", () => {
  leaving = true;
  for (const row of rows.filter((one) => one.isUnsaved)) keepDraft(row, true);
});

document.getElementById("discard").addEventListener("click", () => {
  leaving = true;
  drafts.discard();
  window.location.reload();
});

// An iPad never fires beforeunload, so links ask for themselves.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link || link.hash || event.ctrlKey || event.metaKey || event.shiftKey || !anyUnsaved()) return;
  leaving = window.confirm(form.dataset.leaving);
  if (!leaving) event.preventDefault();
});

window.addEventListener("beforeunload", (event) => {
  if (leaving || !anyUnsaved()) return;
  event.preventDefault();
  event.returnValue = true; // Chrome before 119 heeds only this.
});
