"""The map in words, for a child who cannot see it. The words never name the state."""

from flask_babel import gettext

from quizapp.core.i18n.facts import states
from quizapp.core.i18n.labels import REGION_NAMES
from quizapp.core.i18n.refusals import N_
from quizapp.geography import outlines
from quizapp.lessons.asking import Shown
from quizapp.lessons.interface import AnswerMode
from quizapp.maps.layout import west_to_east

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


def describe(postal: str) -> str:
    region = REGION_NAMES[states()[postal].region]
    return f"{region}. {gettext(_DESCRIPTIONS[postal])}"


def board_in_words() -> list[str]:
    """Describe every state, in the order in which the board draws them."""
    return [describe(postal) for postal in west_to_east()]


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
