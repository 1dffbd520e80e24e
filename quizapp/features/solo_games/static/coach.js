// The panel beside every game: what is asked, what the guide says, the percentage and the combo.

import { html } from "./dom.js";
import { bounce } from "./effects.js";

export class Coach {
  constructor(round) {
    Object.assign(this, { round, word: round.word, moods: new Map() });
    this.lead = html("span", { class: "coach__lead" });
    this.subject = html("strong", { class: "coach__subject" });
    this.guide = html("span", { class: "coach__guide", "aria-hidden": "true" });
    this.speech = html("p", { class: "coach__speech", "data-speak": "" });
    this.percent = html("strong", { class: "coach__percent" });
    this.combo = html("span", { class: "coach__combo" });
    this.bar = html("progress", { max: round.states.length, value: 0, "aria-label": this.word("done") });
    this.status = html("p", { class: "unseen", role: "status" });
    const ask = html("h2", { class: "coach__ask", "data-speak": "" }, this.lead, " ", this.subject);
    const score = html("div", { class: "coach__score" }, this.percent, this.combo, this.bar);
    this.element = html("div", { class: "coach" }, ask, html("div", { class: "coach__talk" }, this.guide, this.speech), score, this.status);
  }

  ask(lead, subject) {
    const changed = subject !== this.subject.textContent;
    this.lead.textContent = lead;
    this.subject.textContent = subject;
    this.subject.classList.toggle("is-long", subject.length > 12);
    if (changed) bounce(this.subject);
  }

  /** Has the guide say something. A screen reader hears it, and then what is asked. */
  say(words, mood) {
    if (!this.moods.has(mood)) this.moods.set(mood, this.round.mascot(mood));
    if (this.element.dataset.mood !== mood) this.guide.replaceChildren(this.moods.get(mood));
    this.element.dataset.mood = mood;
    this.speech.textContent = words;
    this.announce(`${words} ${this.lead.textContent} ${this.subject.textContent}`);
    if (mood === "cheers") bounce(this.guide);
  }

  announce(words) {
    this.status.textContent = words;
  }

  /** The percentage only climbs, and a combo that has ended leaves its record. */
  showScore({ percent, done, combo, bestCombo }) {
    const [key, count] = combo >= 2 ? ["combo", combo] : ["best_combo", bestCombo];
    this.percent.textContent = `${percent}%`;
    this.bar.value = done;
    this.combo.textContent = count >= 2 ? this.word(key, { count }) : "";
    this.combo.classList.toggle("is-running", combo >= 2);
    if (combo >= 2) bounce(this.combo);
  }
}
