"""The teams' standings as a race of trucks. Lanes keep their order, so no team is at the bottom."""

from collections.abc import Mapping
from dataclasses import dataclass

from quizapp.lesson_ui.teams import wording
from quizapp.lesson_ui.teams.wording import Team
from quizapp.lessons.quiz.team_scores import POINTS, Cheer, Leaderboard
from quizapp.lessons.teams import Lineup

_HEAD_START = 0.2
"""How far along the road the last truck sets out, once any team has points."""


@dataclass(frozen=True)
class Lane:
    team: Team
    truck: str
    points: int | None
    """None if the room may not see them."""
    gain: int
    leads: bool
    cheer: Cheer | None
    start: float
    end: float
    """Where the truck drives to, from 0 to 1."""


def lanes(board: Leaderboard, lineup: Lineup, trucks: Mapping[int, str]) -> list[Lane]:
    """Show only the stretch of road that the trucks are on, so that a close race looks close."""
    if not board.rows:
        return []
    rear, front = min(row.before for row in board.rows), max(row.points for row in board.rows)
    behind = _HEAD_START if any(row.before for row in board.rows) else 0
    some_behind = any(row.place > 1 for row in board.rows)

    def along(points: int) -> float:
        return round(behind + (1 - behind) * (points - rear) / max(front - rear, POINTS), 3)

    return [
        Lane(
            team=wording.team(lineup, row.team),
            truck=trucks[row.team],
            points=None if board.discreet else row.points,
            gain=0 if board.discreet else row.points - row.before,
            leads=some_behind and row.place == 1,
            cheer=row.cheer,
            start=along(row.before),
            end=along(row.points),
        )
        for row in board.rows
    ]
