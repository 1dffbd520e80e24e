"""What the headings of a question file mean, and how a row under them becomes a question."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from quizapp.classroom.library import own_questions
from quizapp.classroom.library.own_questions import Entry
from quizapp.core.table_reader import UNSHOWABLE, Row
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
_REMARK = re.compile(r"\(.*| - .*|\boptional$|(?<=answer) (#|number)$", re.IGNORECASE)
# Kahoot's, Blooket's and Quizizz's templates all have a timer.
_KEY_IS_A_POSITION = re.compile(r"time (limit|in seconds)|correct answer ?(\(s\)|#|number)", re.I)
_NOT_CONTENT = re.compile(r"time\b.*|(question )?(|type|no|number)")
_TYPED = re.compile(r"typing|fill.in.the.blanks?|(type|typed|short) answer", re.IGNORECASE)
_INSTRUCTION = re.compile(r"\((required|optional)\b", re.IGNORECASE)
_LABEL = re.compile(r"(?:answer |choice |option )?\(?([1-9a-j])(?:\.0+|[.)])?")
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
    found = {place: kind for place, cell in cells.items() if (kind := _meaning(cell))}
    settled = set(found.values()) - {Column.CHOICE, Column.WRONG}
    for place, cell in cells.items():
        if (bare := _REMARK.sub("", cell)) != cell and (kind := _meaning(bare)):
            if kind not in settled:
                found.setdefault(place, kind)
    is_headings = {Column.QUESTION, Column.ANSWER} <= set(found.values())
    return dict(sorted(found.items())) if is_headings else {}


def _meaning(heading: str) -> Column | None:
    text = "" if heading.endswith("#") else " ".join(words(heading))
    return next((kind for kind, pattern in _HEADINGS.items() if re.fullmatch(pattern, text)), None)


@dataclass(frozen=True)
class Layout:
    """A row of headings, which says how to read the rows under it."""

    headings: Row
    columns: dict[int, Column]

    @classmethod
    def of(cls, headings: Row) -> "Layout":
        """Return the layout, or refuse one that has two columns where only one makes sense."""
        columns = columns_of(headings)
        kinds = list(columns.values())
        if max(map(kinds.count, (Column.QUESTION, Column.ANSWER, Column.TOPIC))) > 1:
            raise Refusal("own_file_heading_twice", row=headings.line)
        return cls(headings, columns)

    def holds_a_question(self, row: Row) -> bool:
        """Return False for a template's unused rows and instructions, and for repeated headings."""
        cells = [row.cell(place) for place in self.columns]
        instructions = sum(bool(_INSTRUCTION.search(cell)) for cell in cells)
        return any(cells) and instructions < 3 and columns_of(row) != self.columns

    def unread_headings(self, rows: Sequence[Row]) -> list[str]:
        """Return the headings of filled columns, such as pictures, that no question takes in."""
        return [
            heading
            for place, heading in enumerate(self.headings.cells[:_MAX_COLUMNS])
            if place not in self.columns
            and not _NOT_CONTENT.fullmatch(" ".join(words(heading)))
            and any(row.cell(place) for row in rows)
        ]

    def entry(self, row: Row, topic: str) -> Entry:
        """Return the row's question, or refuse it. `topic` is for a row that names none."""
        held = {kind: [row.cell(p) for p, k in self.columns.items() if k is kind] for kind in Column}
        others = {p: cell for p, cell in enumerate(row.cells) if cell and p not in self.columns}
        width = max(place for place, cell in enumerate(self.headings.cells, 1) if cell)
        if any(place >= width and not _TYPED.fullmatch(cell) for place, cell in others.items()):
            raise Refusal("own_row_too_wide")  # A comma out of quotes moves every later cell along.
        if any(UNSHOWABLE in texts for texts in held.values()):
            raise Refusal("own_cell_unshowable")
        is_state = "".join(held[Column.IS_STATE])
        if is_state.casefold() not in _YES_OR_NO:
            raise Refusal("own_state_unclear", text=is_state)

        answer, wrong = held[Column.ANSWER][0], held[Column.WRONG]
        also = [wording for cell in held[Column.ALSO] for wording in cell.split(";")]
        if choices := [choice for choice in held[Column.CHOICE] if choice]:
            if any(map(_TYPED.fullmatch, others.values())) or (len(choices) == 1 and not answer):
                answer, *more = self._wordings(answer, held[Column.CHOICE])
                also += more
            else:
                answer, *more = self._right_first(answer, held[Column.CHOICE])
                wrong += more
        topic = "".join(held[Column.TOPIC]) or topic
        text = held[Column.QUESTION][0]
        return own_questions.checked(topic, text, answer, wrong, also, _YES_OR_NO[is_state.casefold()])

    def _wordings(self, key: str, choices: list[str]) -> list[str]:
        """Return the ways to type an answer, which stand where its choices would."""
        if key and not _positions(key):
            choices = self._right_first(key, choices)
        return [choice for choice in choices if choice]

    def _right_first(self, key: str, choices: list[str]) -> list[str]:
        """Return the choices, led by the one that the key repeats, numbers or letters."""
        if not key:
            raise Refusal("own_no_answer")
        named = {p for p, choice in enumerate(choices) if choice.casefold() == key.casefold()}
        pointed = _positions(key)
        is_position = any(map(_KEY_IS_A_POSITION.match, self.headings.cells))
        if is_position and key[0].isdecimal() and len(pointed) == 1 and max(pointed) < len(choices):
            named = set()
        if len(pointed) > 1 and not named:
            raise Refusal("own_several_right", answer=key)
        labeled = {p for p in pointed if len(pointed) == 1 and any(choices[p : p + 1])}
        places = named | labeled if len(key) == 1 else named or labeled
        if len(places) != 1:
            raise Refusal("own_answer_unclear" if places else "own_answer_not_a_choice", answer=key)
        right = places.pop()
        return [choices[right], *choices[:right], *choices[right + 1 :]]


def _positions(key: str) -> set[int]:
    """Return the places, from 0, that a key such as "2", "B" or "1, 3" gives."""
    parts = re.split(r" ?(?:[,;&]| and ) ?", key.casefold().strip(",; "))
    labels = [found[1] for part in parts if (found := _LABEL.fullmatch(part))]
    places = {int(label) - 1 if label.isdecimal() else ord(label) - ord("a") for label in labels}
    return places if len(labels) == len(parts) else set()
