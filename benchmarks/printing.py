"""Writes one printable for a made-up class, and reports the time and memory that it took.

Run it as `python -m benchmarks.printing PRINTABLE STUDENTS QUESTIONS OUTPUT`.
"""

import argparse
import random
import resource
import time
from collections import Counter
from pathlib import Path

from quizapp.core.marks import Score
from quizapp.core.pdf.rows import Heading, Paper
from quizapp.features.results import pdf as score_sheets
from quizapp.features.results.operations import Item, Line, SessionResult, StudentResult
from quizapp.geography import states
from quizapp.lessons.interface import AnswerMode, Question, Skill, Verdict
from quizapp.lessons.kinds.registry import OWN_TEXT


def made_up_result(students, questions):
    grid = [
        random.Random(number).choices([Verdict.RIGHT, Verdict.WRONG], [7, 3], k=questions)
        for number in range(1, students + 1)
    ]
    items = []
    for index, state in enumerate(list(states().values())[:questions]):
        text = f"Which state has {state.capital} as its capital?"
        question = Question(
            OWN_TEXT, (text,), state.name, state.postal, Skill.OWN, AnswerMode.TYPED
        )
        score = Score.counted(Counter(row[index] for row in grid))
        items.append(Item(index + 1, question, "state-quiz", score, thrown_out=False))
    results = []
    for number, row in enumerate(grid, 1):
        lines = tuple(Line(item, "North Dakota", row[i], i + 1) for i, item in enumerate(items))
        name, score = f"Student {number}", Score.counted(Counter(line.verdict for line in lines))
        results.append(StudentResult(number, name, name, score, score.right, lines))
    return SessionResult(tuple(items), tuple(results), Score(), removed=0)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("printable", choices=["class_sheet", "student_pages"])
    parser.add_argument("students", type=int)
    parser.add_argument("questions", type=int)
    parser.add_argument("output", type=Path)
    args = parser.parse_args()

    result = made_up_result(args.students, args.questions)
    heading = Heading("State Quiz", "Room 12", "December 25, 2026")

    start = time.perf_counter()
    pdf = getattr(score_sheets, args.printable)(heading, result, Paper.LETTER)
    seconds = time.perf_counter() - start
    args.output.write_bytes(pdf)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024  # Linux counts in KiB.
    print(f"{seconds:.1f} s, {len(pdf) / 1e6:.1f} MB file, {peak / 1e6:.0f} MB peak in Typst")


if __name__ == "__main__":
    main()
