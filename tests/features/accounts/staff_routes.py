"""The administrator's pages. The teacher who is acted on is the one who owns Ava's class."""

from pathlib import Path

from quizapp.core.database import db
from quizapp.features.accounts import operations as teachers
from quizapp.features.accounts import staff
from quizapp.features.backups import copies
from tests.support.audiences import EVERYONE, routes_for
from tests.support.client import PASSWORD

ROUTES = [
    *routes_for(EVERYONE, both="account.use_link"),
    *routes_for(
        {"administrator"},
        get="backups.show",
        post="staff.offer_reset staff.withdraw staff.set_admin backups.download backups.delete"
        " backups.download_copy",
        both="staff.show staff.remove",
    ),
]


def prepare(school):
    with school._app.app_context():
        admin, owner = teachers.find(school.admin_name), teachers.find(school._teacher_name)
        token = staff.invite(admin, f"Mx. {school.student_name}")
        school.values |= {"teacher_id": owner.id, "link_id": staff.link_for(token).id}
        school.forms["staff.remove"] = {"heir": admin.id}
        url = db.engine.url
    copy = copies.new_name(url, Path(school._app.instance_path), copies.Reason.BEFORE_RESTORE)
    copy.touch()
    school.values["copy_name"] = copy.name
    for endpoint in ("backups.delete", "backups.download_copy"):
        school.before["POST", endpoint] = copy.touch
    school.other_values["account.use_link"] = {"token": token}
    school.forms |= {
        "account.use_link": {"name": "Mx. Kim", "password": PASSWORD, "again": PASSWORD},
        "staff.show": {"name": "Mx. Kim"},
        "staff.set_admin": {"allowed": "yes"},
    }
