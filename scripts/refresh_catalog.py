"""Bring the Spanish catalog up to date with the words that a student can see.

    python scripts/refresh_catalog.py

New messages are added empty, to be translated, and those no longer in use are dropped.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import read_po, write_po

from quizapp.core.i18n import facts, languages
from quizapp.geography import states
from quizapp.geography.spanish import SPANISH
from quizapp.lessons.shopping import town

CATALOG = languages.CATALOGS / f"{SPANISH}.po"
WEB = languages.CATALOGS.parents[1]

# Beside these: each page module with a student's route, and each template that any of them names.
_STUDENT_FILES = (
    "errors.py",
    "formats.py",
    "words/labels.py",
    "words/refusals.py",
    "shading.py",
    "paperwork/table_sheets.py",
    "words/map_words.py",
    "pages/join.py",
    "pages/quick_start.py",
    "pages/sign_in_cards.py",
    "realtime/*_screens.py",
    "lessons/**/*.py",
    "templates/student/*.html",
    "templates/*/seat.html",
    "templates/quiz/quizmaster.html",
    "templates/shopping/*.html",
    "templates/trucking/*.html",
)
_TEACHER_FILES = re.compile(r"teacher|projector|overview|lessons/quiz/forms\.py")
_TEMPLATE_NAME = re.compile(r"""["']([\w/]+\.html)["']""")
_EXTRACTORS = {".py": "python", ".html": "jinja2.ext:babel_extract"}
_KEYWORDS = {**DEFAULT_KEYWORDS, "lazy_gettext": None}


def student_files() -> list[Path]:
    pages = (p for p in WEB.glob("pages/*.py") if "allow(Who.STUDENT)" in p.read_text("utf-8"))
    waiting = [*pages, *(path for pattern in _STUDENT_FILES for path in WEB.glob(pattern))]
    found = set()
    while waiting:
        path = waiting.pop()
        if path not in found and not _TEACHER_FILES.search(path.relative_to(WEB).as_posix()):
            found.add(path)
            named = _TEMPLATE_NAME.findall(path.read_text("utf-8"))
            waiting += filter(Path.is_file, (WEB / "templates" / name for name in named))
    return sorted(found)


def _from_data() -> Iterator[tuple[str, str]]:
    for state in states().values():
        yield facts.NICKNAME, state.nickname
        yield facts.SOUND, state.capital_said
        yield from ((facts.SYMBOL, name) for name in (state.bird, state.flower, state.tree))
        yield from ((facts.PRODUCT, product.name) for product in state.products)
    yield from ((facts.STORE, store.name) for store in town.stores().values())
    for item in town.items().values():
        yield facts.ITEM, item.name
        yield facts.THE_ITEM, item.name.lower()


def needed() -> Catalog:
    """Every message that a student can see, untranslated."""
    catalog = Catalog(SPANISH)
    for path in student_files():
        extracted = extract_from_file(
            _EXTRACTORS[path.suffix], path, _KEYWORDS, options={"silent": "false"}
        )
        for _, words, _, context in extracted:
            where = [(path.relative_to(WEB).as_posix(), None)]
            catalog.add(words, locations=where, context=context)
    for context, words in sorted(set(_from_data())):
        catalog.add(words, context=context)
    return catalog


def stored() -> Catalog:
    with CATALOG.open("rb") as file:
        return read_po(file, SPANISH)


def untranslated(catalog: Catalog) -> list[str]:
    return [str(m.id) for m in catalog if not all(m.string if m.pluralizable else [m.string])]


def refreshed() -> Catalog:
    catalog = stored()
    catalog.update(needed(), no_fuzzy_matching=True, update_creation_date=False)
    return catalog


def main() -> None:
    catalog = refreshed()
    with CATALOG.open("wb") as file:
        write_po(file, catalog, width=0, ignore_obsolete=True, include_lineno=False)
    missing = untranslated(catalog)
    print(*missing, f"{len(missing)} of {len(catalog)} to translate in {CATALOG}", sep="\n")


if __name__ == "__main__":
    main()
