// The papers that are typed but not saved, kept in this browser by student id.
// Each change reads the storage afresh, since another tab may have the same page open.

import { Store } from "./store.js";

export class PaperDrafts {
  constructor(key) {
    this.store = new Store("localStorage", `papers:${key}`);
  }

  of(student) {
    return this.store.read()?.[student];
  }

  // A draft of null drops the student's.
  keep(student, draft) {
    this.write(Object.entries({ ...this.store.read(), [student]: draft }).filter(([, kept]) => kept));
  }

  dropSent() {
    this.write(Object.entries({ ...this.store.read() }).filter(([, draft]) => !draft.sent));
  }

  discard() {
    this.write([]);
  }

  write(entries) {
    this.store.write(entries.length ? Object.fromEntries(entries) : null);
  }
}
