"""Read the score template that PowerSchool exports for one assignment, and write scores in it."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice

from quizapp.core import table_reader
from quizapp.core.table_reader import Row
from quizapp.lessons.interface import Refusal

MAX_LINES = 5000

_NUMBER_HEADINGS = {"studentnum", "studentnumber"}
# With three digits after it, a point or a comma could be marking thousands.
_AMOUNT = re.compile(r"[0-9]{1,6}(?:[.,](?![0-9]{3}$)[0-9]{1,6})?")


@dataclass(frozen=True)
class StudentLine:
    """One student's line of a template."""

    row_number: int
    number: str
    name: str
    score: str


@dataclass(frozen=True)
class Template:
    """A template, with all that it takes to write it again just as it was saved."""

    rows: tuple[Row, ...]
    encoding: str
    separator: str
    assignment: str
    points: Decimal | None
    """None if it takes percentages."""
    decimal_point: str
    score_column: int
    students: tuple[StudentLine, ...]

    def with_scores(self, scores: Mapping[int, str]) -> bytes:
        """Return the file with a new score on each of these lines, and nothing else changed."""
        texts = (
            self._with_score(r, scores[r.line]) if r.line in scores else r.source for r in self.rows
        )
        return "".join(texts).encode(self.encoding)

    def _with_score(self, row: Row, score: str) -> str:
        """Return a row's own text with its score replaced. A row that stops short is lengthened."""
        separator, text = self.separator, row.source.rstrip("\r\n")
        missing = separator * (self.score_column + 1 - len(row.cells))
        cell = rf'(?> *"(?:[^"]|"")*+" *|[^{separator}]*)'
        before = rf"(?:{cell}[{separator}]){{{self.score_column}}}"

        def replace(found: re.Match[str]) -> str:
            is_quoted = separator in score or found[2].lstrip().startswith('"')
            return found[1] + (f'"{score}"' if is_quoted else score)

        return re.sub(rf"^({before})({cell})", replace, text + missing) + row.source[len(text) :]


def read(data: bytes) -> Template:
    """Return the template, or refuse a file that is not one."""
    if table_reader.is_workbook(data):
        raise Refusal("template_workbook")
    text, encoding = table_reader.decode(data)
    separator = table_reader.best_separator(text, lambda rows: any(map(_is_header, rows)), ",;\t|")
    rows = tuple(islice(table_reader.split_rows(text, separator), MAX_LINES + 1))
    if len(rows) > MAX_LINES:
        raise Refusal("template_too_long", most=MAX_LINES)
    header = next(filter(_is_header, rows), None)
    if header is None:
        raise Refusal("template_no_header")
    above, below = rows[: header.line - 1], rows[header.line :]
    headings = _headings(header)
    numbers = [place for place, heading in enumerate(headings) if heading in _NUMBER_HEADINGS]
    if "score" not in headings:
        raise Refusal("template_no_score", line=header.line)
    if len(numbers) > 1 or headings.count("score") > 1:
        raise Refusal("template_twice", line=header.line)
    score = headings.index("score")
    name = headings.index("studentname") if "studentname" in headings else None

    students = []
    for row in below:
        _check_row(row, len(headings), score)
        student = StudentLine(row.line, row.cell(numbers[0]), row.cell(name), row.cell(score))
        if student.number or student.name:
            students.append(student)
    if not students:
        raise Refusal("template_no_students")

    possible = _labeled_value(above, "pointspossible")
    return Template(
        rows=rows,
        encoding=encoding,
        separator=separator,
        assignment=_labeled_value(above, "assignmentname"),
        points=None if _takes_percent(_labeled_value(above, "scoretype")) else _points(possible),
        decimal_point="," if "," in possible else ".",
        score_column=score,
        students=tuple(students),
    )


def _key(heading: str) -> str:
    """Return a heading or a label as just its letters and digits, in lower case."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", heading).casefold()))


def _headings(row: Row) -> list[str]:
    return [_key(cell) for cell in row.cells]


def _is_header(row: Row) -> bool:
    return not _NUMBER_HEADINGS.isdisjoint(_headings(row))


def _check_row(row: Row, width: int, score_column: int) -> None:
    """Refuse a damaged row. A name whose comma lost its quotes pushes into the score's place."""
    if _is_header(row):
        raise Refusal("template_twice", line=row.line)
    extra, score = row.cells[width:], row.cell(score_column)
    shifted = extra and (any(extra) or (score and not _AMOUNT.fullmatch(score)))
    if shifted or row.has_stray_quote:
        raise Refusal("template_bad_line", line=row.line)


def _labeled_value(above: Sequence[Row], label: str) -> str:
    """Return what stands after a label in the lines above the header, or else before it."""
    for row in above:
        filled = row.filled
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
