"""Playing any match through its screens, by pressing what they offer."""

import re
from itertools import chain, count

from quizapp.geography import states
from tests.support.markup import parse

_MAX_STEPS = 2000
_MAX_WAITS = 60
_MOVES_IN_A_TRIP = 12
"""Its questions never run out, so a child stops, and waits for the clock to end it."""
_ONWARD = ("answer", "tap", "resume", "reveal", "next")
"""The actions that take a quiz or a round forward, with the most pressing first."""


class Screen:
    """A seat's live view of a match, or the teacher's."""

    def __init__(self, browser, url):
        self.browser, self.url = browser, url
        self._done = set()
        self.look()

    def look(self):
        self._show(self.browser.call("GET", f"{self.url}/view"))
        return self

    def _show(self, view):
        self.view, self.page = view, parse(view["html"] or "")

    @property
    def is_over(self):
        ending = self.page.of_class("standings") or self.page.of_class("confetti")
        return bool(ending or self.view["go"])

    def next_move(self):
        """Return the move that takes the match forward from this screen, if there is one."""
        move = next(chain(self._at_table(), self._in_quiz(), self._on_map_test()), None)
        return move and {**move, "seq": self.view["seq"] + 1}

    def send(self, move):
        reply = self.browser.call("POST", f"{self.url}/moves", json=move)
        assert reply["receipt"] == {"seq": move["seq"]}, reply
        self._done.add((move["prompt"], move["action"]))
        self._show(reply["view"])

    def press(self, action, value=""):
        """Press the first control with this action."""
        controls = self.look().page.all(having="data-action")
        prompt = next(c["data-prompt"] for c in controls if c["data-action"] == action)
        self.send({"prompt": prompt, "action": action, "value": value, "seq": self.view["seq"] + 1})

    def _at_table(self):
        """Yield a board game's moves. Its pages put the most useful choice first."""
        controls = self.page.all(having="data-seat")
        for control in sorted(controls, key=lambda c: c["data-action"] != "answer"):
            yield {"seat": int(control["data-seat"]), **self._move_of(control)}
        scene = self.view["scene"] or {}
        if scene.get("prompt") and scene.get("lit") and "seat" in scene:
            yield {name: scene[name] for name in ("seat", "prompt", "action")} | {
                "value": scene["lit"][0]
            }

    def _in_quiz(self):
        """Yield each move once, since an answer or a tap stays on offer, to be changed."""
        if self.page.all(having="data-trip") and self.view["seq"] >= _MOVES_IN_A_TRIP:
            return
        controls = self.page.all(having="data-action")
        moves = [self._move_of(control) for control in controls if control.get("data-prompt")]
        if prompt := (self.view["scene"] or {}).get("prompt"):
            moves.append({"prompt": prompt, "action": "answer", "value": "TX"})
        for action in _ONWARD:
            for move in moves:
                if move["action"] == action and (move["prompt"], action) not in self._done:
                    yield move

    def _on_map_test(self):
        """Yield two cells and the handing in. Its view has only what is typed, and no HTML."""
        if self.view["html"] or self.view["go"]:
            return
        for cell, text in [("cell-1", "Ohio"), ("cell-2", "Narnia")]:
            if cell not in self.view["scene"]:
                yield {"prompt": cell, "action": "write", "value": text}
        yield {"prompt": "hand-in", "action": "hand_in", "value": ""}

    def _move_of(self, control):
        value = control.get("data-value")
        if control.tag == "form":
            ticks = [box["value"] for box in control.all("input") if box.get("type") == "checkbox"]
            options = [option["value"] for option in control.all("option") if option.get("value")]
            value = " ".join(ticks) or next(iter(options), None) or self._typed()
        return {"prompt": control.get("data-prompt"), "action": control["data-action"]} | {
            "value": value
        }

    def _typed(self):
        """Return the capital that is asked for, or for about one question in three a wrong one."""
        asked = re.search(r"capital of ([\w ]+)\?", self.page.text)
        capitals = {state.name: state.capital for state in states().values()}
        knows = asked and (len(asked[1]) + len(self.url) + int(self.url[-1], 36)) % 3
        return capitals.get(asked[1], "Narnia") if knows else "Narnia"


def play(site, screens, moves=None):
    """Make this many moves, or else play until the first screen shows the end."""
    screen = None
    for made in count():
        assert made < _MAX_STEPS, "The match does not end."
        if made == moves or not (found := awaited(site, screens, just_moved=screen)):
            return
        screen, move = found
        screen.send(move)


def awaited(site, screens, just_moved=None):
    """Return the first screen that has a move, with the move, after waiting for any bots.

    So whoever leads a quiz is listed last. Return None once the match is over.
    """
    for _ in range(_MAX_WAITS):
        for screen in screens:
            if screen is not just_moved:  # Its move's reply brought its view.
                screen.look()
            if screen is screens[0] and screen.is_over:
                return None
            if move := screen.next_move():
                return screen, move
        just_moved = None
        for _ in range(3):
            site.wait(10)
    raise AssertionError(f"The match is stuck: {screens[0].page.text}")
