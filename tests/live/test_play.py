"""Submitting moves: nothing is lost, and nothing counts twice."""

from functools import partial

import pytest

from quizapp.core import clock, marks
from quizapp.core.database import db, write_transaction
from quizapp.core.models import Mark
from quizapp.features.results import operations as results
from quizapp.lessons.interface import Move, Role
from quizapp.lessons.quiz.state import Phase
from quizapp.live import play, seating, standings
from quizapp.live.presence import activity
from tests.lessons.refusals import refused
from tests.support.classroom import Quiz, at_once, count, everything, running, statements
from tests.support.fixtures.operations import *  # noqa: F403
from tests.support.moves import submit_move
from tests.support.stored_games import class_of


def answering(quiz, seat, text, seq=1):
    return partial(submit_move, quiz.id, Move(seat, "question-1", "answer", text), seq)


def test_a_repeat_gets_the_same_receipt_and_changes_nothing_even_after_the_reveal(quiz):
    send = answering(quiz, 0, "Reno")
    receipt = send()
    for action in ("pause", "resume", "reveal", "end"):
        quiz.teacher(action)
        before = everything()
        assert send() == receipt
        assert everything() == before


def test_a_late_retry_never_overwrites_a_changed_answer(quiz):
    first, second = answering(quiz, 0, "Reno", 1), answering(quiz, 0, "Boise", 2)
    first()
    second()
    with refused("out_of_step"):
        first()
    assert quiz.view(0).given == "Boise"


def test_an_answer_that_was_overtaken_on_the_way_is_refused(quiz, ava):
    quiz.answer(ava, "Boise", seq=2)
    with refused("out_of_step"):
        quiz.answer(ava, "Reno", seq=1)
    assert quiz.view(0).given == "Boise"


@pytest.mark.parametrize(
    ("move", "seq", "code"),
    [
        *((Move(0, "question-1", "answer", "Boise"), n, "out_of_step") for n in (1, 0, -1, 2**70)),
        (Move(0, "question-2", "answer", "Boise"), 2, "stale"),
        (Move(0, "open-1", "reveal"), 2, "stale"),
        (Move(0, "question-1", "reveal"), 2, "not_offered"),
        (Move(0, "question-1", "answer", ""), 2, "answer_empty"),
        (Move(0, "question-1", "answer", "x" * 100_000), 2, "answer_too_long"),
        (Move(3, "question-1", "answer", "Boise"), 1, "forbidden"),
        (Move(Role.PROJECTOR, "open-1", "reveal"), 2, "stale"),
        (Move(Role.TEACHER, "lobby-0", "next"), 2, "stale"),
    ],
)
def test_a_stale_or_forged_move_is_refused_and_changes_nothing(quiz, ava, move, seq, code):
    quiz.answer(ava, "Reno")
    before = everything()
    with refused(code):
        submit_move(quiz.id, move, seq)
    assert everything() == before


def test_a_move_refused_in_a_pause_can_be_sent_again(quiz):
    send = answering(quiz, 0, "Reno")
    quiz.teacher("pause")
    with refused("paused"):
        send()
    quiz.teacher("resume")
    send()
    assert quiz.view(0).given == "Reno"


def test_35_answers_at_the_same_instant_are_all_kept_though_each_is_sent_twice(app, teacher):
    quiz = Quiz(class_of(teacher, 35)).begin()
    jobs = [answering(quiz, seat, f"Town {seat}") for seat in range(35)] * 2
    assert at_once(app, jobs) == [play.Receipt(1)] * 70
    quiz.teacher("reveal")
    assert quiz.view(Role.TEACHER).given == {seat: f"Town {seat}" for seat in range(35)}
    assert count(Mark) == 35


def test_answers_that_race_the_reveal_are_marked_exactly_if_they_were_acknowledged(app, teacher):
    quiz = Quiz(class_of(teacher, 20)).begin()
    jobs = [answering(quiz, seat, f"Town {seat}") for seat in range(20)]
    jobs.insert(10, partial(submit_move, quiz.id, Move(Role.TEACHER, "open-1", "reveal"), 2))
    replies = at_once(app, jobs)
    assert replies.pop(10) == play.Receipt(2)
    assert set(replies) <= {play.Receipt(1), "stale"}
    saved = {f"Town {seat}" for seat, reply in enumerate(replies) if reply != "stale"}
    assert {
        mark.given for mark in marks.for_teacher(excused=True, every_attempt=True).standing()
    } == saved


def test_one_seats_changes_sent_together_leave_the_latest(app, quiz):
    at_once(app, [answering(quiz, 0, f"Town {seq}", seq) for seq in range(12, 0, -1)])
    assert quiz.view(0).given == "Town 12"


def test_q3_a_race_between_threads_has_one_winner(app, teacher):
    quiz = Quiz(class_of(teacher, 12), race=True).begin()
    at_once(app, [answering(quiz, seat, quiz.key) for seat in range(12)])
    quiz.teacher("reveal")
    assert sorted(standings.points(quiz.match).values()) == [0] * 11 + [1]
    assert results.of_session(quiz.session).score.right == 12


@pytest.mark.sqlite_only
def test_an_answer_writes_one_seats_row_and_reads_no_other_seat(app, quiz):
    send, seat_id = answering(quiz, 1, "Reno"), quiz.match.seats[1].id
    with app.app_context(), statements() as seen:
        send()
    ((write, written),) = [s for s in seen if not s[0].startswith(("SELECT", "BEGIN"))]
    assert write.startswith("UPDATE seats SET")
    assert write.endswith("WHERE seats.id = ?")
    assert written[-1] == seat_id
    ((read, which),) = [s for s in seen if s[0].startswith("SELECT") and "seats" in s[0]]
    assert read.endswith("WHERE seats.match_id = ? AND seats.number = ?")
    assert which == (quiz.id, 1)


def test_a_move_is_announced_once_it_is_stored_and_an_answer_only_to_the_teacher(quiz, ava):
    heard = []
    activity().listeners.append(lambda *news: heard.append((*news, len(everything()["marks"]))))
    quiz.answer(ava, "Reno")
    with refused("answer_empty"):
        quiz.answer(ava, "")
    quiz.teacher("reveal")
    assert heard == [(quiz.id, False, 0), (quiz.id, True, 1)]


def test_a_failure_halfway_through_a_reveal_stores_none_of_it(quiz, ava, jose, monkeypatch):
    def record_until_the_disk_fills(found, record_all=marks.record_all):
        record_all(list(found)[:1])
        db.session.flush()
        raise OSError("No space left")

    quiz.answer(ava, "Reno")
    quiz.answer(jose, "Reno")
    before = everything()
    with monkeypatch.context() as patched:
        patched.setattr(marks, "record_all", record_until_the_disk_fills)
        with pytest.raises(OSError, match="No space"):
            quiz.teacher("reveal")
    assert everything() == before
    quiz.teacher("reveal")
    assert count(Mark) == 2


def test_a_restart_keeps_the_question_the_answers_and_the_receipts(quiz, database_path):
    send = answering(quiz, 0, "Reno")
    receipt, view = send(), quiz.view(0)
    with running(database_path):
        assert send() == receipt
        assert quiz.view(0) == view


def test_the_clock_reveals_only_the_questions_that_are_due(teacher):
    quizzes = [Quiz(class_of(teacher, 1), seconds=seconds).begin() for seconds in (100, 1000, 0)]
    with clock.shifted(100):
        play.time_out_due_matches()
        play.time_out_due_matches()
    assert [quiz.shared.phase for quiz in quizzes] == [Phase.REVEALED, Phase.OPEN, Phase.OPEN]


def test_time_that_the_server_was_down_does_not_run_out_a_question(school_class):
    quiz = Quiz(school_class, seconds=100).begin()
    with clock.shifted(3600):
        play.restart_timers()
        play.time_out_due_matches()
    assert quiz.shared.phase is Phase.OPEN


def test_a_match_from_a_newer_version_is_refused_and_stops_no_other_clock(teacher):
    newer, other = (Quiz(class_of(teacher, 1), seconds=100).begin() for _ in range(2))
    with write_transaction():
        newer.match.format += 1
        newer.match.seats[0].snapshot = "[]"
    with refused("newer_format"):
        answering(newer, 0, "Reno")()
    play.restart_timers()
    with clock.shifted(100):
        play.time_out_due_matches()
    assert other.shared.phase is Phase.REVEALED


def test_snapshots_and_the_log_hold_no_names(quiz, ava):
    quiz.answer(ava, "Reno")
    quiz.teacher("reveal", "end")
    stored = everything()
    assert len(stored["log_entries"]) == 3
    assert "Brooks" not in repr([stored[table] for table in ("matches", "seats", "log_entries")])


def test_a_bots_seat_makes_no_marks(quiz, ava):
    quiz.answer(ava, "Reno")
    with write_transaction():
        seating.seat_of(quiz.session, ava).student_id = None
    quiz.teacher("reveal")
    quiz.review(1, "throw_out")
    assert count(Mark) == 0
