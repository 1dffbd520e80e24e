// Keeps a stage on one screen, however long its words: first the trimmings go, then the type shrinks.

const TIGHTEST = 3;
// A window this short has been zoomed in, or has a keyboard up. Its reader would rather scroll.
const MIN_HEIGHT_PX = 440;

export function fit(stage) {
  const page = document.documentElement;
  const tightest = page.clientHeight < MIN_HEIGHT_PX ? 1 : TIGHTEST;
  delete stage.dataset.tight;
  for (let step = 1; step <= tightest && page.scrollHeight > page.clientHeight; step++) stage.dataset.tight = step;
}

export function keepFitted(stage) {
  window.addEventListener("resize", () => fit(stage));
  document.fonts.addEventListener("loadingdone", () => fit(stage));
}
