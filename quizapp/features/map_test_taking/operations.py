"""A map test as it stands for one student: starting it, going on with it, and late answers."""

from dataclasses import dataclass

from quizapp.core import audiences, due_dates, excusals, open_work
from quizapp.core.database import write_transaction
from quizapp.core.database.cache import get_or_set
from quizapp.core.due_dates import Availability
from quizapp.core.models import ClassSession, Seat, SignIn, Student
from quizapp.core.session_kinds import MAP_TEST
from quizapp.lessons.interface import Question, Refusal
from quizapp.lessons.map_test.lesson import COLLECT
from quizapp.lessons.map_test.state import Answer, Phase
from quizapp.live import play
from quizapp.live.self_paced import map_attempts, self_study
from quizapp.live.self_paced.terms import terms_of


@dataclass(frozen=True)
class LateAnswer:
    question: Question
    marked: str
    typed: str


@dataclass(frozen=True)
class Sitting:
    """One student and one map test."""

    test: ClassSession
    student: Student
    seat: Seat | None
    """Of their latest copy on a device."""
    on_paper: bool
    excused: bool

    @property
    def phase(self) -> Phase | None:
        return map_attempts.copy_of(self.seat).phase if self.seat else None

    @property
    def availability(self) -> Availability:
        return due_dates.availability(self.test, self.student.id)

    @property
    def is_open(self) -> bool:
        return self.availability is Availability.OPEN and not self.excused

    @property
    def under_way(self) -> bool:
        return self.is_open and self.phase is Phase.WRITING

    @property
    def is_graded(self) -> bool:
        return self.seat is not None and self.seat.match.finished

    @property
    def may_start(self) -> bool:
        """Whether they can begin. A copy that was collected blank is no bar to that."""
        return self.is_open and not (self.on_paper or self.is_graded or self.under_way)

    @property
    def may_hand_back(self) -> bool:
        """Whether the teacher can let them go on. They may have seen the answers by now."""
        return self.is_open and self.is_graded and not self.on_paper

    @property
    def filled(self) -> int:
        return len(map_attempts.answers_of(self.seat).typed) if self.seat else 0

    @property
    def total(self) -> int:
        return len(map_attempts.copy_of(self.seat).items) if self.seat else 0

    @property
    def late(self) -> list[LateAnswer]:
        """What their device sent after the test closed, unless a paper gives their grade."""
        if self.seat is None or self.on_paper:
            return []
        answers, questions = map_attempts.answers_of(self.seat), terms_of(self.test).quiz.questions
        return [
            LateAnswer(questions[item - 1], answers.typed.get(item, Answer()).text, answer.text)
            for item, answer in sorted(answers.late.items())
        ]


def sittings(test: ClassSession, students: list[Student]) -> list[Sitting]:
    theirs = Seat.student_id.in_([student.id for student in students])
    seats, papers = map_attempts.on_devices(test, theirs), map_attempts.papers(test, theirs)
    excused = excusals.excused_in(test)
    return [Sitting(test, s, seats.get(s.id), s.id in papers, s.id in excused) for s in students]


def sitting(test: ClassSession, student: Student) -> Sitting:
    return sittings(test, [student])[0]


def open_tests(student: Student) -> list[ClassSession]:
    """Return the map tests that are open on the student's device. A home page polls for them."""
    current = get_or_set(
        (open_tests, student.class_id), lambda: open_work.assigned(student.class_id)
    )
    due = (each for each in current if each.kind is MAP_TEST)
    return [test for test in due if due_dates.availability(test, student.id) is Availability.OPEN]


def etag(student: Student) -> str:
    """Return what changes when a test opens or closes for the student, or is handed back."""
    ids = "-".join(str(test.id) for test in open_tests(student))
    begun = ids and self_study.in_map_test(student)
    return f"{ids}-begun" if begun else ids


def start(test: ClassSession, sign_in: SignIn) -> Seat:
    """Return the seat of the student's copy. A second press, or an old page, gets the same one."""
    with write_transaction(test.class_id):
        student = self_study.free_to_start(sign_in, graded=True)
        mine = sitting(test, student)
        if mine.availability is Availability.CLOSED:
            raise Refusal("map_test_closed")
        due_dates.refuse_unless_open(test, student.id)
        if mine.excused:
            raise Refusal("map_test_excused")
        if mine.may_start:
            return map_attempts.go_on(mine.seat) if mine.seat else map_attempts.begin(test, student)
        if mine.seat is None:
            raise Refusal("map_test_on_paper")
        return mine.seat


def hand_back(test: ClassSession, student: Student) -> None:
    """Let a student go on with a graded copy. Their grade stands until they finish again."""
    with write_transaction(test.class_id):
        theirs = sitting(test, student)
        if theirs.seat and theirs.may_hand_back:
            map_attempts.go_on(theirs.seat)
        elif not theirs.under_way:
            raise Refusal("cannot_hand_back")


def hand_back_collected(test: ClassSession) -> None:
    """Let everybody go on who was still working when the test last closed."""
    with write_transaction(test.class_id):
        for theirs in sittings(test, audiences.roster(test)):
            if theirs.seat and theirs.may_hand_back and theirs.phase is Phase.COLLECTED:
                map_attempts.go_on(theirs.seat)


def count_late(test: ClassSession, student: Student) -> None:
    """Grade a collected copy again, with the answers that arrived after the test closed."""
    with write_transaction(test.class_id):
        theirs = sitting(test, student)
        if theirs.seat and theirs.late:
            play.command(map_attempts.go_on(theirs.seat).match, COLLECT)
