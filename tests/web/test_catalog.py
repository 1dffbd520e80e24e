"""The Spanish catalog. When one of these fails, see docs/translating.md."""

import re
from collections import Counter

import pytest

from quizapp.core.i18n import facts
from scripts import refresh_catalog


@pytest.fixture(scope="module")
def catalog():
    return refresh_catalog.refreshed()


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
    assert refresh_catalog.untranslated(catalog) == []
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
