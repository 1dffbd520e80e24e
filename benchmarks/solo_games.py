"""Plays each solo game on all 50 states in Chromium, and reports what a tap costs the page.

Run it as `python -m benchmarks.solo_games [--slowdown N]`. A tap's cost is the main thread's
processor time, from the start of its handlers until the next frame is laid out and painted.
"""

import argparse
import json
import random
import shutil
import statistics
import time

from playwright.sync_api import sync_playwright

from quizapp.geography import states
from tests.support.game_players import player_of
from tests.support.game_stage import Stage
from tests.support.layout import SETTLED
from tests.support.room import CHROMEBOOK

GAMES = {"map_run": "states", "jigsaw": "outlines", "match": "capitals"}
MISS_EVERY = 7
PAUSE_MS = 200
_CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"]


def measure(browser, game, postals, slowdown):
    """Return the processor's milliseconds for each tap or drop: in its handlers, and in all."""
    with Stage(browser, CHROMEBOOK, reduced_motion="no-preference") as stage:
        page = stage.page
        stage.start(game, GAMES[game], postals)
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        browser.start_tracing(page=page, categories=_CATEGORIES)
        player, turn = player_of(page), 0
        while postal := player.next_state():
            wrong = 0 if game == "match" else "TX" if postal != "TX" else "MT"
            for given in (wrong, postal) if turn % MISS_EVERY == 3 else (postal,):
                player.answer(postal, given)
                time.sleep(PAUSE_MS / 1000)  # The player's own scripts stay out of the frame.
                page.evaluate(SETTLED)
            turn += 1
        events = json.loads(browser.stop_tracing())["traceEvents"]
    return list(_costs(events, "pointerup" if game == "jigsaw" else "click"))


def _costs(events, kind):
    timed = sorted((event for event in events if "tdur" in event), key=lambda event: event["ts"])
    for index, tap in enumerate(timed):
        if tap["name"] == "EventDispatch" and tap["args"]["data"]["type"] == kind:
            later = (e for e in timed[index:] if (e["pid"], e["tid"]) == (tap["pid"], tap["tid"]))
            # A frame ends when the main thread commits it to the compositor.
            if commit := next((event for event in later if event["name"] == "Commit"), None):
                yield tap["tdur"] / 1000, (commit["tts"] + commit["tdur"] - tap["tts"]) / 1000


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
