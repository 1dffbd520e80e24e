// The pit stop: the team's last postcard, and the vote on where to go next.
// It opens only after the child's own move, so that it never takes a question from under them.

import { fit } from "../js/fit.js";

// Long enough to see the chosen road on the map.
const AFTER_VOTE_MS = 1800;
const FIRST_AFTER_ANSWERS = 3;

export class PitStop {
  /** `onChange` hears when the controls on the screen have changed. */
  constructor(main, onChange) {
    Object.assign(this, { main, onChange, offered: null, timer: null });
    main.addEventListener("click", ({ target }) => {
      if (target.closest("#open-vote")) this.toggle(!this.isOpen);
      if (target.closest("#close-vote")) this.toggle(false);
      if (target.closest(".option") && this.isOpen) this.closeSoon();
    });
  }

  get isOpen() {
    return this.main.classList.contains("pit-stop");
  }

  update(now, before) {
    const atNewQuestion = now.asking && now.turn !== before.turn && now.answered >= FIRST_AFTER_ANSWERS;
    if (now.phase !== "driving" || !now.ballot) {
      if (this.isOpen) this.toggle(false);
    } else if (atNewQuestion && now.progress < 1 && !now.voted && now.ballot !== this.offered) {
      this.offered = now.ballot;
      this.toggle(true);
    }
    if (now.ballot !== before.ballot && (this.isOpen || now.phase === "lobby")) this.onChange();
  }

  closeSoon() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.toggle(false), AFTER_VOTE_MS);
  }

  toggle(open) {
    clearTimeout(this.timer);
    this.main.classList.toggle("pit-stop", open);
    document.dispatchEvent(new CustomEvent("trip:pit-stop"));
    fit(this.main);
    this.onChange();
    const target = open ? document.getElementById("where-next") : this.main.querySelector("[data-focus]") || document.getElementById("ask");
    if (!target.matches("input, button")) target.tabIndex = -1;
    target.focus({ preventScroll: true });
  }
}
