"""How a Road Trip is presented."""

from dataclasses import dataclass

from flask_babel import lazy_gettext as _

from quizapp.lesson_ui.interface import OwnPacePages
from quizapp.lesson_ui.quiz import wording as questions
from quizapp.lesson_ui.road_trip import crews, forms, scenes, wording
from quizapp.lessons.road_trip.state import TripSettings


@dataclass(frozen=True, kw_only=True)
class RoadTripPages(OwnPacePages):
    """Adds the modules that its templates call."""

    crews = crews
    wording = wording


ROAD_TRIP = RoadTripPages(
    title=_("Road Trip"),
    summary=_("Everyone answers at their own speed, and right answers drive their team's truck."),
    picture="pickup-trucks",
    templates="road_trip",
    board="boards/trucking.js",
    form=forms.RoadTripForm,
    scene=scenes.scene,
    ask=questions.ask,
    in_print=questions.in_print,
    stylesheet="road_trip/trip.css",
    script="road_trip/trip.js",
    board_module="road_trip/board.js",
    quick_start=lambda postals: TripSettings(states=postals),
    guide="road-trip",
    recap="road_trip/recap.html",
)
