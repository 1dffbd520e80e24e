"""The fonts that a printable may use."""

from functools import cache
from importlib.resources import files

import typst

# templates/theme.typ names the same families, in order of preference.
_PACKAGES = (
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
    """The packaged fonts and, with `system`, the computer's own for every other script."""
    return typst.Fonts(
        include_system_fonts=system,
        include_embedded_fonts=False,
        font_paths=[str(files(package)) for package in _PACKAGES],
    )
