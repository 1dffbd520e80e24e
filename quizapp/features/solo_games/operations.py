"""When a child may play the solo games, keeping their rounds, and their bests."""

from collections.abc import Iterable
from dataclasses import dataclass

import msgspec
from sqlalchemy import select

from quizapp.core import clock, snapshots
from quizapp.core.database import db, write_transaction
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.models import IS_SOLO_GAME, ClassSession, Match, SignIn, Student
from quizapp.core.session_kinds import PRACTICE
from quizapp.features.solo_games import tickets
from quizapp.features.solo_games.forms import SentRound
from quizapp.features.solo_games.tickets import Ticket
from quizapp.lessons.interface import Refusal
from quizapp.lessons.solo_games import judging
from quizapp.lessons.solo_games.lesson import hand_in
from quizapp.lessons.solo_games.state import Result, Round
from quizapp.live import play, screens, sessions
from quizapp.live.self_paced import matches, self_study

_CLOCK_SLACK_SECONDS = 5

add_messages(
    games_off=N_("Your teacher has turned these games off for now."),
    round_repeated=N_("That round was saved already, with other answers."),
    round_too_soon=N_("That round cannot be over yet, so it was not saved."),
)


@dataclass(frozen=True)
class _Span:
    """When in its visit a round was played, in milliseconds. It is its session's settings."""

    began: int
    ended: int
    digest: str

    def overlaps(self, other: "_Span") -> bool:
        return self.began <= other.ended and other.began <= self.ended


def player(sign_in: SignIn) -> Student:
    """Return the student if they may play now, or refuse. The games hold every answer."""
    student = self_study.free_to_start(sign_in)
    if self_study.in_map_test(student):
        raise Refusal("facts_hidden")
    if not student.school_class.solo_games:
        raise Refusal("games_off")
    return student


def may_play(sign_in: SignIn) -> bool:
    try:
        player(sign_in)
    except Refusal:
        return False
    return True


def save(sign_in: SignIn, sent: SentRound) -> ClassSession:
    """Judge a round and keep it as practice. The same round sent again gives the same session.

    It is taken during a lesson or a test too, since those are what cut a round short.
    """
    student = sign_in.student
    if student is None or sign_in.only_session_id is not None:
        raise Refusal("needs_secret")
    ticket = tickets.read(sent.ticket, sign_in)
    ms = judging.judge(ticket.states, sent.tries).ms
    digest = screens.digest([ticket.game, ticket.states, sent.variant, sent.tries])
    span = _Span(sent.began, sent.began + ms, digest)
    ended_at = _ended_at(ticket, span, sent.waited)
    with write_transaction():
        if saved := _saved_before(student, ticket, span):
            return saved
        if not student.school_class.solo_games:
            raise Refusal("games_off")
        session = sessions.new_session(
            student.school_class, PRACTICE, ticket.game, span, ticket.visit.id, owner_id=student.id
        )
        round_ = Round(sent.variant, ticket.states, began_at=ended_at - ms / 1000)
        play.command(matches.seat_in_new_match(session, student, round_).match, hand_in(sent.tries))
        session.started_at, session.ended_at = round_.began_at, ended_at
    return session


def _ended_at(ticket: Ticket, span: _Span, waited_ms: int) -> float:
    """Return when a round ended: when the device says, within what the server knows to be so."""
    earliest, now = ticket.visit.opened_at + span.ended / 1000, clock.now()
    if earliest > now + _CLOCK_SLACK_SECONDS:
        raise Refusal("round_too_soon")
    return min(now, max(earliest, now - waited_ms / 1000))


def _saved_before(student: Student, ticket: Ticket, span: _Span) -> ClassSession | None:
    """Return this round's session, if it has one. Refuse another round from the same moments."""
    query = select(ClassSession).filter_by(owner_id=student.id, seed=ticket.visit.id)
    for session in db.session.scalars(query).all():
        other = msgspec.json.decode(session.settings, type=_Span)
        if other == span:
            return session
        if other.overlaps(span):
            raise Refusal("round_repeated")
    return None


def result_of(session: ClassSession) -> Result:
    result: Result = snapshots.load_shared(session.matches[0]).result
    return result


def challenge_key(game: str, variant: str, postals: Iterable[str]) -> str:
    """Return what a best is kept under. It follows the states, whatever their set is called."""
    return f"{game} {variant} {''.join(sorted(postals))}"


def bests(student: Student) -> dict[str, Result]:
    """Return the student's best whole round of each challenge, by `challenge_key`."""
    query = select(ClassSession.lesson, Match.snapshot).select_from(Match).join(Match.session)
    query = query.where(ClassSession.owner_id == student.id, IS_SOLO_GAME)
    found: dict[str, Result] = {}
    for game, snapshot in db.session.execute(query):
        round_ = msgspec.json.decode(snapshot, type=Round)
        key = challenge_key(game, round_.variant, round_.states)
        if round_.result and round_.result.beats(found.get(key)):
            found[key] = round_.result
    return found
