"""What regions, bots, colours and secret pictures are called on screen."""

from flask_babel import lazy_gettext

from quizapp.geography import Region
from quizapp.lessons.table.state import Colour

REGION_NAMES = {
    Region.NORTHEAST: lazy_gettext("Northeast"),
    Region.SOUTHEAST: lazy_gettext("Southeast"),
    Region.MIDWEST: lazy_gettext("Midwest"),
    Region.SOUTHWEST: lazy_gettext("Southwest"),
    Region.WEST: lazy_gettext("West"),
}

BOT_NAMES = ("Bot Bolt", "Bot Chip", "Bot Gizmo", "Bot Widget")
"""By seat."""

COLOUR_NAMES = {
    Colour.RED: lazy_gettext("Red"),
    Colour.BLUE: lazy_gettext("Blue"),
    Colour.GREEN: lazy_gettext("Green"),
    Colour.YELLOW: lazy_gettext("Yellow"),
}

PICTURE_NAMES = {
    "cat": lazy_gettext("Cat"),
    "dog": lazy_gettext("Dog"),
    "fish": lazy_gettext("Fish"),
    "frog": lazy_gettext("Frog"),
    "apple": lazy_gettext("Apple"),
    "pizza": lazy_gettext("Pizza"),
    "star": lazy_gettext("Star"),
    "rocket": lazy_gettext("Rocket"),
    "sun": lazy_gettext("Sun"),
    "tree": lazy_gettext("Tree"),
    "ball": lazy_gettext("Ball"),
    "car": lazy_gettext("Car"),
}
