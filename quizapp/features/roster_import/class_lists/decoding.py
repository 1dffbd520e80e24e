"""Turning a file's bytes into text. Statistical detectors misread short lists of names."""

import codecs
import re

from quizapp.lessons.interface import Refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Excel's plain CSV, its "CSV (Macintosh)" and its "CSV (MS-DOS)".
_CODE_PAGES = ("cp1252", "mac_roman", "cp850")
_OTHER_FORMATS = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"\x1f\x8b")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_OTHER_SCRIPT = re.compile(rb"[\x80-\x9f\xa1-\xff]{4}")
_BESIDE_A_LETTER = re.compile(r"(?<=[a-z])[^\x00-\x7f]|[^\x00-\x7f](?=[a-z])")
_MISPLACED = re.compile(r"[a-z][À-ÖØ-ÞŠŽŒŸ]|[a-z][\u2013\u2014][a-z]|[a-z]\u2018(?![a-zA-Z])")
_PUNCTUATION = "\u00a0\u00b4\u2018\u2019\u201c\u201d\u2013\u2014•·"


def decode(data: bytes) -> str:
    if data.startswith(_OTHER_FORMATS):
        raise Refusal("list_other_format")
    try:
        text = data.decode(_unicode_encoding(data))
    except UnicodeDecodeError:
        text = None
    start = (data.decode("latin-1") if text is None else text).rstrip("\0")[:4000]
    if (
        len(_CONTROL.findall(start)) > 1 + len(start) / 100
    ):  # One stray is no sign of a binary file.
        raise Refusal("list_other_format")
    return _from_a_code_page(data.removeprefix(codecs.BOM_UTF8)) if text is None else text


def _unicode_encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:400].rstrip(b"\0")
    if start.count(0) > len(start) / 4:
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    return "utf-8-sig"


def _from_a_code_page(data: bytes) -> str:
    """Line by line, since a list that was added to can be part UTF-8."""
    lines = data.splitlines()
    older = {line for line in lines if line.decode(errors="ignore").encode() != line}
    sample = b"\n".join(older)
    page = min(_CODE_PAGES, key=lambda page: _oddities(sample.decode(page, errors="replace")))
    if _OTHER_SCRIPT.search(sample) or "\ufffd" in sample.decode(page, errors="replace"):
        raise Refusal("list_encoding")
    return "\n".join(line.decode(page if line in older else "utf-8") for line in lines)


def _oddities(text: str) -> int:
    """Symbols and capitals in the middle of words, as the wrong code page gives."""
    symbols = sum(not c.isalpha() and c not in _PUNCTUATION for c in _BESIDE_A_LETTER.findall(text))
    return symbols + len(_MISPLACED.findall(text))
