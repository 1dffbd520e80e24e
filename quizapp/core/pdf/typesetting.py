"""Running Typst. Only the process that lays out a PDF needs to import this."""

from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import typst

from quizapp.paths import PACKAGE

# theme.typ names the same families, in order of preference.
_FONT_PACKAGES = (
    "fontpkg_atkinson_hyperlegible",
    "fontpkg_heebo",
    "fontpkg_hind_siliguri",
    "fontpkg_noto_sans",
    "fontpkg_noto_sans_arabic",
    "fontpkg_noto_sans_khmer",
    "fontpkg_noto_sans_tamil",
    "fontpkg_noto_sans_telugu",
    "fontpkg_noto_sans_thai",
)


@cache
def fonts(*, system: bool) -> typst.Fonts:
    """Return the packaged fonts and, with `system`, the computer's own for every other script."""
    return typst.Fonts(
        include_system_fonts=system,
        include_embedded_fonts=False,
        font_paths=[str(files(package)) for package in _FONT_PACKAGES],
    )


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
