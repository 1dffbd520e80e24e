"""Who is ahead in a quiz, worked out once for all of its screens. No answer ever needs it."""

from dataclasses import dataclass, replace
from functools import partial

from flask import g
from flask_babel import ngettext

from quizapp.core import names, snapshots
from quizapp.core.database.cache import get_or_set
from quizapp.core.models import Match
from quizapp.lesson_ui.interface import Player
from quizapp.lesson_ui.quiz import team_race
from quizapp.lesson_ui.teams import wording
from quizapp.lesson_ui.teams.wording import Team
from quizapp.lessons.interface import Standing, ranked
from quizapp.lessons.quiz import team_scores
from quizapp.lessons.quiz.state import Phase, QuizState
from quizapp.lessons.quiz.team_scores import Leaderboard
from quizapp.live.screens import roll

PODIUM_PLACES = 3


@dataclass(frozen=True)
class Result:
    """A child or a team, as the podium takes them."""

    place: int
    name: str
    points: int
    score: str
    """The points, in words."""
    avatar: str = ""
    team: Team | None = None
    members: tuple[Player, ...] = ()


def people(match: Match) -> list[tuple[int, Player]]:
    """Return the seats whose students have not been removed, in the order of their names."""
    players = roll.players(match)
    in_order = partial(sorted, players.items(), key=lambda pair: names.sort_key(pair[1].name))
    return get_or_set((people, match.id), in_order, players)


def members(match: Match, team: int) -> tuple[Player, ...]:
    team_of = snapshots.load_shared(match).teams.team_of
    return tuple(person for seat, person in people(match) if team_of.get(seat) == team)


def state_of(match: Match) -> QuizState:
    """Return the quiz without the seats of students who have been removed."""
    state, listed = snapshots.load(match), roll.players(match)
    return replace(state, seats={n: seat for n, seat in state.seats.items() if n in listed})


def of_teams(match: Match) -> Leaderboard:
    key = of_teams, match.id
    return get_or_set(key, lambda: team_scores.leaderboard(state_of(match)), match.version)


def of_students(match: Match) -> tuple[Standing, ...]:
    key, points = (of_students, match.id), snapshots.lesson_of(match).points
    return get_or_set(key, lambda: ranked(points(state_of(match))), match.version)


def for_staff(match: Match) -> dict[str, object]:
    """Return what the teacher's and the projector's templates need. Trucks run only at a reveal."""
    quiz, standings = snapshots.load_shared(match), match.session.school_class.standings
    racing = quiz.teams.count and quiz.phase is Phase.REVEALED and not quiz.paused
    ranks_children = g.get("substitute") and not quiz.teams.count
    has_podium = standings and quiz.phase is Phase.OVER and not ranks_children
    return {
        "standings": standings,
        "teams": wording.teams(quiz.teams),
        "board": of_teams(match) if racing else None,
        "lanes": lanes(match) if racing else [],
        "podium": podium(match) if has_podium else [],
    }


def lanes(match: Match) -> list[team_race.Lane]:
    """Return the race. A team's members take turns to lend it their truck."""
    quiz, board = snapshots.load_shared(match), of_teams(match)
    crews = {row.team: members(match, row.team) for row in board.rows}
    trucks = {team: crew[quiz.number % len(crew)].truck for team, crew in crews.items()}
    return team_race.lanes(board, quiz.teams, trucks)


def team_results(match: Match) -> list[Result]:
    """Return every team that has played, the first place first."""
    lineup = snapshots.load_shared(match).teams
    return [
        Result(
            row.place,
            wording.team(lineup, row.team).name,
            row.points,
            ngettext("%(num)s point", "%(num)s points", row.points),
            team=wording.team(lineup, row.team),
            members=members(match, row.team),
        )
        for row in sorted(of_teams(match).rows, key=lambda row: row.place)
    ]


def _student_results(match: Match) -> list[Result]:
    found = {each.seat: each for each in of_students(match)}
    results = (
        Result(
            found[seat].place,
            person.name,
            found[seat].points,
            ngettext("%(num)s card", "%(num)s cards", found[seat].points),
            person.avatar,
        )
        for seat, person in people(match)
    )
    return sorted(results, key=lambda result: result.place)


def podium(match: Match) -> list[Result]:
    """Return the teams, or else the children, in the top places. It takes points to be there."""
    in_teams = snapshots.load_shared(match).teams.count
    results = team_results(match) if in_teams else _student_results(match)
    return [result for result in results if result.points and result.place <= PODIUM_PLACES]
