// <won-rewards data-session="12">: what that session won for each child at this device.

import { Fetched } from "./fetched.js";

class WonRewards extends Fetched {
  get url() {
    return new URL(`../../../student/album/won/${this.dataset.session}`, import.meta.url).href;
  }
}

customElements.define("won-rewards", WonRewards);
