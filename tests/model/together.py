"""What a quiz on devices and one asked aloud share: the teacher's screen."""

from hypothesis.stateful import invariant

from quizapp.live import play
from tests.model.base import (
    CHILDREN,
    QUESTIONS,
    QuizMachine,
    fraction,
)
from tests.model.ledger import AWAY, RIGHT


class Together(QuizMachine):
    def __init__(self, school, settings):
        super().__init__(school, settings)
        chosen = {"count": QUESTIONS, "name_only": False, **settings}
        self.desk = self.room.start(chosen.pop("quiz"), **chosen)
        links = (form.get("action") for form in self.desk.page.all("form"))
        self.session_id = int(next(u for u in links if "/sessions/" in u).split("/")[3])
        self.phase, self.number = "lobby", 0

    def is_final(self, child):
        return self.phase == "over"

    def correctable(self):
        """Any child, on any question that somebody was marked on."""
        return [
            (child, number)
            for number, item in self.ledger.counted().items()
            if any(item.verdict(anyone) != AWAY for anyone in CHILDREN)
            for child in CHILDREN
        ]

    def press(self, prompt, action, value=""):
        seq = self.desk.look().view["seq"] + 1
        reply = self.desk.send({"prompt": prompt, "action": action, "value": value, "seq": seq})
        assert reply.status_code == 200, reply.text

    def run_timer_out(self):
        with self.app.app_context():
            play.time_out_due_matches(due_by=float("inf"))

    @invariant()
    def the_teachers_screen_agrees(self):
        self.bring_up_to_date()
        page = self.desk.look().page
        assert (self.phase == "over") == ("end" not in self.desk.offers)
        for review in page.all("details"):
            if review.get("id").startswith("review-"):
                item = self.ledger.items[int(review["id"].removeprefix("review-"))]
                verdicts = [item.verdict(child) for child in CHILDREN]
                said = review.all("summary")[0].of_class("hint")[0].text
                expected = verdicts.count(RIGHT), len(verdicts) - verdicts.count(AWAY)
                assert item.thrown_out == (said == "Thrown out")
                assert item.thrown_out or (fraction(said) or (0, 0)) == expected

    def bring_up_to_date(self):
        pass

    def teardown(self):
        """Every run ends with grades to compare, and leaves no timer running."""
        if self.phase != "over":
            self.finish()
        self.the_teachers_screen_agrees()
        self.the_record_agrees()
