"""Giving a class other staff: co-teachers and substitutes."""

from datetime import timedelta

from sqlalchemy import select

from quizapp.core import clock, sign_ins, substitute_links, units
from quizapp.core.database import db, write_transaction
from quizapp.core.models import (
    CoTeacher,
    InvitedCoTeacher,
    SchoolClass,
    SubstituteLesson,
    SubstituteLink,
    Teacher,
    TeacherLink,
)
from quizapp.features.accounts import operations as teachers
from tests.support.client import went_on


def add_staff(school_class, note="", session=None):
    """Every class gets the same colleague and the same invitation, which outlive it."""
    with write_transaction():
        colleague = db.session.scalar(select(Teacher).filter_by(login="colleague"))
        colleague = colleague or Teacher(name="Colleague", login="colleague", password_hash="")
        link = db.session.scalar(select(TeacherLink).filter_by(name="Invited")) or TeacherLink(
            name="Invited",
            token_hash="invited",
            issuer_id=school_class.teacher_id,
            expires_at=clock.now() + 60,
        )
        db.session.add(CoTeacher(class_id=school_class.id, teacher=colleague))
        db.session.add(InvitedCoTeacher(class_id=school_class.id, link=link))
    store_link({school_class.id: ("review", session and session.id)}, note=note)


def store_link(lessons, days=(0,), note=""):
    """Store a link and return its token. `lessons` has each class's activity and session, by id."""
    token = substitute_links.new_token()
    with write_transaction():
        for class_id, (activity, session_id) in lessons.items():
            school_class = db.session.get_one(SchoolClass, class_id)
            link = SubstituteLink(class_id=class_id, issuer_id=school_class.teacher_id, note=note)
            link.token_hash = sign_ins.hashed(token)
            link.lessons = [
                SubstituteLesson(
                    day=units.today(school_class) + timedelta(ahead),
                    activity=activity,
                    step=units.current_step(school_class),
                    title="Three states",
                    postals="OH IN KY",
                    session_id=session_id,
                )
                for ahead in days
            ]
            db.session.add(link)
    return token


def id_of(app, teacher_name):
    with app.app_context():
        return teachers.find(teacher_name).id


def today(app, room, ahead=0):
    with app.app_context():
        return units.today(db.session.get_one(SchoolClass, room.id)) + timedelta(ahead)


def plan(room, lessons, teacher=None, **fields):
    """Send the form, with each day's activity or None. Return the teacher's page and the link."""
    teacher = teacher or room.teacher
    chosen = {f"activity-{day}": activity for day, activity in lessons.items() if activity}
    sent = teacher.post(f"{room.url}/substitute", days=list(map(str, lessons)), **chosen, **fields)
    return went_on(sent), link_on(teacher.read(went_on(sent)))


def link_on(page):
    (box,) = (box for box in page.all("input") if box.get("id") == "link-to-copy")
    return "/sub/" + box["value"].partition("/sub/")[2]


def substitute(site, link):
    browser = site.browser()
    assert went_on(browser.get(link)) == "/sub/"
    return browser
