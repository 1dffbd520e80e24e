"""Reading the score template that PowerSchool exports for one assignment."""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal

from quizapp.features.exports.delimited import SEPARATORS, Record, Source, records
from quizapp.lessons.interface import Refusal

MAX_LINES = 5000

_NUMBER_TITLES = {"studentnum", "studentnumber"}
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# With three digits after it, a point or a comma could be marking thousands.
_AMOUNT = re.compile(r"[0-9]{1,6}(?:[.,](?![0-9]{3}$)[0-9]{1,6})?")


@dataclass(frozen=True)
class Entry:
    """One student's line."""

    record: Record
    number: str
    name: str
    score: str


@dataclass(frozen=True)
class Template:
    source: Source
    assignment: str
    points: Decimal | None
    """None if it takes percentages."""
    decimal_point: str
    score_column: int
    entries: tuple[Entry, ...]


def read(data: bytes) -> Template:
    source = _source(data)
    above, header, below = _split(source.text)
    titles = _titles(header)
    numbers = [place for place, title in enumerate(titles) if title in _NUMBER_TITLES]
    if "score" not in titles:
        raise Refusal("template_no_score", line=header.line)
    if len(numbers) > 1 or titles.count("score") > 1:
        raise Refusal("template_twice", line=header.line)
    score = titles.index("score")
    name = titles.index("studentname") if "studentname" in titles else None

    entries = []
    for record in below:
        _check(record, len(titles), score)
        number = record.value(numbers[0])
        called = "" if name is None else record.value(name)
        if number or called:
            entries.append(Entry(record, number, called, record.value(score)))
    if not entries:
        raise Refusal("template_no_students")

    possible = _fact(above, "pointspossible")
    return Template(
        source=source,
        assignment=_fact(above, "assignmentname"),
        points=None if _takes_percent(_fact(above, "scoretype")) else _points(possible),
        decimal_point="," if "," in possible else ".",
        score_column=score,
        entries=tuple(entries),
    )


def _source(data: bytes) -> Source:
    if data.startswith(_WORKBOOKS):
        raise Refusal("template_workbook")
    source = Source.of(data)
    if source is None or data.startswith(b"%PDF"):
        raise Refusal("template_not_text")
    if not source.text.lstrip("\ufeff").strip():
        raise Refusal("template_empty")
    if len(source.text.splitlines()) > MAX_LINES:
        raise Refusal("template_too_long", most=MAX_LINES)
    return source


def _split(text: str) -> tuple[list[Record], Record, list[Record]]:
    """The separator is the one that gives a header row."""
    for separator in SEPARATORS:
        found = list(records(text, separator))
        for place, record in enumerate(found):
            if _is_header(record):
                return found[:place], record, found[place + 1 :]
    raise Refusal("template_no_header")


def _key(title: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", title).casefold()))


def _titles(record: Record) -> list[str]:
    return [_key(field.value) for field in record.fields]


def _is_header(record: Record) -> bool:
    return not _NUMBER_TITLES.isdisjoint(_titles(record))


def _check(record: Record, width: int, score_column: int) -> None:
    """A name whose comma lost its quotes pushes half of itself into the score's place."""
    if _is_header(record):
        raise Refusal("template_twice", line=record.line)
    extra, score = record.fields[width:], record.value(score_column)
    shifted = extra and (any(f.value for f in extra) or (score and not _AMOUNT.fullmatch(score)))
    if shifted or any(field.broken for field in record.fields):
        raise Refusal("template_bad_line", line=record.line)


def _fact(above: list[Record], label: str) -> str:
    """What stands after a label in the lines above the header, or failing that before it."""
    for record in above:
        filled = [field.value for field in record.fields if field.value]
        for place, cell in enumerate(filled):
            if _key(cell) == label:
                beside = filled[place + 1 :] or filled[:place][::-1]
                # 12,5 with no quotes is two cells. Taking the first would change every score.
                split = all(value.isdecimal() for value in beside[:2])
                return " ".join(beside[: 2 if split else 1])
    return ""


def _takes_percent(score_type: str) -> bool:
    if _key(score_type) not in ("", "points", "percent", "percentage"):
        raise Refusal("template_score_type", found=score_type[:40])
    return _key(score_type).startswith("percent")


def _points(possible: str) -> Decimal:
    if not possible:
        raise Refusal("template_no_points")
    if not _AMOUNT.fullmatch(possible) or not (points := Decimal(possible.replace(",", "."))):
        raise Refusal("template_bad_points", found=possible[:40])
    return points
