"""How a quiz's teams stand. It is worked out from the verdicts, so every correction reaches it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from quizapp.lessons import teams
from quizapp.lessons.interface import Verdict
from quizapp.lessons.quiz import judging
from quizapp.lessons.quiz.state import Phase, QuizState
from quizapp.lessons.teams import Share

POINTS = 100
"""What a question is worth to a team that is all right."""
MIN_ANSWERS_SHOWN = 3
"""G5: fewer answers than this, shown at once, would tell who gave them."""


class Cheer(StrEnum):
    TAKES_LEAD = "takes_lead"
    MOVES_UP = "moves_up"
    ALL_RIGHT = "all_right"
    CLOSING_IN = "closing_in"


@dataclass(frozen=True)
class TeamStanding:
    team: int
    points: int
    place: int
    before: int
    """Its points before the current question."""
    cheer: Cheer | None


@dataclass(frozen=True)
class Leaderboard:
    rows: tuple[TeamStanding, ...]
    """In the order of the teams. One with nobody on it who has answered is left out."""
    right: int
    """Right answers from the whole class."""
    discreet: bool
    """A team is so small that the room may see no points, and only some of the moves."""
    waiting: bool
    """The current question is not in the standings yet, for that reason."""

    def of(self, team: int | None) -> TeamStanding | None:
        return next((row for row in self.rows if row.team == team), None)


def leaderboard(state: QuizState) -> Leaderboard:
    """Return the standings after the questions that have closed."""
    quiz, counted = state.shared, dict(_counted(state))
    over, numbers = quiz.phase is Phase.OVER, sorted(counted)
    rounds = [counted[number] for number in numbers]
    # G2: a team is shown from its first answer. Asked aloud, all are shown before the first tap.
    playing = [team for team in range(quiz.teams.count) if _plays(state, team, rounds)]
    stops = [0, *_stops(rounds)]
    shown = len(rounds) if over else stops[-1]
    current = bool(numbers) and numbers[-1] == quiz.number and not over
    moved = current and shown == len(rounds)
    since = stops[-2] if moved else shown
    now, before = (_points(rounds[:upto], playing) for upto in (shown, since))
    discreet = not over and any(map(_is_tiny, rounds[since if moved else max(shown - 1, 0) :]))
    places, were = teams.places(now), teams.places(before)
    rows = []
    for index, team in enumerate(playing):
        cheer, share = None, rounds[-1][team] if moved and not discreet else Share(0, 0)
        if since and places[index] < were[index]:
            cheer = Cheer.TAKES_LEAD if places[index] == 1 else Cheer.MOVES_UP
        elif share.asked and share.right == share.asked:
            cheer = Cheer.ALL_RIGHT
        elif max(now) - now[index] < max(before) - before[index]:
            cheer = Cheer.CLOSING_IN
        rows.append(TeamStanding(team, now[index], places[index], before[index], cheer))
    right = sum(share.right for each in rounds for share in each)
    return Leaderboard(tuple(rows), right, discreet, current and not moved)


def _counted(state: QuizState) -> Iterator[tuple[int, list[Share]]]:
    """G2: yield each question that counts, with each team's share. Speed is no part of it."""
    for number, ruling in state.shared.rulings.items():
        verdicts = {} if ruling.thrown_out else judging.verdicts(state, number, ruling)
        right = {seat: verdict is Verdict.RIGHT for seat, verdict in verdicts.items()}
        shares = teams.shares(state.shared.teams, right)
        if any(share.asked for share in shares):
            yield number, shares


def _plays(state: QuizState, team: int, rounds: Sequence[Sequence[Share]]) -> bool:
    if rounds or state.shared.phase is Phase.OVER:
        return any(each[team].asked for each in rounds)
    members = {*state.shared.teams.members(team)} - state.shared.not_playing
    return any(seat in state.seats for seat in members)


def _is_tiny(shares: Sequence[Share]) -> bool:
    return any(0 < share.asked < MIN_ANSWERS_SHOWN for share in shares)


def _stops(rounds: Sequence[Sequence[Share]]) -> Iterator[int]:
    """G5: yield the numbers of rounds after which the room may see the standings move."""
    since = 0
    for done, latest in enumerate(rounds, 1):
        answering = (team for team, share in enumerate(latest) if share.asked)
        unseen = (sum(each[team].asked for each in rounds[since:done]) for team in answering)
        if min(unseen) >= MIN_ANSWERS_SHOWN:
            yield (since := done)


def _points(rounds: Sequence[Sequence[Share]], playing: Sequence[int]) -> list[int]:
    scored = [teams.scores(each) for each in rounds]
    return [round(POINTS * sum(each[team] for each in scored)) for team in playing]
