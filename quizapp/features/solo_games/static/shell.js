// The solo games with their start and end screens. All that they know comes from a bundle and a host.
//
// A host has:
//   sets             [{key, name, states, thisWeek}], the one to play now first
//   aids             {moreTime, fewerChoices, largerText, readAloud}
//   clockHidden      and hideClock(hidden) to change it
//   best(key)        the best result of a challenge, or nothing
//   note(round)      called after each try of a round that goes on
//   save(round)      called once, when a round is whole or is left; may return an element for the end screen
//   sound(tune, up)  plays a tune

import { ending } from "./shell_ending.js";
import { menu } from "./shell_menu.js";
import { Parts } from "./shell_parts.js";
import { Run } from "./shell_run.js";

export class Shell {
  constructor(root, bundle, host) {
    Object.assign(this, { root, host, parts: new Parts(bundle), run: null });
  }

  showMenu() {
    this.leaveRun();
    this.show("menu", menu(this));
  }

  /** Starts a round of {game, variant, set}. */
  play(challenge) {
    this.leaveRun();
    this.run = new Run(this, challenge);
    this.show("run", this.run.element);
    this.run.start();
  }

  showEnding() {
    const { run } = this;
    this.leaveRun();
    this.show("end", ending(this, run));
    this.host.sound("finish");
  }

  /** Stops the round in play, if there is one. Its answers are saved. */
  leaveRun() {
    if (this.run) this.run.stop();
    this.run = null;
  }

  show(name, screen) {
    this.root.dataset.screen = name;
    this.root.replaceChildren(screen);
    this.root.scrollTop = 0;
    screen.querySelector("h1").focus({ preventScroll: true });
  }
}
