// Shows the seconds left. Only the server's clock decides when time is up.

export class Countdown {
  constructor(element) {
    this.element = element;
    this.endsAt = Infinity;
  }

  get msLeft() {
    return this.endsAt - Date.now();
  }

  set(secondsLeft) {
    clearInterval(this.timer);
    this.element.hidden = secondsLeft === null;
    this.endsAt = secondsLeft === null ? Infinity : Date.now() + secondsLeft * 1000;
    if (secondsLeft === null) return;
    const draw = () => {
      const seconds = Math.max(0, Math.ceil(this.msLeft / 1000));
      const asClock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
      this.element.textContent = "minutes" in this.element.dataset ? asClock : seconds;
    };
    draw();
    this.timer = setInterval(draw, 250);
  }
}
