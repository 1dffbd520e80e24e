"""`python -m benchmarks` has the options and the JSON keys of the first release's benchmark."""

import json
import random
import sys
from dataclasses import dataclass

import pytest

from benchmarks import games, quizzes, scenarios
from benchmarks.__main__ import main

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="The benchmark reads /proc."),
]

OF_EVERY_RUN = {
    *("school_window_p95_ms", "games_p95_ms", "games_moves_per_second"),
    *("rss_mb", "receipts", "lost"),
    *("retries", "games_bytes_per_move", "trip_p95_ms", "trip_rewards_p95_ms"),
    "games_later_p95_ms",
}
OF_THE_SCHOOL = {
    *("baseline_burst_p95_ms", "school_burst_p95_ms", "broadcast_burst_ms", "broadcast_ms"),
    *("signing_in_p95_ms", "class_signs_in_ms"),
    *("printing_p95_ms", "class_set_pdf_ms", "pdf_worker_mb"),
}
OF_ONE_SESSION = ("cpu_ms_per_answer", "window_p95_ms", "burst_p95_ms", "broadcast_ms")
"""Each of these keys ends in the number of students."""


@dataclass(frozen=True)
class TinyPlan(scenarios.Plan):
    students: int = 2
    hall: int = 3
    rounds: int = 1
    window: float = 0
    game_seconds: float = 2


@pytest.fixture
def figures(monkeypatch, capsys):
    """Return a function that runs the command on a tiny school, and returns its JSON."""
    monkeypatch.setattr(scenarios, "Plan", TinyPlan)
    monkeypatch.setattr(scenarios, "_SOAK_QUESTIONS", 2)
    monkeypatch.setattr(quizzes, "_READING_SECONDS", 0)
    monkeypatch.setattr(games, "_THINKING_SECONDS", (0, 0.1))

    def run(options):
        monkeypatch.setattr(sys, "argv", ["benchmarks", *options.split()])
        assert main() == 0
        return json.loads(capsys.readouterr().out)

    state = random.getstate()
    yield run
    random.setstate(state)


def test_the_usual_plan_has_the_sizes_that_the_keys_name():
    plan = scenarios.Plan()
    assert (plan.classes, plan.students, plan.hall) == (30, 35, 350)


def test_a_run_gives_every_key(figures):
    by_size = {f"{name}_{size}" for name in OF_ONE_SESSION for size in (2, 3)}
    found = figures("--json --classes 2")
    assert found.keys() >= OF_EVERY_RUN | OF_THE_SCHOOL | by_size
    assert found["receipts"] > 3 * 2 + 3 * 3 + 4 * 4  # Every quiz answer, and some game moves.


def test_a_soak_gives_every_key(figures):
    assert figures("--json --classes 1 --soak 0.01").keys() >= OF_EVERY_RUN | {"soak_rss_mb"}
