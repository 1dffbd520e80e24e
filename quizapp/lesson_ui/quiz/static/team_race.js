// Drives each team's truck along its road. A road that is drawn again goes on from where it was.

const reached = new Map();

class TeamRoad extends HTMLElement {
  connectedCallback() {
    const { leg, start, end } = this.dataset;
    this.classList.toggle("lane__road--again", reached.has(leg));
    this.style.setProperty("--start", reached.get(leg) || start);
    this.style.setProperty("--end", end);
    reached.set(leg, end);
  }
}

customElements.define("team-road", TeamRoad);
