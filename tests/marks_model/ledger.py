"""The model: what each child has earned, by the rules in the manual. It imports none of the app."""

from dataclasses import dataclass, field

RIGHT, WRONG, UNANSWERED, AWAY = "right", "wrong", "unanswered", "away"
KEY = "the key"
"""Stands for the right answer, whatever the question."""


@dataclass
class Item:
    """One question that has been marked. A child who is not in `said` was away."""

    said: dict = field(default_factory=dict)
    """Each child's answer, or None for silence."""
    accepted: set = field(default_factory=set)
    corrected: dict = field(default_factory=dict)
    thrown_out: bool = False

    def verdict(self, child):
        if child in self.corrected:
            return self.corrected[child]
        if child not in self.said:
            return AWAY
        if self.said[child] is None:
            return UNANSWERED
        return RIGHT if self.is_right(self.said[child]) else WRONG

    def is_right(self, answer):
        return answer == KEY or answer in self.accepted

    def correct(self, child, verdict):
        self.corrected.pop(child, None)
        if verdict != self.verdict(child):
            self.corrected[child] = verdict

    def turned_down(self):
        return {answer for answer in self.said.values() if answer and not self.is_right(answer)}


@dataclass
class Ledger:
    items: dict = field(default_factory=dict)
    excused: set = field(default_factory=set)

    def counted(self):
        return {number: item for number, item in self.items.items() if not item.thrown_out}

    def score(self, child):
        """Right, and out of how many."""
        verdicts = [item.verdict(child) for item in self.counted().values()]
        return verdicts.count(RIGHT), len(verdicts) - verdicts.count(AWAY)


@dataclass
class OpenQuestion:
    """A live question on devices, as the server should understand it so far."""

    sent: dict = field(default_factory=dict)
    typed: dict = field(default_factory=dict)
    sat_out: set = field(default_factory=set)
    timer_runs: int = 0

    def holds(self, child):
        return self.typed.get(child) or self.sent.get(child)

    def send(self, child, answer):
        self.sent[child] = answer
        self.typed.pop(child, None)

    def type(self, child, text):
        self.typed.pop(child, None)
        if text and text != self.sent.get(child):
            self.typed[child] = text

    def drop(self, child):
        self.sent.pop(child, None)
        self.typed.pop(child, None)

    def close(self, had_time, silent):
        """A wrong draft counts only for those who `had_time`, and silence only for the `silent`."""
        said = {**dict.fromkeys(silent), **self.sent}
        for child, text in self.typed.items():
            if text == KEY or child in had_time:
                said[child] = text
            elif said.get(child) != KEY:
                said.pop(child, None)
        return Item(said)
