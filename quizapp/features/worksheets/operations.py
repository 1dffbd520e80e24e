"""Making and deleting worksheets. One is a session that has ended, so it is never live."""

from dataclasses import replace
from random import Random

from sqlalchemy import delete, select

from quizapp.core import clock, marks, retakes, rosters, snapshots, totals
from quizapp.core.database import db, write_transaction
from quizapp.core.marks import Score
from quizapp.core.models import (
    ClassSession,
    Correction,
    Excusal,
    Mark,
    Match,
    SchoolClass,
    Seat,
)
from quizapp.core.purposes import Purpose
from quizapp.core.session_kinds import PAPER
from quizapp.lessons.interface import Question, Refusal, Verdict
from quizapp.lessons.quiz import paper
from quizapp.lessons.quiz.lesson import QuizLesson
from quizapp.lessons.quiz.settings import QuizSettings
from quizapp.lessons.quiz.state import Quiz
from quizapp.lessons.registry import LESSONS
from quizapp.live import sessions
from quizapp.live.details import NO_DETAILS, Details
from quizapp.live.self_paced.terms import terms_of

QUIZZES = {key: lesson for key, lesson in LESSONS.items() if isinstance(lesson, QuizLesson)}


def of_class(school_class: SchoolClass) -> list[ClassSession]:
    """Return the class's worksheets, the newest first."""
    return [session for session in sessions.history(school_class) if session.kind.on_paper]


def scores(school_class: SchoolClass) -> dict[int, Score]:
    """Return the class's score on each worksheet that has been marked, by session id."""
    ids = [worksheet.id for worksheet in of_class(school_class)]
    marked, counted = totals.pooled_with_marks(ids, rosters.full_names(school_class))
    graded = (key for key in ids if marked.get(key, Score()).asked)
    return {key: counted.get(key, Score()) for key in graded}


def quiz_of(session: ClassSession) -> Quiz:
    if session.kind.assigned:
        return terms_of(session).quiz
    quiz: Quiz = snapshots.load_shared(session.matches[0])
    return quiz


def sheets_of(worksheet: ClassSession) -> paper.Sheets:
    return paper.sheets(quiz_of(worksheet).questions, worksheet.matches[0].seed)


def make(
    school_class: SchoolClass, key: str, settings: QuizSettings, details: Details = NO_DETAILS
) -> ClassSession:
    seed = details.seed or sessions.new_seed()
    quiz = paper.deal(QUIZZES[key], settings, Random(seed))
    with write_transaction(school_class.id):
        return _store(school_class, key, quiz, seed, details)


def copy(played: ClassSession) -> ClassSession:
    """Return the one worksheet of a quiz's or assignment's questions, making it if need be."""
    with write_transaction(played.class_id):
        if not played.is_over:
            raise Refusal("worksheet_too_soon")
        if made := copy_of(played):
            return made
        details = Details(played.name, seed=_seed_of_copy(played))
        if played.name or played.retake_of_id:  # A retake's copy joins the same test.
            purpose = Purpose(played.purpose)
            details = replace(details, purpose=purpose, retake_of_id=played.retake_of_id)
        return make_again(played, details)


def make_again(played: ClassSession, details: Details) -> ClassSession:
    """Put a session's questions on a new worksheet, inside the caller's transaction."""
    asked, seed = questions_asked(played), details.seed or sessions.new_seed()
    if not asked:
        raise Refusal("worksheet_all_thrown_out")
    settings = replace(quiz_of(played).settings, count=len(asked))
    quiz = paper.from_deck(QUIZZES[played.lesson], settings, asked, Random(seed))
    return _store(played.school_class, played.lesson, quiz, seed, details)


def copy_of(played: ClassSession) -> ClassSession | None:
    query = select(ClassSession).filter_by(class_id=played.class_id, seed=_seed_of_copy(played))
    return db.session.scalar(query)


def original_of(worksheet: ClassSession) -> ClassSession | None:
    """Return the quiz or assignment that the worksheet is the one copy of."""
    _, is_copy, key = worksheet.seed.rpartition(":paper:")
    return db.session.get(ClassSession, int(key)) if is_copy else None


def _seed_of_copy(played: ClassSession) -> str:
    return f"{played.seed}:paper:{played.id}"


def questions_asked(played: ClassSession) -> list[Question]:
    """Return the questions that counted for somebody, or all if none was marked."""
    if played.kind.assigned:
        return terms_of(played).counted
    found = marks.for_teacher(Match.session_id == played.id, excused=True).standing()
    if not found:
        return list(quiz_of(played).questions)
    counted = (mark for mark in found if mark.verdict not in (Verdict.AWAY, Verdict.THROWN_OUT))
    # Not the mark's own question, which may have had fewer choices.
    return list(map(quiz_of(played).question, sorted({mark.item for mark in counted})))


def _store(
    school_class: SchoolClass, key: str, quiz: Quiz, seed: str, details: Details = NO_DETAILS
) -> ClassSession:
    if school_class.archived:
        raise Refusal("worksheet_archived")
    name_only = sessions.last_name_only(school_class)
    worksheet = sessions.new_session(
        school_class,
        PAPER,
        key,
        quiz.settings,
        seed,
        details,
        name_only=name_only,
        ended_at=clock.now(),
    )
    match = Match(seed=seed, format=QUIZZES[key].format, snapshot=snapshots.encode(quiz))
    worksheet.matches.append(match)
    return worksheet


def has_marks(worksheet: ClassSession) -> bool:
    """Return whether any paper is in, even a removed student's. One taken back out is not."""
    entered = marks.for_teacher(Match.session_id == worksheet.id, excused=True)
    scores = *entered.scores().values(), *totals.in_session(worksheet.id).values()
    return any(score.asked for score in scores)


def discard(worksheet: ClassSession) -> None:
    with write_transaction(worksheet.class_id):
        if has_marks(worksheet):
            raise Refusal("worksheet_has_marks")
        retakes.release([worksheet.id])
        match_id = worksheet.matches[0].id
        taken_back = select(Mark.id).filter_by(match_id=match_id)
        for statement in (
            delete(Correction).where(Correction.mark_id.in_(taken_back)),
            delete(Mark).filter_by(match_id=match_id),
            delete(Seat).filter_by(match_id=match_id),
            delete(Match).filter_by(id=match_id),
            delete(Excusal).filter_by(session_id=worksheet.id),
            delete(ClassSession).filter_by(id=worksheet.id),
        ):
            db.session.execute(statement)
