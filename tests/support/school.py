"""A school in mid-term, with somebody in every role and a good request for every route."""

from quizapp.core.database import write_transaction
from quizapp.features.accounts import operations as teachers
from quizapp.features.accounts.views.account import link_token
from quizapp.features.staffing import operations as staffing
from tests.support import feature_routes, games, quizzes
from tests.support.client import PASSWORD

MARKUP = "<b>x</b> {{6*7}}"


class School:
    """Ava's class has one finished quiz, and another in which an answer has been revealed.

    Ava has a game of her own put by, with Ida as her guest. Another class is at a table, and a
    third is in a game's lobby.

    Every name that a person can choose, and one typed answer, holds MARKUP.
    """

    def __init__(self, app, site, storage):
        self._app = app
        self._teacher_name = storage.add_teacher(f"Mr. Lee {MARKUP}")
        teacher = site.teacher(self._teacher_name)
        self.student_name = ava_name = f"{MARKUP} Ava"
        names = ava_name, "Ben Cho", "Cal Diaz", "Ida Kerr"
        self.room = teacher.make_class(*names, called=f"Room {MARKUP}")
        self.idle_room = teacher.make_class("Dee Ford", called="Room 9")
        ava, ben = self.room.sign_in(ava_name), self.room.sign_in("Ben Cho")

        games.share(ava, self.room, "Ida Kerr")
        games.start_own(ava, "trucking")
        self.finished_game = storage.latest_session_id()  # The next one ends it.
        games.start_own(ava, "trucking")
        self._own_game = storage.latest_session_id()
        self._start_games(teacher)

        desk = quizzes.start(self.room, count=2)
        quizzes.ask(desk, {ava.sit(): True, ben.sit(): True})
        quizzes.ask(desk, {ava.sit(): MARKUP, ben.sit(): True})
        desk.play("end")
        (past,) = self.room.session_ids()

        self.desk = quizzes.start(self.room, name_only=True)
        cal = self.room.sign_in("Cal Diaz", by_name_alone=True)
        self.seat = ava.sit()
        quizzes.ask(self.desk, {self.seat: MARKUP, ben.sit(): True, cal.sit(): True})

        teacher.post("/teacher/sets", name=f"Set {MARKUP}", states=["TX", "OH"])
        teacher.post(f"{self.room.url}/requests", allowed="yes")
        site.browser().post(f"/join/{self.room.code}", name=f"Eve {MARKUP}")

        self.admin_name = storage.add_teacher(f"Head {MARKUP}")
        with app.app_context(), write_transaction():
            teachers.find(self.admin_name).is_admin = True

        self.co_teacher_name = storage.add_teacher(f"Ms. Oh {MARKUP}")
        self._people = {
            "co-teacher": site.teacher(self.co_teacher_name),
            "stranger": site.browser(),
            "student": ava,
            "classmate": ben,
            "name-only student": cal,
            "student of another class": self.idle_room.sign_in("Dee Ford"),
            "teacher": teacher,
            "other teacher": site.teacher(storage.add_teacher("Dr. Okafor")),
            "administrator": site.teacher(self.admin_name),
        }
        self.values = {
            "class_id": self.room.id,
            "code": self.room.code,
            "command": "pause",
            "digest": "0",
            "key": "state-quiz",
            "match_id": self.desk.match_id,
            "name": "app.css",
            "number": int(self.seat.url.rpartition("/")[2]),
            "postal": "TX",
            "request_id": 1,
            "role": "teacher",
            "session_id": past,
            "set_id": 1,
            "student_id": self.room.ids()[ava_name],
            "token": link_token(app, "setup"),
        }
        self.forms = self._good_forms()
        self.other_values = self._values_by_page()
        self.files = {}
        """By endpoint: what its form uploads."""
        self.json = {}
        """By endpoint: what page script posts to it."""
        self.before = {}
        """By method and endpoint: what to do first, for a request to make sense."""
        for feature in feature_routes.ALL:
            feature.prepare(self)
        with app.app_context():  # Last, since a feature may add a class.
            classes = teachers.find(self._teacher_name).classes
            staffing.add(classes, teachers.find(self.co_teacher_name).id)

    def _start_games(self, teacher):
        names = self.student_name, "Jo Lund"
        self._game_room = teacher.make_class(*names, called=f"Hall {MARKUP}")
        self.game = games.start(self._game_room, "trucking", players=2)
        self.players = games.seat_all(self.game, self._game_room, names)
        for player in self.players:
            games.first_thing(player.look())
        self._lobby_room = teacher.make_class(*names, called=f"Gym {MARKUP}")
        self.lobby = games.start(self._lobby_room, "trucking")
        self.in_lobby, _ = games.in_lobby(self._lobby_room, names)

    def _values_by_page(self):
        """For an endpoint, or a whole blueprint, that is not about Ava's quizzes."""
        at_table = {
            "session_id": self.game.session_id,
            "student_id": self._game_room.ids()[self.student_name],
        }
        return {
            "results.show_game": at_table,
            "results.game_sheet": at_table,
            "results.show_player": at_table,
            "results.player_page": at_table,
            "own_games": {"key": "trucking", "session_id": self._own_game, "number": 1},
            "sessions.new": {"class_id": self.idle_room.id},
            "sharing": {"student_id": self.room.ids()["Ida Kerr"]},
            "tables": at_table,
            "tables.arrange": {"session_id": self.lobby.session_id},
        }

    def _good_forms(self):
        return {
            "account.setup": {"name": "Mx. Kim", "password": PASSWORD, "again": PASSWORD},
            "account.sign_in": {"name": self._teacher_name, "password": PASSWORD},
            "classes.add_students": {"names": "Fay Gold"},
            "classes.admit": {"name": "Eve Hall"},
            "classes.choose_address": {"address": "http://127.0.0.1"},
            "classes.new": {"name": "Room 3", "names": "Gus Ito"},
            "classes.rename": {"name": "Room 4"},
            "classes.take_requests": {"allowed": "no"},
            "join.code": {"code": self.room.code},
            "join.pick_name": {"name": "Hal Jones"},
            "join.secret": {"secret": self.room.secret(self.student_name)},
            "own_games.new": {"players": "2", "discs": "2", "way": "choice"},
            "sessions.name_only": {"allowed": "yes"},
            "sessions.new": {
                "states": "all",
                "facts": "capital",
                "count": "3",
                "way": "map",
                "seconds": "0",
            },
            "sets.edit": {"name": "Week 2", "states": "UT"},
            "sharing.add": {"secret": self.room.secret("Ida Kerr")},
            "classes.show_student": {"first_name": "Ava", "surname": "Bell"},
            "tables.arrange": {f"student-{i}": "1" for i in self._lobby_room.ids().values()},
            "tables.stand_in": {"allowed": "yes"},
        }

    def person(self, role):
        """A copy, so that a test can sign it out."""
        return self._people[role].twin()

    def rightful(self, route):
        return self.person(self.rightful_role(route))

    def rightful_role(self, route):
        roles = ("stranger", "student", "teacher", "administrator", "co-teacher", "substitute")
        return next(role for role in roles if role in route.audience)

    def arguments(self, route):
        return self._rule(route).arguments

    def _rule(self, route):
        return max(self._app.url_map.iter_rules(route.endpoint), key=lambda r: len(r.arguments))

    def url(self, route, **changed):
        blueprint, others = route.endpoint.partition(".")[0], self.other_values
        values = self.values | others.get(route.endpoint, others.get(blueprint, {})) | changed
        return self._rule(route).build({name: values[name] for name in self.arguments(route)})[1]

    def form(self, route):
        return self.forms.get(route.endpoint, {})

    def body(self, route):
        """Call it once for a request: it takes the quiz to where the request makes sense."""
        if step := self.before.get((route.method, route.endpoint)):
            step()
        if (route.method, route.endpoint) == ("POST", "own_games.new"):
            self.desk.play("end")
        if route.endpoint == "live.seat_move":
            self.desk.play("next")
            return {"json": self.seat.look().move("answer", "Austin")}
        if route.endpoint == "live.staff_move":
            return {"json": self.desk.look().move("next")}
        if route.method != "POST":
            return {}
        if route.endpoint in self.json:
            return {"json": self.json[route.endpoint]}
        return {"data": self.form(route), "files": self.files.get(route.endpoint)}
