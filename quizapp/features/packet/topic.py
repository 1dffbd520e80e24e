"""What a packet is about, in the language of the page that is being worded."""

from dataclasses import dataclass
from datetime import date

from flask_babel import gettext

from quizapp.core import formats
from quizapp.core.i18n import languages


@dataclass(frozen=True)
class Topic:
    names: dict[str, str]  # By language. A teacher's own name for it is the same in each.
    states: tuple[str, ...]
    earlier: tuple[str, ...]  # What the class has learned before.
    test_day: date | None
    half: frozenset[str] = frozenset()  # What its test asks of a child with fewer states.

    def name(self) -> str:
        return self.names[languages.current()]

    def test_line(self) -> str:
        """Say when the test is, or return "" if it has no date."""
        if self.test_day is None:
            return ""
        return str(gettext("Test: %(day)s", day=formats.day(self.test_day, "full")))
