"""Which question a child gets next, and in which form."""

from collections.abc import Collection
from random import Random

from quizapp.geography import states
from quizapp.lessons import asking
from quizapp.lessons.interface import AnswerMode, Question, Skill
from quizapp.lessons.kinds.registry import ABBREVIATED, KINDS
from quizapp.lessons.own_pace import Arrival
from quizapp.lessons.practice import questions
from quizapp.lessons.practice.memory import FULL_STRENGTH, RECALLED
from quizapp.lessons.practice.record import UNIT_SKILLS
from quizapp.lessons.road_trip import fuel
from quizapp.lessons.road_trip.state import Driver, TripSettings

RUNG = RECALLED // 2
"""The strength between choices and the map, and between the map and typing."""
_SKILLS = {skill[0]: skill for skill in UNIT_SKILLS}
_MIN_STATES_LEFT = 2
"""With fewer, to avoid the states on show would ask the same thing over and over."""
_SECOND_LOOKS, _LOW_TANK = {False: 0.25, True: 0.6}, 85
"""The share of questions that go back to what was just learned, by whether the tank is low."""
_MAP_FOR_A_CHANGE, _PUZZLE_FOR_A_CHANGE = 0.35, 0.4
_PUZZLES = {
    Skill.LOCATION: ("outline", "neighbours"),
    Skill.CAPITAL: ("capital",),
    Skill.ABBREVIATION: (ABBREVIATED,),
}
"""Other kinds of question, so that a child who knows it all is not typing the same three."""


def topic(postal: str, skill: Skill) -> str:
    return postal + skill[0]


def topic_of(question: Question) -> str:
    return topic(question.postal, question.skill)


def state_of(topic: str) -> str:
    return topic[:2]


def strengths(settings: TripSettings, arrival: Arrival) -> dict[str, int]:
    """Return a child's strengths in the trip's topics. What is due for review counts as weaker."""
    postals, due = set(settings.postals), set(arrival.due)
    return {
        topic(postal, skill): min(
            round(share * FULL_STRENGTH), RECALLED if (postal, skill) in due else FULL_STRENGTH
        )
        for (postal, skill), share in arrival.strengths.items()
        if postal in postals and skill in settings.skills
    }


def deal(settings: TripSettings, driver: Driver, on_show: Collection[str], rng: Random) -> Question:
    """R1 to R3: make the next question, about none of the states `on_show` if others remain."""
    postals = [postal for postal in settings.postals if postal not in on_show]
    if len(postals) < _MIN_STATES_LEFT:
        postals = list(settings.postals)
    chosen = _choose([topic(p, skill) for p in postals for skill in settings.skills], driver, rng)
    way = questions.mode_for(driver.strengths.get(chosen, 0))
    postal, skill = state_of(chosen), _SKILLS[chosen[2]]
    if way is AnswerMode.TYPED:
        way = AnswerMode.MAP if rng.random() < _MAP_FOR_A_CHANGE else way
        puzzles = [KINDS[code] for code in _PUZZLES[skill] if KINDS[code].clues[postal]]
        if puzzles and rng.random() < _PUZZLE_FOR_A_CHANGE:
            return asking.deal(puzzles, states()[postal], way, rng, settings.postals)
    return questions.question((postal, skill), way, settings.postals, rng)


def _choose(topics: list[str], driver: Driver, rng: Random) -> str:
    """Return a miss that is due, or else draw a topic, the weakest being the likeliest."""
    for miss in driver.misses:
        if miss.due <= driver.answered and miss.topic in topics:
            return miss.topic
    last, known, left = driver.recent[-1:], driver.known, set(topics)
    unwanted = (
        last,
        [miss.topic for miss in driver.misses],
        [state_of(t) + skill for t in last for skill in _SKILLS],  # Its answer is still on show.
        driver.recent,
    )
    for avoided in unwanted:
        left = left.difference(avoided) or left
    if rng.random() < _SECOND_LOOKS[fuel.level(driver) < _LOW_TANK]:
        shaky = {t for t in known if known[t] <= 2 and _strength(driver, t) <= RECALLED}
        left = left & shaky or left
    topics = sorted(left)
    return rng.choices(topics, [(FULL_STRENGTH + 1 - _strength(driver, t)) ** 2 for t in topics])[0]


def _strength(driver: Driver, topic: str) -> int:
    """Return a topic's strength for the draw, where a known weakness comes before anything new."""
    return driver.strengths.get(topic, RUNG)
