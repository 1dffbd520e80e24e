"""Storing a class's unit without going through the planner."""

from datetime import timedelta

from quizapp.core import units
from quizapp.core.database import db, write_transaction
from quizapp.core.models import SchoolClass, UnitStep

TEXTBOOK = {
    "New England": "CT MA ME NH RI VT",
    "Southeast": "AL AR DE FL GA KY LA MD MS NC SC TN VA WV",
    "<b>Big</b> {{ sky }}": "ID MT WY",
}
"""Its Southeast has Delaware and Maryland, and 27 states are in no step."""


def give_unit(app, class_id, steps=TEXTBOOK, now=1):
    """Store a week for each step, so that today is in the one at index `now`. Return their ids."""
    with app.app_context():
        with write_transaction():
            school_class = db.session.get_one(SchoolClass, class_id)
            start = units.today(school_class) - timedelta(weeks=now, days=1)
            school_class.unit_steps = [
                UnitStep(
                    name=name,
                    postals=postals,
                    first_day=start + timedelta(weeks=week),
                    last_day=start + timedelta(weeks=week, days=4),
                )
                for week, (name, postals) in enumerate(steps.items())
            ]
        return [step.id for step in school_class.unit_steps]
