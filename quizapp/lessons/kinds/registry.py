"""Every kind of question, by its code. A kind listed here is enrolled in the contract test."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from quizapp.geography import State, abbreviations, states
from quizapp.lessons.interface import N_, Skill
from quizapp.lessons.kinds import features, landmarks
from quizapp.lessons.kinds.clues import Clue, key_words, others, state_name, unshared
from quizapp.lessons.kinds.record import (
    CAPITAL,
    DATE,
    FEATURE,
    NICKNAME,
    POSTAL_CODE,
    PRODUCT,
    STATE,
    SYMBOL,
    THE_PLACE,
    VERBATIM,
    AnswerType,
    Drawing,
    Fact,
    QuestionKind,
)

NAME_CAPITAL, POSITION = "name_capital", "position"
ABBREVIATION, ABBREVIATED = "abbreviation", "abbreviated"
"""A state's postal abbreviation, and the state that one stands for."""
OWN_STATE, OWN_TEXT = "own_state", "own_text"
"""A teacher's own question, answered by a state or by other text. Its one value is its words."""

_PLAIN_RECTANGLES = {"CO", "WY"}
# Georgia is also called the Empire State of the South.
_NICKNAME_ALSO_FITS = {"NY": {"GA"}}
_SYMBOLS = Fact("symbols", N_("Bird, flower or tree"))
_ABBREVIATIONS = Fact("abbreviations", N_("Postal abbreviation"), order=3, usual=False)


def _nickname(state: State) -> Iterator[Clue]:
    own = key_words(state.nickname)
    alike = others(state, lambda s: key_words(" ".join((s.nickname, *s.other_nicknames))) & own)
    yield Clue((state.nickname,), alike | _NICKNAME_ALSO_FITS.get(state.postal, set()))


def _products(state: State) -> Iterator[Clue]:
    """Yield the four products on a state's card. Its whole region may well make them too."""
    names = tuple(product.name for product in state.products)
    pictures = {product.picture for product in state.products}

    def may_make_them(other: State) -> bool:
        nearby = other.region == state.region or other.postal in state.neighbours
        return nearby or any(p.name in names or p.picture in pictures for p in other.products)

    yield Clue(names, others(state, may_make_them))


def _neighbours(state: State) -> Iterator[Clue]:
    touching = set(state.neighbours)
    if touching and not others(state, lambda s: set(s.neighbours) == touching):
        names = tuple(sorted(states()[postal].name for postal in touching))
        too_close = others(state, lambda s: s.postal in touching or touching <= set(s.neighbours))
        yield Clue(names, too_close)


def _statehood(state: State) -> Iterator[Clue]:
    if not others(state, lambda s: s.statehood_date == state.statehood_date):
        yield Clue((str(state.statehood_order), state.statehood_date.isoformat()))


_ALL = (
    QuestionKind(
        "nickname",
        Skill.FACTS,
        N_("Which state is known as the %(clue)s?"),
        _nickname,
        Fact("nickname", N_("Nickname"), order=4),
        placeholders={"clue": NICKNAME},
        icon="speech",
        on_card=N_("Known as the %(clue)s"),
    ),
    QuestionKind(
        "capital",
        Skill.CAPITAL,
        N_("%(clue)s is the capital of which state?"),
        unshared(lambda state: state.capital),
        Fact("capital", N_("Capital"), order=3),
        icon="capitol",
    ),
    QuestionKind(
        NAME_CAPITAL,
        Skill.CAPITAL,
        N_("What is the capital of %(clue)s?"),
        state_name,
        answer=CAPITAL,
        on_map="capital",  # C2: a city cannot be clicked without showing it.
        icon="capitol",
    ),
    QuestionKind(
        ABBREVIATION,
        Skill.ABBREVIATION,
        N_("What is the postal abbreviation for %(clue)s?"),
        state_name,
        _ABBREVIATIONS,
        POSTAL_CODE,
        distractors=abbreviations.wrong_abbreviations,
        on_map=ABBREVIATED,
        icon="nametag",
        blank_map=True,
    ),
    QuestionKind(
        ABBREVIATED,
        Skill.ABBREVIATION,
        N_("%(clue)s is the postal abbreviation for which state?"),
        lambda state: [Clue((state.postal,))],
        _ABBREVIATIONS,
        replace(
            STATE,
            grade=lambda question, typed, language: abbreviations.grade_state_in_full(
                question.postal, typed, language
            ),
        ),
        placeholders={"clue": VERBATIM},
        distractors=abbreviations.wrong_states,
        icon="nametag",
        blank_map=True,
    ),
    QuestionKind(
        POSITION,
        Skill.LOCATION,
        N_("Which state is marked on the map?"),
        lambda _state: [Clue()],
        Fact(POSITION, N_("Place on the map"), order=1),
        on_map="find",
        icon="map",
        drawing=Drawing.MARK,
        blank_map=True,
        on_paper=N_("Which state has the number %(n)s on the map?"),
    ),
    QuestionKind(
        "find",
        Skill.LOCATION,
        N_("Find %(clue)s on the map."),
        state_name,
        icon="map",
        blank_map=True,
    ),
    QuestionKind(
        "outline",
        Skill.LOCATION,
        N_("Which state has this shape?"),
        lambda state: [] if state.postal in _PLAIN_RECTANGLES else [Clue()],
        Fact("outline", N_("Outline"), order=2),
        drawing=Drawing.OUTLINE,
        blank_map=True,
    ),
    QuestionKind(
        "products",
        Skill.FACTS,
        N_("Which state is known for these four products?"),
        _products,
        Fact("products", N_("Products"), order=5),
        placeholders={"clue": PRODUCT},
        choice_only=True,
        pictures=lambda state: state.product_pictures,
        in_results=N_("Which state is known for these? %(clue)s"),
        on_card=N_("Products"),
    ),
    QuestionKind(
        "neighbours",
        Skill.LOCATION,
        N_("Which state touches %(clue)s, and no other state?"),
        _neighbours,
        Fact("neighbours", N_("Neighbors"), order=6),
        icon="compass",
        blank_map=True,
    ),
    QuestionKind(
        "statehood",
        Skill.FACTS,
        N_("Which state joined the US as number %(order)s, on %(day)s?"),
        _statehood,
        Fact("statehood", N_("Statehood")),
        placeholders={"order": VERBATIM, "day": DATE},
        icon="calendar",
    ),
    QuestionKind(
        "largest_city",
        Skill.FACTS,
        N_("%(clue)s is the largest city in which state?"),
        unshared(lambda state: state.largest_city),
        Fact("largest_city", N_("Largest city"), order=7),
        icon="city",
    ),
    QuestionKind(
        "bird",
        Skill.FACTS,
        N_("%(clue)s is the state bird of which state?"),
        unshared(lambda state: state.bird),
        _SYMBOLS,
        placeholders={"clue": SYMBOL},
        icon="bird",
    ),
    QuestionKind(
        "flower",
        Skill.FACTS,
        N_("%(clue)s is the state flower of which state?"),
        unshared(lambda state: state.flower),
        _SYMBOLS,
        placeholders={"clue": SYMBOL},
        icon="flower",
    ),
    QuestionKind(
        "tree",
        Skill.FACTS,
        N_("%(clue)s is the state tree of which state?"),
        unshared(lambda state: state.tree),
        _SYMBOLS,
        placeholders={"clue": SYMBOL},
        icon="tree",
    ),
    QuestionKind(
        "landmark",
        Skill.FACTS,
        N_("In which state can you visit %(clue)s?"),
        landmarks.clues,
        Fact("landmarks", N_("Landmarks"), order=8, usual=False),
        placeholders={"clue": THE_PLACE},
        icon="national-parks",
    ),
    QuestionKind(
        "feature",
        Skill.LAND_AND_WATER,
        N_("Find %(clue)s on the map."),
        features.clues,
        Fact("features", N_("Rivers, lakes and more"), order=9, usual=False),
        AnswerType(
            lambda _state: "", FEATURE, wrong_choices=features.wrong_choices, token=features.token
        ),
        placeholders={"clue": THE_PLACE},
        choice_only=True,
        icon="compass",
        blank_map=True,
        on_paper=N_("Which letter shows %(clue)s?"),
    ),
    QuestionKind(
        OWN_STATE,
        Skill.FACTS,
        "%(clue)s",
        None,
        answer=replace(STATE, context=VERBATIM),
        placeholders={"clue": VERBATIM},
    ),
    QuestionKind(
        OWN_TEXT,
        Skill.OWN,
        "%(clue)s",
        None,
        answer=AnswerType(STATE.of),
        placeholders={"clue": VERBATIM},
    ),
)
KINDS = {kind.code: kind for kind in _ALL}
FACTS = {kind.fact.value: kind.fact for kind in _ALL if kind.fact}
USUAL_FACTS = tuple(value for value, fact in FACTS.items() if fact.usual)
CORE_KINDS = {
    Skill.LOCATION: KINDS[POSITION],
    Skill.CAPITAL: KINDS[NAME_CAPITAL],
    Skill.ABBREVIATION: KINDS[ABBREVIATION],
}
"""The one kind by which practice and follow-ups ask each of these skills."""


def kinds_of(facts: Iterable[str], skill: Skill | None = None) -> list[QuestionKind]:
    """Return the kinds that these facts' boxes deal, in one skill or in all."""
    kinds = (kind for fact in facts for kind in _ALL if kind.fact and kind.fact.value == fact)
    return [kind for kind in kinds if skill in (None, kind.skill)]


def facts_in_form_order(skill: Skill | None = None) -> list[Fact]:
    facts = (fact for value, fact in FACTS.items() if kinds_of([value], skill))
    return sorted(facts, key=lambda fact: fact.order)
