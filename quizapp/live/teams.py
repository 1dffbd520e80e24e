"""Filling the teams of a match whose lesson is a `TeamLesson`."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from random import Random

from quizapp.core import audiences, snapshots
from quizapp.core.database import after_commit, db
from quizapp.core.models import Match, Seat, Student
from quizapp.core.session_kinds import ALOUD
from quizapp.lesson_ui.teams import wording
from quizapp.lessons import teams
from quizapp.lessons.teams import Lineup, TeamLesson
from quizapp.live.presence import activity


def lineup_of(match: Match) -> Lineup:
    """Return the match's teams, of which there are none if its lesson has none."""
    lesson = snapshots.lesson_of(match)
    if not isinstance(lesson, TeamLesson):
        return Lineup()
    return lesson.lineup(snapshots.load_shared(match))


def team_at(seat: Seat) -> wording.Team | None:
    """Return the seat's team. A lesson with no teams may still list its seats, all under 0."""
    lineup = lineup_of(seat.match)
    number = lineup.team_of.get(seat.number)
    return None if number is None or not lineup.count else wording.team(lineup, number)


def store(match: Match, lineup: Lineup) -> None:
    """Write the match's teams, inside the caller's transaction, and refresh its screens."""
    lesson = snapshots.lesson_of(match)
    assert isinstance(lesson, TeamLesson)
    match.snapshot = snapshots.encode(lesson.with_lineup(snapshots.load_shared(match), lineup))
    match.version += 1
    after_commit(partial(activity().announce, match.id, True))


def begin(match: Match) -> None:
    """Give a new match the names of the class's kept teams, if it is to have those."""
    lineup, names = lineup_of(match), match.session.school_class.kept_teams
    if lineup.kept:
        fits = len(names) == lineup.count
        store(match, replace(lineup, names=names) if fits else teams.new_lineup(lineup.count))


def welcome(match: Match, seats: Iterable[Seat]) -> None:
    """Put new seats on teams: each student's own if the teams are kept, or else the smallest."""
    lineup = lineup_of(match)
    if not lineup.count:
        return
    present = here(match)
    for seat in seats:
        own = db.session.get_one(Student, seat.student_id).team if lineup.kept else None
        if own is not None and own < lineup.count:
            lineup = lineup.with_seat(seat.number, own)
        else:
            rng = Random(f"{match.seed}:team:{seat.number}")
            lineup = teams.joined(lineup, seat.number, present, rng)
        present.add(seat.number)
    store(match, lineup)


def here(match: Match) -> set[int]:
    """Return the seats that would answer for their teams now."""
    lesson, listed = snapshots.lesson_of(match), audiences.short_names(match.session)
    assert isinstance(lesson, TeamLesson)
    seats = {seat.number for seat in match.seats if seat.student_id in listed}
    if match.session.kind is not ALOUD:
        seats &= activity().here(match.id).keys()
    return seats.difference(lesson.sitting_out(snapshots.load_shared(match)))
