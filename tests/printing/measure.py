"""Writes one printable for a made-up class, and reports the time and memory that it took."""

import argparse
import random
import resource
import time
from pathlib import Path

from quizapp.core.pdf.rows import AnswerRow, Heading, Paper, QuestionRow, StudentRow
from quizapp.features.results import quiz_pdf
from quizapp.geography import states


def made_up_student(number, questions):
    verdicts = random.Random(number).choices(["right", "wrong"], [7, 3], k=len(questions))
    answers = tuple(
        AnswerRow(question.number, verdict, "North Dakota")
        for question, verdict in zip(questions, verdicts, strict=True)
    )
    right, asked = verdicts.count("right"), len(questions)
    percent = round(100 * right / asked) if asked else None
    return StudentRow(f"Student {number}", right, asked, 0, 0, percent, right, answers)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("printable", choices=["class_sheet", "student_pages"])
    parser.add_argument("students", type=int)
    parser.add_argument("questions", type=int)
    parser.add_argument("output", type=Path)
    args = parser.parse_args()

    questions = [
        QuestionRow(number, postal, f"Which state has {state.capital} as its capital?", state.name)
        for number, (postal, state) in enumerate(list(states().items())[: args.questions], 1)
    ]
    students = [made_up_student(number, questions) for number in range(1, args.students + 1)]
    heading = Heading("State Quiz", "Room 12", "December 25, 2026")

    start = time.perf_counter()
    pdf = getattr(quiz_pdf, args.printable)(heading, questions, students, Paper.LETTER)
    seconds = time.perf_counter() - start
    args.output.write_bytes(pdf)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024  # Linux counts in KiB.
    print(f"{seconds:.1f} s, {len(pdf) / 1e6:.1f} MB file, {peak / 1e6:.0f} MB peak memory")


if __name__ == "__main__":
    main()
