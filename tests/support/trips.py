"""Running a Road Trip through the routes. The server's state supplies prompts and right answers."""

from contextlib import ExitStack

from quizapp.core import clock, snapshots
from quizapp.core.database import db
from quizapp.core.models import Match
from quizapp.lessons.interface import Role
from quizapp.lessons.road_trip.driving import TICK_SECONDS
from quizapp.live.timekeeping import Timekeeper
from tests.support.client import Live


class Trip(ExitStack):
    """A trip in its lobby. As a context manager, it takes back the time that it let pass."""

    def __init__(self, app, room, url=None, **settings):
        super().__init__()
        self.app, self.room, self._waited = app, room, 0
        self.desk = Live(room.teacher, url or room.open("road-trip", **settings))
        self.id = self._read(lambda match: match.session_id)
        self.results = f"/teacher/sessions/{self.id}"

    def _read(self, find):
        with self.app.app_context():
            return find(db.session.get_one(Match, self.desk.match_id))

    @property
    def is_over(self):
        return self._read(snapshots.is_over)

    @property
    def shared(self):
        return self._read(snapshots.load_shared)

    def driver(self, seat):
        return self._read(lambda match: snapshots.load(match).seats[number_of(seat)])

    def seat(self, *names, **how):
        return [self.room.sign_in(name, **how).sit() for name in names]

    def move(self, screen, action, value=""):
        """Return the move as the screen would send it now."""
        actor = number_of(screen) if "/seats/" in screen.url else Role.TEACHER
        asked = self._read(lambda m: snapshots.lesson_of(m).prompts(snapshots.load(m), actor))
        prompt = next(p for p in asked if any(offer.action == action for offer in p.offers))
        seq = screen.look().view["seq"] + 1
        return {"prompt": prompt.id, "action": action, "value": value, "seq": seq}

    def press(self, action, screen=None):
        screen = screen or self.desk
        reply = screen.send(self.move(screen, action))
        assert "receipt" in reply.json(), reply.text

    def answer_of(self, seat, right=True):
        """Return an answer, not yet sent, after opening the child's next question if need be."""
        if self.driver(seat).question is None:
            self.press("next", seat)
        question = self.driver(seat).question
        wrong = next(c for c in (*question.choices, "TX", "OH") if c != question.answer)
        on_map = question.postal if question.way == "map" else question.answer
        return self.move(seat, "answer", on_map if right else _miss(question, wrong))

    def answer(self, seat, *rights):
        """Answer some questions, and return them."""
        asked = []
        for right in rights:
            move = self.answer_of(seat, right)
            asked.append(self.driver(seat).question)
            assert "receipt" in seat.send(move).json()
        return asked

    def wait(self, seconds, serving=True):
        """Let time pass, with the server's clock ticking at the end of it or not at all."""
        self._waited += seconds
        self.enter_context(clock.shifted(self._waited))
        if serving:
            Timekeeper(self.app).tick()

    def drive_on(self):
        """Let the clock tick until it ends the trip."""
        for _ in range(self.shared.seconds):
            self.wait(TICK_SECONDS)
            if self.is_over:
                return
        raise AssertionError("The trip does not end.")

    def rows(self):
        """Return the cells of the teacher's table of results, by student."""
        table = self.room.teacher.read(self.results).all("tbody")[-1]
        return {r.all("th")[0].text: [c.text for c in r.all("td")] for r in table.all("tr")}


def number_of(seat):
    return int(seat.url.rpartition("/")[2])


def _miss(question, wrong):
    return ("TX" if question.postal != "TX" else "OH") if question.way == "map" else wrong
