"""A class that follows a unit, with its map tests, its staff and what its children have won."""

import json
import re
from datetime import UTC, datetime, timedelta

from tests.releases.playing import Screen, play


class Unit:
    """Making one fills the room. Its attributes say where everything is."""

    def __init__(self, room):
        self.room, self.teacher = room, room.teacher
        self.today = datetime.fromtimestamp(room.site.clock(), UTC).date()
        monday = self.today - timedelta(self.today.weekday())
        self.teacher.submit(f"{room.url}/unit/plans", plan="five", start=monday)
        planned = self.teacher.filled_in(f"{room.url}/unit")
        self.steps = [f"{room.url}/unit/steps/{step_id}" for step_id in planned["step"]]
        self.first_test_day = planned["last_day"][0]
        self._map_tests()
        self._solo_games()
        self._substitute()

    def _map_tests(self):
        """Give a pre-test and a test with a retake, leave one test open, and make one more."""
        room, post = self.room, self.teacher.post
        post(f"{self._taken(f'{room.url}/unit/pre-test')}/close")
        self.closed = self._taken(f"{self.steps[0]}/test")
        post(f"{self.closed}/close")
        self.teacher.submit(f"{as_session(self.closed)}/retake", students=room.ids[0])
        self.open = self._taken(f"{self.steps[1]}/test")
        later = {"students": room.ids[1], "due_day": self.today + timedelta(14)}
        self.teacher.submit(f"{as_session(self.open)}/later-dates", **later)
        self.under_way = self._start(self.open, 1)
        self.untaken = post(f"{self.steps[2]}/test")

    def _taken(self, button):
        """Open a test on devices, have the first student hand it in, and return its page."""
        test = self.teacher.post(button)
        self.teacher.post(f"{test}/open")
        play(self.room.site, self._start(test, 0))
        return test

    def _start(self, test, who):
        student = self.room.device(who)
        return [Screen(student, student.post(f"{test.replace('teacher', 'student')}/start"))]

    def _solo_games(self):
        """Play each game on the smallest region, which wins its badge and a truck."""
        student = self.room.device(2)
        for game, variant in [("map-run", "states"), ("jigsaw", "blank"), ("match", "capitals")]:
            student.call("POST", "/student/games/rounds", json=solo_round(student, game, variant))
        student.post("/student/album/looks/truck", key="monster")

    def _substitute(self):
        lesson = {"days": self.today, f"activity-{self.today}": "test", "note": "Lunch is at noon."}
        self.plan = self.teacher.submit(f"{self.room.url}/substitute", **lesson)
        self.link = re.search(r"/sub/[\w-]+", self.teacher.get(self.plan).text)[0]
        self.substitute = self.room.site.browser()
        self.substitute.get(self.link)

    def share(self, colleague_id):
        """Give the class a co-teacher, and invite another."""
        staff = f"{self.room.url}/staff"
        self.teacher.post(f"{staff}/co-teachers", teacher=colleague_id)
        fields = {"csrf_token": self.teacher.csrf, "name": "Ms. Lund"}
        self.teacher.http.post(f"{staff}/invitations", data=fields)
        withdraw = re.search(rf"{staff}/invitations/\d+/withdraw", self.teacher.get(staff).text)
        self.withdraw_invitation = withdraw[0]


def as_session(test):
    return test.replace("/tests/", "/sessions/")


def solo_round(student, game, variant):
    """Return a round of the smallest set of states, all right, as a new page would send it."""
    main = student.read("/student/games").all("main")[0]
    offered = min(json.loads(main["data-setup"])["sets"], key=lambda one: len(one["states"]))
    postals = offered["states"]
    tries = [[postal, postal, 200 * n, postals] for n, postal in enumerate(postals, 1)]
    return {"ticket": offered["tickets"][game], "variant": variant, "began": 0, "tries": tries}
