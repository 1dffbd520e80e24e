// The outbox of a map test, which holds one move for each box that has yet to be saved.

import { Outbox } from "./outbox.js";

const HAND_IN = { prompt: "hand-in", action: "hand_in", value: "" };

export class CellOutbox extends Outbox {
  write(prompt, value) {
    this.add({ prompt, action: "write", value });
  }

  handIn() {
    this.add(HAND_IN);
  }

  get handingIn() {
    return this.moves.some((move) => move.action === HAND_IN.action);
  }

  /** Returns a box's text that is still on its way, if there is any. */
  unsent(prompt) {
    return this.moves.find((move) => move.prompt === prompt)?.value;
  }

  /** After the child has gone on at another device, sends only what adds to the answers made there. */
  recover(move, { code, view }) {
    if (code === "over") return this.moves.filter((other) => other !== move);
    if (code !== "out_of_step" || !view.scene) return null;
    const adds = ({ prompt, action, value }) => action === "write" && value.startsWith(view.scene[prompt] || "");
    this.seq = view.seq;
    return this.moves.filter(adds).map((kept) => ({ ...kept, seq: ++this.seq }));
  }
}
