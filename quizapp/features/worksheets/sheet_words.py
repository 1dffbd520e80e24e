"""The words on a child's worksheet, apart from its questions. It is printed in their language."""

from collections.abc import Collection, Sequence

from flask_babel import gettext

from quizapp.core.i18n import facts
from quizapp.geography import states
from quizapp.lessons.interface import AnswerMode, Question
from quizapp.lessons.kinds.record import CAPITAL, STATE
from quizapp.lessons.kinds.registry import KINDS

_MIN_WORDS_IN_A_BANK = 5


def labels() -> dict[str, str]:
    """Return the sheet's fixed words, by their names in the template."""
    return {
        "name": gettext("Name"),
        "date": gettext("Date"),
        "version": gettext("Version"),
        "word_bank": gettext("Word bank"),
        "page": gettext("Page %(n)s of %(all)s", n="{n}", all="{all}"),
        "map_is_first": gettext("The map is on page 1."),
    }


def directions(ways: Collection[AnswerMode], spelling_counts: bool) -> str:
    sentences = []
    if AnswerMode.MAP in ways:
        sentences.append(
            gettext("Write each question's number in the right state. Small states have a box.")
        )
    if AnswerMode.TYPED in ways:
        sentences.append(gettext("Write each answer on its line."))
        sentences += [gettext("Spelling counts.")] if spelling_counts else []
    if {*ways} == {AnswerMode.CHOICE}:
        sentences.append(gettext("Circle the letter of each right answer."))
    elif AnswerMode.CHOICE in ways:
        sentences.append(gettext("Where there are choices, circle one letter."))
    return " ".join(sentences)


def write_number(number: int) -> str:
    return str(gettext("Write %(n)s in that state.", n=number))


def bank(questions: Sequence[Question]) -> list[str]:
    """Return the states and capitals that must be written, sorted.

    Where there are so few of a kind that it would give them away, neighbors' are added.
    """
    written = [q for q in questions if not q.choices and q.way is not AnswerMode.MAP]
    words: set[str] = set()
    for answer in (STATE, CAPITAL):
        asked = [q.postal for q in written if KINDS[q.code].answer.of is answer.of and q.postal]
        near = (other for postal in sorted(asked) for other in states()[postal].neighbours)
        padded = list(dict.fromkeys([*asked, *near, *states()])) if asked else []
        kept = padded[: max(len({*asked}), _MIN_WORDS_IN_A_BANK)]
        words.update(answer.of(states()[postal]) for postal in kept)
    return facts.places_in_order(words)
