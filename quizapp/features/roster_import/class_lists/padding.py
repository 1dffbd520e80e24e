"""The zeros that a workbook only displays: 417 in the format 00000. Calamine drops formats."""

import re
from pathlib import PurePosixPath
from xml.etree import ElementTree
from zipfile import ZipFile

_ZEROS = re.compile("0{2,20}")
_STYLES = "xl/styles.xml"


def widths(book: ZipFile, sheet_name: str) -> dict[str, int]:
    """How many digits each padded cell shows, by a reference such as "C12"."""
    by_style = _padded_styles(book)
    if not by_style:
        return {}
    found = ElementTree.fromstring(book.read(part_of(book, sheet_name))).iterfind(".//{*}c")
    return {c.get("r", ""): by_style[c.get("s", "")] for c in found if c.get("s") in by_style}


def _padded_styles(book: ZipFile) -> dict[str, int]:
    if _STYLES not in book.namelist():
        return {}
    styles = ElementTree.fromstring(book.read(_STYLES))
    codes = {f.get("numFmtId"): f.get("formatCode", "") for f in styles.iterfind("{*}numFmts/*")}
    used = (codes.get(style.get("numFmtId"), "") for style in styles.iterfind("{*}cellXfs/*"))
    return {str(place): len(code) for place, code in enumerate(used) if _ZEROS.fullmatch(code)}


def part_of(book: ZipFile, sheet_name: str) -> str:
    sheets = ElementTree.fromstring(book.read("xl/workbook.xml")).iterfind("{*}sheets/*")
    links = {
        sheet.get("name"): value
        for sheet in sheets
        for key, value in sheet.items()
        if key.endswith("}id")
    }
    parts = ElementTree.fromstring(book.read("xl/_rels/workbook.xml.rels"))
    targets = {part.get("Id"): part.get("Target", "") for part in parts}
    return str(PurePosixPath("/xl", targets[links[sheet_name]])).lstrip("/")
