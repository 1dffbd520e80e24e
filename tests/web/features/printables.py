from quizapp.core.database import db
from quizapp.core.models import SchoolClass
from quizapp.features.sign_in_cards import operations as sign_in_cards
from tests.web.audiences import EVERYONE, TEACHERS, routes_for

ROUTES = [
    *routes_for(
        EVERYONE, get="sign_in_cards.scanned", post="sign_in_cards.whose sign_in_cards.sign_in"
    ),
    *routes_for(TEACHERS, get="printables.outline_map printables.cards"),
    *routes_for(
        {"teacher"},
        get="printables.index printables.tally sign_in_cards.print_all sign_in_cards.print_one",
        post="sign_in_cards.void_all sign_in_cards.void_one",
    ),
]


def prepare(school):
    """The cards have been printed once, which is when their tokens are made."""
    with school._app.app_context():
        keys = sign_in_cards.issue(db.session.get_one(SchoolClass, school.room.id).students)
    form = {"key": keys[school.values["student_id"]]}
    school.forms |= {"sign_in_cards.whose": form, "sign_in_cards.sign_in": form}
