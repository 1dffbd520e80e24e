// <class-map data-url="..." data-refresh="20">: the class's map, drawn again every so many seconds if asked.

import { Fetched } from "./fetched.js";

class ClassMap extends Fetched {
  get url() {
    return this.dataset.url;
  }

  get refreshMs() {
    return 1000 * (this.dataset.refresh || 0);
  }

  /** Makes the states that have just gained a step jump. */
  show(html) {
    const steps = () => [...this.querySelectorAll("path[data-fill]")];
    const before = steps().map((path) => path.dataset.fill);
    super.show(html);
    steps().forEach((path, at) => {
      if (path.dataset.fill > before[at]) path.classList.add("class-map__risen");
    });
  }
}

customElements.define("class-map", ClassMap);
