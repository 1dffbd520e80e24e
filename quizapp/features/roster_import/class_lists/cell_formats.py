"""The text that a workbook shows for its numbers and dates, where Calamine gives only values."""

from collections.abc import Iterator
from datetime import datetime
from xml.etree import ElementTree
from zipfile import ZipFile

from xlfmt import format_value

from quizapp.features.roster_import.class_lists import padding
from quizapp.lessons.interface import Refusal

UNSHOWABLE = "########"
"""Stands for a value that its format cannot show, as it does in a spreadsheet."""
_GENERAL = "General"
_MAX_FORMAT_LENGTH = 255
_MAX_FORMATTED = 20_000
_STYLES = "xl/styles.xml"
_LONG_DATE = ("[$-f800]", "[$-x-sysdate]")  # The computer's own, whatever code follows.
# A workbook names these by number alone. They are as a US computer shows them.
_BUILT_IN = {
    "0": _GENERAL,
    "1": "0",
    "2": "0.00",
    "3": "#,##0",
    "4": "#,##0.00",
    "9": "0%",
    "10": "0.00%",
    "11": "0.00E+00",
    "12": "# ?/?",
    "13": "# ??/??",
    "14": "m/d/yyyy",
    "15": "d-mmm-yy",
    "16": "d-mmm",
    "17": "mmm-yy",
    "18": "h:mm AM/PM",
    "19": "h:mm:ss AM/PM",
    "20": "h:mm",
    "21": "h:mm:ss",
    "22": "m/d/yyyy h:mm",
    "45": "mm:ss",
    "46": "[h]:mm:ss",
    "47": "mm:ss.0",
    "48": "##0.0E+0",
    "49": _GENERAL,
    **dict.fromkeys(("5", "6", "42"), '"$"#,##0'),
    **dict.fromkeys(("7", "8", "44"), '"$"#,##0.00'),
    **dict.fromkeys(("37", "38", "41"), "#,##0"),
    **dict.fromkeys(("39", "40", "43"), "#,##0.00"),
}


def shown(book: ZipFile, sheet_name: str) -> Iterator[tuple[int, str, str]]:
    """Yield each cell's row, reference (if it has one) and text, or "" where it is only text."""
    formats, date1904 = _formats(book), _counts_from_1904(book)
    sheet = ElementTree.fromstring(book.read(padding.part_of(book, sheet_name)))
    line = formatted = 0
    for row in sheet.iterfind("{*}sheetData/{*}row"):
        line = int(row.get("r", line + 1))
        for cell in row.iterfind("{*}c"):
            kind, value, text = cell.get("t", "n"), cell.findtext("{*}v"), ""
            if value and kind == "b":
                text = "FALSE" if value == "0" else "TRUE"
            elif value and kind in ("n", "d"):
                if (formatted := formatted + 1) > _MAX_FORMATTED:
                    raise Refusal("list_too_many_cells")
                number = float(value) if kind == "n" else datetime.fromisoformat(value)
                text = _text(number, formats.get(cell.get("s", "0"), _GENERAL), date1904)
            yield line, cell.get("r", ""), text


def _text(value: float | datetime, code: str | None, date1904: bool) -> str:
    if code is None or len(code) > _MAX_FORMAT_LENGTH:
        return UNSHOWABLE
    if code == _GENERAL and isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        return f"{value:.0f}"  # Not 1.23457E+11, which only saves room.
    if code.lower().startswith(_LONG_DATE):
        code = "dddd, mmmm d, yyyy"
    try:
        text = str(format_value(value, code, date1904)).strip()
    except (ArithmeticError, LookupError, TypeError, ValueError):
        return UNSHOWABLE
    # Brackets or red ink mean a minus only to a bookkeeper.
    negative = isinstance(value, float) and value < 0 and any(d in text for d in "123456789")
    return f"-{text.strip('()')}" if negative and not {"-", "\u2212"} & set(text) else text


def _formats(book: ZipFile) -> dict[str, str | None]:
    """Each style's format code, or None if it is another country's."""
    if _STYLES not in book.namelist():
        return {}
    styles = ElementTree.fromstring(book.read(_STYLES))
    own = styles.iterfind("{*}numFmts/*")
    codes = _BUILT_IN | {f.get("numFmtId", ""): f.get("formatCode") or _GENERAL for f in own}
    used = (style.get("numFmtId", "0") for style in styles.iterfind("{*}cellXfs/*"))
    return {str(place): codes.get(number) for place, number in enumerate(used)}


def _counts_from_1904(book: ZipFile) -> bool:
    options = ElementTree.fromstring(book.read("xl/workbook.xml")).find("{*}workbookPr")
    return options is not None and options.get("date1904") in ("1", "true")
