"""Checking that a round's tries could have been played, and scoring them."""

from collections import Counter
from collections.abc import Collection, Sequence

from quizapp.geography import states
from quizapp.lessons.interface import Refusal
from quizapp.lessons.solo_games.state import Result, Try

MAX_TRIES_FOR_A_STATE = 6
MAX_AMONG = 8
MIN_MS_FOR_A_STATE = 100
MAX_MS = 24 * 60 * 60 * 1000


def judge(postals: Collection[str], tries: Sequence[Try]) -> Result:
    """Return the result of a round on these states, or refuse tries that no game could make."""
    counts = Counter(one.state for one in tries)
    if not tries or max(counts.values()) > MAX_TRIES_FOR_A_STATE:
        raise Refusal("round_impossible")
    left, ms = set(postals), 0
    for one in tries:
        if one.state not in left or not ms <= one.ms <= MAX_MS or not _could_be_given(one):
            raise Refusal("round_impossible")
        ms = one.ms
        if one.given == one.state:
            left.remove(one.state)
    if ms < MIN_MS_FOR_A_STATE * (len(postals) - len(left)):
        raise Refusal("round_impossible")
    first = {one.state: one.given for one in reversed(tries)}
    right = sum(state == given for state, given in first.items())
    return Result(right, len(postals), ms, complete=not left)


def _could_be_given(one: Try) -> bool:
    among = set(one.among)
    if among and (one.state not in among or not len(among) == len(one.among) <= MAX_AMONG):
        return False
    return states().keys() >= among | ({one.given} - {""})
