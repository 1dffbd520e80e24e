"""The screens' fonts."""

import re

import fontpkg
import pytest
from PIL import Image, ImageDraw, ImageFont

from quizapp.features.roster_import.operations import _CODE_CHARACTERS
from quizapp.paths import FONTS, PACKAGE

WEIGHTS = (400, 700)


def holes(path, character):
    """Count the closed white spaces in a letter."""
    image = Image.new("1", (60, 70), 1)
    ImageDraw.Draw(image).text((5, 0), character, font=ImageFont.truetype(path, 60), fill=0)
    spaces = 0
    for spot in ((x, y) for x in range(60) for y in range(70)):
        if image.getpixel(spot):
            ImageDraw.floodfill(image, spot, 0)
            spaces += 1
    return spaces - 1


@pytest.mark.parametrize("weight", WEIGHTS)
def test_the_zero_has_no_slash_and_is_narrower_than_the_letter_o(weight):
    ours = FONTS / f"{weight}.woff2"
    assert holes(fontpkg.path("Atkinson Hyperlegible", weight), "0") == 2
    assert (holes(ours, "0"), holes(ours, "8")) == (1, 2)
    font = ImageFont.truetype(ours, 100)
    assert font.getlength("0") < 0.9 * font.getlength("O")


def test_no_stylesheet_names_another_font():
    css = "".join(path.read_text("utf-8") for path in PACKAGE.rglob("*.css"))
    families = set(re.findall(r"\bfont(?:-family)?: *([^;,]+)", css))
    assert families == {"Atkinson", "inherit"}


def test_a_class_code_has_nothing_that_looks_like_a_zero_or_a_one():
    assert set(_CODE_CHARACTERS).isdisjoint("0OQ1IL")
