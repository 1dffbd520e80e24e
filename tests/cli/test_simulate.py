"""`quizapp simulate`."""

import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from quizapp import cli
from tests.support.slow import sampled


def simulate(*args):
    return CliRunner().invoke(cli.main, ["simulate", *map(str, args)], catch_exceptions=False)


@pytest.mark.parametrize(("players", "usual_turns"), sampled([(2, 28), (3, 41), (4, 55)], 3))
def test_it_prints_a_summary_of_games_of_the_usual_length(players, usual_turns):
    summary = json.loads(simulate("trucking", "--players", players, "--games", 40).output)
    assert list(summary) == ["games", "finished", "median_turns", "wins_by_seat"]
    assert (summary["games"], summary["finished"]) == (40, 40)
    assert summary["median_turns"] == pytest.approx(usual_turns, rel=0.2)
    assert len(summary["wins_by_seat"]) == players
    assert sum(summary["wins_by_seat"]) >= 40


def test_the_seed_alone_decides_the_output():
    args = ["trucking", "--games", "15", "--seed"]
    elsewhere = subprocess.run(
        [sys.executable, "-m", "quizapp", "simulate", *args, "7"],
        env={**os.environ, "PYTHONHASHSEED": "1"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert elsewhere.stdout == simulate(*args, 7).output != simulate(*args, 8).output


@pytest.mark.parametrize(
    ("args", "named"),
    [
        ("state-quiz", "trucking"),
        ("trucking --players 1", "--players"),
        ("trucking --players 5", "--players"),
        ("trucking --games 0", "--games"),
        ("trucking --games many", "--games"),
        ("trucking --seed 1.5", "--seed"),
        ("trucking --level 2", "--level"),
    ],
)
def test_a_bad_option_gets_one_error_that_names_it(args, named):
    result = simulate(*args.split())
    (error,) = (line for line in result.stderr.splitlines() if line.startswith("Error"))
    assert (result.exit_code, result.stdout) == (2, "")
    assert named in error
