"""How the Trucking Game is set up and presented."""

from flask_babel import lazy_gettext as _

from quizapp.core.i18n.money import money
from quizapp.geography import states
from quizapp.lesson_ui.table.pages import TablePages
from quizapp.lesson_ui.trucking import ledger, scenes, wording
from quizapp.lesson_ui.trucking.forms import TruckingForm
from quizapp.lessons.trucking import pieces

TRUCKING = TablePages(
    title=_("Trucking Game"),
    summary=_("Buy products, drive them across the map, and name capitals on the way."),
    picture="truck-red",
    templates="trucking",
    board="boards/trucking.js",
    form=TruckingForm,
    scene=scenes.scene,
    ask=wording.ask,
    in_print=wording.ask,
    line=wording.line,
    tell=wording.tell,
    motion=scenes.motion,
    say=wording.say,
    standing=ledger.standing,
    score=lambda game, seat: money(game.trucks[seat].worth),
    ledger=ledger.ledger,
    tools={
        "pieces": pieces,
        "paints": scenes.PAINTS,
        "english_cards": states(),
        "stops": wording.stops,
        "directions": wording.directions,
    },
    variant=wording.variant,
    lights_projector=scenes.lights_projector,
)
