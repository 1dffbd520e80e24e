"""Putting a packet, or one part of it, into a PDF."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from quizapp.core.i18n.languages import ENGLISH
from quizapp.core.pdf.maps.layout import printed_shape
from quizapp.core.pdf.render import render
from quizapp.core.pdf.rows import Paper
from quizapp.features.packet import bingo, letter, loop, study_guide
from quizapp.features.packet.study_guide import Edition
from quizapp.features.packet.topic import Topic
from quizapp.geography import states
from quizapp.geography.spanish import SPANISH

EDITIONS = {
    "guide": Edition(ENGLISH, large=False),
    "guide-spanish": Edition(SPANISH, large=False),
    "guide-large": Edition(ENGLISH, large=True),
    "guide-spanish-large": Edition(SPANISH, large=True),
}
PARTS = (*EDITIONS, "letter", "flashcards", "bingo", "loop")

_USUAL_CLASS = 30  # For a class whose list is still empty.
_SPARE_CARDS = 2
_BINGO_CARDS_ON_A_PAGE = 4
_SHAPE_SIZE = (136, 100)


@dataclass(frozen=True)
class Readers:
    """Whom a packet is for. It holds no child's name."""

    class_name: str
    teacher_name: str
    children: Sequence[Edition]  # What each one reads.


def packet(
    topic: Topic, readers: Readers, paper: Paper, *, part: str | None = None, two_sided: bool = True
) -> bytes:
    """Render one of `PARTS`, or else a page of contents and every part that the class needs.

    The games are the same at every printing, so that a lost card or key can be printed again.
    """
    children = readers.children or [EDITIONS["guide"]] * _USUAL_CLASS
    copies = Counter(children)
    unneeded = {name for name, one in EDITIONS.items() if name != "guide" and not copies[one]}
    parts = [part] if part else [name for name in PARTS if name not in unneeded]
    editions = [EDITIONS[name] for name in parts if name in EDITIONS]
    editions += [one for one in copies if one.fewer_states and part is None]
    large = sum(child.large for child in children)
    cards, known = _cards(len(children), large), (topic.states, topic.earlier)
    seed = " ".join(sorted(topic.states))
    return render(
        "packet/packet",
        paper,
        title=topic.name(),
        test=topic.test_line(),
        class_name=readers.class_name,
        teacher_name=readers.teacher_name,
        children=len(children),
        two_sided=two_sided,
        has_contents=part is None,
        guides=[(study_guide.build(topic, one), copies[one]) for one in editions],
        letters=[letter.build(topic, one) for one in (ENGLISH, SPANISH) if "letter" in parts],
        flashcards=_flashcards(topic) if "flashcards" in parts else None,
        bingo=bingo.deal(*known, cards, Random(f"bingo {seed}")) if "bingo" in parts else None,
        large_cards=large,
        loop=loop.deal(*known, len(children), Random(seed)) if "loop" in parts else None,
    )


def _cards(children: int, large: int) -> int:
    """Count the bingo cards: one for each child, and spare ones that fill the last page."""
    usual = children - large + _SPARE_CARDS
    return large + usual + -usual % _BINGO_CARDS_ON_A_PAGE


def _flashcards(topic: Topic) -> list[dict[str, object]]:
    return [
        {
            "name": state.name,
            "capital": state.capital,
            "said": state.capital_said,
            "postal": postal,
            "shape": printed_shape(postal, _SHAPE_SIZE),
        }
        for postal, state in states().items()
        if postal in topic.states
    ]
