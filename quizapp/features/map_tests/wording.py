"""The words on a child's map test, which is printed in their language."""

from collections.abc import Collection

from flask_babel import gettext
from flask_babel import lazy_gettext as _

from quizapp.lessons.map_test.sheet import Column, Spelling

COLUMNS = {
    Column.STATE: _("State"),
    Column.CAPITAL: _("Capital"),
    Column.ABBREVIATION: _("Abbreviation"),
}


def directions(asked: Collection[Column], spelling: Spelling) -> str:
    """Say what to do on a page that asks these columns."""
    sentences = [gettext("Find each number on the map. Fill in its empty boxes.")]
    if Column.ABBREVIATION in asked:
        sentences.append(gettext("An abbreviation has two letters."))
    if spelling is not Spelling.CLOSE:
        sentences.append(gettext("Spelling counts."))
    return " ".join(sentences)


def labels() -> dict[str, str]:
    """Return the page's fixed words, by their names in the template."""
    return {
        "name": gettext("Name"),
        "date": gettext("Date"),
        "version": gettext("Version"),
        "word_bank": gettext("Word bank"),
        "more": gettext("There is more on the next page."),
        "map": gettext("A map with a number on each state that is asked"),
        Column.STATE: gettext("States"),
        Column.CAPITAL: gettext("Capitals"),
    }
