// One student's row on the page for papers: its fields, what they mean, and its running score.

import { readList, readTotal, writeList } from "./paper_notation.js";

const POINTS = { right: 1, half: 0.5, wrong: 0, blank: 0 };

export class PaperRow {
  // `page` has the boxes of both versions, the thrown-out items, and the words to show.
  constructor(element, page) {
    const find = (selector) => element.querySelector(selector);
    Object.assign(this, { element, page, box: find("[type=text]"), select: find("select"), was: find("[name^=was-]") });
    Object.assign(this, { student: element.dataset.student, name: find("strong").textContent, agreed: find("[type=checkbox]") });
    this.blanks = find(".paper__blank");
    this.items = new Set(JSON.parse(element.dataset.items));
    this.leftOut = new Set(JSON.parse(element.dataset.notCounted));
    this.outOf = +element.dataset.outOf;
    this.method = this.select.value;
    this.printed = element.dataset.printed;
    // The version that was chosen on the pad before anything was entered.
    this.shownVersion = "";
    // Whether the page chose the version, which then goes when the box is emptied.
    this.assumed = false;
  }

  get version() {
    return this.element.querySelector("[type=radio]:checked")?.value ?? "";
  }

  set version(letter) {
    for (const radio of this.element.querySelectorAll("[type=radio]")) radio.checked = radio.value === letter;
  }

  // The list, with the numbers in a worksheet's box for blanks.
  get text() {
    return withBlanks(this.box.value, this.blanks?.value);
  }

  set text(value) {
    this.box.value = value;
    if (this.blanks) this.blanks.value = "";
  }

  get isEmpty() {
    return !this.version && !this.text.trim();
  }

  // The student has the test on a device, and the teacher has not asked to enter a paper.
  get isLocked() {
    return this.agreed?.checked === false && this.isEmpty;
  }

  get wasIn() {
    return !this.was.value.startsWith("/");
  }

  // The version, the method and the text with which the paper was saved.
  get saved() {
    const [version, text, blank] = this.was.value.split("/");
    return text.startsWith("=") ? [version, "total", text.slice(1)] : [version, "missed", withBlanks(text, blank)];
  }

  boxes(version = this.version) {
    return this.page.boxes[version || "A"].filter(({ item }) => this.items.has(item));
  }

  read(version = this.version) {
    return readList(this.text, this.method, this.boxes(version));
  }

  // A string that two papers share if they mean the same.
  meaning(version, method, text) {
    if (!version) return this.wasIn ? "" : text.trim();
    if (method === "total") return `${version}=${readTotal(text, this.outOf) ?? text}`;
    const { verdicts } = readList(text, method, this.boxes(version));
    return version + (verdicts ? [...verdicts.values()] : text);
  }

  get isUnsaved() {
    return this.meaning(this.version, this.method, this.text) !== this.meaning(...this.saved);
  }

  // A saved paper is rewritten, so that it means the same. What has just been typed is read anew.
  useMethod(method) {
    const { verdicts } = this.version && this.method !== "total" && !this.isUnsaved ? this.read() : {};
    if (verdicts) this.text = method === "total" ? this.score(verdicts).points : writeList(verdicts, method, this.boxes());
    else if (this.method === "total" && method !== "total" && this.wasIn) this.text = "";
    this.method = this.select.value = method;
  }

  undo() {
    const [version, method, text] = this.saved;
    const shown = this.method;
    Object.assign(this, { version, method, assumed: false });
    this.text = text;
    if (method === "total" || (version && shown === "total")) this.select.value = method;
    else this.useMethod(shown);
  }

  // One that the gradebook left out counts again when it is given less than a point.
  counts(item, verdict) {
    return !this.page.thrownOut.has(item) && !(this.leftOut.has(item) && verdict === "right");
  }

  score(verdicts) {
    const counted = [...verdicts].filter(([item, verdict]) => this.counts(item, verdict));
    return { points: counted.reduce((sum, [, verdict]) => sum + POINTS[verdict], 0), asked: counted.length };
  }

  // The score as it is shown, and what to say beside the name.
  get standing() {
    const { words } = this.page;
    if (!this.version) return this.wasIn ? ["", words.out] : this.isEmpty ? [""] : ["?", words.version];
    const unsaved = this.isUnsaved && words.unsaved;
    if (this.method === "total") {
      const points = readTotal(this.text, this.outOf);
      return points === null ? ["?", `${words.total}: 0–${this.outOf}`] : [`${points}/${this.outOf}`, unsaved];
    }
    const { verdicts, wrong } = this.read();
    if (wrong) return ["?", `${words.check} “${wrong.slice(0, 12)}”`];
    const { points, asked } = this.score(verdicts);
    const skipped = this.boxes().filter(({ item }) => !this.counts(item, verdicts.get(item)));
    const numbers = skipped.map((box) => box.number + box.letter).join(", ");
    return [`${points}/${asked}`, unsaved, numbers && `${words.notCounted}: ${numbers}`];
  }

  show() {
    const [score, ...notes] = this.standing;
    this.element.querySelector("output").textContent = score;
    this.element.querySelector(".paper__status").textContent = notes.filter(Boolean).join(" · ");
    this.element.querySelector(".paper__fields").hidden = this.isLocked;
    this.box.setAttribute("aria-label", `${this.select.selectedOptions[0].text}: ${this.name}`);
    if (this.blanks) this.blanks.hidden = this.method === "total" && !this.blanks.value;
    this.box.inputMode = this.method === "total" || !this.boxes()[0].letter ? "decimal" : "text";
  }

  get draft() {
    const { method, assumed } = this;
    return { typed: [this.version, this.text], method, assumed, agreed: this.agreed?.checked, was: this.was.value };
  }

  // The draft's own `was` goes with it, so that the server still changes only what the teacher did.
  restore({ typed: [version, text, blank], method = "missed", assumed, agreed, was }) {
    Object.assign(this, { version, method, assumed });
    this.select.value = method;
    this.text = withBlanks(text, blank);
    if (this.agreed) this.agreed.checked = Boolean(agreed);
    if (this.isUnsaved) this.was.value = was;
  }
}

// Adds blanks that are listed apart. "0" is an empty list.
function withBlanks(text, blank = "") {
  const blanks = blank.split(/[\s,;.]+/).filter(Boolean).map((part) => `${part}b`);
  return blanks.length ? [text.trim() === "0" ? "" : text, ...blanks].filter(Boolean).join(" ") : text;
}
