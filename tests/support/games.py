"""Playing a board game through the HTTP client. It knows no game's rules.

desk = games.start(room, "trucking", players=2)
ava, ben = games.seat_all(desk, room, ["Ava Bell", "Ben Cho"])
games.play_out([ava, ben], wait=let_bots_move)
"""

from dataclasses import dataclass

from tests.support.client import Live, View, went_on

_MAX_MOVES = 3000


@dataclass(frozen=True)
class Control:
    """Something that a player can press. A box to type in has no value."""

    seat: int
    prompt: str
    action: str
    value: str | None
    label: str


class Player(Live):
    """One device at a table."""

    @property
    def number(self):
        return int(self.url.rpartition("/")[2])

    @property
    def controls(self):
        """In page order, and then the lit spaces."""
        found = [
            Control(int(e["data-seat"]), e["data-prompt"], e["data-action"], value, label)
            for e in self.page.all(having="data-seat")
            for value, label in _values(e)
        ]
        scene = self.view["scene"]
        if scene and scene["prompt"]:
            on_board = (scene["seat"], scene["prompt"], scene["action"])
            found += (Control(*on_board, space, space) for space in scene["lit"])
        return found

    @property
    def question(self):
        return next((found.text for found in self.page.of_class("question")), None)

    @property
    def answers(self):
        return [control for control in self.controls if control.action == "answer"]

    @property
    def awaited(self):
        players = enumerate(self.page.of_class("player"))
        return [seat for seat, e in players if "player--awaited" in e["class"].split()]

    @property
    def names(self):
        return [found.text for found in self.page.of_class("player__name")]

    @property
    def bots(self):
        names = enumerate(self.page.of_class("player__name"))
        return [seat for seat, name in names if name.all("img")]

    @property
    def standings(self):
        """The name and score of each who is on the podium, the winner first."""
        return [
            f"{name.text} {(row.of_class('podium__score') or scores)[0].text}"
            for place in self.page.of_class("podium__place")
            for scores in [place.of_class("podium__score")]
            for row in place.of_class("podium__winners")[0].all("li")
            for name in row.of_class("podium__name")
        ]

    def part(self, name):
        return next(found.text for found in self.page.all(having="id") if found["id"] == name)

    def move_for(self, control, **changed):
        move = {name: getattr(control, name) for name in ("seat", "prompt", "action", "value")}
        return {**move, "seq": self.view["seq"] + 1, **changed}

    def press(self, control, **changed):
        move = self.move_for(control, **changed)
        response = self.send(move)
        assert response.json().get("receipt") == {"seq": move["seq"]}, response.text
        return move


def _values(element):
    if element.tag != "form":
        return [(element.get("data-value"), element.text)]
    ticks = [box["value"] for box in element.all("input") if box.get("type") == "checkbox"]
    if ticks:  # All of them, and then fewer and fewer.
        return [(" ".join(ticks[:count]), element.text) for count in range(len(ticks), 0, -1)]
    options = [(o["value"], o.text) for o in element.all("option") if o.get("value")]
    return options or [(None, "")]


class Desk(View):
    """The teacher's overview of all the tables."""

    def __init__(self, browser, url):
        self.home = url.removesuffix("/teacher")
        self.session_id = int(self.home.rpartition("/")[2])
        super().__init__(browser, url)

    def try_to(self, command, **fields):
        return self.browser.call("POST", f"{self.home}/{command}", data=fields)

    def give(self, command, **fields):
        response = self.try_to(command, **fields)
        assert response.status_code == 204, response.text

    def arrange(self, room, tables):
        ids = room.ids()
        fields = {f"student-{ids[name]}": n for n, names in enumerate(tables, 1) for name in names}
        went_on(self.browser.post(f"{self.home}/arrange", **fields))

    @property
    def tables(self):
        return self.look().page.of_class("summary")

    def projector(self, table=None):
        """All of the tables, or the one with this number."""
        if table is None:
            return View(self.browser, f"{self.home}/projector")
        return Player(self.browser, self.tables[table - 1].all("a")[0]["href"])

    def score_sheet(self, student_id):
        return self.browser.read(f"{self.home}/students/{student_id}")


def start(room, key, **settings):
    return Desk(room.teacher, room.open(key, **{"name_only": False, **settings}))


def start_own(student, key, **settings):
    return Player(student, student.submit(f"/student/games/new/{key}", **settings))


def in_lobby(room, names):
    students = [room.sign_in(name) for name in names]
    for student in students:
        student.read("/student/")
    return students


def sit(student):
    return Player(student, went_on(student.get("/student/")))


def seat_all(desk, room, *tables):
    """A device each, at the tables given."""
    students = in_lobby(room, [name for names in tables for name in names])
    desk.arrange(room, tables)
    return [sit(student) for student in students]


def share(host, room, name):
    went_on(host.post(f"/student/guests/{room.ids()[name]}", secret=room.secret(name)))


def first_thing(player):
    """Pages put the most useful choice first."""
    control = (player.answers or player.controls)[0]
    player.press(control, value="Narnia" if control.value is None else control.value)


def play_out(players, wait, act=first_thing, until=lambda player: player.standings):
    """Play one table until a screen satisfies `until`, and return its player.

    `wait` is called, with a player, when only bots can move.
    """
    player = players[0].look()
    for _ in range(_MAX_MOVES):
        if until(player):
            return player
        if player.controls:
            act(player)
            continue
        awaited = [p for p in players if p is not player and p.number in player.awaited]
        if not awaited:
            wait(player)
        player = (awaited or [player])[0].look()
    raise AssertionError(f"The game is stuck: {player.text}")


def marks_on(score_sheet):
    """Each question on a score sheet, and whether it is marked right."""
    rows = (row for found in score_sheet.of_class("lines") for row in found.all("li"))
    return [(row.all("p")[0].text, bool(row.of_class("verdict--right"))) for row in rows]
