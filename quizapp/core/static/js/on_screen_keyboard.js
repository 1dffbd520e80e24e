// Keeps a page that fills the screen inside the part that an on-screen keyboard leaves.

const CRAMPED_PX = 480;
const MIN_KEYBOARD_PX = 120;

/** Sizes `page` to what can be seen, and calls `onResize` whenever that has changed. */
export function keepAboveKeyboard(page, onResize) {
  const seen = window.visualViewport;
  const tallestAt = {}; // By width, so that a phone on its side is not taken to have a keyboard up.
  const fit = () => {
    if (seen.scale > 1.01) return; // Pinched, and the page must not shrink to the magnified part.
    page.style.setProperty("--seen-top", `${seen.offsetTop}px`);
    page.style.setProperty("--seen-height", `${seen.height}px`);
    tallestAt[seen.width] = Math.max(tallestAt[seen.width] || 0, seen.height);
    page.classList.toggle("keyboard-up", seen.height < Math.min(CRAMPED_PX, tallestAt[seen.width] - MIN_KEYBOARD_PX));
  };
  seen.addEventListener("scroll", fit);
  seen.addEventListener("resize", () => {
    fit();
    onResize();
  });
  fit();
}
