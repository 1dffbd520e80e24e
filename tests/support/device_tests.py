"""A map test that is open on devices, and a child's copy of it, through the HTTP client."""

from quizapp.core import clock, due_dates
from quizapp.core.database import db, write_transaction
from quizapp.core.models import ClassSession, SchoolClass
from quizapp.features.map_tests import operations
from quizapp.lessons.map_test.sheet import Options
from quizapp.live.details import NO_DETAILS
from quizapp.live.self_paced.terms import sheet_of
from tests.support.client import Live, went_on

HOUR = 3600


class DeviceTest:
    """A cell is named like "FL capital"."""

    def __init__(self, app, room, postals=("FL", "NC"), details=NO_DETAILS, **options):
        self.app, self.room, self.teacher = app, room, room.teacher
        with app.app_context():
            school_class = db.session.get_one(SchoolClass, room.id)
            made = operations.make(school_class, postals, Options(**options), details)
            self.id, cells = made.id, sheet_of(made).cells
        self.items = {f"{cell.postal} {cell.column}": cell.item for cell in cells}
        self.url, self.page = f"/teacher/tests/{self.id}", f"/student/tests/{self.id}"
        self.open()

    def change(self, how):
        with self.app.app_context(), write_transaction():
            return how(db.session.get_one(ClassSession, self.id))

    def open(self):
        def for_an_hour(test):
            test.opens_at, test.due_at = None, clock.now() + HOUR

        self.change(for_an_hour)

    def close(self):
        """Only the due date changes, so nothing has been collected yet."""
        self.change(due_dates.close)

    def ask_to_start(self, student):
        return student.call("POST", f"{self.page}/start")

    def start(self, student, typed=None):
        copy = Copy(self, student, went_on(self.ask_to_start(student)))
        for cell, text in (typed or {}).items():
            assert copy.write(cell, text).status_code == 200
        return copy

    def take(self, student, typed):
        copy = self.start(student, typed)
        assert copy.hand_in().status_code == 200
        return copy

    def rule(self, cell, ruling, typed=""):
        form = {"item": self.items[cell], "ruling": ruling, "typed": typed}
        return self.teacher.call("POST", f"{self.url}/answers", data=form)

    def press(self, name, button):
        return self.teacher.call("POST", f"{self.url}/students/{self.room.ids()[name]}/{button}")

    def progress(self):
        return self.teacher.read(f"{self.url}/devices/view").text


class Copy(Live):
    def __init__(self, test, student, url):
        super().__init__(student, url)
        self.items = test.items
        self.look()

    def write(self, cell, text):
        return self._send(f"cell-{self.items[cell]}", "write", text)

    def hand_in(self):
        return self._send("hand-in", "hand_in", "")

    def _send(self, prompt, action, value):
        seq = self.view["seq"] + 1
        return self.send({"prompt": prompt, "action": action, "value": value, "seq": seq})

    @property
    def typed(self):
        scene = self.look().view["scene"]
        return {cell: scene[f"cell-{n}"] for cell, n in self.items.items() if f"cell-{n}" in scene}
