"""The preview of a class list. Its form carries all of its state, so nothing is stored early."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

import msgspec
from flask import abort, flash, request
from flask_babel import gettext, ngettext

from quizapp.core import names, rosters
from quizapp.core.forms import Form
from quizapp.core.i18n.refusals import word
from quizapp.core.models import SchoolClass
from quizapp.core.names import Name
from quizapp.features.roster_import import matching, messages, opening, operations
from quizapp.features.roster_import.class_list import Columns, Table
from quizapp.features.roster_import.forms import ListForm
from quizapp.features.roster_import.matching import Change, Entry, Known, Match
from quizapp.features.roster_import.reading import Line, first_repeat, read, refuse_shared_numbers
from quizapp.lessons.interface import Refusal

_MAX_SKIPPED_SHOWN = 100
# With more, a line lists the whole class only when asked: an old laptop could not show the page.
_MAX_OPTIONS = 5000
_NEW, _PUT_BACK, _SOMEBODY_ELSE = "new-after-", "put-back-", "somebody-else"


class Item(NamedTuple):
    """A line as the teacher has it now."""

    key: int
    line: Line
    ticked: bool
    wants_everyone: bool = False
    """The teacher has asked to pick this line's child from the whole class."""


class Menu(NamedTuple):
    """What a line's "Who is this?" menu can offer."""

    students: list[Known]
    labels: dict[int, str]
    """By id, as on the class page, which tells two of one name apart."""
    is_short: bool
    new: str
    put_back: str = _PUT_BACK
    somebody_else: str = _SOMEBODY_ELSE


@dataclass
class Preview:
    """A list as it was read, with the teacher's corrections, and its page."""

    school_class: SchoolClass | None
    table: Table
    is_pasted: bool = False
    wants_saving: bool = False

    def __post_init__(self) -> None:
        self.reading = read(self.table)
        self.is_too_long = len(self.reading.entries) > rosters.MAX_STUDENTS
        items = [Item(key, line, not line.skip) for key, line in enumerate(self.reading.lines)]
        taken = [] if self.is_too_long else [item for item in items if item.ticked]
        skipped = [item for item in items if not item.ticked][:_MAX_SKIPPED_SHOWN]
        self.items = sorted([*taken, *skipped])

    @classmethod
    def of_list(cls, form: ListForm, school_class: SchoolClass | None) -> "Preview":
        """Return the preview of the form's file, or else of its pasted names."""
        if not form.file.data:
            return cls(school_class, opening.open_text(form.text("names")), is_pasted=True)
        if form.text("names").strip():
            raise Refusal("list_and_file")
        return cls(school_class, opening.open_file(form.file.data.read()))

    @classmethod
    def as_posted(cls, school_class: SchoolClass | None) -> "Preview":
        """Return the preview that was sent back. With other columns it is read afresh, unsaved."""
        try:
            table = msgspec.json.decode(request.form["table"], type=Table)
        except msgspec.DecodeError:
            abort(400)
        name, surname, number = (_picked(table, part) for part in ("name", "surname", "number"))
        columns = Columns(name, surname, number, table.columns.backwards and surname is None)
        action = request.form.get("action")
        if action == "swap":
            columns = columns.swapped()
        preview = cls(school_class, replace(table, columns=columns))
        if columns == table.columns:
            preview.items = list(map(_corrected, preview.items))
            picking = any(item.wants_everyone and item.ticked for item in preview.items)
            preview.wants_saving = action == "save" and not picking
            if action == "agree":
                preview._take_suggestions()
        return preview

    def needs_a_look(self) -> bool:
        """Return whether to show it. Only plain names, pasted into an empty class, skip that."""
        has_students = bool(self.school_class and self.school_class.students)
        return has_students or self.is_too_long or not (self.is_pasted and self.reading.is_plain)

    def entries(self) -> list[Entry]:
        """Return what is to be saved, or refuse the first line that cannot be."""
        lines = [_checked(item.line) for item in self.items if item.ticked]
        if not lines:
            raise Refusal("list_nobody_ticked")
        refuse_shared_numbers(lines)
        if pair := first_repeat(lines, lambda entry: entry.same_as):
            raise Refusal("list_same_child_twice", line=pair[0].line, other=pair[1].line)
        return [line.entry for line in lines]

    def _matches(self) -> dict[int, Match]:
        ticked = {item.key: item.line.entry for item in self.items if item.ticked}
        found = matching.match(list(ticked.values()), operations.known_students(self.school_class))
        return dict(zip(ticked, found, strict=True))

    def _take_suggestions(self) -> None:
        agreed = _suggestions(self._matches())
        for index, item in enumerate(self.items):
            if item.key in agreed:
                entry = item.line.entry._replace(same_as=agreed[item.key].id)
                self.items[index] = item._replace(line=item.line._replace(entry=entry))

    def page(self, form: Form) -> tuple[str, int]:
        """Render the preview."""
        matches = self._matches()
        changes = [match.change for match in matches.values()]
        present = len(rosters.roster(self.school_class)) if self.school_class else 0
        undecided = sum(bool(match.lookalikes) for match in matches.values())
        size = present + changes.count(Change.NEW) + changes.count(Change.RESTORED) - undecided
        known = operations.known_students(self.school_class)
        return form.page(
            "roster_import/preview.html",
            preview=self,
            school_class=self.school_class,
            carried=msgspec.json.encode(self.table).decode(),
            matches=matches,
            groups=self._groups(matches),
            suggestions=len(_suggestions(matches)),
            menu=Menu(
                sorted(known, key=lambda s: (s.removed, names.sort_key(str(s.name)), s.id)),
                labels=rosters.full_names(self.school_class) if self.school_class else {},
                is_short=len(known) * len(self.items) <= _MAX_OPTIONS,
                new=f"{_NEW}{max((student.id for student in known), default=0)}",
            ),
            counts={change.value: changes.count(change) for change in Change},
            problem=None if form.errors else self._problem(size),
            messages=messages,
        )

    def _groups(self, matches: dict[int, Match]) -> dict[str, list[Item]]:
        """Return the lines under each of the page's headings."""
        groups: dict[str, list[Item]] = {"check": [], "change": [], "same": [], "skipped": []}
        for item in self.items:
            groups[_group(item, matches.get(item.key))].append(item)
        return groups

    def _problem(self, size: int) -> str | None:
        """Return why the list could not be saved as it stands, in a class of `size`."""
        most = rosters.MAX_STUDENTS
        try:
            if self.is_too_long:
                raise Refusal("list_too_long", count=len(self.reading.entries), most=most)
            if size > most:
                raise Refusal("list_overfills", count=size, most=most)
            if self.table.columns.name is None:
                raise Refusal("list_which_column")
            self.entries()
        except Refusal as refusal:
            return word(refusal)
        return None


def announce(changes: list[Change]) -> None:
    """Flash what saving a list did."""
    if added := changes.count(Change.NEW) + changes.count(Change.RESTORED):
        flash(ngettext("Added %(num)s student.", "Added %(num)s students.", added))
    if updated := changes.count(Change.UPDATED):
        flash(ngettext("Updated %(num)s student.", "Updated %(num)s students.", updated))
    if same := changes.count(Change.SAME):
        flash(gettext("Already in the class: %(n)s.", n=same))
    if removed := changes.count(Change.STILL_REMOVED):
        flash(gettext("Removed earlier, and not put back: %(n)s.", n=removed))


def _group(item: Item, match: Match | None) -> str:
    if match is None:
        return "skipped" if item.line.skip else "change"
    is_doubtful = match.lookalikes or match.displaced or match.change is Change.STILL_REMOVED
    if is_doubtful or match.chosen or item.wants_everyone:
        return "check"
    if item.line.skip:
        return "skipped"
    return "change" if match.changes_something else "same"


def _suggestions(matches: dict[int, Match]) -> dict[int, Known]:
    """Return by line the student who it is likely to be, unless another line could be too."""
    wanted = Counter(student for match in matches.values() for student in match.lookalikes)
    return {key: one for key, m in matches.items() if (one := m.likely) and wanted[one] == 1}


def _picked(table: Table, part: str) -> int | None:
    offered = {"": None} | {str(index): index for index in range(len(table.headings))}
    value = request.form[f"{part}_column"]
    return offered[value] if value in offered else abort(400)


def _corrected(item: Item) -> Item:
    first, surname, number = (
        names.tidy(request.form.get(f"{part}-{item.key}", "")[:1000])
        for part in ("first", "surname", "number")
    )
    who, foreseen = request.form.get(f"same-{item.key}", ""), request.form.get(f"seen-{item.key}")
    entry = Entry(
        Name(first, surname),
        number,
        same_as=_id(who.removeprefix(_PUT_BACK)),
        put_back=who.startswith(_PUT_BACK),
        new_after=_id(who.removeprefix(_NEW)) if who.startswith(_NEW) else None,
        foreseen=None if foreseen is None else frozenset(foreseen.split()),
    )
    ticked = f"use-{item.key}" in request.form
    return Item(item.key, item.line._replace(entry=entry), ticked, who == _SOMEBODY_ELSE)


def _id(text: str) -> int | None:
    return int(text) if re.fullmatch(r"[0-9]{1,18}", text) else None


def _checked(line: Line) -> Line:
    try:
        names.checked_name(line.entry.name)
        names.checked_number(line.entry.number)
    except Refusal:
        raise Refusal(
            "list_bad_line",
            line=line.line,
            letters=names.MAX_NAME_LENGTH,
            digits=names.MAX_NUMBER_LENGTH,
        ) from None
    return line._replace(skip=None)
