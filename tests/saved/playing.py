"""Playing a stored match on, whatever its lesson."""

import time

from quizapp.core import clock, snapshots
from quizapp.lessons.interface import Move, Role
from quizapp.live import play, seating


def seated(session):
    for student in session.school_class.students:
        seating.take_seat(session, student)
    return session.matches[0]


def is_over(match):
    return snapshots.lesson_of(match).is_over(snapshots.load_shared(match))


def play_on(match, rng, moves):
    for _ in range(moves):
        if is_over(match):
            return
        _move(match, rng)


def _move(match, rng):
    """A student who is waited for, or else the server's bots, or else the teacher."""
    lesson, state = snapshots.lesson_of(match), snapshots.load(match)
    for seat in match.seats:
        if not seat.played_by_bot and any(p.awaited for p in lesson.prompts(state, seat.number)):
            play.submit(match.id, lesson.bot(state, seat.number, rng), seat.seq + 1)
            return
    if match.bot_due is not None:
        with clock.shifted(max(match.bot_due, clock.now()) + 0.01 - time.time()):
            play.move_due_bots()
    else:
        prompt = next(p for p in lesson.prompts(state, Role.TEACHER) if p.awaited)
        play.submit(match.id, Move(Role.TEACHER, prompt.id, prompt.offers[0].action), match.seq + 1)
