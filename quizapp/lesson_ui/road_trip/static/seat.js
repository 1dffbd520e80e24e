// A child's Road Trip: the road along the bottom, the fuel that an answer wins, and the pit stop.

import { play } from "../js/sound.js";
import { animate, bump, burst, float, middle, pour } from "./effects.js";
import { PitStop } from "./pit_stop.js";

// The next question takes the place of the last, so the second half of a double tap must miss it.
const SETTLE_MS = 450;
const POURING_MS = 650;
const BOOST_MS = 1600;
// After this, the praise could pass for a verdict on the next question.
const PRAISE_MS = 3500;
const MAX_CLIMB = 7;

export class Seat {
  constructor(main) {
    Object.assign(this, { main, tappedAt: null, climb: 0, pitStop: new PitStop(main, () => this.settle()) });
    main.addEventListener("pointerdown", ({ clientX, clientY }) => (this.tappedAt = [clientX, clientY]), true);
    main.addEventListener("keydown", (event) => this.onKey(event), true);
  }

  onKey(event) {
    this.tappedAt = null;
    const presses = event.key === "Enter" || (event.key === " " && !event.target.matches("input"));
    if (!presses || !(event.repeat || this.main.classList.contains("settling"))) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** Ignores taps for a moment, since what is under the finger has changed. */
  settle() {
    this.main.classList.add("settling");
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.main.classList.remove("settling"), SETTLE_MS);
  }

  update(now, before) {
    if (now.turn !== before.turn || now.phase !== before.phase) this.settle();
    this.pitStop.update(now, before);
    const road = document.getElementById("road");
    if (!road) return;
    road.classList.toggle("road--new-leg", now.progress < before.progress);
    road.style.setProperty("--progress", now.progress);
    road.style.setProperty("--tank", now.tank / 100);
    if (now.answered > before.answered) this.onAnswer(now, road);
    if (now.team === before.team && now.stars > before.stars) this.onStars(now, before, road);
  }

  onAnswer({ fuel, comeback }, road) {
    this.climb = fuel ? Math.min(this.climb + 1, MAX_CLIMB) : 0;
    clearTimeout(this.praiseTimer);
    this.main.classList.add("praising");
    this.praiseTimer = setTimeout(() => this.main.classList.remove("praising"), PRAISE_MS);
    if (!fuel) return;
    const from = this.tappedAt || middle(this.main);
    play(comeback ? "combo" : "right", this.climb - 1);
    float(`✓ +${fuel}`, from, "effect--right");
    pour(fuel, from, middle(road.querySelector(".gauge")));
    if (comeback) burst(from, 12);
    setTimeout(() => this.boost(road), POURING_MS);
  }

  /** Pops a wheelie, and rushes the scenery by. Each distance is a whole number of its repeats. */
  boost(road) {
    const rush = (selector, ...transforms) => animate(road.querySelector(selector), transforms, { duration: BOOST_MS, easing: "ease-out" });
    bump(road.querySelector(".gauge"));
    rush(".road__hills", "none", "translateX(-240px)");
    rush(".road__lane", "none", "translateX(-960px)");
    rush(".road__flame", "scaleX(0)", "scaleX(1.2)", "scaleX(0.8)", "scaleX(1)", "scaleX(0)");
    rush(".road__truck .truck", "none", "rotate(-16deg) translateY(-6px)", "rotate(-10deg) translateY(-4px)", "none");
  }

  onStars(now, before, road) {
    const at = middle(road.querySelector(".road__truck"));
    float(`+${now.stars - before.stars} ★`, at);
    if (now.postcards <= before.postcards) return;
    burst(at);
    play("horn");
  }
}
