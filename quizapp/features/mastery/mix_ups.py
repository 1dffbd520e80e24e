"""What students have lately given in place of a state, its capital or its abbreviation."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from quizapp.core import marks
from quizapp.core.database import db
from quizapp.core.models import Mark
from quizapp.geography import normalise, states
from quizapp.geography.abbreviations import letters_of
from quizapp.geography.grading import grade_text
from quizapp.lessons.interface import Skill, Verdict
from quizapp.lessons.practice.record import Level, Record


@dataclass(frozen=True)
class MixUp:
    postal: str
    given: str
    """A state, city or abbreviation as the atlas spells it, so never a student's own words."""
    students: frozenset[int]

    @property
    def is_abbreviation(self) -> bool:
        return self.given in states()

    @property
    def is_city(self) -> bool:
        return not self.is_abbreviation and all(
            self.given != state.name for state in states().values()
        )


def since(moment: float, records: Mapping[int, Record], skills: Collection[Skill]) -> list[MixUp]:
    """Return the mix-ups, those of the most students first and then the most frequent.

    A student who has since mastered the state in that skill is left out.
    """
    wrong = marks.for_teacher(
        Mark.student_id.in_(records),
        Mark.at >= moment,
        Mark.skill.in_(skills),
        Mark.postal != "",
        Mark.given != "",
        marks.verdict_now() == Verdict.WRONG,
        every_attempt=True,
    )
    query = wrong.query(Mark.postal, Mark.skill, Mark.given, Mark.student_id)
    made: dict[tuple[str, str], list[int]] = defaultdict(list)
    for postal, skill, given, student_id in db.session.execute(query):
        code = letters_of(given) if skill == Skill.ABBREVIATION else ""
        is_anothers = code in states() and code != postal
        meant = code if is_anothers else _place_named(postal, skill == Skill.CAPITAL, given)
        if meant and records[student_id].level(postal, Skill(skill)) < Level.MASTERED:
            made[postal, meant].append(student_id)
    order = sorted(made, key=lambda key: (-len(set(made[key])), -len(made[key]), key))
    return [MixUp(*key, frozenset(made[key])) for key in order]


@lru_cache(maxsize=4096)
def _place_named(postal: str, about_capital: bool, given: str) -> str | None:
    """Return the wrong place that an answer names. "chicgo" and "Chicago, IL" mean Chicago."""
    state = states()[postal]
    if about_capital and (postal, normalise(given)) == ("NY", "newyork"):
        return state.largest_city
    name = _places().get(normalise(given)) or _misspelled_place(postal, given)
    if name is None or name in (state.name, state.capital):
        return None
    return name if about_capital or name in {other.name for other in states().values()} else None


def _misspelled_place(postal: str, typed: str) -> str | None:
    state = states()[postal]
    neighbours = [states()[other] for other in state.neighbours]
    likely = (*state.other_cities, *(name for n in neighbours for name in (n.name, n.capital)))
    for name in likely:
        if grade_text((name, f"{name} {postal}", f"{name} {state.name}"), typed).accepted:
            return name
    return None


@cache
def _places() -> dict[str, str]:
    """Return every state's and city's name, by its normalized form."""
    names = (name for s in states().values() for name in (s.name, s.capital, *s.other_cities))
    return {normalise(name): name for name in names}
