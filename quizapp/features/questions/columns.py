"""What the headings of a question file mean, and how a row under them becomes a question."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from quizapp.core.table_reader import UNSHOWABLE, Row
from quizapp.features.questions import operations
from quizapp.features.questions.operations import Entry
from quizapp.geography.text import words
from quizapp.lessons.interface import Refusal


class Column(Enum):
    """What a column holds."""

    QUESTION = auto()
    ANSWER = auto()
    """The right answer or, beside choices, the key that points to it."""
    WRONG = auto()
    CHOICE = auto()
    """One of several, among which the answer is."""
    ALSO = auto()
    TOPIC = auto()
    IS_STATE = auto()


# Tried in this order against a heading's words.
_HEADINGS = {
    Column.IS_STATE: r"(the )?(answer )?is (it |(the )?answer )?(a )?state( yes( or)? no| y n)?",
    Column.WRONG: r"(wrong|incorrect|distractor|decoy)s?( ?\w++){0,2}",
    Column.ALSO: r"(also|alternat\w+|other|accept\w*)( ?\w++){0,3}",
    Column.CHOICE: r"(answer|choice|option) ?[\da-f]( max .*)?|[a-f]|(choice|option)s?",
    Column.ANSWER: r"(right|correct) ?(answers?|choice|option)?( s\b.*)?|answers?( key)?|key",
    Column.QUESTION: r"(question|prompt|clue)s? ?(text)?( max .*)?",
    Column.TOPIC: r"topics?|category|unit|subject",
}
_MAX_COLUMNS = 100
_REMARK = re.compile(r"[(\[\uff08].*| - .*|\boptional$|(?<=answer) (#|number)$", re.IGNORECASE)
# Kahoot's, Blooket's and Quizizz's templates all have a timer.
_KEY_IS_A_POSITION = re.compile(r"time (limit|in seconds)|correct answer ?(\(s\)|#|number)", re.I)
_NOT_CONTENT = re.compile(r"time\b.*|(question)? ?(type|no|number)?")
_TYPED = re.compile(r"typing|fill.in.the.blanks?|(type|typed|short) answer", re.IGNORECASE)
_INSTRUCTION = re.compile(r"\((required|optional)\b", re.IGNORECASE)
_LABEL = re.compile(r"(?:answer |choice |option )?\(?([1-9a-j])(?:\.0+|[.)])?")
_HEADING_LABEL = re.compile(r"(?:wrong |incorrect )?(?:answer|choice|option)? ?([1-9a-f])\b")
_BOLD = re.compile(r"^\*\*(.+)\*\*$")
_YES_OR_NO = {
    "": None,
    **dict.fromkeys(("yes", "y", "true", "1", "x", "si", "sí", "✓"), True),
    **dict.fromkeys(("no", "n", "false", "0"), False),
}


def columns_of(row: Row) -> dict[int, Column]:
    """Return what each column holds, or nothing if the row is not a row of headings.

    A remark such as "(Optional)" is ignored, unless it is all that tells two headings apart.
    """
    cells = dict(enumerate(row.cells[:_MAX_COLUMNS]))
    found = {index: kind for index, cell in cells.items() if (kind := _column_named(cell))}
    settled = set(found.values()) - {Column.CHOICE, Column.WRONG}
    for index, cell in cells.items():
        kind = _column_named(_REMARK.sub("", cell))
        if kind and kind not in settled:
            found.setdefault(index, kind)
    is_headings = {Column.QUESTION, Column.ANSWER} <= set(found.values())
    return dict(sorted(found.items())) if is_headings else {}


def _column_named(heading: str) -> Column | None:
    text = "" if heading.endswith("#") else " ".join(words(heading))
    return next((kind for kind, pattern in _HEADINGS.items() if re.fullmatch(pattern, text)), None)


class Layout:
    """A row of headings, which says how to read the rows under it."""

    def __init__(self, headings: Row) -> None:
        """Refuse headings that give two columns where only one makes sense."""
        self.headings, self.columns = headings, columns_of(headings)
        kinds = list(self.columns.values())
        if max(map(kinds.count, (Column.QUESTION, Column.ANSWER, Column.TOPIC))) > 1:
            raise Refusal("own_file_heading_twice", row=headings.line)
        self.choices, self.wrong = self._in_order(Column.CHOICE), self._in_order(Column.WRONG)

    def _in_order(self, kind: Column) -> Sequence[int | None]:
        """Return a kind's columns by the numbers or letters in their headings, if all have one."""
        indexes = [index for index, found in self.columns.items() if found is kind]
        by_label = {
            min(_positions(label[1])): index
            for index in indexes
            if (label := _HEADING_LABEL.match(" ".join(words(self.headings.cell(index)))))
        }
        if len(by_label) < len(indexes):
            return indexes
        return [by_label.get(position) for position in range(max(by_label, default=-1) + 1)]

    def holds_a_question(self, row: Row) -> bool:
        """Return False for a template's unused rows and instructions, and for repeated headings."""
        cells = [row.cell(index) for index in self.columns]
        instructions = sum(bool(_INSTRUCTION.search(cell)) for cell in cells)
        is_filled = any(cell.strip("-=:` ") for cell in cells)  # A ruled line is not.
        return is_filled and instructions < 3 and columns_of(row) != self.columns

    def unread_headings(self, rows: Sequence[Row]) -> list[str]:
        """Return the headings of filled columns, such as pictures, that no question takes in."""
        return [
            heading
            for index, heading in enumerate(self.headings.cells[:_MAX_COLUMNS])
            if index not in self.columns
            and not _NOT_CONTENT.fullmatch(" ".join(words(heading)))
            and any(row.cell(index) for row in rows)
        ]

    def entry(self, row: Row, topic: str) -> Entry:
        """Return the row's question, or refuse it. `topic` is for a row that names none."""
        row = row._replace(cells=tuple(_BOLD.sub(r"\1", cell) for cell in row.cells))
        texts_of: dict[Column, list[str]] = {kind: [] for kind in Column}
        for index, kind in self.columns.items():
            texts_of[kind].append(row.cell(index))
        width = max(index for index, cell in enumerate(self.headings.cells, 1) if cell)
        if any(cell and not _TYPED.fullmatch(cell) for cell in row.cells[width:]):
            raise Refusal("own_row_too_wide")  # A comma out of quotes moves every later cell along.
        if any(UNSHOWABLE in texts for texts in texts_of.values()):
            raise Refusal("own_cell_unshowable")
        is_state = "".join(texts_of[Column.IS_STATE])
        if is_state.casefold() not in _YES_OR_NO:
            raise Refusal("own_state_unclear", text=is_state)
        right, wrong = self._answers(row, texts_of[Column.ANSWER][0])
        return operations.checked(
            "".join(texts_of[Column.TOPIC]) or topic,
            texts_of[Column.QUESTION][0],
            right[0],
            [*map(row.cell, self.wrong), *wrong],
            [*right[1:], *";".join(texts_of[Column.ALSO]).split(";")],
            _YES_OR_NO[is_state.casefold()],
        )

    def _answers(self, row: Row, key: str) -> tuple[list[str], list[str]]:
        """Return the right answers and the wrong ones.

        A template's typed question has the ways to type its answer where its choices would be.
        """
        choices = [row.cell(index) for index in self.choices]
        given, pointed = [choice for choice in choices if choice], _positions(key)
        unread = (cell for index, cell in enumerate(row.cells) if index not in self.columns)
        if any(map(_TYPED.fullmatch, unread)) or (len(given) == 1 and not key):
            is_wording = key and key not in given and not (pointed and given)
            return [key, *given] if is_wording or not given else given, []
        is_position = (
            key[:1].isdecimal()
            and max(pointed, default=len(choices)) < len(choices)
            and any(map(_KEY_IS_A_POSITION.match, self.headings.cells))
        )
        if not key or not (given or is_position):
            return [key], given
        right = _right_position(key, choices, is_position)
        return [choices[right]], choices[:right] + choices[right + 1 :]


def _right_position(key: str, choices: list[str], is_position: bool) -> int:
    """Return the position of the one choice that the key repeats, or gives by number or letter."""
    repeated = (p for p, choice in enumerate(choices) if choice.casefold() == key.casefold())
    found, pointed = set(() if is_position else repeated), _positions(key)
    if len(pointed) > 1 and not found:
        raise Refusal("own_several_right", answer=key)
    if len(key) == 1 or not found:
        found |= {position for position in pointed if any(choices[position : position + 1])}
    if len(found) != 1:
        raise Refusal("own_answer_unclear" if found else "own_answer_not_a_choice", answer=key)
    return found.pop()


def _positions(key: str) -> set[int]:
    """Return the positions, from 0, that a key such as "2", "B" or "1, 3" gives."""
    parts = re.split(r" ?(?:[,;&]| and ) ?", key.casefold().strip(",; "))
    labels = [found[1] for part in parts if (found := _LABEL.fullmatch(part))]
    given = {int(label) - 1 if label.isdecimal() else ord(label) - ord("a") for label in labels}
    return given if len(labels) == len(parts) else set()
