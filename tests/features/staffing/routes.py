"""Co-teachers. One teacher owns no class, and co-teaches all of Ava's teacher's."""

from quizapp.core.database import db, write_transaction
from quizapp.core.models import SchoolClass
from quizapp.features.accounts import operations as teachers
from quizapp.features.accounts import staff
from tests.support.audiences import routes_for
from tests.support.staffing import id_of

ROUTES = [
    *routes_for(
        {"teacher"},
        get="staffing.show",
        post="staffing.add staffing.take_off staffing.uninvite",
    ),
    *routes_for({"co-teacher"}, post="staffing.leave"),
    *routes_for({"administrator"}, post="staffing.invite"),
]


def prepare(school):
    app = school._app
    colleague = id_of(app, school.co_teacher_name)
    with app.app_context():
        room = db.session.get_one(SchoolClass, school.room.id)
        token = staff.invite(teachers.find(school.admin_name), "Mx. Lund", [room])
        school.other_values["staffing.uninvite"] = {"link_id": staff.link_for(token).id}
    school.other_values["staffing.take_off"] = {"teacher_id": colleague}
    school.other_values["staffing.invite"] = {"class_id": school.idle_room.id}
    school.forms |= {
        "staffing.add": {"teacher": id_of(app, "Dr. Okafor")},
        "staffing.invite": {"name": "Mx. Kim"},
    }

    def give_the_administrator_the_class():
        with app.app_context(), write_transaction():
            idle = db.session.get_one(SchoolClass, school.idle_room.id)
            idle.teacher = teachers.find(school.admin_name)

    school.before["POST", "staffing.invite"] = give_the_administrator_the_class
