"""The benchmark still runs. Nothing here is timed."""

import asyncio
import sys

import pytest

from benchmarks import games, quizzes, scenarios
from benchmarks.ledger import Ledger

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="The benchmark reads /proc."),
]


def test_a_tiny_school_gives_every_figure_and_a_false_receipt_counts_as_lost(tmp_path, monkeypatch):
    monkeypatch.setattr(quizzes, "_READING_SECONDS", 0)
    monkeypatch.setattr(games, "_THINKING_SECONDS", (0, 0.1))
    plan = scenarios.Plan(classes=2, students=2, hall=3, rounds=1, window=0, game_seconds=2)
    run = scenarios.benchmark(tmp_path, plan, say=lambda figures: None)
    figures = asyncio.run(asyncio.wait_for(run, 300))

    assert figures["lost"] == 0
    assert figures["receipts"] > 3 * 2 + 3 * 3 + 4 * 4  # Every quiz answer, and some game moves.
    assert figures.keys() >= {
        *("school_burst_p95_ms", "baseline_burst_p95_ms", "school_window_p95_ms", "broadcast_ms"),
        *("cpu_ms_per_answer_2", "cpu_ms_per_answer_3", "rss_mb"),
    }
    ledger = Ledger()
    ledger.answered("/live/1/seats/0", 1, "Narnia")
    ledger.moved("/live/1/seats/0", 1)
    ledger.moved("/live/1/seats/0", 99)
    assert ledger.lost(tmp_path / "quizapp.db") == 2
