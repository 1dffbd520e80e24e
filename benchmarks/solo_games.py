"""Plays each solo game on all 50 states in Chromium, and reports what a tap costs the page.

Run it as `python -m benchmarks.solo_games [--slowdown N]`. A tap's cost is the time in its
handlers, plus the next frame's style, layout and paint. The wait for that frame is left out.
"""

import argparse
import random
import shutil
import statistics

from playwright.sync_api import sync_playwright

from quizapp.geography import states
from tests.support.game_players import player_of
from tests.support.game_stage import Stage
from tests.support.layout import SETTLED
from tests.support.room import CHROMEBOOK

GAMES = {"map_run": "states", "jigsaw": "outlines", "match": "capitals"}
MISS_EVERY = 7
PAUSE_MS = 250

_STOPWATCH = """(type) => {
  window.costs = [];
  let began = 0;
  addEventListener(type, () => { began = performance.now(); }, { capture: true });
  addEventListener(type, () => {
    const handlers = performance.now() - began;
    requestAnimationFrame(() => {
      const frameBegan = performance.now(), { port1, port2 } = new MessageChannel();
      port1.onmessage = () => costs.push([handlers, handlers + performance.now() - frameBegan]);
      port2.postMessage(null);  // It arrives once the frame is painted.
    });
  });
}"""


def measure(browser, game, postals, slowdown):
    """Return the milliseconds of each tap or drop: in its handlers, and in all."""
    with Stage(browser, CHROMEBOOK, reduced_motion="no-preference") as stage:
        page = stage.page
        stage.start(game, GAMES[game], postals)
        page.evaluate(_STOPWATCH, "pointerup" if game == "jigsaw" else "click")
        page.context.new_cdp_session(page).send(
            "Emulation.setCPUThrottlingRate", {"rate": slowdown}
        )
        player, turn = player_of(page), 0
        while postal := player.next_state():
            wrong = 0 if game == "match" else "TX" if postal != "TX" else "MT"
            for given in (wrong, postal) if turn % MISS_EVERY == 3 else (postal,):
                player.answer(postal, given)
                page.wait_for_timeout(PAUSE_MS)
            turn += 1
        page.evaluate(SETTLED)
        return page.evaluate("costs")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowdown", type=float, default=4, help="how much to throttle the CPU")
    slowdown = parser.parse_args().slowdown
    postals = random.Random(1).sample(list(states()), len(states()))
    path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        for game in GAMES:
            handlers, costs = zip(*measure(browser, game, postals, slowdown), strict=True)
            print(
                f"{game}: {len(costs)} taps, handlers {statistics.median(handlers):.1f} ms, "
                f"with the frame {statistics.median(costs):.1f} ms, "
                f"95th percentile {statistics.quantiles(costs, n=20)[-1]:.1f} ms"
            )
        browser.close()


if __name__ == "__main__":
    main()
