"""Read the sheets of an .xlsx workbook."""

import zipfile
import zlib
from collections.abc import Iterator
from pathlib import PurePosixPath
from xml.etree import ElementTree

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from quizapp.core.table_reader import limits
from quizapp.core.table_reader.cell_formats import CellFormats
from quizapp.core.table_reader.rows import Row, clean_cell, filled_rows
from quizapp.core.table_reader.workbook_size import measured_copy
from quizapp.lessons.interface import Refusal

_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, ElementTree.ParseError, CalamineError),
    *(EOFError, LookupError, OSError, RuntimeError, ValueError),
)


def is_workbook(data: bytes) -> bool:
    """Return whether a file is a zip archive, as a workbook is."""
    return data.startswith(b"PK\x03\x04")


def read_workbook(data: bytes) -> list[list[Row]]:
    """Return the filled rows of each visible sheet that has any, with cells as they are shown."""
    limits.check_size(data)
    try:
        sheets = [rows for rows in _visible_sheets(data) if rows]
    except _DAMAGE:
        raise Refusal("file_damaged") from None
    if not sheets:
        raise Refusal("file_empty")
    return sheets


def _visible_sheets(data: bytes) -> Iterator[list[Row]]:
    copy = measured_copy(data)
    with CalamineWorkbook.from_filelike(copy) as book, zipfile.ZipFile(copy) as archive:
        if len(book.sheet_names) > limits.MAX_SHEETS:
            raise Refusal("file_too_many_sheets", most=limits.MAX_SHEETS)
        parts, formats = _sheet_parts(archive), CellFormats(archive)
        if len(set(parts.values())) < len(book.sheet_names):
            raise Refusal("file_damaged")  # A sheet that was measured once is read once.
        for sheet in book.sheets_metadata:
            if (sheet.typ, sheet.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible):
                grid = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
                for line, column, text in formats.shown(archive.read(parts[sheet.name])):
                    grid[line - 1][column - 1] = text
                yield filled_rows(
                    Row(line, tuple(clean_cell(str(value)) for value in values))
                    for line, values in enumerate(grid, 1)
                    if any(values)
                )


def _sheet_parts(archive: zipfile.ZipFile) -> dict[str, str]:
    """Return the path in the archive of each sheet, by the sheet's name."""
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    paths = {link.get("Id"): PurePosixPath("/xl", link.get("Target", "")) for link in links}
    sheets = ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/*")
    return {
        sheet.get("name", ""): str(paths[value]).lstrip("/")
        for sheet in sheets
        for key, value in sheet.items()
        if key.endswith("}id")
    }
