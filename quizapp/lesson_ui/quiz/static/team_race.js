// Drives each team's truck along its road. A road that is drawn again goes on from where it was.

const reached = new Map();

function makeRoom() {
  const stage = document.querySelector("main");
  stage.classList.toggle("race-beside", Boolean(stage.querySelector(".race--beside")));
}

class TeamRoad extends HTMLElement {
  connectedCallback() {
    const { leg, start, end } = this.dataset;
    this.classList.toggle("lane__road--again", reached.has(leg));
    this.style.setProperty("--start", reached.get(leg) || start);
    this.style.setProperty("--end", end);
    reached.set(leg, end);
    makeRoom();
  }

  disconnectedCallback() {
    makeRoom();
  }
}

customElements.define("team-road", TeamRoad);
