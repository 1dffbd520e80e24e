"""The map in words, for a child who cannot see it. The words never name what they describe."""

import re
from collections.abc import Iterable
from functools import partial

from flask_babel import gettext

from quizapp.core import class_regions, units
from quizapp.core.database.cache import get_or_set
from quizapp.core.i18n.facts import states
from quizapp.core.i18n.refusals import N_
from quizapp.core.models import SchoolClass
from quizapp.geography import outlines
from quizapp.lessons.asking import Shown
from quizapp.lessons.interface import AnswerMode
from quizapp.lessons.kinds import features
from quizapp.maps.layout import west_to_east

_COMPASS = ("Northeast", "Southeast", "South", "Midwest", "Southwest", "West")
_FILLER = ("The", "Week", "Step", "Part", "Region", "States")

# Model-labelled. No other state is named either, since the wrong choices are mostly neighbours.
# That rules out the rivers and the lake that share a state's name.
_DESCRIPTIONS = {
    "ME": N_("At the far northeast tip of the country, between Canada and the Atlantic."),
    "NH": N_("Narrow at the top, where it meets Canada, with a very short Atlantic coast."),
    "VT": N_("Wide at the top, where it meets Canada, with no sea coast."),
    "MA": N_("Small and wide, with a cape that hooks into the Atlantic like a bent arm."),
    "RI": N_("The smallest state, wrapped around a bay of the Atlantic."),
    "CT": N_("A small rectangle, with Long Island Sound along its south side."),
    "NY": N_("Reaches from Lake Erie and Lake Ontario to a long island in the Atlantic."),
    "NJ": N_("Small and S-shaped, with a river to its west and a long Atlantic shore."),
    "PA": N_("A wide rectangle, with one corner on Lake Erie."),
    "DE": N_("The second smallest state, on the east side of a peninsula, with a curved top."),
    "MD": N_("Almost cut in two by Chesapeake Bay, with a thin strip running west."),
    "VA": N_("A wide triangle, from the mountains to the mouth of Chesapeake Bay."),
    "WV": N_("In the Appalachian Mountains, with no coast and two panhandles."),
    "KY": N_("Wide, with no coast. A winding river makes its whole north side."),
    "TN": N_("Long and flat, with no coast. It touches eight states."),
    "NC": N_("Long from west to east, with a chain of thin islands out in the Atlantic."),
    "SC": N_("A small triangle that points south, with one side on the Atlantic."),
    "GA": N_("Large, with a short Atlantic coast, just north of the country's long peninsula."),
    "FL": N_("A long peninsula between the Atlantic and the Gulf."),
    "AL": N_("Tall, with a straight top and a small foot on the Gulf in its southwest corner."),
    "MS": N_("Tall, with a great river down its west side and a short Gulf coast."),
    "LA": N_("Shaped like a boot, where a great river flows into the Gulf."),
    "AR": N_("Nearly square, with no coast and a great river down its east side."),
    "OH": N_("Nearly square, with Lake Erie to its north and a river to its south."),
    "MI": N_("Two peninsulas among the Great Lakes. One is shaped like a mitten."),
    "IN": N_("Tall and narrow, with straight sides and its northwest corner on a Great Lake."),
    "IL": N_("Tall, with a pointed south end and its northeast corner on a Great Lake."),
    "WI": N_("Has Lake Superior to its north, and a thin peninsula in a Great Lake to its east."),
    "MN": N_("Meets Canada, with an arrowhead that points east along Lake Superior."),
    "IA": N_("Wide, with a straight top and a big river on both its east and west sides."),
    "MO": N_("Touches eight states, with a small boot heel in its southeast corner."),
    "ND": N_("A rectangle on the plains, with Canada along its top."),
    "SD": N_("A rectangle on the plains, one state south of Canada."),
    "NE": N_("On the plains, two states south of Canada, with a panhandle pointing west."),
    "KS": N_("A rectangle in the middle of the country, with a nibble out of one corner."),
    "OK": N_("Shaped like a pan, with a long thin handle pointing west."),
    "TX": N_("The second largest state, between the Rio Grande and the Gulf."),
    "NM": N_("Nearly square, and southeast of the point where four states meet."),
    "AZ": N_("On the country's south border, southwest of the point where four states meet."),
    "CO": N_("A rectangle in the Rockies, northeast of the point where four states meet."),
    "UT": N_("A rectangle with a notch, northwest of the point where four states meet."),
    "WY": N_("A rectangle in the Rockies, one state south of Canada."),
    "MT": N_("Very wide, with Canada along its top and mountains down its jagged west side."),
    "ID": N_("Wide at the bottom, with a thin panhandle that reaches north to Canada."),
    "NV": N_("Has no coast, a straight top, and a long slanted side that ends in a point."),
    "WA": N_("In the northwest corner of the 48 joined states, by Canada and the Pacific."),
    "OR": N_("On the Pacific, one state south of Canada."),
    "CA": N_("Long and bent, down most of the Pacific coast to the country's south border."),
    "AK": N_("The largest state, far to the northwest, between Canada and the Arctic Ocean."),
    "HI": N_("A chain of islands, far out in the Pacific."),
}

# Model-labelled. None names a feature that could be a choice beside it.
_FEATURES = {
    "mississippi-river": N_(
        "A long river that runs south, from near Canada all the way to the Gulf."
    ),
    "missouri-river": N_("A long river that runs east and south across the northern plains."),
    "ohio-river": N_("A river that runs southwest from Pittsburgh, below the Great Lakes states."),
    "arkansas-river": N_("A river that runs from the Rockies across the plains, past Little Rock."),
    "tennessee-river": N_("A river of the Southeast that dips south and turns north, like a U."),
    "red-river": N_("A river that runs east between Texas and Oklahoma, into Louisiana."),
    "rio-grande": N_("A river that runs south from the Rockies, then along the south border."),
    "colorado-river": N_("A river that runs southwest from the Rockies, through a great canyon."),
    "columbia-river": N_("A river that runs from Canada through the far northwest to the Pacific."),
    "snake-river": N_("A river that curves west across Idaho, then north along its edge."),
    "sacramento-river": N_("A river that runs south through northern California to a bay."),
    "hudson-river": N_("A short river that runs straight south to the country's largest city."),
    "potomac-river": N_("A short river that runs past the nation's capital to Chesapeake Bay."),
    "st-lawrence-river": N_("A river that runs northeast from the Great Lakes into Canada."),
    "yukon-river": N_("A long river that runs west from Canada, right across Alaska."),
    "lake-superior": N_("The Great Lake that lies farthest north and west. It is the largest."),
    "lake-michigan": N_("The Great Lake that hangs south like a finger, down to Chicago."),
    "lake-huron": N_("The middle Great Lake, east of the peninsula shaped like a mitten."),
    "lake-erie": N_("The Great Lake that lies farthest south, with Cleveland on its shore."),
    "lake-ontario": N_("The Great Lake that lies farthest east. It is the smallest."),
    "great-salt-lake": N_("A wide lake in the desert of northern Utah."),
    "lake-champlain": N_("A long, thin lake between New York and Vermont."),
    "lake-okeechobee": N_("A round lake in southern Florida."),
    "lake-tahoe": N_("A small mountain lake at the bend in California's east side."),
    "appalachian-mountains": N_("A long range in the East, from Alabama to Maine."),
    "adirondack-mountains": N_("A small, round group of peaks in northern New York."),
    "rocky-mountains": N_("A long, wide range in the West, from Montana to New Mexico."),
    "cascade-range": N_("A line of volcanoes through Washington and Oregon."),
    "sierra-nevada": N_("A high range along California's east side."),
    "alaska-range": N_("An arc of very high peaks in the state that lies farthest north."),
    "pacific-ocean": N_("The water along the west coast, and all around Hawaii."),
    "atlantic-ocean": N_("The water along the east coast, from Maine to Florida."),
    "gulf-of-mexico": N_("The water along the south coast, from Texas to Florida."),
    "arctic-ocean": N_("The icy water north of Alaska."),
    "canada": N_("The large country along the north border."),
    "mexico": N_("The country along the south border, from California to Texas."),
    "the-bahamas": N_("The country of many small islands east of Florida."),
    "russia": N_("The country across a narrow sea from western Alaska."),
}


def describe(postal: str) -> str:
    return _described([postal])[0]


def _described(postals: Iterable[str]) -> list[str]:
    viewed = class_regions.viewed_class()
    find = partial(_parts_of_the_country, viewed)
    parts = get_or_set((_described, viewed), find) if viewed else find()
    words = {postal: str(gettext(_DESCRIPTIONS[postal])) for postal in postals}
    return [f"{gettext(parts[p])}. {text}" if p in parts else text for p, text in words.items()]


def _parts_of_the_country(school_class: SchoolClass | None) -> dict[str, str]:
    """Return the word that places each state, such as "Southeast", where one agrees with the class.

    A step's own name is never said, since "Maine to Delaware" would give its states away.
    """
    steps = school_class.unit_steps if school_class else []
    called = {units.group_of(step).key: _compass_word(step.name) for step in steps}
    regions = units.regions(school_class)
    own = {p: word for one in regions for p in one.states if (word := called.get(one.key))}
    usual = {postal: state.region.title() for postal, state in states().items()}
    return {postal: word for postal, word in usual.items() if word not in own.values()} | own


def _compass_word(name: str) -> str | None:
    """Return "Southeast" for a name such as "Week 1: The Southeast"."""
    words = " ".join(word for word in re.findall(r"[A-Za-z]+", name.title()) if word not in _FILLER)
    return words if words in _COMPASS else None


def choice_in_words(token: str) -> str:
    """Describe a river, lake, range, ocean or country that the map marks with a letter."""
    return str(gettext(_FEATURES[features.from_token(token).id]))


def board_in_words() -> list[str]:
    """Describe every state, in the order in which the board draws them."""
    return _described(west_to_east())


def picture_in_words(question: Shown) -> str | None:
    """Describe a question's marked state or outline, if it has either."""
    for postal, outline in outlines().items():
        if question.marked == outline.inside or question.outline == outline.polygons:
            # On the map, the description could be matched word for word with a state's own.
            if question.way is AnswerMode.MAP and states()[postal].neighbours:
                names = ", ".join(states()[other].name for other in states()[postal].neighbours)
                return str(gettext("It touches these states: %(names)s.", names=names))
            return describe(postal)
    return None
