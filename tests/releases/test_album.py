"""The cards that a release's lessons gave are in today's album."""

import pytest
from sqlalchemy import select

from quizapp.core import snapshots
from quizapp.core.database import db
from quizapp.core.models import ClassSession, Match, Seat, Student, of_kind
from quizapp.features.album import cards
from quizapp.lessons.quiz import judging
from tests.releases import saved
from tests.releases.driving import DAY
from tests.support.albums import cards_in
from tests.support.markup import page_of

pytestmark = pytest.mark.slow
each_release = pytest.mark.parametrize("release", saved.every(), ids=str)


def hands():
    """Each student and state for which a quiz's screen said "You win", by the quiz's own rules."""
    seats = select(Seat).join(Match).join(ClassSession).where(of_kind(lambda kind: kind.led))
    for seat in db.session.scalars(seats.where(Seat.student_id.is_not(None))).all():
        state = snapshots.load(seat.match, seat)
        quiz, player = state.shared, state.seats[seat.number]
        for number in judging.won(
            quiz, seat.number, judging.verdicts_of(quiz, seat.number, player)
        ):
            if postal := quiz.question(number).postal:
                yield seat.student_id, postal


@each_release
def test_every_card_that_a_stored_quiz_gave_is_in_its_winners_album(release, opened):
    with opened.site.app.app_context():
        won = set(hands())
        students = db.session.scalars(select(Student)).all()
        have = {(s.id, card.postal) for s in students for card in cards.of_student(s).won}
    assert len(won) > 10
    assert won <= have


@each_release
def test_a_child_finds_their_old_cards_next_term(release, opened):
    opened.site.clock.skip(100 * DAY)
    child = opened.school["student"]
    with opened.site.app.app_context():
        won = {postal for student_id, postal in hands() if student_id == child["id"]}
    album = opened.site.browser().as_student(child).get("/student/album")
    assert won
    assert won <= {*cards_in(page_of(album))}
