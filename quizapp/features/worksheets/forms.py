"""A worksheet's settings form, and the rows of the grid in which its marks are typed."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from flask import abort, request
from flask_babel import gettext

from quizapp.core import access, excusals, rosters
from quizapp.core.i18n.refusals import N_, add_messages, word
from quizapp.core.models import ClassSession, SchoolClass
from quizapp.features.worksheets import operations, paper_marks
from quizapp.features.worksheets.paper_marks import Edit
from quizapp.lesson_ui.quiz.forms import QuizForm
from quizapp.lesson_ui.registry import PAGES
from quizapp.lessons.interface import Refusal
from quizapp.lessons.quiz.paper import Entry, Version
from quizapp.live import sessions

add_messages(
    paper_no_version=N_("Choose version A or B, or clear the numbers."),
    paper_not_numbers=N_("Type question numbers from 1 to %(most)s, with spaces between."),
    paper_missed_and_blank=N_("Question %(number)s cannot be both missed and blank."),
    paper_overtaken=N_(
        "This paper was changed in another window, to: %(saved)s. "
        "Save again to replace that with this row."
    ),
)

_SEPARATORS = re.compile(r"[\s,;.]+")  # Some number pads have only a point or a comma.
_RUN = re.compile(r"([0-9]{1,3})(?:-([0-9]{1,3}))?")


@dataclass(frozen=True)
class Row:
    """One student's row, as text, so that a mistake can be shown again just as it was typed."""

    student_id: int
    name: str
    version: str
    missed: str
    blank: str
    was: str
    """The three fields as they were when the page was opened."""
    not_counted: Mapping[Version, str]
    """The questions that the gradebook leaves out of this paper, in each version's numbers."""
    excused: bool
    problem: str = ""


def settings_form(school_class: SchoolClass, key: str) -> QuizForm:
    """Return a quiz's own settings form, or abort with 404 if the lesson is no quiz."""
    states = request.args.get("states", "all")
    if key not in operations.QUIZZES:
        abort(404)
    form = PAGES[key].form(access.teacher(), school_class=school_class, states=states)
    assert isinstance(form, QuizForm)
    form.suggest_states(sessions.recent_states(school_class))
    return form


def rows(worksheet: ClassSession, sent: Mapping[str, str]) -> list[Row]:
    """Return the grid's rows by surname. A student whom the form omits keeps what is saved."""
    entries, names = paper_marks.entries(worksheet), rosters.full_names(worksheet.school_class)
    sheets, left_out = operations.sheets_of(worksheet), paper_marks.not_counted(worksheet)
    excused, found = excusals.excused_in(worksheet), []
    for student in rosters.roster(worksheet.school_class):
        saved = _written(entries.get(student.id))
        keys = [f"{field}-{student.id}" for field in ("version", "missed", "blank")]
        typed = [sent.get(key, "") for key in keys] if any(key in sent for key in keys) else saved
        version, missed, blank = typed
        was = sent.get(f"was-{student.id}", "/".join(saved))
        items, name = left_out.get(student.id, ()), names[student.id]
        skipped = {v: _spaced([sheets.numbers(v)[item] for item in items]) for v in Version}
        found.append(
            Row(student.id, name, version, missed, blank, was, skipped, student.id in excused)
        )
    return found


def overtaken(worksheet: ClassSession, typed: list[Row], student_ids: Collection[int]) -> list[Row]:
    """Tell these rows what is saved now. Saving them again then replaces it."""
    entries = paper_marks.entries(worksheet)

    def told(row: Row) -> Row:
        saved = _written(entries.get(row.student_id))
        problem = word(Refusal("paper_overtaken", saved=_described(*saved)))
        return replace(row, was="/".join(saved), problem=problem)

    return [told(row) if row.student_id in student_ids else row for row in typed]


def _described(version: str, missed: str, blank: str) -> str:
    parts = (
        gettext("Version %(letter)s", letter=version) if version else gettext("Not in"),
        missed and f"{gettext('Missed')} {missed}",
        blank and f"{gettext('Blank')} {blank}",
    )
    return ", ".join(filter(None, parts))


def read(typed: list[Row], most: int) -> tuple[list[Row], dict[int, Edit]]:
    """Return the rows with their problems worded, and the edits of those that have none."""
    checked, edits = [], {}
    for row in typed:
        try:
            edits[row.student_id] = _edit(row, most)
            checked.append(row)
        except Refusal as refusal:
            checked.append(replace(row, problem=word(refusal)))
    return checked, edits


def _written(entry: Entry | None) -> list[str]:
    if entry is None:
        return ["", "", ""]
    return [entry.version, _spaced(entry.missed), _spaced(entry.blank)]


def _spaced(numbers: Collection[int]) -> str:
    return " ".join(map(str, sorted(numbers)))


def _edit(row: Row, most: int) -> Edit:
    if row.was.count("/") != 2:
        raise Refusal("bad_request")
    version, missed, blank = row.was.split("/")
    was = _entry(version, missed, blank, most)
    if was and not row.version:  # Taking a paper back out needs no clearing of its numbers.
        return Edit(was, None)
    return Edit(was, _entry(row.version, row.missed, row.blank, most))


def _entry(version: str, missed: str, blank: str, most: int) -> Entry | None:
    if not (version or missed.strip() or blank.strip()):
        return None
    if version not in tuple(Version):
        raise Refusal("paper_no_version")
    entry = Entry(Version(version), _numbers(missed, most), _numbers(blank, most))
    if both := entry.missed & entry.blank:
        raise Refusal("paper_missed_and_blank", number=min(both))
    return entry


def _numbers(text: str, most: int) -> frozenset[int]:
    """Parse question numbers, such as "2 5, 8-10", or refuse."""
    found: set[int] = set()
    for part in filter(None, _SEPARATORS.split(text)):
        run = _RUN.fullmatch(part)
        first, last = (int(run[1]), int(run[2] or run[1])) if run else (0, 0)
        if not 1 <= first <= last <= most:
            raise Refusal("paper_not_numbers", most=most)
        found.update(range(first, last + 1))
    return frozenset(found)
