"""The teacher shuffles, arranges and names a match's teams, and keeps them for next time."""

from dataclasses import replace
from random import Random

from quizapp.core import audiences, names
from quizapp.core.database import write_transaction
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.models import ClassSession, Match
from quizapp.lessons import teams as rules
from quizapp.lessons.interface import Refusal
from quizapp.lessons.teams import LOOKS, MAX_NAME_LENGTH, Lineup
from quizapp.live import shelving, teams

Plan = Lineup
"""A lineup by student id in place of seat, so that it can place those who have not joined."""

add_messages(
    teams_started=N_("The lesson has started, so the teams can no longer be dealt again."),
    team_names_alike=N_("Give each team a name of its own."),
)


def students_here(match: Match) -> set[int]:
    here = teams.here(match)
    return {seat.student_id for seat in match.seats if seat.student_id and seat.number in here}


def current(match: Match) -> Plan:
    """Return the teams as they are, with the kept places of those who are still to come."""
    lineup = teams.lineup_of(match)
    expected = kept(match.session).team_of if lineup.kept else {}
    seated = {
        seat.student_id: lineup.team_of[seat.number]
        for seat in match.seats
        if seat.student_id and seat.number in lineup.team_of
    }
    return replace(lineup, team_of=expected | seated)


def kept(session: ClassSession) -> Plan:
    team_names = session.school_class.kept_teams
    team_of = {s.id: s.team for s in audiences.roster(session) if s.team is not None}
    return Lineup(team_names, team_of, arranged=True, kept=True)


def dealt(match: Match, team_names: tuple[str, ...], count: int) -> Plan:
    """Return everyone dealt at random into `count` teams, which keep any names that they have."""
    everyone = dict.fromkeys(audiences.short_names(match.session), 0)
    plan = Lineup((*team_names, *rules.new_lineup(count).names)[:count], everyone)
    return rules.shuffled(plan, students_here(match), Random())


def shuffle(match: Match) -> None:
    """Deal the teams again, before the start."""
    with write_transaction(match.session.class_id):
        _refuse_if_over(match)
        if shelving.has_begun(match.session):
            raise Refusal("teams_started")
        if (lineup := teams.lineup_of(match)).count:
            rng = Random(f"{match.seed}:shuffle:{match.version}")
            teams.store(match, rules.shuffled(lineup, teams.here(match), rng))


def arrange(match: Match, plan: Plan, keep: bool) -> None:
    """Make these the match's teams. Whoever has a seat and no place goes to the smallest."""
    with write_transaction(match.session.class_id):
        _refuse_if_over(match)
        old, here = teams.lineup_of(match), teams.here(match)
        if plan.count != old.count and shelving.has_begun(match.session):
            raise Refusal("teams_started")
        lineup = Lineup(_checked(plan.names), arranged=True, kept=keep)
        seats = {seat.number: seat.student_id for seat in match.seats if seat.student_id}
        unplaced = []
        for seat, student_id in seats.items():
            # One who joined while the teacher was arranging stays where they were put.
            team = plan.team_of.get(student_id, old.team_of.get(seat, plan.count))
            if team < plan.count:
                lineup = lineup.with_seat(seat, team)
            elif plan.count:
                unplaced.append(seat)
        for seat in unplaced:
            lineup = rules.joined(lineup, seat, here, Random(f"{match.seed}:team:{seat}"))
        teams.store(match, lineup if plan.count else Lineup())
        if keep and plan.count:
            match.session.school_class.team_names = "\n".join(lineup.names)
            placed = plan.team_of | {seats[seat]: team for seat, team in lineup.team_of.items()}
            for student in audiences.roster(match.session):
                student.team = placed.get(student.id)


def _refuse_if_over(match: Match) -> None:
    if match.session.ended_at:
        raise Refusal("over")


def _checked(typed: tuple[str, ...]) -> tuple[str, ...]:
    """Tidy the names. A usual name is stored as none, so that it is still translated."""
    usual = [look.name for look in LOOKS]
    tidy = [names.tidy(name) or usual[team] for team, name in enumerate(typed)]
    if any(len(name) > MAX_NAME_LENGTH for name in tidy):
        raise Refusal("name_too_long", most=MAX_NAME_LENGTH)
    if len({name.casefold() for name in tidy}) < len(tidy):
        raise Refusal("team_names_alike")
    return tuple("" if name == usual[team] else name for team, name in enumerate(tidy))
