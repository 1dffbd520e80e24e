"""Changing some fields of somebody else's CSV file, and no other byte of it.

The `csv` module cannot say where a field was, or how it was quoted.
"""

import codecs
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

SEPARATORS = ",;\t|"

_MARKED = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_LINE_END = re.compile(r"\r\n|\r|\n")


@dataclass(frozen=True)
class Source:
    text: str
    """It encodes back to the very same bytes, byte order mark and all."""
    encoding: str

    @classmethod
    def of(cls, data: bytes) -> "Source | None":
        """None if it is not text."""
        marked = [name for mark, name in _MARKED.items() if data.startswith(mark)]
        # Latin-1 takes the five bytes that Windows leaves undefined.
        for encoding in marked or ["utf-8", "cp1252", "latin-1"]:
            try:
                text = data.decode(encoding)
            except UnicodeDecodeError:
                continue
            return None if "\0" in text else cls(text, encoding)
        return None

    def with_changes(self, changes: Mapping[tuple[int, int], str]) -> bytes:
        """Each key is the start and end of some text to replace."""
        parts, done = [], 0
        for (start, end), new in sorted(changes.items()):
            parts += [self.text[done:start], new]
            done = end
        return "".join([*parts, self.text[done:]]).encode(self.encoding)


@dataclass(frozen=True)
class Field:
    start: int
    end: int
    value: str
    quoted: bool
    broken: bool
    """It opens a quote that does not close at the field's end."""


@dataclass(frozen=True)
class Record:
    line: int
    separator: str
    fields: tuple[Field, ...]

    def value(self, column: int) -> str:
        return self.fields[column].value if column < len(self.fields) else ""

    def change(self, column: int, value: str) -> dict[tuple[int, int], str]:
        """For `Source.with_changes`. A row that stops short gains the separators that it lacks."""
        missing = column + 1 - len(self.fields)
        field = self.fields[-1 if missing > 0 else column]
        if self.separator in value or (field.quoted and missing <= 0):
            value = f'"{value}"'
        if missing > 0:
            return {(field.end, field.end): self.separator * missing + value}
        return {(field.start, field.end): value}


def records(text: str, separator: str) -> Iterator[Record]:
    stops = re.escape(separator) + r"\r\n"
    pattern = re.compile(rf' *+"((?:[^"]|"")*+)" *+(?![^{stops}])|[^{stops}]*+')
    start = at = int(text.startswith("\ufeff"))
    line, fields = 1, []
    while match := pattern.match(text, at):
        fields.append(_field(match))
        at = match.end()
        if text.startswith(separator, at):
            at += 1
            continue
        yield Record(line, separator, tuple(fields))
        if not (end := _LINE_END.match(text, at)):
            return
        line += len(_LINE_END.findall(text, start, end.end()))
        start = at = end.end()
        fields = []


def _field(match: re.Match[str]) -> Field:
    quoted = match[1] is not None
    value = (match[1].replace('""', '"') if quoted else match[0]).strip()
    return Field(*match.span(), value, quoted, broken=not quoted and value.startswith('"'))
