"""Find the answer in a sentence: "It's Austin", "La capital de Texas es Austin".

Only these plain statements are known. Any other word stays in the answer and spoils it, which is
what turns away "not Austin", "maybe Austin" and "Austin or Dallas".
"""

import re
from typing import NamedTuple

OPENER = (
    r"(?:(?:the |my )?answer(?: is)?|(?:it|that|this|he|she) (?:is|was)|they (?:are|were)"
    r"|there (?:are|were)|its|thats|(?:la |mi )?respuesta(?: es)?|es|son|era|fue|hay)"
)
_COUNTRY = (
    r"(?:(?:in )?(?:the )?(?:u ?s ?a|u ?s|united states(?: of america)?|america)"
    r"|(?:en )?(?:los )?(?:estados unidos(?: de america)?|ee ?uu|e ?u ?a))"
)
_CAPITAL = r"(?:(?:the|its|la|su) )?(?:state )?capit[ao]l(?: city)?"
_STATE = r"(?:(?:the|this|that|el|este|ese) )?(?:state|estado)"
_IS, _OF = "(?:is|es)", "(?:of|de|del estado de)"
_AROUND = re.compile(rf"(?:{OPENER} )?(.+?)(?: is the answer| es la respuesta)?(?: {_COUNTRY})?")


class Statement(NamedTuple):
    answer: str
    about: str = ""
    """The other place that it names: a capital's state, or a state's capital."""


def _patterns(*sentences: str) -> list[re.Pattern[str]]:
    places = {"answer": "(?P<answer>.+?)", "about": "(?:the state of )?(?P<about>.+?)"}
    return [re.compile(sentence.format_map(places)) for sentence in sentences]


_OF_CAPITAL = _patterns(
    f"{_CAPITAL} {_OF} {{about}} {_IS} {{answer}}",
    f"{_CAPITAL} {_IS} {{answer}}",
    f"{{about}} {_CAPITAL} is {{answer}}",
    f"{{answer}} {_IS} {_CAPITAL}(?: {_OF} {{about}})?",
    "{answer} is {about} capit[ao]l",
    "{answer} (?:in|en) {about}",
    "(?:the city of|city of|la ciudad de) {answer}",
)
_OF_STATE = _patterns(
    f"{_STATE} (?:{_IS}|of|de) {{answer}}",
    f"{{answer}} {_IS} {_STATE}",
    f"{{about}} {_IS} {_CAPITAL} {_OF} {{answer}}",
    "(?:{about} (?:is|esta) |esta )??(?:in|en) (?:the state of |el estado de )?{answer}",
)


def statements(typed: list[str], of_capital: bool) -> list[Statement]:
    """Return the ways to read these words as a sentence, or nothing if they are not one."""
    text = " ".join(typed)
    around = _AROUND.fullmatch(text)
    inner = around[1] if around else text
    found = [Statement(inner)] if inner != text else []
    for pattern in _OF_CAPITAL if of_capital else _OF_STATE:
        if parts := pattern.fullmatch(inner):
            found.append(Statement(parts["answer"], parts.groupdict().get("about") or ""))
    return found
