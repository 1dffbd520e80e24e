"""Filling a release with a school, through its pages.

Room 12 has finished work of every kind. Each unfinished lesson has a class of its own, since a
class runs one at a time.
"""

import re
from datetime import UTC, datetime
from unittest.mock import patch

import segno

from tests.releases.driving import DAY, HOUR, PASSWORD, TEACHER
from tests.releases.playing import Screen, awaited, play
from tests.releases.unit import Unit

START = datetime(2024, 9, 9, 15, tzinfo=UTC).timestamp()
NAMES = ("Ava Brooks", "José Álvarez", "Cal O'Neil", "Dee Ford")
TOPIC = "Rivers"


def last_number(url):
    return int(re.findall(r"\d+", url)[-1])


class Room:
    """A class, with each student signed in on a device when one is first needed."""

    def __init__(self, school, name, size=3):
        self.site, self.teacher, self.name = school.site, school.teacher, name
        names = NAMES[:size]
        self.url = self.teacher.post("/teacher/classes/new", name=name, names="\n".join(names))
        self.id = last_number(self.url)
        view = self.teacher.read(f"{self.url}/view")
        self.code = view.of_class("invitation__code")[0].text
        ids = {a.text: last_number(a["href"]) for a in view.all("a") if a.text in names}
        self.students = [self._student(ids[name]) for name in names]
        self.ids = [student["id"] for student in self.students]
        self._devices = {}
        school.rooms.append(self)

    def _student(self, student_id):
        secret = self.teacher.read(f"/teacher/students/{student_id}").of_class("secret")[0]
        join = f"/join/{self.code}/{student_id}"
        return {"id": student_id, "join": join, "secret": secret.text.lower()}

    def device(self, who):
        signed_in_at, browser = self._devices.get(who, (0, None))
        if self.site.clock() - signed_in_at > 6 * HOUR:
            browser = self.site.browser().as_student(self.students[who])
            self._devices[who] = self.site.clock(), browser
        return browser

    def student_on(self, browser):
        """Return the student whose device this is, or None for the teacher's."""
        owners = (who for who, (_, device) in self._devices.items() if device is browser)
        return next((self.students[who] for who in owners), None)

    def sit(self, *whom):
        """Return these students' screens in the running lesson."""
        return [Screen(b, b.get("/student/").url.path) for b in map(self.device, whom)]

    def open(self, lesson, **settings):
        """Open a lesson, and return the address of the teacher's screen."""
        return self.teacher.submit(f"{self.url}/lessons/{lesson}", name_only=False, **settings)

    def quiz(self, lesson, whom=(0, 1, 2), **settings):
        """Open a quiz. Return its session's id and its screens, the teacher's last."""
        staff = Screen(self.teacher, self.open(lesson, **{"count": 4, **settings}))
        session_id = re.search(r"/teacher/sessions/(\d+)/quizmaster", staff.view["html"])[1]
        return int(session_id), [*self.sit(*whom), staff]

    def game(self, lesson, whom=(0, 1), **settings):
        """Deal one table, at which a bot fills the last seat. Return as `quiz` does."""
        session_id = last_number(self.open(lesson, players=len(whom) + 1, **settings))
        for who in whom:
            self.device(who).get("/student/")
        table = {f"student-{self.ids[who]}": 1 for who in whom}
        self.teacher.post(f"/teacher/games/{session_id}/arrange", **table)
        return session_id, self.sit(*whom)

    def trip(self, whom=(0, 1, 2), **settings):
        """Open a Road Trip. Return as `quiz` does."""
        staff = Screen(self.teacher, self.open("road-trip", minutes=3, **settings))
        session_id = re.search(r"/teacher/sessions/(\d+)/name-only", staff.view["html"])[1]
        return int(session_id), [*self.sit(*whom), staff]

    def own_game(self, lesson):
        """Start a game of the first student's own, with the second as a guest."""
        host, guest = self.device(0), self.students[1]
        host.post(f"/student/guests/{guest['id']}", secret=guest["secret"])
        screen = Screen(host, host.submit(f"/student/games/new/{lesson}", players=3))
        return last_number(re.search(r"/student/games/\d+", screen.view["html"])[0]), [screen]

    def assign(self, lesson, days, **settings):
        due = datetime.fromtimestamp(self.site.clock() + days * DAY, UTC).date()
        url = f"{self.url}/assignments/{lesson}"
        return last_number(self.teacher.submit(url, count=4, due_day=due, **settings))

    def attempt(self, assignment, who, number=1):
        student = self.device(who)
        url = student.post(f"/student/assignments/{assignment}/start", attempt=number)
        return [Screen(student, url)]

    def practice(self, who):
        return [Screen(self.device(who), self.device(who).post("/student/practice"))]

    def worksheet(self, *papers):
        """Make a worksheet, and enter a (version, missed, blank) for each of the first students."""
        url = self.teacher.submit(f"{self.url}/worksheets/name-the-capital", count=5)
        fields = {
            f"{field}-{student_id}": value
            for student_id, paper in zip(self.ids, papers, strict=False)
            for field, value in zip(("version", "missed", "blank"), paper, strict=True)
        }
        if papers:
            self.teacher.submit(f"{url}/marks", **fields)
        return last_number(url)

    def correct(self, session_id, who, **changed):
        """Turn the student's first mark from right to wrong, or the other way."""
        url = f"/teacher/sessions/{session_id}/marks/{self.ids[who]}"
        name, was = next(f for f in self.teacher.filled_in(url).items() if f[0].startswith("mark-"))
        self.teacher.submit(url, **{name: "wrong" if was == "right" else "right"}, **changed)

    def accommodate(self, who, **needs):
        self.teacher.submit(f"/teacher/students/{self.ids[who]}/accommodations", **needs)


class School:
    """Making one fills the site. Its attributes say where everything is."""

    def __init__(self, site, setup_link):
        self.site, self.setup_link, self.teacher = site, setup_link, site.browser()
        self.rooms, self.unfinished, self.sessions, self.screens = [], {}, {}, {}
        self.teacher.post(setup_link, name=TEACHER, password=PASSWORD, again=PASSWORD)
        self.teacher.post("/teacher/time-zone", zone="America/Chicago")
        self._last_year()
        self._library()
        self._finished_quizzes()
        self._finished_games()
        self._merged_students()
        self._forgotten_quiz()
        self._finished_study()
        self._unit()
        self._unfinished_study()
        self._unfinished_games()
        self._unfinished_trips()
        self._unfinished_quizzes()
        self._people()

    def _days_later(self, days):
        self.site.clock.skip(days * DAY - self.site.clock() % DAY + START % DAY)
        self.teacher.as_teacher()

    def _finish(self, name, session_id, screens):
        play(self.site, screens)
        self.sessions[name], self.screens[name] = session_id, screens

    def _leave(self, name, room, session_id, screens, moves):
        """Play part of a match, and note who is to carry it on, and with what move."""
        play(self.site, screens, moves)
        screen, move = awaited(self.site, screens)
        self.sessions[name], self.screens[name] = session_id, screens
        self.unfinished[name] = {
            "class": room.url,
            "screens": [{"url": s.url, "student": room.student_on(s.browser)} for s in screens],
            "unsent": {"screen": screens.index(screen), "move": move},
        }

    def _last_year(self):
        """Make an archived class, whose results are old enough to be offered for deleting."""
        self.archived = Room(self, "Last year")
        self._finish("old quiz", *self.archived.quiz("state-quiz"))
        self.teacher.post(f"{self.archived.url}/archive")
        self._days_later(392)

    def _library(self):
        self.teacher.post("/teacher/sets", name="Week 1", states=["OH", "TX", "UT", "ME", "IL"])
        for words, answer, wrong in [
            ("Which river carved the Grand Canyon?", "Colorado River", "Ohio River\nRed River"),
            ("In which state does the Mississippi rise?", "Minnesota", "Iowa\nMaine\nTexas"),
        ]:
            question = {"topic": TOPIC, "words": words, "answer": answer, "wrong": wrong}
            self.teacher.post("/teacher/questions/new", **question)

    def _finished_quizzes(self):
        self.room = room = Room(self, "Room 12", size=4)
        self.teacher.submit(f"/teacher/students/{room.ids[0]}", number="0071")
        room.accommodate(2, time="double", fewer_choices="y", any_spelling="y", larger_text="y")
        room.accommodate(1, language="es", read_aloud="y")
        session_id, screens = room.quiz("name-the-capital", range(4), way="typed", states="set-1")
        self._finish("typed quiz", session_id, screens)
        screens[-1].press("accept", "Narnia")
        screens[-1].press("throw_out")
        room.correct(session_id, 0)
        mixed = {"count": 12, "topics": TOPIC, "save_as": "Friday", "race": "y"}
        self._finish("mixed quiz", *room.quiz("state-quiz", range(4), **mixed))
        room.correct(self.sessions["mixed quiz"], 1, excused="on")
        self._days_later(1)
        self._finish("map quiz", *room.quiz("state-quiz", (0, 1), way="map", seconds=30))
        self.teacher.post(f"/teacher/sessions/{self.sessions['map quiz']}/counts", allowed="no")
        self._finish("aloud quiz", *room.quiz("name-the-capital", (0,), aloud="y"))
        self.teacher.post(f"/teacher/students/{room.ids[3]}/remove")

    def _finished_games(self):
        for lesson in ("trucking", "shopping"):
            self._days_later(1)
            self._finish(lesson, *self.room.game(lesson))
            self.room.correct(self.sessions[lesson], 0)
        self._finish("road-trip", *self.room.trip())
        self.room.correct(self.sessions["road-trip"], 0)

    def _merged_students(self):
        """Merge two students who sat in the same quiz and at the same table."""
        room = Room(self, "Merged")
        self._finish("merged quiz", *room.quiz("state-quiz"))
        self._finish("merged game", *room.game("shopping"))
        self.teacher.post(f"/teacher/students/{room.ids[0]}/merge", duplicate=room.ids[1])

    def _forgotten_quiz(self):
        """Leave a quiz open overnight, so that the server's clock puts it away."""
        room = Room(self, "quiz put away")
        self._leave(room.name, room, *room.quiz("state-quiz"), 7)
        del self.unfinished[room.name]["unsent"]
        self._days_later(1)
        self.site.wait(HOUR)
        assert "/bring-back" in self.teacher.get(room.url).text

    def _finished_study(self):
        room = self.room
        self._days_later(1)
        self.sessions["closed"] = closed = room.assign(
            "name-the-capital", 1, attempts=2, way="typed"
        )
        for who, number in [(0, 1), (0, 2), (2, 1)]:
            play(self.site, room.attempt(closed, who, number))
        self.teacher.post(f"/teacher/assignments/{closed}/questions", item=2, ruling="throw_out")
        room.correct(closed, 2)
        self.sessions["worksheet"] = room.worksheet(("A", "1 2", ""), ("B", "", "5"), ("A", "", ""))
        self.sessions["half-marked"] = room.worksheet(("B", "3", "4"))
        self.sessions["unmarked"] = room.worksheet()
        self._finish("practice", None, screens := room.practice(0))
        self.practice_ending = screens[0].view["go"]
        self.home = Room(self, "Homework")
        overdue = self.home.assign("state-quiz", 1, name="Overdue", reveal="later")
        play(self.site, self.home.attempt(overdue, 1))
        self._leave("overdue assignment", self.home, overdue, self.home.attempt(overdue, 0), 3)
        self.unfinished["overdue assignment"]["extend"] = f"/teacher/assignments/{overdue}"
        del self.unfinished["overdue assignment"]["unsent"]
        self._days_later(3)
        self.sessions["not started"] = room.assign("state-quiz", 7, name="Week 2")
        session_id, screens = room.own_game("shopping")
        play(self.site, screens, 20)
        room.device(0).post(f"/student/games/{session_id}/end")
        self.sessions["own game"] = session_id

    def _unit(self):
        self.unit = unit = Unit(Room(self, "Unit"))
        self._leave("map-test", unit.room, last_number(unit.open), unit.under_way, 1)

    def _unfinished_study(self):
        room = self.home
        later = room.assign("name-the-capital", 7, attempts=2, keep="latest", topics=TOPIC)
        play(self.site, room.attempt(later, 1))
        self._leave("assignment due later", room, later, room.attempt(later, 1, 2), 3)
        self._leave("practice round", room, None, room.practice(2), 7)
        self.free_time = Room(self, "Free time")
        self._leave("own trucking", self.free_time, *self.free_time.own_game("trucking"), 25)
        self.unfinished["own trucking"]["guest"] = self.free_time.students[1]

    def _unfinished_games(self):
        self.tables = {}
        for lesson in ("trucking", "shopping"):
            self.tables[lesson] = room = Room(self, f"{lesson.title()} table")
            session_id, screens = room.game(lesson, (0, 1, 2))
            play(self.site, screens, 12)
            url = f"/teacher/games/{session_id}/stand-ins/{room.ids[2]}"
            self.teacher.post(url, allowed="yes")
            self._leave(f"{lesson} with a stand-in", room, session_id, screens[:2], 25)
        room = Room(self, "Put away")
        session_id, screens = room.game("shopping", level=2, easy_parking="y")
        self._leave("shopping put away", room, session_id, screens, 25)
        self.teacher.post(f"/teacher/games/{session_id}/shelve")
        self.lobby = Room(self, "Lobby")
        self.sessions["lobby"] = last_number(self.lobby.open("trucking"))

    def _unfinished_trips(self):
        room = Room(self, "road-trip put away")
        session_id, screens = room.trip(teams="0")
        self._leave(room.name, room, session_id, screens, 6)
        self.teacher.post(f"/teacher/sessions/{session_id}/put-away")
        del self.unfinished[room.name]["unsent"]
        room = Room(self, "road-trip in teams")
        self._leave(room.name, room, *room.trip(), 16)

    def _unfinished_quizzes(self):
        self.live = {}
        for lesson in ("state-quiz", "name-the-capital"):
            way = "typed" if lesson == "name-the-capital" else "choice"
            self.live[lesson] = room = Room(self, f"{lesson} on devices")
            room.accommodate(2, time="double", fewer_choices="y")
            quiz = room.quiz(lesson, way=way, seconds=30, topics=TOPIC)
            self._leave(room.name, room, *quiz, 7)
            room = Room(self, f"{lesson} aloud")
            self._leave(room.name, room, *room.quiz(lesson, (0,), aloud="y"), 5)
            room = Room(self, f"{lesson} with a Quizmaster")
            session_id, screens = room.quiz(lesson, way=way)
            self.teacher.post(f"/teacher/sessions/{session_id}/quizmaster", student=room.ids[2])
            screens[-1].press("next")
            self._leave(room.name, room, session_id, screens, 6)
        room = Room(self, "quiz in teams")
        session_id, screens = room.quiz("state-quiz", teams="2")
        teams = {"name": ["Owls", "Blue Bison"], "keep": "on"}
        self.teacher.submit(f"/teacher/sessions/{session_id}/teams", **teams)
        self.teacher.post(f"{room.url}/games/standings", allowed="no")
        self._leave(room.name, room, session_id, screens, 7)
        room = Room(self, "paused quiz")
        session_id, screens = room.quiz("state-quiz", way="map", race="y")
        self._leave(room.name, room, session_id, screens, 7)
        screens[-1].press("pause")
        del self.unfinished[room.name]["unsent"]
        room = Room(self, "quiz in its lobby")
        session_id, screens = room.quiz("name-the-capital", (0, 1))
        self._leave(room.name, room, session_id, screens, 0)
        self.teacher.post(f"/teacher/sessions/{session_id}/name-only", allowed="yes")
        self.quick_starter = room.ids[2]
        self.by_name_alone = self.site.browser().as_student({**room.students[2], "secret": ""})

    def _people(self):
        """Add a colleague, an open invitation, a waiting child, and printed sign-in cards."""
        colleague, self.invitation = self._invite("Mr. Lee"), self._invite("Mx. Kim")
        self.colleague = self.site.browser()
        self.colleague.post(colleague, name="Mr. Lee", password=PASSWORD, again=PASSWORD)
        self.unit.share(colleague_id=2)
        self.teacher.post(f"{self.room.url}/requests", allowed="yes")
        self.waiting = self.site.browser()
        self.waiting.post(f"/join/{self.room.code}", name="Eve Hall")
        with patch("segno.make_qr", wraps=segno.make_qr) as drawn:
            self.teacher.get(f"/teacher/students/{self.room.ids[0]}/sign-in-card.pdf")
        (self.card,) = {c.args[0] for c in drawn.call_args_list if "#" in c.args[0]}

    def _invite(self, name):
        fields = {"csrf_token": self.teacher.csrf, "name": name}
        page = self.teacher.http.post("/teacher/school", data=fields).text
        return re.search(r"/teacher/welcome/[\w-]+", page)[0]
