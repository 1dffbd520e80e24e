"""A live quiz on devices, whose Wi-Fi comes and goes."""

from hypothesis import strategies as st
from hypothesis.stateful import initialize, precondition, rule

from quizapp.live.presence import activity
from tests.marks_model.base import (
    ANOTHER,
    CAL,
    CHILDREN,
    HALF,
    OTHER,
    QUESTIONS,
    children,
    fraction,
    pick,
    picks,
    value_for,
)
from tests.marks_model.ledger import KEY, Item, OpenQuestion
from tests.marks_model.together import Together
from tests.support.client import went_on

_DOINGS = [("draft", text) for text in (HALF, KEY, OTHER, "")]
_DOINGS += [("answer", text) for text in (OTHER, KEY, ANOTHER)]
turns = st.tuples(st.lists(st.sampled_from(_DOINGS), max_size=3), st.booleans())
"""What one child does with a question, and whether the Wi-Fi goes before the last of it."""
class_turns = st.tuples(turns, turns, turns)


class Device:
    """A child's browser. It holds what it cannot send, as the page's outbox does."""

    def __init__(self, seat):
        self.seat, self.online, self.outbox, self.question = seat, True, [], None
        """`question` is the one on its screen that can be answered."""


class OnDevices(Together):
    def __init__(self, school, settings):
        super().__init__(school, settings)
        self.devices, self.open, self.quizmaster = {}, None, None
        self.here, self.heard = set(), set()
        """Who is not known to have gone, and which of them called in since the question opened."""
        self.unsent = set()
        """Pairs of a child and a number, where a draft was marked."""

    # The children

    @initialize(early=st.sets(children, min_size=2), plays=class_turns, by_timer=st.booleans())
    def start(self, early, plays, by_timer):
        for child in sorted(early):
            self.sit(child)
        self.whole_question(plays, by_timer)

    def sit(self, child):
        self.devices[child] = Device(self.room.sign_in(child).sit())
        self.here.add(child)

    @precondition(lambda self: self.phase != "over" and len(self.devices) < len(CHILDREN))
    @rule()
    def join_late(self):
        self.sit(next(child for child in CHILDREN if child not in self.devices))
        self.note("join late")

    def able(self):
        return [child for child, device in self.devices.items() if device.question]

    @precondition(able)
    @rule(which=picks, turn=turns)
    def work(self, which, turn):
        self.take_turn(pick(self.able(), which), *turn)

    def take_turn(self, child, does, drops_first):
        device = self.devices[child]
        for place, (action, text) in enumerate(does, 1):
            if drops_first and place == len(does):
                device.online = False
            if device.question:
                self.queue(device, action, text)
                self.sync(child)

    def queue(self, device, action, text):
        number, question = device.question, self.question(device.question)
        if question.way != "typed":
            action, text = "answer", KEY if text == KEY else OTHER
        offered = [button["data-value"] for button in device.seat.page.of_class("choice")]
        device.outbox.append((number, action, text, text and value_for(question, text, offered)))
        if action == "answer" and self.settings.get("race"):
            device.question = None

    def offline(self):
        return [child for child, device in self.devices.items() if not device.online]

    @precondition(offline)
    @rule(which=picks)
    def come_back(self, which):
        self.devices[pick(self.offline(), which)].online = True

    @precondition(lambda self: self.phase == "open" and self.offline())
    @rule(which=picks)
    def stay_away_until_missed(self, which):
        child = pick(self.offline(), which)
        seat = self.devices[child].seat
        with self.app.app_context():
            activity().left(seat.match_id, int(seat.url.rpartition("/")[2]))
        self.here.discard(child)
        self.heard.discard(child)

    def sync(self, child):
        device = self.devices[child]
        if not device.online:
            return
        self.here.add(child)
        self.heard.add(child)
        while device.outbox:
            number, action, text, value = device.outbox.pop(0)
            taken = self.post(device, f"question-{number}", action, value)
            assert taken == self.may_answer(child, number)
            if taken:
                self.take(child, action, text)
                continue
            tries = [(text, value), *(move[2:] for move in device.outbox if move[0] == number)]
            device.outbox = [move for move in device.outbox if move[0] != number]
            text, value = next((one for one in reversed(tries) if one[0]), ("", ""))
            self.post(device, f"late-question-{number}", "late", value)
            self.arrive_late(child, number, text)
        asking = "answer" in device.seat.look().offers
        assert asking == self.may_answer(child, self.number)
        device.question = self.number if asking else None

    def post(self, device, prompt, action, value):
        seq = device.seat.view["seq"] + 1
        reply = device.seat.send({"prompt": prompt, "action": action, "value": value, "seq": seq})
        assert reply.status_code == 200 or reply.json()["code"] in ("stale", "over", "not_offered")
        return reply.status_code == 200

    # The rules, as the manual gives them

    def has_time(self, child):
        return self.open.timer_runs < (2 if child == CAL else 1)

    def may_answer(self, child, number):
        if (self.phase, self.number) != ("open", number) or child == self.quizmaster:
            return False
        return self.has_time(child) and not (self.settings.get("race") and child in self.open.sent)

    def take(self, child, action, text):
        self.note(action)
        if action == "draft":
            return self.open.type(child, text)
        self.open.send(child, text)
        if self.open.timer_runs and not self.anyone_thinking():
            self.close()
        return None

    def anyone_thinking(self):
        return any(
            self.has_time(child) and (child not in self.open.sent or child in self.open.typed)
            for child in self.here - self.open.sat_out
        )

    def arrive_late(self, child, number, text):
        """The question stops counting, unless what came late means what the server had."""
        still_open = (self.phase, self.number) == ("open", number)
        item = Item() if still_open else self.ledger.items.get(number)
        if item is None or (
            still_open and (not self.open.timer_runs or child in self.open.sat_out)
        ):
            return
        held = self.open.holds(child) if still_open else item.said.get(child)
        was_sent = (
            child not in self.open.typed if still_open else (child, number) not in self.unsent
        )
        same = text == held or (item.is_right(text) and item.is_right(held))
        if held and (same or (was_sent and (not text or self.settings.get("race")))):
            return
        self.note("late")
        item.said.pop(child, None)
        if still_open:
            self.open.drop(child)
            self.open.sat_out.add(child)

    def close(self, at_the_end=False):
        early = "seconds" in self.settings or self.open.typed.get(CAL) == HALF
        cut_short = {CAL} if early and self.has_time(CAL) else set()
        had_time = self.heard - self.open.sat_out - cut_short
        self.open.drop(self.quizmaster)
        if at_the_end:
            item = self.open.close({c for c in had_time if self.open.typed.get(c) != HALF}, ())
        else:
            item = self.open.close(had_time, had_time)
        self.unsent |= {
            (c, self.number) for c, t in self.open.typed.items() if item.said.get(c) == t
        }
        if item.said or not at_the_end:
            self.ledger.items[self.number] = item
        self.phase = "revealed"

    def after_restart(self):
        self.here, self.heard = set(), set()

    # The teacher

    @precondition(lambda self: self.phase != "over")
    @rule(by_timer=st.booleans())
    def step(self, by_timer):
        if self.phase != "open":
            self.go_on()
        elif by_timer and "seconds" in self.settings:
            self.run_timer_out()
            self.open.timer_runs += 1
            self.note("time out")
            if not self.anyone_thinking():
                self.close()
        else:
            self.desk.play("reveal")
            self.close()

    @precondition(lambda self: self.phase != "over")
    @rule(plays=class_turns, by_timer=st.booleans())
    def whole_question(self, plays, by_timer):
        for device in self.devices.values():
            device.online = True
        if self.phase != "open":
            self.go_on()
        self.bring_up_to_date()
        for child, turn in zip(CHILDREN, plays, strict=True):
            if child in self.able():
                self.take_turn(child, *turn)
        if self.phase == "open":
            self.step(by_timer)

    def go_on(self, action="next"):
        self.desk.play(action)
        if self.number == QUESTIONS:
            self.phase = "over"
            return
        self.phase, self.number, self.heard = "open", self.number + 1, set()
        self.open = OpenQuestion(sat_out={self.quizmaster} - {None})

    @precondition(lambda self: self.phase != "over")
    @rule(how=st.sampled_from(["skip", "end", "quizmaster"]), which=picks, turn=turns)
    def interrupt(self, how, which, turn):
        """Each comes while a question is open."""
        if self.phase != "open":
            self.go_on()
            self.bring_up_to_date()
        if self.able():
            self.work(which, turn)
        if self.phase != "open":
            return
        self.note(how)
        url = f"/teacher/sessions/{self.session_id}/quizmaster"
        if how == "skip":
            self.go_on("skip")
        elif how == "end":
            self.finish()
        elif self.quizmaster:
            went_on(self.teacher.post(f"{url}/dismiss"))
            self.quizmaster = None
        else:
            self.quizmaster = pick(self.devices, which)
            went_on(self.teacher.post(url, student=self.ids[self.quizmaster]))
            self.open.sat_out.add(self.quizmaster)

    def finish(self):
        self.desk.play("end")
        if self.phase == "open":
            self.close(at_the_end=True)
        self.phase = "over"

    @precondition(lambda self: self.ledger.items and self.may("put_back", 2))
    @rule(which=picks)
    def throw_out_or_put_back(self, which):
        number = pick(self.ledger.items, which)
        item = self.ledger.items[number]
        action = "put_back" if item.thrown_out else "throw_out"
        self.press(f"review-{number}", action)
        item.thrown_out = not item.thrown_out
        self.note(action)

    def acceptable(self):
        return [
            (number, text)
            for number, item in self.ledger.counted().items()
            for text in (item.turned_down() | item.accepted) - {HALF}
            if self.question(number).way == "typed"
        ]

    @precondition(acceptable)
    @rule(which=picks)
    def accept_or_undo(self, which):
        number, text = pick(self.acceptable(), which)
        item = self.ledger.items[number]
        action = "unaccept" if text in item.accepted else "accept"
        self.press(f"review-{number}", action, text.lower())
        item.accepted ^= {text}
        self.note(action)

    def teardown(self):
        if self.phase != "over":
            self.finish()
        for device in self.devices.values():
            device.online = True
        super().teardown()

    # The children's screens

    def bring_up_to_date(self):
        """Twice if anything was sent, since one child's answer can close the question for all."""
        for _ in range(1 + any(d.online and d.outbox for d in self.devices.values())):
            for child in self.devices:
                self.sync(child)
        for child, device in self.devices.items():
            if device.online and (child != self.quizmaster or self.phase == "over"):
                self.check_screen(child, device.seat.page)

    def check_screen(self, child, page):
        right, asked = self.ledger.score(child)
        if self.phase == "over":
            said = fraction(" ".join(line.text for line in page.of_class("lead")))
            assert said == ((right, asked) if right else None)
        if self.phase == "revealed":
            item = self.ledger.items[self.number]
            verdict = "thrown_out" if item.thrown_out else item.verdict(child)
            assert page.of_class(f"outcome--{verdict}")
        if self.phase != "over" and not self.settings.get("race"):  # An ending shows the album's.
            assert len(page.of_class("cards")[0].all("li")) == right
