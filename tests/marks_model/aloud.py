"""A quiz asked aloud, in which the teacher taps who was right."""

from hypothesis import strategies as st
from hypothesis.stateful import initialize, precondition, rule

from tests.marks_model.base import (
    CHILDREN,
    OTHER,
    QUESTIONS,
    children,
    pick,
    picks,
)
from tests.marks_model.ledger import KEY, RIGHT, Item
from tests.marks_model.together import Together


class Aloud(Together):
    def __init__(self, school, settings):
        super().__init__(school, {**settings, "aloud": "y"})
        self.seats = {
            child: next(b["data-value"] for b in self.desk.page.all("button") if b.text in child)
            for child in CHILDREN
        }
        self.absent, self.taps, self.tapping = set(), {}, None
        """`taps` has who was asked, who was right and whether nobody was, for each question."""

    @initialize(absent=children, right=st.sets(children, min_size=2), throws=st.booleans())
    def start(self, absent, right, throws):
        self.leave_or_arrive(absent)
        self.step(right, throws)
        self.step(set(), throws=False)

    @precondition(lambda self: self.phase != "over" and self.may("attendance", 4))
    @rule(child=children)
    def leave_or_arrive(self, child):
        self.press("attendance", "present" if child in self.absent else "absent", self.seats[child])
        self.absent ^= {child}
        self.note("attendance")

    @precondition(lambda self: self.phase != "over")
    @rule(right=st.sets(children), throws=st.booleans())
    def step(self, right, throws):
        """From one question's taps to the next one's."""
        self.desk.play("next")
        self.settle()
        if self.number == QUESTIONS:
            self.phase = "over"
            return
        self.number += 1
        if "seconds" in self.settings:
            self.run_timer_out()
        else:
            self.desk.play("reveal")
        self.phase, self.tapping = "revealed", Item()
        self.taps[self.number] = {"asked": set(CHILDREN) - self.absent, "right": set()}
        for child in sorted(right - self.absent):
            self.tap(self.number, child)
        if throws:
            self.toggle_thrown(self.number)

    def item(self, number):
        return self.ledger.items.get(number, self.tapping)

    def settle(self):
        if self.tapping:
            taps = self.taps[self.number]
            taps["asked"] = (taps["asked"] - self.absent) | taps["right"]
            self.ledger.items[self.number], self.tapping = self.tapping, None
            self.mark(self.number)

    def mark(self, number):
        taps = self.taps[number]
        counts = taps["right"] or taps.get("nobody")
        missed = dict.fromkeys(taps["asked"] if counts else (), OTHER)
        self.item(number).said = missed | dict.fromkeys(taps["right"], KEY)

    def tap(self, number, child):
        taps, item = self.taps[number], self.item(number)
        undo = item.verdict(child) == RIGHT
        self.press(f"review-{number}", "untap" if undo else "tap", self.seats[child])
        if not undo and child not in taps["right"]:
            taps["nobody"] = False
        taps["right"] = taps["right"] - {child} if undo else taps["right"] | {child}
        item.corrected.pop(child, None)
        self.mark(number)
        self.note("tap" if child in taps["asked"] else "tap an absent child")

    @precondition(lambda self: self.ledger.counted())
    @rule(which=picks, child=children, nobody=st.booleans())
    def tap_afterwards(self, which, child, nobody):
        number = pick(self.ledger.counted(), which)
        if nobody:
            self.press(f"review-{number}", "nobody")
            self.taps[number] |= {"right": set(), "nobody": True}
            self.item(number).corrected.clear()
            self.mark(number)
        self.tap(number, child)

    @precondition(lambda self: self.taps and self.may("put_back", 2))
    @rule(which=picks)
    def throw_out_or_put_back(self, which):
        self.toggle_thrown(pick(self.taps, which))

    def toggle_thrown(self, number):
        item = self.item(number)
        action = "put_back" if item.thrown_out else "throw_out"
        self.press(f"review-{number}", action)
        item.thrown_out = not item.thrown_out
        self.note(action)

    def finish(self):
        self.desk.play("end")
        self.settle()
        self.phase = "over"
