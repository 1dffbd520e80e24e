"""Measure an .xlsx file before it is opened, and refuse a zip bomb."""

import io
import math
import re
import zipfile
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from xml.etree import ElementTree

from quizapp.core.table_reader import limits
from quizapp.lessons.interface import Refusal

_MAX_UNPACKED = limits.MAX_UNPACKED_MEGABYTES * limits.MEGABYTE
_MAX_PARTS = 1000
_REFERENCE = re.compile(r"\$?([A-Za-z]{0,9})\$?([0-9]{0,12})")


def measured_copy(data: bytes) -> io.BytesIO:
    """Return the workbook's XML parts as a new archive, or refuse them as too large.

    Calamine gets only what was measured here, so an archive gains nothing by lying.
    """
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(copy, "w") as unpacked:
        parts = {part.filename: part for part in packed.infolist()}
        if "xl/workbook.xml" not in parts:
            raise Refusal(_archive_refusal(parts))
        if len(parts) > _MAX_PARTS or sum(p.file_size for p in parts.values()) > _MAX_UNPACKED:
            raise Refusal("file_unpacks_too_large", megabytes=limits.MAX_UNPACKED_MEGABYTES)
        for name, part in parts.items():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Refusal("file_damaged")
            if name.endswith((".xml", ".rels")) and not name.startswith("customXml/"):
                with packed.open(part) as stream:
                    unpacked.writestr(name, stream.read(part.file_size))
        _check_memory(map(unpacked.read, unpacked.namelist()))
    copy.seek(0)
    return copy


def _archive_refusal(parts: Container[str]) -> str:
    """Return the refusal code for an archive that is no .xlsx workbook."""
    if any(name in parts for name in ("Index/Document.iwa", "content.xml", "xl/workbook.bin")):
        return "file_other_spreadsheet"
    return "file_word" if "word/document.xml" in parts else "file_other_format"


def _check_memory(parts: Iterable[bytes]) -> None:
    """Refuse a workbook whose cells or text would take too much memory.

    Calamine fills the whole rectangle out to the furthest cell, and copies a shared string
    into every cell that uses it. Either can make gigabytes of a tiny file.
    """
    cells, lengths, uses = 0, [], Counter[int]()
    for xml in parts:
        height = width = declared = 0
        for tag, row, column, element in walk(xml):
            if tag == "c" and len(element):
                height, width = max(height, row), max(width, column)
                if element.get("t") == "s":
                    uses.update(int(v.text) for v in element.iterfind("{*}v") if v.text)
            elif tag == "si":
                lengths.append(sum(map(len, element.itertext())))
            elif tag == "dimension":
                declared = math.prod(_position(element.get("ref", "").rpartition(":")[2]))
            elif tag == "sst":
                declared = int(element.get("uniqueCount", 0))
            if cells + max(height * width, declared) > limits.MAX_CELLS:
                raise Refusal("file_too_many_cells")
        cells += height * width
    if sum(lengths[index] * count for index, count in uses.items()) > _MAX_UNPACKED:
        raise Refusal("file_unpacks_too_large", megabytes=limits.MAX_UNPACKED_MEGABYTES)


def walk(xml: bytes) -> Iterator[tuple[str, int, int, ElementTree.Element]]:
    """Yield each element of a part as it ends, after its tag and the latest row and column."""
    if b"<!DOCTYPE" in xml.replace(b"\0", b""):  # Its entities could expand without limit.
        raise Refusal("file_damaged")
    row = column = 0
    for event, element in ElementTree.iterparse(io.BytesIO(xml), ("start", "end")):
        tag = element.tag.rpartition("}")[2]
        if (event, tag) == ("start", "row"):
            row, column = _position(element.get("r", ""))[0] or row + 1, 0
        elif event == "end":
            if tag == "c":
                given_row, given_column = _position(element.get("r", ""))
                row, column = given_row or row, given_column or column + 1
            yield tag, row, column, element
            if tag in ("c", "row", "si"):
                element.clear()


def _position(reference: str) -> tuple[int, int]:
    """Return the row and column of "C12", from 1. A part that is left out is 0."""
    found = _REFERENCE.fullmatch(reference)
    if not found:
        raise Refusal("file_damaged")
    column = 0
    for letter in found[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2] or 0), column
