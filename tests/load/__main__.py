"""A whole school on one server: python -m tests.load [--json] [--soak MINUTES]"""

import argparse
import asyncio
import json
import random
import sys
import tempfile
from pathlib import Path

from quizapp import server
from tests.load import scenarios

_SPARE_MINUTES = 10
_MAX_CLASSES = 60


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.load", description=__doc__)
    parser.add_argument("--json", action="store_true", help="print the figures as one JSON object")
    parser.add_argument("--soak", type=float, metavar="MINUTES", help="watch memory for this long")
    parser.add_argument("--classes", type=int, default=scenarios.Plan.classes, help="in the school")
    options = parser.parse_args()
    if not 1 <= options.classes <= _MAX_CLASSES:
        parser.error(f"--classes takes 1 to {_MAX_CLASSES}")
    if options.soak is not None and not 0 < options.soak <= 24 * 60:
        parser.error("--soak takes up to a day's minutes")
    if sys.platform != "linux":
        parser.error("the server's processor time and memory are read from Linux's /proc")

    def say(figures):
        for name, figure in figures.items():
            print(f"{name:26}{figure}", file=sys.stderr if options.json else sys.stdout, flush=True)

    random.seed(50)
    server.allow_many_connections()
    with tempfile.TemporaryDirectory() as folder, server.event_loop() as runner:
        given = Path(folder), scenarios.Plan(options.classes), say
        run = scenarios.soak(*given, options.soak) if options.soak else scenarios.benchmark(*given)
        figures = runner.run(asyncio.wait_for(run, 60 * (_SPARE_MINUTES + (options.soak or 0))))
    if options.json:
        print(json.dumps(figures, indent=2))
    return 1 if figures["lost"] else 0


if __name__ == "__main__":
    sys.exit(main())
