"""The rows in which papers are typed: filling them in, reading them, and wording their problems."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from flask_babel import gettext

from quizapp.core import excusals, marks, rosters
from quizapp.core.i18n.refusals import N_, add_messages, word
from quizapp.core.marks import Score
from quizapp.core.models import Mark
from quizapp.core.purposes import Purpose
from quizapp.features.paper_entry import notation
from quizapp.features.paper_entry.notation import Method
from quizapp.features.paper_entry.operations import ConflictError, Edit
from quizapp.features.paper_entry.piles import Paper, Pile
from quizapp.lessons.interface import Refusal, Verdict
from quizapp.lessons.quiz.paper import Entry, Version

add_messages(
    paper_no_version=N_("Choose version A or B, or clear the numbers."),
    paper_not_numbers=N_(
        "Check “%(part)s”. Type numbers from %(least)s to %(most)s, with spaces between."
    ),
    paper_not_asked=N_("“%(part)s” is not on this student's paper. Check it, and the version."),
    paper_blank_and_not=N_("Question %(number)s cannot be both blank and answered."),
    paper_not_total=N_("Type a total from 0 to %(most)s. It can end in .5."),
    paper_overtaken=N_(
        "This paper was changed in another window, to: %(saved)s. "
        "Save again to replace that with this row."
    ),
    paper_on_device=N_(
        "This student has the test on a device. Check “Use a paper instead”, or clear this row."
    ),
)

_NONE = "0"
"""A list with nothing in it, for a paper that is in."""


@dataclass(frozen=True)
class Row:
    """One student's row, as text, so that a mistake can be shown again just as it was typed."""

    paper: Paper
    name: str
    version: str
    method: str
    """Empty if the form that was sent had no such field, which means by misses."""
    text: str
    was: str
    """The paper as it was when the page was opened."""
    excused: bool = False
    device_score: Score | None = None
    replaces_device: bool = False
    problem: str = ""

    @property
    def student_id(self) -> int:
        return self.paper.student.id

    @property
    def not_counted(self) -> list[int]:
        """The items that the gradebook leaves out of a paper that is in."""
        away = [item for item, verdict in self.paper.verdicts.items() if verdict is Verdict.AWAY]
        return away if len(away) < len(self.paper.verdicts) else []


def usual_method(pile: Pile) -> Method:
    """Return the method that the page starts on. A pre-test has fewer right answers than misses."""
    entered = [paper for paper in pile.papers.values() if pile.saved(paper)]
    if 2 * sum(bool(paper.total) for paper in entered) > len(entered):
        return Method.TOTAL
    return _list_method(pile)


def _list_method(pile: Pile) -> Method:
    return Method.RIGHT if pile.session.purpose == Purpose.PRE_TEST else Method.MISSED


def rows(pile: Pile, sent: Mapping[str, str]) -> list[Row]:
    """Return the rows by surname. A student whom the form omits keeps what is saved."""
    names, excused = (
        rosters.full_names(pile.session.school_class),
        excusals.excused_in(pile.session),
    )
    copies = [paper.on_device.id for paper in pile.papers.values() if paper.on_device]
    made = marks.for_teacher(Mark.match_id.in_(copies), excused=True, every_attempt=True)
    device_scores, usual, found = made.scores(Mark.student_id), usual_method(pile), []
    for key, paper in pile.papers.items():
        saved = pile.saved(paper)
        method = usual if saved is None else Method.TOTAL if paper.total else _list_method(pile)
        row = Row(
            paper,
            names[key],
            saved.version if saved else "",
            method,
            _text(pile, paper, saved, method),
            _was(pile, paper),
            key in excused,
            device_scores.get((key,)),
        )
        found.append(_as_sent(row, sent))
    return found


def _as_sent(row: Row, sent: Mapping[str, str]) -> Row:
    fields = ("version", "by", "missed", "blank", "was", "replace")
    version, method, text, blank, was, agreed = (sent.get(f"{f}-{row.student_id}") for f in fields)
    if (version, text, blank) == (None, None, None):
        return row
    return replace(
        row,
        version=version or "",
        method=method or "",
        text=_with_blanks(text or "", blank or ""),
        was=row.was if was is None else was,
        replaces_device=bool(agreed),
    )


def _with_blanks(text: str, blank: str) -> str:
    """Add to a list the numbers in a worksheet's box for blanks."""
    blanks = [f"{part}b" for part in notation.parts_of(blank)]
    return " ".join(blanks if blanks and text.strip() in ("", _NONE) else [text, *blanks])


def _text(pile: Pile, paper: Paper, entry: Entry | None, method: Method) -> str:
    if entry is None:
        return ""
    if entry.total is not None:
        return notation.write_total(entry.total)
    return notation.write_list(entry, method, pile.layout(paper, entry.version))


def _was(pile: Pile, paper: Paper) -> str:
    """Write the saved paper as "version/misses/", with "=17.5" for the misses if it is a total."""
    saved = pile.saved(paper)
    text = _text(pile, paper, saved, Method.MISSED)
    return f"{saved.version if saved else ''}/{'=' if paper.total else ''}{text}/"


def read(pile: Pile, typed: list[Row]) -> tuple[list[Row], dict[int, Edit]]:
    """Return the rows with their problems worded, and the edits of those that have none."""
    checked, edits = [], {}
    for row in typed:
        try:
            edits[row.student_id] = _edit(pile, row)
            checked.append(row)
        except Refusal as refusal:
            checked.append(replace(row, problem=word(refusal)))
    return checked, edits


def _edit(pile: Pile, row: Row) -> Edit:
    if row.was.count("/") != 2 or row.method not in ("", *Method):
        raise Refusal("bad_request")
    was, method = _read_was(pile, row), Method(row.method or Method.MISSED)
    # Taking a paper back out needs no clearing of its numbers.
    if not row.version and (was or not row.text.strip()):
        return Edit(was, None)
    version = row.version or row.paper.printed or (Version.A if method is Method.TOTAL else "")
    is_empty = row.method and method is not Method.TOTAL and row.text.strip() == _NONE
    now = _entry(pile, row.paper, version, method, "" if is_empty else row.text)
    return Edit(was, now, row.replaces_device)


def _read_was(pile: Pile, row: Row) -> Entry | None:
    """Read the paper as it was. What the student is asked may have changed since."""
    version, text, blank = row.was.split("/")
    if not version:
        return None
    whole = replace(row.paper, items=range(1, len(pile.questions) + 1), total=None)
    if text.startswith("="):
        total = notation.read_total(text[1:], len(pile.questions))
        return replace(_entry(pile, whole, version, Method.MISSED, ""), total=total)
    was = _entry(pile, whole, version, Method.MISSED, _with_blanks(text, blank))
    layout = pile.layout(row.paper, was.version)
    return layout.entry(layout.verdicts(was))


def _entry(pile: Pile, paper: Paper, letter: str, method: Method, text: str) -> Entry:
    if letter not in tuple(Version):
        raise Refusal("paper_no_version")
    if method is Method.TOTAL:
        return Entry(Version(letter), total=notation.read_total(text, pile.out_of(paper)))
    return notation.read_list(text, method, pile.layout(paper, Version(letter)))


def with_conflicts(pile: Pile, typed: list[Row], conflict: ConflictError) -> list[Row]:
    """Tell these rows what is saved now. Saving them again then replaces it."""

    def told(row: Row) -> Row:
        if row.student_id in conflict.overtaken:
            problem = word(Refusal("paper_overtaken", saved=_described(pile, row.paper)))
            return replace(row, was=_was(pile, row.paper), problem=problem)
        if row.student_id in conflict.on_devices:
            return replace(row, problem=word(Refusal("paper_on_device")))
        return row

    return list(map(told, typed))


def _described(pile: Pile, paper: Paper) -> str:
    saved = pile.saved(paper)
    if saved is None:
        return str(gettext("Not in"))
    if saved.total is not None:
        return f"{gettext('Total')} {notation.write_total(saved.total)}"
    lists = {
        gettext("Missed"): saved.missed,
        gettext("Half credit"): saved.half,
        gettext("Blank"): saved.blank,
    }
    named = (
        f"{label} {_text(pile, paper, Entry(saved.version, positions), Method.MISSED)}"
        for label, positions in lists.items()
        if positions
    )
    return ", ".join((gettext("Version %(letter)s", letter=saved.version), *named))
