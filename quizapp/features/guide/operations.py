"""The manual's Markdown files as HTML, with the anchors that GitHub gives their headings."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from quizapp.paths import ROOT

_FILES = (
    "CONTRIBUTING.md",
    "docs/*.md",
    "docs/*.conf",
    "docs/pictures/*.png",
    "data/*.md",
    "data/licences/*.txt",
)
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


@dataclass(frozen=True)
class Page:
    """A rendered page of the manual."""

    title: str
    html: Markup


@cache
def files() -> dict[str, Path]:
    """Return the manual's files by their paths in the project, so that their links hold."""
    found = (path for pattern in _FILES for path in ROOT.glob(pattern))
    return {path.relative_to(ROOT).as_posix(): path for path in found}


@cache
def page(path: Path) -> Page:
    """Render a Markdown file. Its first heading is its title."""
    tokens = _MARKDOWN.parse(path.read_text(encoding="utf-8"))
    _name_headings(tokens)
    _tidy_cells(tokens)
    html = _MARKDOWN.renderer.render(list(_scrollable(tokens)), _MARKDOWN.options, {})
    return Page(_words(tokens[1]), Markup(html))


def _words(inline: Token) -> str:
    return "".join(child.content for child in inline.children or ())


def _name_headings(tokens: list[Token]) -> None:
    seen: Counter[str] = Counter()
    for at, token in enumerate(tokens):
        if token.type == "heading_open":
            name = re.sub(r"[^\w\- ]", "", _words(tokens[at + 1]).lower()).replace(" ", "-")
            token.attrSet("id", f"{name}-{seen[name]}" if seen[name] else name)
            seen[name] += 1


def _tidy_cells(tokens: list[Token]) -> None:
    """Replace inline styles, which the content security policy drops, and empty headers."""
    for at, token in enumerate(tokens):
        if style := token.attrs.pop("style", None):
            token.attrSet("data-align", str(style).removeprefix("text-align:"))
        if token.type == "th_open" and not tokens[at + 1].content:
            token.tag = tokens[at + 2].tag = "td"


def _scrollable(tokens: list[Token]) -> Iterator[Token]:
    """Wrap tables and code, so that they scroll on a phone and the keyboard can reach them."""
    for token in tokens:
        if token.type in ("table_open", "fence"):
            yield Token("scroll_open", "div", 1, attrs={"class": "scrolls", "tabindex": "0"})
        yield token
        if token.type in ("table_close", "fence"):
            yield Token("scroll_close", "div", -1)
