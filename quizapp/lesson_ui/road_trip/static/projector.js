// The projector's Road Trip: the big clock, standings that trade places, and postcards on the map.

import { addSpan, overlap } from "../js/markers.js";
import { play } from "../js/sound.js";
import { bump, reducedMotion } from "./effects.js";

const CORNERS = ["top-right", "bottom-left", "top-left", "bottom-right"];
const MAX_CARDS = 2;
const CARD_MS = 4500;

export class Projector {
  constructor(main) {
    Object.assign(this, { main, rows: new Map(), cards: new Map(), seen: new Set() });
    main.append(document.getElementById("timer"));
  }

  update(now, before) {
    this.slideRows();
    this.dealCards();
    if (now.homeStretch && !before.homeStretch) play("combo");
  }

  /** Slides each team's row from where it stood, and bumps a score that has risen. */
  slideRows() {
    const before = this.rows;
    const rows = [...this.main.querySelectorAll(".leader")];
    this.rows = new Map(rows.map((row, index) => [row.dataset.team, { index, top: row.offsetTop, stars: row.dataset.stars }]));
    for (const row of rows) {
      const [was, now] = [before, this.rows].map((places) => places.get(row.dataset.team));
      if (!was || reducedMotion.matches) continue;
      if (was.index !== now.index) row.animate([{ transform: `translateY(${was.top - now.top}px)` }, { transform: "none" }], { duration: 700, easing: "ease-in-out" });
      if (was.stars !== now.stars) bump(row.querySelector(".stars"));
    }
  }

  /** Shows each new postcard for a few seconds, but never for longer than the screen lists it. */
  dealCards() {
    const listed = new Map([...this.main.querySelectorAll("#arrivals [data-card]")].map((card) => [card.dataset.card, card]));
    for (const [key, { holder, until }] of this.cards) {
      const card = listed.get(key);
      const othersWait = [...listed.keys()].some((other) => !this.seen.has(other));
      if (!card || (othersWait && performance.now() >= until)) {
        holder.remove();
        this.cards.delete(key);
      } else if (!card.isEqualNode(holder.firstChild)) {
        holder.replaceChildren(card.cloneNode(true)); // Its name may now answer a question.
      }
    }
    for (const [key, card] of listed) {
      if (!this.seen.has(key) && this.cards.size < MAX_CARDS) this.showCard(key, card);
    }
  }

  showCard(key, card) {
    const holder = addSpan(document.getElementById("board"), "arrival");
    holder.append(card.cloneNode(true));
    const rectsOf = (selector) => [...this.main.querySelectorAll(selector)].map((part) => part.getBoundingClientRect());
    const inTheWay = rectsOf(".trip-truck__body, .trip-flag span");
    const covered = (corner) => {
      holder.dataset.corner = corner;
      return inTheWay.filter((rect) => overlap(rect, holder.getBoundingClientRect())).length;
    };
    const free = CORNERS.filter((corner) => ![...this.cards.values()].some((other) => other.holder.dataset.corner === corner));
    const counts = free.map(covered);
    holder.dataset.corner = free[counts.indexOf(Math.min(...counts))];
    this.seen.add(key);
    this.cards.set(key, { holder, until: performance.now() + CARD_MS });
    setTimeout(() => this.dealCards(), CARD_MS + 1);
    play("horn");
  }
}
