// The pad: one student's paper as cells to tap. It only rewrites the text in that student's box.

import { rowsOf, verdictsOf, writeList } from "./paper_notation.js";

const SIGNS = { right: "✓", wrong: "✗", half: "½", blank: "○" };

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

export class PaperPad {
  // `onTap` gets the text that a tap has made, or null if the box cannot be read.
  constructor(section, words, onTap) {
    Object.assign(this, { section, words, onTap, cells: section.querySelector("#pad-cells") });
  }

  // `version` is the row's, or else the one that it is likely to have.
  show(row, version) {
    const isTable = Boolean(row.boxes()[0].letter);
    const state = row.method === "total" ? "total" : isTable && !version ? "version" : row.method;
    const find = (selector) => this.section.querySelector(selector);
    this.section.hidden = row.isLocked;
    find("#pad-for").textContent = row.name;
    for (const score of this.section.querySelectorAll(".pad-score")) score.textContent = row.standing[0];
    find("#pad-versions").hidden = state === "total";
    for (const button of find("#pad-versions").children) button.setAttribute("aria-pressed", button.value === version);
    for (const part of this.section.querySelectorAll("[data-pad]")) part.hidden = part.dataset.pad !== state;
    // They are beside Next, and a slip must not wipe out what was tapped.
    for (const button of this.section.querySelectorAll(".pad-none")) button.disabled = Boolean(row.box.value.trim());
    this.cells.hidden = state !== "missed" && state !== "right";
    if (row !== this.row || version !== this.version) this.build(row, version, isTable);
    this.mark(row.read(version).verdicts);
  }

  build(row, version, isTable) {
    if (row !== this.row) this.cells.scrollTop = 0;
    Object.assign(this, { row, version, buttons: new Map() });
    const boxes = row.boxes(version);
    this.cells.replaceChildren(isTable ? this.table(boxes) : element("div", "pad-numbers", ...boxes.map((box) => this.cell(box))));
  }

  table(boxes) {
    const letters = [...new Set(this.row.page.boxes.A.map((box) => box.letter))];
    const line = (...cells) => element("div", `pad-row pad-row--${letters.join("")}`, ...cells);
    const heading = (letter) => {
      const column = boxes.filter((box) => box.letter === letter);
      return column.length ? this.button("pad-all", this.words[letter], () => this.toggle(column)) : element("span", "");
    };
    const rows = [...rowsOf(boxes)].map(([number, cells]) => {
      const whole = this.button("pad-all", number, () => this.toggle(cells));
      whole.setAttribute("aria-label", `${this.words.row} ${number}`);
      const inColumn = (letter) => {
        const box = cells.find((one) => one.letter === letter);
        return box ? this.cell(box) : element("span", "hint", letter === "s" ? cells[0].state : "");
      };
      return line(whole, ...letters.map(inColumn));
    });
    const table = element("div", "pad-table", line(element("span", ""), ...letters.map(heading)), ...rows);
    table.style.setProperty("--rows", rows.length + 1);
    return table;
  }

  button(className, text, pressed) {
    const made = Object.assign(element("button", className, element("span", "", text)), { type: "button", tabIndex: -1 });
    made.addEventListener("click", pressed);
    return made;
  }

  cell(box) {
    const made = this.button("pad-cell", box.answer || box.number, () => this.cycle(box));
    made.value = box.number + box.letter;
    made.disabled = this.row.page.thrownOut.has(box.item);
    made.append(element("b", ""));
    this.buttons.set(box, made);
    return made;
  }

  // What the list does not name gets no sign, as on a paper that is graded with a pen.
  mark(verdicts) {
    const [, others] = verdictsOf(this.row.method);
    for (const [box, button] of this.buttons) {
      const verdict = verdicts?.get(box.item) ?? others;
      const counts = this.row.counts(box.item, verdict);
      button.dataset.verdict = counts && verdict !== others ? verdict : "";
      button.lastChild.textContent = counts ? (SIGNS[button.dataset.verdict] ?? "") : "–";
      const said = counts ? this.words[verdict] : this.words.notCounted;
      button.setAttribute("aria-label", `${box.number} ${box.answer}: ${said}`);
    }
  }

  cycle(box) {
    const [listed, others] = verdictsOf(this.row.method);
    const next = { [others]: listed, [listed]: "half", half: "blank", blank: others };
    this.change((verdicts) => verdicts.set(box.item, next[verdicts.get(box.item)]));
  }

  toggle(boxes) {
    const [listed, others] = verdictsOf(this.row.method);
    this.change((verdicts) => {
      const verdict = boxes.every(({ item }) => verdicts.get(item) === listed) ? others : listed;
      for (const { item } of boxes) verdicts.set(item, verdict);
    });
  }

  change(edit) {
    const { verdicts } = this.row.read(this.version);
    if (verdicts) edit(verdicts);
    this.onTap(verdicts ? writeList(verdicts, this.row.method, this.row.boxes(this.version)) : null);
  }
}
