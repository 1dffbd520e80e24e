"""How Shopping Spree is presented."""

from flask_babel import lazy_gettext as _

from quizapp.lesson_ui.shopping import forms, receipt, scenes, signs, wording
from quizapp.lesson_ui.table.pages import TableOption, TablePages
from quizapp.lessons.shopping import spaces, town
from quizapp.lessons.table.state import Colour

SHOPPING = TablePages(
    title=_("Shopping Spree"),
    summary=_("Fill a basket around town, and pay with coins and bills. Three levels."),
    picture="shopping-cart",
    templates="shopping",
    board="boards/town.js",
    form=forms.ShoppingForm,
    scene=scenes.scene,
    ask=wording.ask,
    in_print=wording.in_print,
    line=wording.line,
    tell=wording.tell,
    motion=scenes.motion,
    say=wording.say,
    standing=receipt.standing,
    ledger=receipt.receipt,
    tools={
        "town": town,
        "signs": signs,
        "colours": tuple(Colour),
        "parking": spaces.PARKING,
        "payment": wording.payment,
    },
    variant=wording.level,
    per_table=TableOption("level", forms.LEVEL_NAMES),
)
