"""Who is ahead in a quiz, worked out once for all of its screens. No answer ever needs it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from flask import g
from flask_babel import ngettext

from quizapp.core import audiences, avatars, names, snapshots
from quizapp.core.database.cache import get_or_set
from quizapp.core.models import Match
from quizapp.lesson_ui.quiz import team_race
from quizapp.lesson_ui.teams import wording
from quizapp.lesson_ui.teams.wording import Team
from quizapp.lessons.interface import Standing, ranked
from quizapp.lessons.quiz import team_scores
from quizapp.lessons.quiz.state import Phase, QuizState
from quizapp.lessons.quiz.team_scores import Leaderboard

Value = TypeVar("Value")

PODIUM_PLACES = 3


@dataclass(frozen=True)
class Person:
    name: str
    avatar: str
    truck: str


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
    members: tuple[Person, ...] = ()


def people(match: Match) -> dict[int, Person]:
    """Return the students who have not been removed, by seat and in the order of their names."""
    listed = audiences.short_names(match.session)
    looks = avatars.of_class(match.session.school_class)

    def find() -> dict[int, Person]:
        seats = {seat.student_id: seat.number for seat in match.seats}
        ids = sorted(filter(seats.__contains__, listed), key=lambda s: names.sort_key(listed[s]))
        return {seats[s]: Person(listed[s], looks[s].avatar, looks[s].truck) for s in ids}

    return get_or_set((people, match.id), find, (match.version, len(match.seats), listed, looks))


def members(match: Match, team: int) -> tuple[Person, ...]:
    team_of = snapshots.load_shared(match).teams.team_of
    return tuple(person for seat, person in people(match).items() if team_of.get(seat) == team)


def _once(match: Match, name: str, work_out: Callable[[QuizState], Value]) -> Value:
    listed = people(match).keys()

    def find() -> Value:
        state = snapshots.load(match)
        seats = {number: seat for number, seat in state.seats.items() if number in listed}
        return work_out(replace(state, seats=seats))

    return get_or_set((_once, name, match.id), find, (match.version, listed))


def of_teams(match: Match) -> Leaderboard:
    return _once(match, "teams", team_scores.leaderboard)


def of_students(match: Match) -> tuple[Standing, ...]:
    return _once(match, "students", lambda state: ranked(snapshots.lesson_of(match).points(state)))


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
        for seat, person in people(match).items()
    )
    return sorted(results, key=lambda result: result.place)


def podium(match: Match) -> list[Result]:
    """Return the teams, or else the children, in the top places. It takes points to be there."""
    in_teams = snapshots.load_shared(match).teams.count
    results = team_results(match) if in_teams else _student_results(match)
    return [result for result in results if result.points and result.place <= PODIUM_PLACES]
