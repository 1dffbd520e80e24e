"""The Spanish catalog. When one of these fails, see Spanish in CONTRIBUTING.md."""

import re
import tomllib
from collections import Counter

import pytest
from babel.messages.frontend import CommandLineInterface
from babel.messages.pofile import read_po
from babel.util import pathmatch

from quizapp.core.i18n import facts, languages
from quizapp.paths import PACKAGE, ROOT


def read(path):
    with path.open("rb") as file:
        return read_po(file)


@pytest.fixture(scope="module")
def catalog(tmp_path_factory):
    """As `pybabel update` would leave it now."""
    template = tmp_path_factory.mktemp("babel") / "messages.pot"
    extract = ["-q", "extract", "-F", str(ROOT / "babel.toml"), "-o", str(template), str(ROOT)]
    CommandLineInterface().run(["pybabel", *extract])
    stored = read(languages.CATALOGS / "es" / "LC_MESSAGES" / "messages.po")
    stored.update(read(template), no_fuzzy_matching=True)
    return stored


def test_pybabel_reads_every_students_route_and_the_templates_that_it_names():
    mappings = tomllib.loads((ROOT / "babel.toml").read_text("utf-8"))["mappings"]
    patterns = [pattern for mapping in mappings[:3] for pattern in mapping["pattern"]]
    templates = {f"{p.parent.parent.name}/{p.name}": p for p in PACKAGE.rglob("templates/*.html")}
    waiting = [p for p in PACKAGE.rglob("*.py") if "allow(Who.STUDENT)" in p.read_text("utf-8")]
    reached = set()
    while waiting:
        path = waiting.pop()
        if path not in reached and "teacher" not in path.name:
            reached.add(path)
            named = re.findall(r"""["'](\w+/\w+\.html)["']""", path.read_text("utf-8"))
            waiting += map(templates.__getitem__, named)
    names = [path.relative_to(ROOT).as_posix() for path in reached]
    assert len(names) > 30
    assert [name for name in names if not any(pathmatch(p, name) for p in patterns)] == []


def pairs(catalog):
    for message in catalog:
        if message.pluralizable:
            yield from zip(message.id, message.string, strict=True)
        elif message.id:
            yield message.id, message.string


def placeholders(text):
    """A stray percent sign counts, as it would break the formatting."""
    return set(re.findall(r"%(?:\(\w+\)s)?", text))


def test_everything_that_a_student_can_see_is_translated(catalog):
    assert [english for english, spanish in pairs(catalog) if not spanish] == []
    assert [message.id for message in catalog if message.id and message.fuzzy] == []


def test_a_translation_has_the_same_placeholders(catalog):
    done = (pair for pair in pairs(catalog) if pair[1])
    assert [en for en, es in done if placeholders(en) != placeholders(es)] == []


def test_a_translation_holds_no_markup(catalog):
    """Jinja trusts it as it trusts the template, inside an attribute too."""
    assert [es for _, es in pairs(catalog) if set(es) & set('<>&"')] == []


def test_two_facts_never_become_one(catalog):
    contexts = (facts.NICKNAME, facts.PRODUCT, facts.SYMBOL, facts.STORE, facts.ITEM)
    counts = Counter((m.context, m.string) for m in catalog if m.context in contexts)
    assert [words for words, count in counts.items() if count > 1] == []
