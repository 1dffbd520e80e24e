"""A quiz's results on paper: one sheet for the teacher, one page for each student."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from quizapp.core.pdf.render import render
from quizapp.core.pdf.rows import (
    COUNTED,
    MISSED,
    AnswerRow,
    Heading,
    Paper,
    QuestionRow,
    StudentRow,
)
from quizapp.core.pdf.us_map import us_map
from quizapp.geography import states


@dataclass(frozen=True)
class PaperRow(StudentRow):
    """A worksheet's result. It shows a version in place of cards, and that version's numbers."""

    version: str
    """Empty if none was handed in."""
    numbers: Mapping[int, int]
    """What each question's number was on the student's own paper."""


def class_sheet(
    heading: Heading, questions: Sequence[QuestionRow], students: Sequence[StudentRow], paper: Paper
) -> bytes:
    """Every student's score, a student-by-question grid, and how each question went."""
    grid = [[answer.verdict for _, answer in _paired(questions, student)] for student in students]
    return render(
        "results/class_sheet",
        paper,
        heading=heading,
        questions=[
            {**vars(question), **_tally([row[column] for row in grid])}
            for column, question in enumerate(questions)
        ],
        students=[
            {**_score(student), "verdicts": row}
            for student, row in zip(students, grid, strict=True)
        ],
    )


def student_pages(
    heading: Heading, questions: Sequence[QuestionRow], students: Sequence[StudentRow], paper: Paper
) -> bytes:
    """Exactly one page for each student, in the order given, that names nobody else."""
    return render(
        "results/student_pages",
        paper,
        heading=heading,
        map=us_map(),
        students=[_student_page(questions, student) for student in students],
    )


def _student_page(questions: Sequence[QuestionRow], student: StudentRow) -> dict[str, object]:
    pairs = _paired(questions, student)
    if isinstance(student, PaperRow):
        pairs = [(q, replace(answer, number=student.numbers[q.number])) for q, answer in pairs]
        pairs.sort(key=lambda pair: pair[1].number)
    right = [question for question, answer in pairs if answer.verdict == "right"]
    missed = [(question, answer) for question, answer in pairs if answer.verdict in MISSED]
    return {
        **_score(student),
        # A state that was asked about twice is still to practice if either answer was missed.
        "marks": {question.postal: "right" for question in right if question.postal}
        | {question.postal: "wrong" for question, _ in missed if question.postal},
        "known": [{"state": _subject(question), "answer": question.answer} for question in right],
        "corrections": [{**vars(question), **vars(answer)} for question, answer in missed],
        "not_counted": [answer.number for _, answer in pairs if answer.verdict == "away"],
        "thrown_out": [answer.number for _, answer in pairs if answer.verdict == "thrown_out"],
    }


def _subject(question: QuestionRow) -> str:
    """A teacher's own question may be about no state."""
    return states()[question.postal].name if question.postal else question.answer


def _paired(
    questions: Sequence[QuestionRow], student: StudentRow
) -> list[tuple[QuestionRow, AnswerRow]]:
    if sorted(row.number for row in student.answers) != sorted(row.number for row in questions):
        raise ValueError("Each student needs exactly one AnswerRow for each question")
    answers = {answer.number: answer for answer in student.answers}
    return [(question, answers[question.number]) for question in questions]


def _score(student: StudentRow) -> dict[str, object]:
    """`version` is None unless the quiz was on paper."""
    shown = {k: value for k, value in vars(student).items() if k not in ("answers", "numbers")}
    return {"version": None, **shown}


def _tally(verdicts: Sequence[str]) -> dict[str, object]:
    return {
        "right": verdicts.count("right"),
        "asked": sum(verdict in COUNTED for verdict in verdicts),
        "thrown_out": "thrown_out" in verdicts,
    }
