"""A map test as PDFs: copies with students' names, masters for the copier, and keys."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from flask_babel import force_locale, gettext

from quizapp.core import audiences
from quizapp.core.class_sets import Printer
from quizapp.core.i18n import facts, languages
from quizapp.core.models import ClassSession, Student
from quizapp.core.pdf.render import render
from quizapp.core.pdf.rows import Paper
from quizapp.features.map_tests import layout, maps, wording
from quizapp.features.map_tests.layout import LARGE, ORDINARY, Page, Style
from quizapp.features.map_tests.maps import Wanted
from quizapp.geography.spanish import SPANISH, spanish_name
from quizapp.lesson_ui.map_test.pages import word_bank
from quizapp.lessons.map_test.sheet import Column, Row, Sheet, Spelling, Version
from quizapp.live import titles
from quizapp.live.self_paced import handouts
from quizapp.live.self_paced.handouts import Given
from quizapp.live.self_paced.terms import sheet_of


@dataclass(frozen=True)
class _Copy:
    given: Given
    name: str = ""
    style: Style = ORDINARY
    is_key: bool = False
    any_spelling: bool = False
    excepted: tuple[str, ...] = ()
    """On a key, the names of those whose spelling never counts."""
    with_spanish: bool = False
    """Whether a key also has the answers that differ in Spanish."""


def named_copies(test: ClassSession, students: Sequence[Student], printer: Printer) -> bytes:
    """Render each student's own test. Nothing on it says that it has accommodations."""
    given = handouts.given_to_each(test, students)
    copies = [
        _Copy(
            given[s.id], s.name, LARGE if s.larger_text else ORDINARY, any_spelling=s.any_spelling
        )
        for s in students
    ]
    return _render(test, copies, printer)


def master(test: ClassSession, version: Version, printer: Printer) -> bytes:
    return _render(test, [_Copy(_plain(sheet_of(test), version))], printer)


def keys(test: ClassSession, printer: Printer) -> bytes:
    """Render both versions with their answers, laid out as the masters are."""
    spanish = any(given.language == SPANISH for given in handouts.given_to_each(test).values())
    plain = (replace(_plain(sheet_of(test), version), word_bank=False) for version in Version)
    excepted = tuple(student.name for student in audiences.roster(test) if student.any_spelling)
    copies = [_Copy(p, is_key=True, excepted=excepted, with_spanish=spanish) for p in plain]
    return _render(test, copies, printer)


def _plain(sheet: Sheet, version: Version) -> Given:
    items = sheet.items_of(sheet.states)
    return Given(sheet, version, items, sheet.word_bank, False, languages.ENGLISH, printed=False)


def _render(test: ClassSession, copies: Sequence[_Copy], printer: Printer) -> bytes:
    shared: dict[Wanted, int] = {}  # Many pages have one map, and give its place in this.
    filled = []
    for copy in copies:
        with force_locale(copy.given.language):
            filled.append(_for_template(test, copy, printer.paper, shared))
    return render(
        "map_tests/paper",
        printer.paper,
        heading=titles.heading_of(test),
        copies=filled,
        maps=maps.numbered_maps(tuple(shared)),
        two_sided=printer.two_sided,
    )


def _for_template(
    test: ClassSession, copy: _Copy, paper: Paper, shared: dict[Wanted, int]
) -> dict[str, object]:
    """Return one copy in the current language. Only a key's holds answers beside their numbers."""
    given, style, sheet = copy.given, copy.style, copy.given.sheet
    is_halved = given.fewer_states and {*given.items} <= {*sheet.items_of(sheet.fewer_states)}
    studied = sheet.fewer_states if is_halved and not sheet.studied_half else sheet.states
    spelling = Spelling.CLOSE if copy.any_spelling else sheet.spelling
    pages = []
    for page in layout.pages(sheet, given.rows, studied, style):
        bank = {} if style.is_large else _bank_beside(page, given)
        longest = max(map(len, bank.values()), default=0)
        sizes = layout.measures(sheet, len(page.rows), longest, style, paper)
        wanted = Wanted(sizes.map_size, page.shown, style.tag)
        asked = {cell.column for row in page.rows for cell in row.cells}
        pages.append(
            {
                "directions": _rule(copy) if copy.is_key else wording.directions(asked, spelling),
                "map": shared.setdefault(wanted, len(shared)),
                "rows": [_row(row, copy) for row in page.rows],
                "bank": word_bank(bank),
                "sizes": sizes,
            }
        )
    return {
        "title": titles.title_of(test),
        "name": copy.name,
        "version": given.version,
        "language": given.language,
        "is_key": copy.is_key,
        "style": style,
        "words": wording.labels(),
        "headings": [str(wording.COLUMNS[column]) for column in layout.columns_of(sheet)],
        "pages": pages,
        "bank_apart": word_bank(given.bank if style.is_large else {}),
    }


def _bank_beside(page: Page, given: Given) -> dict[Column, tuple[str, ...]]:
    """Return the word bank, without the words of a half of the map that is on another page."""
    elsewhere = set(given.sheet.states) - page.shown
    is_whole = len(given.sheet.states) <= ORDINARY.max_rows
    return {
        column: tuple(w for w in words if is_whole or w not in map(column.answer, elsewhere))
        for column, words in given.bank.items()
    }


def _row(row: Row, copy: _Copy) -> dict[str, object]:
    cells = [_cell(row, column, copy) for column in layout.columns_of(copy.given.sheet)]
    return {"number": row.number, "postal": row.postal, "cells": cells}


def _cell(row: Row, column: Column, copy: _Copy) -> dict[str, str]:
    answer = column.answer(row.postal)
    if row.cell(column) is None:
        is_given = column is Column.STATE
        return {"kind": "given", "text": facts.place(answer)} if is_given else {"kind": "skipped"}
    if not copy.is_key:
        return {"kind": "empty"}
    in_spanish = spanish_name(answer) if copy.with_spanish else answer
    return {"kind": "answer", "text": answer, "also": "" if in_spanish == answer else in_spanish}


def _rule(copy: _Copy) -> str:
    """Tell whoever checks the papers what a misspelling earns."""
    rules = {
        Spelling.CLOSE: gettext("A misspelling gets full credit, unless it names another place."),
        Spelling.HALF: gettext("A misspelling gets half credit, unless it names another place."),
        Spelling.EXACT: gettext("A misspelling gets no credit."),
    }
    spelling = copy.given.sheet.spelling
    if spelling is Spelling.CLOSE or not copy.excepted:
        return str(rules[spelling])
    but = gettext("Spelling never counts for %(names)s.", names=facts.listed(copy.excepted))
    return f"{rules[spelling]} {but}"
