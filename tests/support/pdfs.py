"""Reading a PDF back."""

import io
import re
from functools import lru_cache

from pypdf import PdfReader
from pypdf.generic import DecodedStreamObject, NameObject

_DRAWING = re.compile(rb"(?<=\s)(?:[-\d.]++ )++(?:[mlcwMjJ]|scn|SCN)(?=[\s/])|/x\d+ Do")


def without_drawings(pdf):
    """A reader whose pages have lost their lines and colors, which are slow to parse."""
    reader = PdfReader(io.BytesIO(pdf))
    for page in reader.pages:
        kept = DecodedStreamObject()
        kept.set_data(_DRAWING.sub(b"", page["/Contents"].get_data()))
        page[NameObject("/Contents")] = kept
    return reader


def pages_of(pdf):
    """The text of each page, with single spaces."""
    return list(_pages_of(bytes(pdf)))


@lru_cache(maxsize=32)
def _pages_of(pdf):
    return [" ".join(page.extract_text().split()) for page in without_drawings(pdf).pages]


def type_sizes(pdf, page):
    """The size in pt of each piece of text on a page."""
    sizes = {}

    def note(text, matrix, _text_matrix, _font, size):
        sizes[text.strip()] = size * abs(matrix[0])

    without_drawings(pdf).pages[page].extract_text(visitor_text=note)
    return sizes
