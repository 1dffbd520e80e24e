"""Running Typst. Only the process that lays out a PDF needs to import this."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import typst

from quizapp.core.pdf.fonts import fonts
from quizapp.paths import PACKAGE

_COMPILATIONS_CACHED = 10


def compile_pdf(source: Path, inputs: dict[str, str]) -> bytes:
    """Return the PDF of a template, as accessible as its text and the fonts allow."""

    def typeset(system_fonts: bool, **options: Any) -> bytes:
        found = fonts(system=system_fonts)
        pdf: bytes = typst.compile(
            source, root=PACKAGE, sys_inputs=inputs, font_paths=found, **options
        )
        return pdf

    # PDF/UA refuses a file in which one glyph is missing. A plain tagged PDF draws a box for it.
    with suppress(typst.TypstError):
        return typeset(system_fonts=True, pdf_standards="ua-1")
    with suppress(typst.TypstError):
        return typeset(system_fonts=True)
    # One of the computer's own fonts may be damaged, or impossible to embed.
    return typeset(system_fonts=False)


def empty_cache() -> None:
    """Typst holds its last few layouts in memory, and only newer compilations push them out."""
    for _ in range(_COMPILATIONS_CACHED + 1):
        typst.compile(b"", font_paths=fonts(system=False))
