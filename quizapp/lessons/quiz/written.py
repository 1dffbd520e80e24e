"""A teacher's own question, as it is stored, and whether its answer is a state."""

import re
from dataclasses import dataclass
from functools import cache

from quizapp.geography import State, normalise, states
from quizapp.geography.text import words

_NAMESAKES = (
    "river|rio|lake|lago|city|ciudad|town|capital|country|pais|president|presidente|person|general"
    "|ship|battleship|tribe|mountain|mount|bay|dam|university|purchase|compromise|man|woman"
    "|explorer|street|avenue|park|building"
)
_REGION = r"(u|s|us|england|coast|lakes|mountain|plains|atlantic|\w*(north|south|east|west)(ern)?)"
_DESCRIBING = rf"(?!({_NAMESAKES}|an?|the|this|that|its|of|in|on|for|with|and|de|del) )\w+"
_WAYS_TO_ASK_FOR_A_STATE = (
    # "Which New England state...?" or "Which state's capital...?", but not "Which state park...?"
    rf"\b(which|what|que|cual) (\w+ )?({_REGION} ){{0,3}}"
    rf"((?<!united )states\b(?! that)|(state|estado)\b(?! ({_NAMESAKES})\b))",
    rf"\bwhich (one )?of (these|the|the following) (\w+ )?states\b(?! ({_NAMESAKES})s\b)",
    # "What is the Lone Star State?", but not "What is the state river of...?"
    r"\b(whats|(what|which) (is|was)|name|cual (es|fue)) (the name of )?(the|this|an?|our|el) "
    rf"({_DESCRIBING} ){{0,3}}(state|estado)"
    r"($| (that|which|whose|where|with|in|on|by|to|\w+ed|que|con|mas)\b)",
    # "Austin is the capital of this state", with nothing else asked for.
    r"^((?!(which|what|whats|name|this|que|cual|este) )\w+ )*(this state|este estado)\b"
    rf"(?! ({_NAMESAKES})\b)(?!.* (which|what|que|cual) )",
)
_ASKS_FOR_A_STATE = re.compile("|".join(_WAYS_TO_ASK_FOR_A_STATE))
_ASKS_WHO = re.compile(r"^(who|quien)\b")
_ASKS_FOR_A_NAMESAKE = re.compile(
    rf"\b(which|what|whats|name|this|que|cual|este) (\w+ ){{0,4}}({_NAMESAKES})\b"
)
_ALSO_PEOPLE_OR_CITIES = ("WA", "NY")


@dataclass(frozen=True)
class Written:
    """A teacher's own question. With wrong answers it is a choice, and otherwise it is typed.

    One whose answer is a state, with no wrong answers, is answered like the rest of its quiz.
    """

    text: str
    answer: str
    wrong: tuple[str, ...] = ()
    also: tuple[str, ...] = ()
    is_state: bool | None = None
    """Whether the answer means the state of that name. None if the teacher has not said."""

    @property
    def named_state(self) -> State | None:
        """The state that the answer could mean. One with other ways to type it is only text."""
        return None if self.also else state_named(self.answer)

    @property
    def asks_for_a_state(self) -> bool:
        """Whether a state is the very thing that it asks for. In doubt, it is not."""
        text = " ".join(words(self.text))
        return bool(_ASKS_FOR_A_STATE.search(text)) and not _ASKS_WHO.search(text)

    @property
    def state(self) -> State | None:
        """The state that the answer does mean.

        An older database never says, and took every state's name for the state. That holds unless
        the question plainly wants something else, or the name is as often a person's or a city's.
        """
        state = self.named_state
        if self.is_state is not None or state is None or self.asks_for_a_state:
            return None if self.is_state is False else state
        text = " ".join(words(self.text))
        wants_other = _ASKS_WHO.search(text) or _ASKS_FOR_A_NAMESAKE.search(text)
        return None if wants_other or state.postal in _ALSO_PEOPLE_OR_CITIES else state


def state_named(text: str) -> State | None:
    return _by_name().get(normalise(text))


@cache
def _by_name() -> dict[str, State]:
    return {normalise(state.name): state for state in states().values()}
