"""The avatars and trucks that students can wear. Their drawings are in `data/art/`."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from flask_babel import lazy_gettext as _

from quizapp.core.database.cache import get_or_set
from quizapp.core.models import SchoolClass, Student

Kind = Literal["avatar", "truck"]


@dataclass(frozen=True)
class Look:
    """An avatar or a truck. Its key is stored, so it never changes."""

    kind: Kind
    key: str
    name: str


class Looks(NamedTuple):
    """The keys of what one student wears."""

    avatar: str
    truck: str


# None may resemble one of `secret_pictures.PICTURES`, or the robot that stands for a bot.
FREE = (
    Look("avatar", "bear", _("Bear")),
    Look("avatar", "owl", _("Owl")),
    Look("avatar", "raccoon", _("Raccoon")),
    Look("avatar", "rabbit", _("Rabbit")),
    Look("avatar", "beaver", _("Beaver")),
    Look("avatar", "moose", _("Moose")),
    Look("avatar", "penguin", _("Penguin")),
    Look("avatar", "bison", _("Bison")),
    Look("truck", "delivery", _("Delivery truck")),
    Look("truck", "pickup", _("Pickup truck")),
)
UNLOCKS = (
    Look("truck", "monster", _("Monster truck")),
    Look("avatar", "dragon", _("Dragon")),
    Look("truck", "ice-cream", _("Ice cream truck")),
    Look("avatar", "unicorn", _("Unicorn")),
    Look("truck", "shark", _("Shark truck")),
    Look("avatar", "dinosaur", _("Cool dinosaur")),
    Look("truck", "taco", _("Taco truck")),
    Look("avatar", "astronaut", _("Space hamster")),
    Look("truck", "rover", _("Moon rover")),
    Look("avatar", "octopus", _("Pirate octopus")),
    Look("truck", "fire", _("Fire engine")),
    Look("avatar", "eagle", _("Pilot eagle")),
    Look("truck", "camper", _("Camper")),
    Look("avatar", "yeti", _("Yeti")),
)
"""In the order in which badges unlock them. A new one goes at the end."""

DEFAULT_TRUCK = "delivery"
_BY_KEY = {(look.kind, look.key): look for look in (*FREE, *UNLOCKS)}
_DEFAULT_AVATARS = [look.key for look in FREE if look.kind == "avatar"]


def find(kind: Kind, key: str) -> Look | None:
    return _BY_KEY.get((kind, key))


def available(kind: Kind, badges: int) -> list[Look]:
    """Return what a student with this many badges may choose from."""
    return [look for look in (*FREE, *UNLOCKS[:badges]) if look.kind == kind]


def avatar_of(student: Student) -> str:
    """Return the key of the student's avatar. Until they choose, it follows from their id alone."""
    if find("avatar", student.avatar):
        return student.avatar
    return _DEFAULT_AVATARS[student.id % len(_DEFAULT_AVATARS)]


def truck_of(student: Student) -> str:
    return student.truck if find("truck", student.truck) else DEFAULT_TRUCK


def of_class(school_class: SchoolClass) -> dict[int, Looks]:
    """Return what each student who has not been removed wears, by student id."""

    def look_up() -> dict[int, Looks]:
        shown = (student for student in school_class.students if not student.removed)
        return {student.id: Looks(avatar_of(student), truck_of(student)) for student in shown}

    return get_or_set((of_class, school_class.id), look_up)
