"""Reading the sheets of an xlsx file, once it is known to be small enough to open."""

import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import ParseError
from xml.parsers import expat

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from quizapp.features.roster_import.class_lists import cell_formats, cells, limits, padding
from quizapp.features.roster_import.class_lists.table import Row
from quizapp.lessons.interface import Refusal

_MAX_UNPACKED = limits.MAX_UNPACKED_MEGABYTES * limits.MEGABYTE
_MAX_PARTS = 1000
_MAX_SHEETS = 100
_PLACE = re.compile(r"\$?([A-Za-z]{0,9})\$?([0-9]{0,12})")
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, expat.ExpatError, ParseError, CalamineError),
    *(EOFError, LookupError, OSError, RuntimeError, ValueError),
)


def sheets_of(data: bytes, as_shown: Callable[[list[Row]], bool] | None = None) -> list[list[Row]]:
    """Read the visible sheets that have anything on them.

    Numbers and dates are bare values, except on sheets that `as_shown` picks by their rows.
    """
    try:
        copy = _measured_copy(data)
        with CalamineWorkbook.from_filelike(copy) as book, zipfile.ZipFile(copy) as parts:
            if len(book.sheet_names) > _MAX_SHEETS:
                raise Refusal("list_too_many_sheets", most=_MAX_SHEETS)
            if len({padding.part_of(parts, n) for n in book.sheet_names}) < len(
                book.sheets_metadata
            ):
                raise Refusal("list_damaged")  # A sheet that was measured once is read once.
            sheets = {
                sheet.name: list(_rows(book, sheet.name, padding.widths(parts, sheet.name)))
                for sheet in book.sheets_metadata
                if (sheet.typ, sheet.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
            }
            for name, rows in sheets.items():
                if as_shown and as_shown(rows):
                    sheets[name] = _formatted(rows, cell_formats.shown(parts, name))
    except _DAMAGE:
        raise Refusal("list_damaged") from None
    return [rows for rows in sheets.values() if rows]


def _rows(book: CalamineWorkbook, name: str, widths: dict[str, int]) -> Iterator[Row]:
    padded = {_place(reference): width for reference, width in widths.items()}
    for line, values in enumerate(book.get_sheet_by_name(name).to_python(False), 1):
        if values.count("") < len(values):
            texts = (_text(value, padded.get((line, n), 0)) for n, value in enumerate(values, 1))
            if (row := Row(line, tuple(texts))).filled:
                yield row


def _formatted(rows: list[Row], shown: Iterator[tuple[int, str, str]]) -> list[Row]:
    texts = {row.line: list(row.cells) for row in rows}
    last_line = column = 0
    for line, reference, text in shown:
        column = _place(reference)[1] or (column + 1 if line == last_line else 1)
        last_line = line
        if text and line in texts:
            texts[line][column - 1] = cells.clean(text)
    return [Row(line, tuple(row)) for line, row in texts.items()]


def _text(value: object, digits: int) -> str:
    is_whole = isinstance(value, float) and value.is_integer() and abs(value) < 1e15
    return f"{value:.0f}".zfill(digits) if is_whole else cells.clean(str(value))


def _measured_copy(data: bytes) -> io.BytesIO:
    """Calamine gets only what was measured here, so an archive gains nothing by lying."""
    copy, size = io.BytesIO(), _Size()
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(copy, "w") as unpacked:
        parts = {part.filename: part for part in packed.infolist()}
        if "xl/workbook.xml" not in parts:
            raise Refusal("list_other_format")
        if len(parts) > _MAX_PARTS or sum(p.file_size for p in parts.values()) > _MAX_UNPACKED:
            raise Refusal("list_unpacks_too_large", megabytes=limits.MAX_UNPACKED_MEGABYTES)
        for name, part in parts.items():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Refusal("list_damaged")
            if name.endswith((".xml", ".rels")) and not name.startswith("customXml/"):
                with packed.open(part) as stream:
                    xml = stream.read(part.file_size)
                size.add(xml)
                unpacked.writestr(name, xml)
    if size.of_shared_text() > _MAX_UNPACKED:
        raise Refusal("list_unpacks_too_large", megabytes=limits.MAX_UNPACKED_MEGABYTES)
    copy.seek(0)
    return copy


class _Size:
    """Calamine fills the whole rectangle out to the furthest cell, and copies a shared string
    into every cell that uses it. Either can make gigabytes of a tiny file.
    """

    def __init__(self) -> None:
        self._cells = 0
        self._lengths: list[int] = []
        self._uses: Counter[str] = Counter()

    def add(self, xml: bytes) -> None:
        self._row = self._column = self._height = self._width = 0
        self._is_shared = self._in_strings = False
        self._text = ""
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = self._doctype
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._characters
        parser.Parse(xml, True)
        self._cells += self._height * self._width

    def of_shared_text(self) -> int:
        return sum(self._lengths[int(index)] * count for index, count in self._uses.items())

    def _doctype(self, *_: object) -> None:
        raise Refusal("list_damaged")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag, self._text = name.rpartition(":")[2], ""
        if tag == "c":
            row, column = _place(attributes.get("r", ""))
            self._row, self._column = row or self._row, column or self._column + 1
            self._is_shared = attributes.get("t") == "s"
        elif tag in ("v", "is", "f"):
            self._height, self._width = max(self._height, self._row), max(self._width, self._column)
            self._check(self._height * self._width)
        elif tag == "row":
            self._row, self._column = _place(attributes.get("r", ""))[0] or self._row + 1, 0
        elif tag == "si":
            self._lengths.append(0)
            self._in_strings = True
        elif tag == "dimension":
            row, column = _place(attributes.get("ref", "").rpartition(":")[2])
            self._check(row * column)
        elif tag == "sst":
            self._check(int(attributes.get("uniqueCount", 0)))

    def _characters(self, text: str) -> None:
        if self._in_strings:
            self._lengths[-1] += len(text)
        elif self._is_shared:
            self._text += text

    def _end(self, name: str) -> None:
        if self._is_shared and self._text.strip() and name.rpartition(":")[2] == "v":
            self._uses[self._text] += 1

    def _check(self, count: int) -> None:
        if self._cells + count > limits.MAX_CELLS:
            raise Refusal("list_too_many_cells")


def _place(reference: str) -> tuple[int, int]:
    """The row and column of "C12", from 1. A part that is left out is 0."""
    found = _PLACE.fullmatch(reference)
    if not found:
        raise Refusal("list_damaged")
    column = 0
    for letter in found[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2] or 0), column
