"""The options of Shopping Spree."""

from flask_babel import lazy_gettext as _
from wtforms import BooleanField, RadioField

from quizapp.lesson_ui.table.pages import TableForm
from quizapp.lessons.shopping.state import ShoppingSettings

LEVEL_NAMES = {
    1: _("Level 1: four items"),
    2: _("Level 2: all six stores"),
    3: _("Level 3: take from others"),
}


class ShoppingForm(TableForm):
    level = RadioField(
        _("Level"), choices=[(str(n), name) for n, name in LEVEL_NAMES.items()], default="1"
    )
    left_questions = BooleanField(_("Ask how much is left after each purchase"), default=True)
    easy_parking = BooleanField(_("Parking needs no exact roll"))

    def settings(self) -> ShoppingSettings:
        return ShoppingSettings(
            players=int(self.players.data),
            level=int(self.level.data),
            easy_parking=self.easy_parking.data,
            left_questions=self.left_questions.data,
        )
