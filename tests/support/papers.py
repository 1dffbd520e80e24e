"""Entering a map test's papers, and the texts that server and page must read alike."""

from quizapp.core.database import db
from quizapp.core.models import ClassSession, SchoolClass, Student
from quizapp.core.purposes import Purpose
from quizapp.features.map_tests import operations as map_tests
from quizapp.features.results import operations as results
from quizapp.lessons.map_test.sheet import Options
from quizapp.live.details import Details
from tests.support.markup import page_of

SIGNS = {"right": "+", "half": "h", "wrong": "x", "unanswered": "o", "away": "-", "thrown_out": "/"}
STATES = ("OH", "IN", "IL", "MI")

# For four rows of three cells. None is refused.
LISTS = [
    ("", "missed", "+++ +++ +++ +++"),
    ("", "right", "xxx xxx xxx xxx"),
    ("1 3c", "missed", "xxx +++ +x+ +++"),
    ("1, 3C.", "right", "+++ xxx x+x xxx"),
    ("2-4a1sc", "missed", "xx+ ++x ++x ++x"),
    ("2 2ch 4sb", "missed", "+++ xhx +++ o++"),
    ("2ch 2 3h", "right", "xxx +h+ hhh xxx"),
    *((text, "missed", None) for text in ("5", "3-2", "1 0", "c", "2x", "2hc", "1 1cb", "1h 1b")),
]
# Out of 12.
TOTALS = [
    *((text, 7.5) for text in ("7.5", "7,5", " 7½", "7 1/2", "7.50", "7.5/12", "-4.5")),
    *[("0", 0), ("12", 12), ("7.0", 7), ("-0", 12), (".5", 0.5), ("9 / 12", 9), ("11/12", 11)],
    *((text, None) for text in ("", "-", "13", "12.5", "-13", "7.3", "7/10", "75%", "7 5", "1e1")),
    ("11/2", None),
]


class MapTest:
    """A test of four states, made for the room's class."""

    def __init__(self, app, room, options=None, **details):
        self.app, self.room, self.teacher = app, room, room.teacher
        with app.app_context():
            school_class = db.session.get_one(SchoolClass, room.id)
            details = Details(**{"purpose": Purpose.TEST} | details)
            self.id = map_tests.make(school_class, STATES, options or Options(), details).id
        self.results = f"/teacher/sessions/{self.id}"
        self.url = f"{self.results}/papers"

    def opened(self, response=None):
        """What the page would send if it were left alone."""
        main = (page_of(response) if response else self.teacher.read(self.url)).all("main")[0]
        boxes = [box for box in main.all("input") if box["type"] not in ("radio", "checkbox")]
        sent = {
            box["name"]: box.get("value") for box in boxes + main.all("input", having="checked")
        }
        chosen = {m["name"]: m.all(having="selected")[0]["value"] for m in main.all("select")}
        return sent | chosen

    def enter(self, papers, opened=None, **fields):
        """`papers` gives each name its version and text, and perhaps its method."""
        ids = self.room.ids()
        for name, paper in papers.items():
            for field, value in zip(("version", "missed", "by"), paper, strict=False):
                fields[f"{field}-{ids[name]}"] = value
        return self.teacher.post(self.url, **(opened or self.opened()) | fields)

    def do(self, action, name=None):
        """Call `action` with the stored test, and with the student if one is named."""
        ids = [self.room.ids()[name]] if name else []
        with self.app.app_context():
            students = (db.session.get_one(Student, key) for key in ids)
            return action(db.session.get_one(ClassSession, self.id), *students)

    def result(self, name):
        return next(s for s in self.do(results.of_session).students if s.name == name)

    def standing(self, name):
        """The student's verdicts, in the order of their own paper."""
        return "".join(SIGNS[line.verdict] for line in self.result(name).own_lines)
