"""Score sheets: a lesson's for the teacher, its page for each student, and a board game's."""

from collections.abc import Collection, Sequence

from flask_babel import gettext

from quizapp.core.marks import Score
from quizapp.core.pdf.maps.layout import PrintedMap, printed_map
from quizapp.core.pdf.render import render
from quizapp.core.pdf.rows import Heading, Paper
from quizapp.features.results import map_tables, own_questions
from quizapp.features.results.game_sheets import PlayerPage, TableRow
from quizapp.features.results.operations import (
    MISSES,
    Item,
    SessionResult,
    StudentResult,
    with_excusal,
)
from quizapp.features.results.own_questions import Effort
from quizapp.geography import states
from quizapp.lessons.interface import Verdict
from quizapp.lessons.map_test.sheet import Column
from quizapp.live.self_paced.attempts import Progress

# Each height of map in pt, and how many corrections a page must list before it may need that one.
_MAP_HEIGHTS = {340: 0, 240: 5, 170: 15}
_MAX_IN_A_REGION = 15
_ROUTE_MAP = (420, 272)
_MAX_HARD_TOPICS = 15


def class_sheet(heading: Heading, result: SessionResult, paper: Paper) -> bytes:
    """Render every student's score, a student-by-question grid, and how each question went."""
    if result.columns:
        return _map_test_sheet(heading, result, paper)
    questions = [_question(item) | _earned(item.score) for item in result.items]
    students = [
        _score(student, student.name, result.on_paper)
        | {"verdicts": [line.verdict if line.asked else None for line in student.lines]}
        for student in result.students
    ]
    return render(
        "results/class_sheet", paper, heading=heading, questions=questions, students=students
    )


def _map_test_sheet(heading: Heading, result: SessionResult, paper: Paper) -> bytes:
    """Render every student's score in each column, and how each state went, the hardest first."""

    def cell(item: Item | None) -> dict[str, object] | None:
        return _question(item) | _earned(item.score) if item else None

    rows = [
        {"name": states()[state.postal].name, "percent": state.score.percent}
        | {"cells": [cell(state.items.get(column)) for column in result.columns]}
        for state in map_tables.hardest_first(map_tables.by_state(result))
    ]
    students = [
        _score(student, student.name, on_paper=True)
        | {"columns": list(map(_earned, map_tables.by_column(student, result.columns)))}
        | {"to_practice": map_tables.to_practice(student)}
        for student in result.students
    ]
    sheet = {"columns": result.columns, "states": rows, "percent": result.score.percent}
    return render("results/map_test_sheet", paper, heading=heading, students=students, **sheet)


def effort_sheet(heading: Heading, efforts: Sequence[Effort], paper: Paper) -> bytes:
    """Render what each student did with their own questions, and what the class found hardest."""
    students = [
        {
            "name": with_excusal(effort.result.name, effort.result.excused),
            **_earned(effort.result.score),
            "came": effort.came,
            "fixed": len(effort.fixed),
            "to_practice": own_questions.states_to_practice(effort),
        }
        for effort in efforts
    ]
    topics = own_questions.hardest(efforts)[:_MAX_HARD_TOPICS]
    return render("results/effort_sheet", paper, heading=heading, students=students, topics=topics)


def student_pages(
    heading: Heading, result: SessionResult, paper: Paper, about: Collection[str] = ()
) -> bytes:
    """Render exactly one page for each student, which names nobody else.

    The map zooms to the states that the quiz is `about`, if it is not about all 50.
    """
    pages = [
        _score(student, student.own_name, result.on_paper or bool(student.version))
        | _review(student)
        | {"table": _table(student) if result.columns else None}
        for student in result.students
    ]
    asked = {item.question.postal for item in result.items} - {""}
    shown = asked.union(about) if about else set()
    most = max((one.score.asked - one.score.right for one in result.students), default=0)
    if result.columns:
        most = len(asked)  # Its table lists every state.
    maps = [_review_map(height, shown) for height, least in _MAP_HEIGHTS.items() if most >= least]
    return render("results/student_pages", paper, heading=heading, maps=maps, students=pages)


def game_sheet(
    heading: Heading, tables: Sequence[TableRow], players: Sequence[PlayerPage], paper: Paper
) -> bytes:
    """Render the tables' standings, if any are given, and then one page for each player."""
    drawn = printed_map(_ROUTE_MAP) if any(player.ledger.route for player in players) else None
    return render(
        "results/game_sheet", paper, heading=heading, map=drawn, tables=tables, players=players
    )


def _review_map(height: int, shown: Collection[str]) -> PrintedMap:
    """Lay out a map with room for a mark on each state, and for its postal code if it is large."""
    is_region = 0 < len(shown) <= _MAX_IN_A_REGION
    tall = min(max(height / (24 if is_region else 35), 8), 12)
    wide = tall * (2.1 if is_region or height >= 240 else 1)
    return printed_map((1.5 * height, height), shown, label=(wide, tall))


def _question(item: Item) -> dict[str, object]:
    return {
        "number": item.number,
        "postal": item.question.postal,
        "text": item.text,
        "answer": item.question.answer,
        "thrown_out": item.thrown_out,
    }


def _earned(score: Score) -> dict[str, object]:
    return {"right": score.points, "asked": score.asked}


def _score(student: StudentResult, name: str, on_paper: bool) -> dict[str, object]:
    return {
        "name": _with_status(student, name, on_paper),
        **_earned(student.score),
        "total_only": student.total_only,
        "unanswered": student.score.unanswered,
        "away": student.away if student.progress is Progress.DONE else 0,
        "percent": student.score.percent,
        "cards": student.points,
        "version": student.version if on_paper else None,
    }


def _with_status(student: StudentResult, name: str, on_paper: bool) -> str:
    if student.excused or student.progress is Progress.DONE:
        return with_excusal(name, student.excused)
    if student.progress is Progress.NOT_STARTED and on_paper:
        return str(gettext("%(name)s (no grade yet)", name=name))
    if student.progress is Progress.NOT_STARTED:
        return str(gettext("%(name)s (not started)", name=name))
    return str(gettext("%(name)s (unfinished)", name=name))


def _review(student: StudentResult) -> dict[str, object]:
    """Sort a student's questions by verdict, numbered as the student saw them."""
    lines = student.own_lines
    right = [line.item.question for line in lines if line.verdict in (Verdict.RIGHT, Verdict.HALF)]
    missed = [line for line in lines if line.verdict in MISSES]
    # A state that was asked about twice is still to practice if either answer was missed.
    marks = {question.postal: "right" for question in right}
    marks |= {line.item.question.postal: "wrong" for line in missed}
    marks.pop("", None)  # A teacher's own question may be about no state.
    return {
        "marks": marks,
        "known": [
            {"state": states()[q.postal].name if q.postal else q.answer, "answer": q.answer}
            for q in right
        ],
        "corrections": [
            _question(line.item)
            | {"number": line.number, "verdict": line.verdict, "given": line.given}
            for line in lines
            if line.verdict in (*MISSES, Verdict.HALF)
        ],
        "not_counted": [line.number for line in lines if line.verdict is Verdict.AWAY],
        "thrown_out": [line.number for line in lines if line.verdict is Verdict.THROWN_OUT],
    }


def _table(student: StudentResult) -> dict[str, object]:
    """Lay out a student's map test as it was given, with the right answer in each cell."""
    rows: dict[int, dict[str, object]] = {}
    for line in student.own_lines:
        question = line.item.question
        row = {"number": line.number, "name": states()[question.postal].name}
        given = "" if line.verdict is Verdict.RIGHT else line.given
        cell = {"verdict": line.verdict, "answer": question.answer, "given": given}
        rows.setdefault(line.number, row)[line.item.column] = cell
    asked = {Column.STATE, *(line.item.column for line in student.own_lines)}
    return {"columns": [c for c in Column if c in asked], "rows": list(rows.values())}
