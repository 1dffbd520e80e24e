// The projector's Road Trip: the big clock, standings that trade places, and postcards on the map.

import { addSpan, overlap } from "../js/markers.js";
import { play } from "../js/sound.js";
import { animate, bump } from "./effects.js";

const CORNERS = ["top-right", "bottom-left", "top-left", "bottom-right"];
const CARD_MS = 3000;

export class Projector {
  constructor(main) {
    Object.assign(this, { main, rows: new Map(), seen: new Set(), holder: addSpan(document.getElementById("board"), "arrival") });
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
      if (!was) continue;
      if (was.index !== now.index) animate(row, [`translateY(${was.top - now.top}px)`, "none"], { duration: 700, easing: "ease-in-out" });
      if (was.stars !== now.stars) bump(row.querySelector(".stars"));
    }
  }

  /** Shows the new postcards in turn, but none for longer than the screen lists it. A riddle's answer is a new one. */
  dealCards() {
    const listed = [...this.main.querySelectorAll("#arrivals [data-card]")];
    const current = listed.find(({ dataset }) => dataset.card === this.showing);
    const next = listed.find(({ dataset }) => !this.seen.has(dataset.card));
    if (next && (!current || performance.now() >= this.until)) this.showCard(next);
    else if (!current) this.holder.replaceChildren();
  }

  /** Puts a postcard in whichever corner hides the fewest trucks and flags. */
  showCard(card) {
    const { holder } = this;
    holder.replaceChildren(card.cloneNode(true));
    const inTheWay = [...this.main.querySelectorAll(".trip-truck__body, .trip-flag span")].map((part) => part.getBoundingClientRect());
    const counts = CORNERS.map((corner) => {
      holder.dataset.corner = corner;
      return inTheWay.filter((rect) => overlap(rect, holder.getBoundingClientRect())).length;
    });
    holder.dataset.corner = CORNERS[counts.indexOf(Math.min(...counts))];
    Object.assign(this, { showing: card.dataset.card, until: performance.now() + CARD_MS });
    this.seen.add(this.showing);
    setTimeout(() => this.dealCards(), CARD_MS + 1);
    play("horn");
  }
}
