// Keeps a page that fills the screen inside the part that an on-screen keyboard leaves.

const CRAMPED_PX = 480;

/** Sizes `page` to what can be seen, and calls `onResize` whenever that has changed. */
export function keepAboveKeyboard(page, onResize) {
  const seen = window.visualViewport;
  const fit = () => {
    if (seen.scale > 1.01) return; // Pinched, and the page must not shrink to the magnified part.
    page.style.setProperty("--seen-top", `${seen.offsetTop}px`);
    page.style.setProperty("--seen-height", `${seen.height}px`);
    page.classList.toggle("keyboard-up", seen.height < CRAMPED_PX && document.activeElement.matches("input"));
  };
  seen.addEventListener("scroll", fit);
  seen.addEventListener("resize", () => {
    fit();
    onResize();
  });
  fit();
}
