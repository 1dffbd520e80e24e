// One value in the browser's storage. Some school profiles forbid storage; then nothing is kept.

export class Store {
  constructor(area, key) {
    Object.assign(this, { area, key: `quizapp:${key}` });
  }

  read() {
    try {
      return JSON.parse(window[this.area].getItem(this.key));
    } catch {
      return null;
    }
  }

  write(value) {
    try {
      if (value === null) window[this.area].removeItem(this.key);
      else window[this.area].setItem(this.key, JSON.stringify(value));
    } catch {
      // The value still lives in the page.
    }
  }
}
