"""Children who play the solo games in a browser, from what the screen shows.

    player_of(page, "touch").play(misses={"OH": ["IN"]})

A way is "mouse", "touch" (the page needs `has_touch`) or "keyboard".
"""

import math

from quizapp.core.i18n.facts import states_in
from quizapp.features.solo_games import bundle

# Where a state's middle is, in the pane that draws it largest. Its lens, if it has one.
_SPOT = """([postal, [x, y], byLens]) => {
  const lens = byLens && document.querySelector(`.lens[data-state=${postal}]`);
  const box = lens && lens.getBoundingClientRect();
  if (lens) return [box.x + box.width / 2, box.y + box.height / 2, 1];
  return [...document.querySelectorAll(`.land[data-state=${postal}]`)].flatMap((path) => {
    const matrix = path.getScreenCTM(), at = new DOMPoint(x, y).matrixTransform(matrix);
    const { left, right, top, bottom } = path.closest(".pane").getBoundingClientRect();
    const shows = at.x > left && at.x < right && at.y > top && at.y < bottom;
    return shows ? [[at.x, at.y, matrix.a]] : [];
  }).sort((one, other) => other[2] - one[2])[0];
}"""
_CORNER = "one => [one.getBoundingClientRect().x, one.getBoundingClientRect().y]"
# A card that is being dealt has no height yet, so a tap would miss it.
_ARRIVED = "one => Promise.allSettled(one.getAnimations().map((move) => move.finished))"
_SHAPES = bundle.build("en")["states"]


def arrow_toward(here, there):
    across, down = there[0] - here[0], there[1] - here[1]
    if abs(across) >= abs(down):
        return "ArrowRight" if across > 0 else "ArrowLeft"
    return "ArrowDown" if down > 0 else "ArrowUp"


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Player:
    def __init__(self, page, way="mouse"):
        self.page, self.way = page, way
        self.states = states_in(page.locator("html").get_attribute("lang"))
        self._devtools = page.context.new_cdp_session(page) if way == "touch" else None

    @property
    def subject(self):
        return self.page.locator(".coach__subject").text_content()

    @property
    def speech(self):
        return self.page.locator(".coach__speech").text_content()

    def play(self, misses=None):
        """Play to the end, first trying each state's `misses`. Return the states in turn."""
        played, misses = [], dict(misses or {})
        while postal := self.next_state():
            for given in [*misses.pop(postal, ()), postal]:
                self.answer(postal, given)
            played.append(postal)
            assert played.count(postal) <= 2, f"{postal} is not taken: {self.speech}"
        return played

    def spot_of(self, postal, by_lens=True):
        return self.page.evaluate(_SPOT, [postal, _SHAPES[postal]["inside"], by_lens])[:2]

    def tap(self, point):
        (self.page.touchscreen.tap if self.way == "touch" else self.page.mouse.click)(*point)

    def pick_on_map(self, postal):
        if self.way != "keyboard":
            return self.tap(self.spot_of(postal))
        if not self.page.locator(".game-map.is-keyed").count():
            self.page.keyboard.press("Enter")  # The first key only shows the cursor.
        cursor = self.page.locator(".land.is-cursor").first
        for _ in _SHAPES:
            here = cursor.get_attribute("data-state")
            if here == postal:
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press(arrow_toward(*(_SHAPES[p]["inside"] for p in (here, postal))))
        raise AssertionError(f"The arrow keys do not reach {postal}.")

    def press(self, card):
        if self.way != "keyboard":
            card.evaluate(_ARRIVED)
            return self.tap(middle_of(card))
        for _ in range(12):
            here, there = self.page.locator(":focus").evaluate(_CORNER), card.evaluate(_CORNER)
            if here == there:
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press(arrow_toward(here, there))
        raise AssertionError(f"The arrow keys do not reach {card.inner_text()}.")


class MapRunner(Player):
    def next_state(self):
        asked = self.page.evaluate("document.querySelector('.coach__subject')?.textContent")
        return next((p for p, s in self.states.items() if asked in (s.name, s.capital)), None)

    def answer(self, _postal, given):
        self.pick_on_map(given)


class Puzzler(Player):
    drags = True
    """Or else taps the piece, and then its place."""

    def next_state(self):
        return self.page.evaluate("document.querySelector('.tray [data-state]')?.dataset.state")

    def piece(self, postal):
        return self.page.locator(f".tray [data-state={postal}]")

    def answer(self, postal, given):
        if self.way != "keyboard" and self.drags:
            self.carry(postal, self.spot_of(given))
            return self.let_go()
        if self.way != "keyboard" or not self.page.locator(".game-map:focus").count():
            self.press(self.piece(postal))
        return self.pick_on_map(given)

    def carry(self, postal, point):
        """Drag a piece until it is at a point, and return where the pointer is then."""
        self._pointer("down", middle_of(self.piece(postal)))
        self._pointer("move", point)
        at = self.page.locator(".piece--lifted").evaluate(_CORNER)
        pointer = [2 * wanted - now for wanted, now in zip(point, at, strict=True)]
        if math.dist(at, point) > 1:
            self._pointer("move", pointer)
        return pointer

    def let_go(self):
        self._pointer("up", None)

    def _pointer(self, what, point):
        if self._devtools:
            kind = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}[what]
            points = [{"x": point[0], "y": point[1]}] if point else []
            self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            self.page.evaluate("new Promise(requestAnimationFrame)")  # Moves come with a frame.
            return
        if point:
            self.page.mouse.move(*point)
        if what != "move":
            getattr(self.page.mouse, what)()


class Matcher(Player):
    _NEXT = """() => {
      const card = document.querySelector(".game-cards--state button:enabled");
      return card ? card.dataset.state : !document.querySelector(".game:not(.is-over)") && "-";
    }"""

    def next_state(self):
        return self.page.wait_for_function(self._NEXT).json_value().strip("-")

    def card(self, side, postal):
        return self.page.locator(f".game-cards--{side} [data-state={postal}]")

    def wrong_cards(self, postal):
        """The states whose answers are on the board, other than this one."""
        cards = self.page.locator(f".game-cards--answer :enabled:not([data-state={postal}])")
        return cards.evaluate_all("cards => cards.map((card) => card.dataset.state)")

    def answer(self, postal, given):
        """`given` is a state, or a number that picks among the wrong cards."""
        if self.card("state", postal).get_attribute("aria-pressed") != "true":
            self.press(self.card("state", postal))
        owner = self.wrong_cards(postal)[given] if isinstance(given, int) else given
        self.press(self.card("answer", owner))


def player_of(page, way="mouse"):
    """Wait for a game to start, and return a player of it."""
    kinds = {"game--run": MapRunner, "game--jigsaw": Puzzler, "game--match": Matcher}
    classes = page.locator(".game:not(.is-over)").get_attribute("class").split()
    return next(kinds[name] for name in classes if name in kinds)(page, way)
