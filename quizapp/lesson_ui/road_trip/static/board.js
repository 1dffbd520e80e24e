// Road Trip's board: the US board of a quiz, which shows the trucks whenever no question needs it.

import { openBoard as openQuizBoard } from "../js/board.js";
import { fit } from "../js/fit.js";
import { Convoy } from "./convoy.js";

// The projector hears of every tick of the trip's clock. A device hears only now and then.
const GLIDE_MS = { projector: 4000, seat: 1200 };
// A finger can slip, and on a small map so can a mouse. Otherwise one click answers.
const needsConfirming = window.matchMedia("(pointer: coarse), (max-width: 40rem), (max-height: 440px)");

export async function openBoard(box, onPick, options) {
  return new TripBoard(await openQuizBoard(box, onPick, options));
}

class TripBoard {
  constructor(board) {
    const onProjector = document.body.classList.contains("projector");
    Object.assign(this, { board, scene: {}, main: board.box.closest("main") });
    this.convoy = new Convoy(board, GLIDE_MS[onProjector ? "projector" : "seat"]);
    document.addEventListener("trip:pit-stop", () => this.scene.roads && this.show(this.scene));
  }

  show(scene) {
    this.scene = scene;
    const { roads, ...question } = scene;
    const asks = scene.asks && !this.main.classList.contains("pit-stop");
    const shown = asks ? { ...question, confirm: scene.confirm && needsConfirming.matches } : { labels: false, focus: roads.focus, place_names: roads.place_names };
    if (this.main.classList.contains("map-idle") === asks) {
      this.main.classList.toggle("map-idle", !asks);
      fit(this.main);
    }
    // News of the trucks must not redraw a question's map under a finger.
    if (JSON.stringify(shown) !== this.drawn) this.board.show(shown);
    this.drawn = JSON.stringify(shown);
    this.convoy.show(asks ? null : roads);
  }

  hold(value) {
    if (!this.convoy.shown) this.board.hold(value);
  }
}
