"""A student who has left a trace in every place that can hold one."""

from dataclasses import replace
from pathlib import Path

from quizapp.core import clock, due_dates, excusals, rosters, sign_ins, totals, units
from quizapp.core.database import db, on_postgres, write_transaction
from quizapp.core.models import Badge, Handout, UnitStep
from quizapp.core.names import Name
from quizapp.core.purposes import Purpose
from quizapp.features.album import cards
from quizapp.features.assignments import operations as assignments
from quizapp.features.joining import operations as joining
from quizapp.features.own_games import operations as own_games
from quizapp.features.practice import records
from quizapp.features.results import corrections
from quizapp.lessons.interface import AnswerMode, Move, Verdict
from quizapp.lessons.quiz.settings import QuizSettings
from quizapp.live import seating, shelving
from quizapp.live.details import Details
from tests.support.classroom import Quiz
from tests.support.moves import submit_move
from tests.support.postgres import stored_bytes
from tests.support.staffing import add_staff
from tests.support.stored_games import Game, settings, sharing, signed_in

NAME = Name("Zéphyrine", "Quillfeather")
NUMBER, CARD = "00731942", "card-token-xylophone"
ACCEPTED, SKIPPED, DRAFT, AT_TABLE = "Wobbleton", "Snorkelburg", "Fizzlewi", "Grumblethorpe"
CLASSMATES_ANSWER = "Pumpernickel"
TRACES = (*NAME, NUMBER, CARD, ACCEPTED, SKIPPED, DRAFT, AT_TABLE)


class History:
    """It ends in a quiz with a question open, and the student's draft in it."""

    def __init__(self, school_class):
        self.classmate = classmate = school_class.students[0]
        joining.take_requests(school_class, True)
        joining.ask_to_join(school_class, str(NAME), None)
        self.student = student = rosters.add_student(school_class, NAME)
        with write_transaction():
            student.number, student.card_token = NUMBER, CARD

        self.alone = Game(own_games.start(signed_in(student), "trucking", settings()).match.session)
        seat = own_games.start(
            sharing(student, classmate), "trucking", settings(way=AnswerMode.TYPED)
        )
        self.shared = Game(seat.match.session)
        self._type_at(self.shared)
        self.game = Game.opened(school_class, players=2, way=AnswerMode.TYPED).deal(
            [student, classmate]
        )
        self._type_at(self.game)
        shelving.shelve_game(self.game.session)

        self.past = past = Quiz(school_class).begin()
        past.answer(student, ACCEPTED)
        past.answer(classmate, CLASSMATES_ANSWER)
        past.teacher("reveal", "next")
        past.answer(student, SKIPPED)
        past.teacher("skip", "end")
        past.review(1, "accept", ACCEPTED)
        corrections.correct(past.session, classmate, {1: Verdict.RIGHT})
        for excused in (student, classmate):
            excusals.excuse(self.game.session, excused, True)
        excusals.excuse(self.alone.session, student, True)

        self._retake(school_class, self.alone.session)
        self._hand_out(self.alone.session, self.retake)

        self.quiz = quiz = Quiz(school_class, name_only=True).begin()
        with write_transaction():
            quiz.session.quizmaster_id = student.id
        quiz.calls_in(student)
        seat = seating.seat_of(quiz.session, student)
        submit_move(quiz.id, Move(seat.number, "question-1", "draft", DRAFT), seat.seq + 1)
        self.classmates_token = sign_ins.start(classmate)
        joining.as_guest(signed_in(student), school_class.students[1], "")
        records.of_students([student, classmate])
        with write_transaction():
            cards.store(cards.won_in([past.session.id]))
            badge = {"region": "Mine", "postals": "OH", "metal": 1, "unlocks": True, "at": 0}
            db.session.add(Badge(student_id=student.id, **badge))
        add_staff(school_class, f"{NAME.first} may sit up front.", self.alone.session)

    def _retake(self, school_class, test):
        """A retake for both, in a step of the class's unit."""
        day = units.today(school_class)
        step = UnitStep(name="Mine", postals="OH", first_day=day, last_day=day)
        with write_transaction():
            school_class.unit_steps.append(step)
        both = {self.student.id: (1,), self.classmate.id: ()}
        details = Details("Again", Purpose.RETAKE, None, step.id, test.id, both)
        rules = assignments.Rules(clock.now() + 3600)
        self.retake = assignments.assign(school_class, "state-quiz", QuizSettings(), rules, details)
        due_dates.extend(self.retake, both, clock.now() + 7200)
        with write_transaction():
            for student_id in both:
                totals.store(self.retake.id, student_id, halves=1, asked=1)

    def _hand_out(self, *tests):
        paper = {"version": "A", "fewer_states": True, "language": "es"}
        with write_transaction():
            for test in tests:
                db.session.add(Handout(session_id=test.id, student_id=self.student.id, **paper))

    def _type_at(self, game):
        """Until both have answered a question, the student with AT_TABLE."""
        number = game.seat(self.student).number
        game.play_until(lambda table: any(asked.seat == number for asked in table.asked))
        seat = game.seat(self.student)
        submit_move(seat.match_id, replace(game.sensible_move(seat), value=AT_TABLE), seat.seq + 1)
        game.play_until(lambda table: not table.asked)


def traces_in_files(words=TRACES):
    """Those of the words that are anywhere in the database file, its WAL or its index."""
    if on_postgres():
        raw = stored_bytes(db.engine.url).lower()
    else:
        path = Path(db.engine.url.database)
        raw = b"".join(file.read_bytes() for file in path.parent.glob(f"{path.name}*")).lower()
    return {word for word in words if word.encode().lower() in raw}
