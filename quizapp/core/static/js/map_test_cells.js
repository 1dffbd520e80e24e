// The boxes of a map test's table: which is the current one, and moving among them.

const isBlank = (input) => !input.value.trim();

export class Cells {
  /** `onSelect` gets each box that becomes the current one. Enter in the last box goes to `exit`. */
  constructor(table, onSelect, exit) {
    Object.assign(this, { table, onSelect, exit, rows: [...table.tBodies[0].rows], inputs: [...table.querySelectorAll("input")], current: null });
    table.addEventListener("focusin", ({ target }) => this.select(target));
    table.addEventListener("keydown", (event) => this.onKey(event));
    for (const row of this.rows) row.cells[0].addEventListener("click", () => this.selectRow(row, false));
  }

  get blank() {
    return this.inputs.filter(isBlank);
  }

  inColumn(column) {
    return this.inputs.filter((input) => input.dataset.column === column);
  }

  after(input) {
    return this.inputs[this.inputs.indexOf(input) + 1];
  }

  select(input, withFocus = false) {
    for (const element of this.current ? [this.current, this.current.closest("tr")] : []) element.classList.remove("current");
    for (const element of [input, input.closest("tr")]) element.classList.add("current");
    this.current = input;
    if (withFocus) input.focus({ preventScroll: true });
    else if (this.inputs.includes(document.activeElement) && document.activeElement !== input) document.activeElement.blur();
    this.onSelect(input);
    this.reveal();
  }

  /** Goes to a row's first blank box, or else to its first. */
  selectRow(row, withFocus) {
    const inputs = [...row.querySelectorAll("input")];
    this.select(inputs.find(isBlank) || inputs[0], withFocus);
  }

  reveal() {
    this.current.scrollIntoView({ block: "nearest" });
  }

  onKey(event) {
    const { key, target, isComposing } = event;
    if (isComposing || !["Enter", "ArrowDown", "ArrowUp"].includes(key)) return;
    event.preventDefault();
    const column = this.inColumn(target.dataset.column);
    const next = key === "Enter" ? this.after(target) || this.exit : column[column.indexOf(target) + (key === "ArrowDown" ? 1 : -1)];
    next?.focus({ preventScroll: true });
  }
}
