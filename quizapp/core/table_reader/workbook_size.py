"""Measure an .xlsx file before it is opened, and refuse a zip bomb."""

import io
import re
import zipfile
from collections import Counter
from collections.abc import Container
from xml.parsers import expat

from quizapp.core.table_reader import limits
from quizapp.lessons.interface import Refusal

_MAX_UNPACKED = limits.MAX_UNPACKED_MEGABYTES * limits.MEGABYTE
_MAX_PARTS = 1000
_OTHER_SPREADSHEETS = ("Index/Document.iwa", "content.xml", "xl/workbook.bin")
_REFERENCE = re.compile(r"\$?([A-Za-z]{0,9})\$?([0-9]{0,12})")


def measured_copy(data: bytes) -> io.BytesIO:
    """Return the workbook's XML parts as a new archive, or refuse them as too large.

    Calamine gets only what was measured here, so an archive gains nothing by lying.
    """
    copy, size = io.BytesIO(), _Size()
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(copy, "w") as unpacked:
        parts = {part.filename: part for part in packed.infolist()}
        if "xl/workbook.xml" not in parts:
            raise Refusal(_other_format(parts))
        if len(parts) > _MAX_PARTS or sum(p.file_size for p in parts.values()) > _MAX_UNPACKED:
            raise Refusal("file_unpacks_too_large", megabytes=limits.MAX_UNPACKED_MEGABYTES)
        for name, part in parts.items():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Refusal("file_damaged")
            if name.endswith((".xml", ".rels")) and not name.startswith("customXml/"):
                with packed.open(part) as stream:
                    xml = stream.read(part.file_size)
                size.add(xml)
                unpacked.writestr(name, xml)
    if size.of_shared_text() > _MAX_UNPACKED:
        raise Refusal("file_unpacks_too_large", megabytes=limits.MAX_UNPACKED_MEGABYTES)
    copy.seek(0)
    return copy


def _other_format(parts: Container[str]) -> str:
    """Return the refusal code for an archive that is no .xlsx workbook."""
    if "word/document.xml" in parts:
        return "file_word"
    is_spreadsheet = any(name in parts for name in _OTHER_SPREADSHEETS)
    return "file_other_spreadsheet" if is_spreadsheet else "file_other_format"


class _Size:
    """Counts the cells and the text that a workbook's parts would take in memory.

    Calamine fills the whole rectangle out to the furthest cell, and copies a shared string
    into every cell that uses it. Either can make gigabytes of a tiny file.
    """

    def __init__(self) -> None:
        self._cells = 0
        self._lengths: list[int] = []
        self._uses: Counter[str] = Counter()

    def add(self, xml: bytes) -> None:
        """Count one part, and refuse it as soon as there are too many cells."""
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
        """Return the length of the shared strings, once for each cell that uses them."""
        return sum(self._lengths[int(index)] * count for index, count in self._uses.items())

    def _doctype(self, *_: object) -> None:
        raise Refusal("file_damaged")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag, self._text = name.rpartition(":")[2], ""
        if tag == "c":
            row, column = parse_reference(attributes.get("r", ""))
            self._row, self._column = row or self._row, column or self._column + 1
            self._is_shared = attributes.get("t") == "s"
        elif tag in ("v", "is", "f"):
            self._height, self._width = max(self._height, self._row), max(self._width, self._column)
            self._check(self._height * self._width)
        elif tag == "row":
            self._row, self._column = (
                parse_reference(attributes.get("r", ""))[0] or self._row + 1,
                0,
            )
        elif tag == "si":
            self._lengths.append(0)
            self._in_strings = True
        elif tag == "dimension":
            row, column = parse_reference(attributes.get("ref", "").rpartition(":")[2])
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
            raise Refusal("file_too_many_cells")


def parse_reference(reference: str) -> tuple[int, int]:
    """Return the row and column of "C12", from 1. A part that is left out is 0."""
    found = _REFERENCE.fullmatch(reference)
    if not found:
        raise Refusal("file_damaged")
    column = 0
    for letter in found[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2] or 0), column
