"""Dealing a class into tables, at random or as the teacher has arranged them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

import msgspec

from quizapp.core import audiences, snapshots
from quizapp.core.database import write_transaction
from quizapp.core.models import ClassSession, Match, Student
from quizapp.lessons.interface import Refusal
from quizapp.lessons.table.state import MAX_PLAYERS, TableSettings
from quizapp.live import bots, devices, sessions
from quizapp.live.presence import activity


@dataclass(frozen=True)
class TablePlan:
    students: Sequence[Student]
    changes: Mapping[str, Any] = field(default_factory=dict)
    """Settings in which this table differs from the session."""


def settings_of(session: ClassSession) -> TableSettings:
    kind = snapshots.table_lesson(session).rules.settings_type
    found: TableSettings = msgspec.json.decode(session.settings, type=kind)
    return found


def in_lobby(session: ClassSession) -> list[Student]:
    here = activity().lobbies.here(session.id)
    return [student for student in audiences.roster(session) if student.id in here]


def at_random(session: ClassSession, students: Sequence[Student]) -> list[TablePlan]:
    """Plan as few and as even tables as will do. Those who share a device stay together."""
    size, parties = settings_of(session).players, _parties(session, students)
    Random(session.seed).shuffle(parties)
    tables: list[list[Student]] = [[] for _ in range(math.ceil(sum(map(len, parties)) / size))]
    for party in sorted(parties, key=len, reverse=True):
        emptiest = min(tables, key=len)
        if emptiest and len(emptiest) + len(party) > size:
            tables.append(emptiest := [])
        emptiest += party
    return [TablePlan(table) for table in tables if table]


def _parties(session: ClassSession, students: Sequence[Student]) -> list[list[Student]]:
    """Group students by device. One member brings the rest, who may have no heartbeat yet."""
    shared = [party for party in devices.parties(session) if set(party) & set(students)]
    sharing = {student for party in shared for student in party}
    return [*shared, *([student] for student in students if student not in sharing)]


def deal(session: ClassSession, plans: Sequence[TablePlan] | None = None) -> None:
    """Make the tables, by default from the lobby. A bot keeps an absent student's seat."""
    with write_transaction(session.class_id):
        if session.matches or session.ended_at:
            raise Refusal("already_dealt")
        if session.shelved:
            raise Refusal("shelved")
        present = in_lobby(session)
        plans = at_random(session, present) if plans is None else plans
        if not any(plan.students for plan in plans):
            raise Refusal("nobody_to_deal")
        _check(session, plans)
        for plan in (plan for plan in plans if plan.students):
            match = add_table(session, plan)
            for seat, student in zip(match.seats, plan.students, strict=False):
                if student in present:
                    activity().heartbeat(match.id, seat.number)
                else:
                    bots.stand_in(seat)


def _check(session: ClassSession, plans: Sequence[TablePlan]) -> None:
    table_of: dict[Student, int] = {}
    roster = audiences.roster(session)
    for number, plan in enumerate(plans, 1):
        if len(plan.students) > MAX_PLAYERS:
            raise Refusal("table_too_full", table=number, most=MAX_PLAYERS)
        for student in plan.students:
            if student in table_of or student not in roster:
                raise Refusal("not_offered")
            table_of[student] = number
    for party in devices.parties(session):
        if len({table_of.get(student) for student in party}) > 1:
            raise Refusal("party_split", name=party[0].name)


def add_table(session: ClassSession, plan: TablePlan) -> Match:
    """Add a table at which the students sit first, and bots fill the other seats."""
    settings, seed = settings_of(session), f"{session.seed}:{len(session.matches)}"
    players = [*plan.students, *[None] * (settings.players - len(plan.students))]
    match = sessions.start_match(session, seed, replace(settings, **plan.changes), players)
    bots.schedule(match, snapshots.load_shared(match))
    return match
