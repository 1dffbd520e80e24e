"""The text that a workbook shows for its numbers and dates, where Calamine gives only values."""

from collections.abc import Iterator
from datetime import datetime
from xml.etree import ElementTree
from zipfile import ZipFile

from xlfmt import format_value

from quizapp.core.table_reader.workbook_size import walk
from quizapp.lessons.interface import Refusal

UNSHOWABLE = "########"
"""Stands for a value that its format cannot show, as it does in a spreadsheet."""
_GENERAL = "General"
_MAX_FORMAT_LENGTH = 255
_MAX_FORMATTED = 100_000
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


class CellFormats:
    """The number formats of one workbook."""

    def __init__(self, book: ZipFile) -> None:
        self._codes = _format_codes(book)
        options = ElementTree.fromstring(book.read("xl/workbook.xml")).find("{*}workbookPr")
        self._date1904 = options is not None and options.get("date1904") in ("1", "true")
        self._formatted = 0

    def shown(self, sheet_xml: bytes) -> Iterator[tuple[int, int, str]]:
        """Yield the row, column (both from 1) and text of each number, date and truth value."""
        for tag, line, column, cell in walk(sheet_xml):
            kind, value = cell.get("t", "n"), cell.findtext("{*}v") if tag == "c" else None
            if value and kind == "b":
                yield line, column, "FALSE" if value == "0" else "TRUE"
            elif value and kind in ("n", "d"):
                number = float(value) if kind == "n" else datetime.fromisoformat(value)
                yield (
                    line,
                    column,
                    self._text(number, self._codes.get(cell.get("s", "0"), _GENERAL)),
                )

    def _text(self, value: float | datetime, code: str | None) -> str:
        if code is None or len(code) > _MAX_FORMAT_LENGTH:
            return UNSHOWABLE
        is_whole = isinstance(value, float) and value.is_integer() and abs(value) < 1e15
        if is_whole and code == _GENERAL:
            return f"{value:.0f}"  # Not 1.23457E+11, which only saves room.
        self._formatted += max(1, len(code) // 10)  # A long format costs as much as many.
        if self._formatted > _MAX_FORMATTED:
            raise Refusal("file_too_many_cells")
        if code.lower().startswith(_LONG_DATE):
            code = "dddd, mmmm d, yyyy"
        try:
            text = str(format_value(value, code, self._date1904)).strip()
        except (ArithmeticError, LookupError, TypeError, ValueError):
            return UNSHOWABLE
        # Brackets or red ink mean a minus only to a bookkeeper.
        negative = isinstance(value, float) and value < 0 and set(text) & set("123456789")
        return f"-{text.strip('()')}" if negative and not {"-", "\u2212"} & set(text) else text


def _format_codes(book: ZipFile) -> dict[str, str | None]:
    """Return each style's format code, or None if it is another country's."""
    if _STYLES not in book.namelist():
        return {}
    styles = ElementTree.fromstring(book.read(_STYLES))
    own = styles.iterfind("{*}numFmts/*")
    codes = _BUILT_IN | {f.get("numFmtId", ""): f.get("formatCode") or _GENERAL for f in own}
    used = (style.get("numFmtId", "0") for style in styles.iterfind("{*}cellXfs/*"))
    return {str(index): codes.get(number) for index, number in enumerate(used)}
