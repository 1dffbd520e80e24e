"""A teacher and three children go through every kind of quiz, in any order that Hypothesis finds.

After each step the screens, the gradebook, the results and the export must agree with the model in
`ledger.py`, and the client fails on any 500. For a longer search, set MODEL_RUNS and MODEL_SEED.
"""

import os
from functools import partial

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis.stateful import run_state_machine_as_test

from tests.marks_model.alone import Assigned, OnPaper
from tests.marks_model.aloud import Aloud
from tests.marks_model.base import School
from tests.marks_model.on_devices import OnDevices
from tests.support.slow import sampled

CAPITALS, STATES = {"quiz": "name-the-capital"}, {"quiz": "state-quiz"}
RUNS, SEED = int(os.environ.get("MODEL_RUNS", 8)), int(os.environ.get("MODEL_SEED", 50))
GRADEBOOK = {"correct", "excuse", "restart", "graded"}
RULINGS = {"throw_out", "put_back", "accept", "unaccept"}
KINDS = {
    "on devices": (
        OnDevices,
        [
            {**CAPITALS, "way": "typed"},
            {**CAPITALS, "way": "typed", "seconds": "90"},
            {**STATES, "way": "typed", "race": "y"},
            {**STATES, "way": "choice", "seconds": "90"},
            {**CAPITALS, "way": "map"},
        ],
        {"answer", "draft", "late", "join late", "time out", "end", *RULINGS},
    ),
    "aloud": (
        Aloud,
        [{**CAPITALS, "way": "choice"}, {**STATES, "way": "typed", "race": "y", "seconds": "90"}],
        {"attendance", "tap", "tap an absent child", "throw_out", "put_back"},
    ),
    "assigned": (
        Assigned,
        [{**CAPITALS, "way": "typed"}, {**STATES, "way": "choice", "reveal": "end"}],
        {"answer", *RULINGS},
    ),
    "on paper": (OnPaper, [{**CAPITALS, "way": "typed"}], {"answer"}),
}


@pytest.fixture
def school(app, teacher, kept, steady):
    return School(app, teacher, kept)


def search(school, machine, variant, chosen_seed, runs):
    options = settings(
        max_examples=runs,
        stateful_step_count=14,
        database=None,
        phases=[Phase.generate],
        deadline=None,
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(
        seed(chosen_seed)(partial(machine, school, variant)), settings=options
    )


@pytest.mark.parametrize("kind", sampled(KINDS, 4))
def test_every_child_keeps_exactly_the_marks_that_they_earned(school, kind):
    machine, variants, _ = KINDS[kind]
    search(school, machine, variants[0], SEED, runs=3)
    assert school.seen["graded"]


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_so_they_do_in_every_variant_and_through_every_kind_of_step(school, kind):
    """Each variant once, and then more of them until every kind of step has been taken."""
    machine, variants, steps = KINDS[kind]
    for place, variant in enumerate(variants * 10):
        if place >= len(variants) and school.seen.keys() >= steps | GRADEBOOK:
            break
        search(school, machine, variant, SEED + 1 + place, RUNS)
    assert school.seen.keys() >= steps | GRADEBOOK, school.seen
