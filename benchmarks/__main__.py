"""A whole school on a real server: python -m benchmarks [--json] [--year | --soak MINUTES]"""

import argparse
import asyncio
import gc
import json
import random
import sys
import tempfile
from pathlib import Path

from sqlalchemy.exc import OperationalError

from benchmarks import scenarios, school, servers, year_scenarios
from benchmarks.bench import Bench, Figures
from quizapp import server
from quizapp.app import StartError
from quizapp.core.database import reason

_SPARE_MINUTES = 30
_MAX_CLASSES = 60
_MAX_PROCESSES = 8


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    add, add_one_of = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    add("--json", action="store_true", help="print the figures as one JSON object")
    add_one_of("--soak", type=float, metavar="MINUTES", help="watch memory for this long")
    add_one_of("--year", action="store_true", help="store a year first: 2 GB for 30 classes")
    add_one_of("--only", metavar="PARTS", help=f"run some of {','.join(scenarios.PARTS)}")
    add("--classes", type=int, default=scenarios.Plan.classes, help="in the school")
    add("--database", metavar="URL", help=f"an empty one, or {servers.THROWAWAY} for a throwaway")
    add("--processes", type=int, default=1, help="of the app, on PostgreSQL")
    add("--scatter", action="store_true", help="send each device to any process, not its class's")
    return parser


def _mistake(options: argparse.Namespace) -> str | None:
    if not 1 <= options.classes <= _MAX_CLASSES:
        return f"--classes takes 1 to {_MAX_CLASSES}"
    if options.year and options.classes < year_scenarios.MIN_CLASSES:
        return f"--year needs at least {year_scenarios.MIN_CLASSES} classes"
    if options.soak is not None and not 0 < options.soak <= 24 * 60:
        return "--soak takes up to a day's minutes"
    if options.only is not None and not {*options.only.split(",")} <= {*scenarios.PARTS}:
        return f"--only takes some of {','.join(scenarios.PARTS)}"
    if not 1 <= options.processes <= _MAX_PROCESSES:
        return f"--processes takes 1 to {_MAX_PROCESSES}"
    if options.processes > 1 and not (options.database or "").startswith("postgres"):
        return f"several processes need PostgreSQL: add --database {servers.THROWAWAY}"
    if sys.platform != "linux":
        return "the server's processor time and memory are read from Linux's /proc"
    return None


async def _run(bench: Bench, options: argparse.Namespace) -> None:
    plan = scenarios.Plan(options.classes)
    async with asyncio.timeout(60 * (_SPARE_MINUTES + (options.soak or 0))):
        if options.soak:
            await scenarios.soak(bench, plan, options.soak)
        elif options.year:
            await year_scenarios.benchmark(bench, year_scenarios.Plan(options.classes))
        else:
            parts = options.only.split(",") if options.only else scenarios.PARTS
            await scenarios.benchmark(bench, plan, parts)


def main() -> int:
    parser = _parser()
    options = parser.parse_args()
    if mistake := _mistake(options):
        parser.error(mistake)

    def say(figures: Figures) -> None:
        for name, figure in figures.items():
            print(f"{name:32}{figure}", file=sys.stderr if options.json else sys.stdout, flush=True)

    random.seed(50)
    server.allow_many_connections()
    deployment = servers.Deployment(options.database, options.processes, options.scatter)
    with (
        tempfile.TemporaryDirectory() as folder,
        servers.database_for(deployment, Path(folder)) as database,
        server.event_loop() as runner,
    ):
        try:
            school.refuse_unless_empty(database.url)
        except (school.NotEmptyError, StartError, OperationalError) as error:
            parser.error(reason(error))
        bench = Bench(database, deployment, say)
        runner.run(_run(bench, options))
    if options.json:
        print(json.dumps(bench.figures, indent=2))
    return 1 if bench.figures["lost"] else 0


if __name__ == "__main__":
    # A full collection in the clients would be timed as the server's pause.
    gc.freeze()
    gc.set_threshold(100_000, 10, 1000)
    sys.exit(main())
