"""How the Trucking Game is set up and presented."""

from flask_babel import lazy_gettext as _
from wtforms import BooleanField, RadioField

from quizapp.geography import states
from quizapp.lesson_ui.table.pages import TableForm, TablePages
from quizapp.lesson_ui.trucking import ledger, scenes, wording
from quizapp.lessons.interface import AnswerMode
from quizapp.lessons.trucking import pieces
from quizapp.lessons.trucking.state import TruckingSettings


class TruckingForm(TableForm):
    settings_type = TruckingSettings

    discs = RadioField(
        _("Discs for each player"),
        choices=[("2", _("2: fits a period")), ("3", "3"), ("4", _("4: the full game"))],
        default="2",
    )
    way = RadioField(
        _("Capital questions"),
        choices=[
            (AnswerMode.CHOICE.value, _("Choose one of four")),
            (AnswerMode.TYPED.value, _("Type it")),
        ],
        default=AnswerMode.CHOICE.value,
    )
    everyone_answers = BooleanField(_("Everyone at the table answers each capital"), default=True)
    profit_questions = BooleanField(_("Work out the profit after each sale"), default=True)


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
    ledger=ledger.ledger,
    tools={"pieces": pieces, "english_cards": states(), "stops": wording.stops},
    lights_projector=scenes.lights_projector,
)
