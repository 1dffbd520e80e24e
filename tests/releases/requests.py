"""A good request to every route of the release, by somebody who may make it."""

import re
from datetime import timedelta
from urllib.parse import urlsplit

from tests.releases.driving import PASSWORD, TEACHER, filled_in
from tests.releases.school import TOPIC
from tests.releases.unit import as_session, solo_round
from tests.support.markup import page_of

DATES = "from=2025-10-01&to=2025-10-31"
POWERSCHOOL = (
    "Assignment Name:,Week 3,\r\nPoints Possible:,20.0,\r\nScore Type:,POINTS,\r\n"
    'Student Num,Student Name,Score\r\n0071,"Brooks, Ava",\r\n'
)


class Requests(list):
    """Each is a dictionary that JSON can hold. Each expects the school just as it was saved."""

    def __init__(self, school, guide, kept_copy):
        self.school, self.room, self.sessions = school, school.room, school.sessions
        quiz = school.screens["name-the-capital on devices"]
        self.browsers = {
            "stranger": school.site.browser(),
            "waiting child": school.waiting,
            "student by name alone": school.by_name_alone,
            "teacher": school.teacher,
            "student": school.room.device(0),
            "student in a quiz": quiz[2].browser,
            "student in a game": school.free_time.device(0),
            "student in a unit": school.unit.room.device(2),
            "co-teacher": school.colleague,
            "substitute": school.unit.substitute,
        }
        self._signing_in()
        self._classes()
        self._students()
        self._library()
        self._live_quiz(quiz[2], quiz[-1])
        self._class_games()
        self._trips()
        self._teams()
        self._units(school.unit)
        self._map_tests(school.unit)
        self._staff(school.unit)
        self._assignments()
        self._worksheets()
        self._results()
        self._students_side()
        self._solo_games()
        self._administration(kept_copy)
        self.get("teacher", "/teacher/guide/", *(f"/teacher/guide/{page}" for page in guide))

    def get(self, who, *urls):
        self.extend({"who": who, "method": "GET", "url": url} for url in urls)

    def post(self, who, url, /, **fields):
        self.append({"who": who, "method": "POST", "url": url, "data": fields})

    def form(self, who, url, /, **changed):
        """Add a request for a page, and another that sends all of its form."""
        self.get(who, url)
        self.post(who, url, **self.browsers[who].filled_in(url) | changed)

    def _upload(self, url, field, text, **fields):
        self.post("teacher", url, **fields)
        self[-1]["files"] = {field: ["upload.csv", text]}

    def _signing_in(self):
        school, ava = self.school, self.room.students[0]
        account = {"name": "Mx. Kim", "password": PASSWORD, "again": PASSWORD}
        self.get("stranger", "/healthz", "/assets/0/app.css", "/card", school.setup_link)
        self.post("stranger", school.setup_link, **account)
        self.form("stranger", school.invitation, **account)
        self.form("stranger", "/teacher/sign-in", name=TEACHER, password=PASSWORD)
        self.form("teacher", "/teacher/account", name="Ms. Ruiz", password=PASSWORD)
        self.post("teacher", "/teacher/sign-out")
        join = f"/join/{self.room.code}"
        self.get("stranger", "/", "/signed-out", join, ava["join"])
        self.post("stranger", "/", code=self.room.code)
        self.post("stranger", join, name="Hal Jones")
        self.post("stranger", ava["join"], secret=ava["secret"])
        self.get("waiting child", f"{join}/waiting", f"{join}/waiting/view")
        self.get("student by name alone", "/student/")
        self.post("stranger", "/language", language="es")
        for step in ("whose", "sign-in"):
            self.post("stranger", f"/card/{step}", key=urlsplit(school.card).fragment)

    def _classes(self):
        url, new = self.room.url, "/teacher/classes/new"
        parts = "view secrets data mastery mastery?skill=capital printables sign-in-cards.pdf"
        self.get("teacher", "/teacher/", url, *(f"{url}/{part}" for part in parts.split()))
        self.form("teacher", new, name="Room 3", names="Gus Ito\nHal Jones")
        self.form("teacher", f"{url}/students", names="Fay Gold")
        self.form("teacher", f"{url}/name", name="Room 4")
        self.form("teacher", f"{url}/delete", name=self.room.name)
        roster = "Last Name,First Name,Student ID\r\nGold,Fay,0042\r\n"
        for page, action in [(new, f"{new}/list"), (f"{url}/students", f"{url}/list")]:
            self._upload(page, "file", roster, name="Room 5")
            preview = filled_in(page_of(send(self.school.teacher, self[-1])))
            self.post("teacher", action, **preview, action="save")
        self.post("teacher", f"{url}/requests", allowed="no")
        self.post("teacher", f"{url}/requests/1/admit", name="Eve Hall")
        for action in ("requests/1/decline", "unlock", "void-cards", "archive"):
            self.post("teacher", f"{url}/{action}")
        self.post("teacher", f"{self.school.archived.url}/bring-back")
        self.post("teacher", "/teacher/address", address="http://states.school.example")
        for kind in ("quiz", "assignment", "worksheet"):
            self.post("teacher", f"{url}/follow-up/{kind}", skill="capital", pick="IL,OH")

    def _students(self):
        ava, removed = (f"/teacher/students/{self.room.ids[who]}" for who in (0, 3))
        parts = ("mastery", "data", "data.txt", "sign-in-card.pdf")
        self.get("teacher", *(f"{ava}/{part}" for part in parts))
        self.form("teacher", ava, surname="Bell")
        self.form("teacher", f"{ava}/accommodations", time="double", larger_text="y")
        self.form("teacher", f"{ava}/delete")
        for action in ("unlock", "reset", "remove", "void-card"):
            self.post("teacher", f"{ava}/{action}")
        self.post("teacher", f"{removed}/restore")
        self.post("teacher", f"/teacher/students/{self.school.quick_starter}/free-name")
        self.form("teacher", f"{ava}/merge?duplicate={self.room.ids[1]}")

    def _library(self):
        questions, room = "/teacher/questions", self.room
        self.get("teacher", "/teacher/atlas", f"/teacher/atlas/TX?class_id={room.id}")
        self.get("teacher", "/teacher/atlas/places.json", "/teacher/teach", "/teacher/teach/tour")
        self.get("teacher", "/teacher/printables/map.pdf?region=west&kind=key&paper=a4")
        self.get("teacher", "/teacher/printables/state-cards.pdf?region=west")
        self.get("teacher", f"{room.url}/tally.pdf?names=no", questions, f"{questions}/sample.csv")
        for url in (questions, f"{questions}/preview"):
            self._upload(url, "file", "Question,Answer\r\nWhich lake is saltiest?,Great Salt")
        preview = filled_in(page_of(send(self.school.teacher, self[-1])))
        self.post("teacher", f"{questions}/preview", **preview, action="save")
        self.form("teacher", f"{questions}/new?topic={TOPIC}", words="Longest?", answer="Missouri")
        self.form("teacher", f"{questions}/1", answer="The Colorado")
        self.post("teacher", f"{questions}/2/state", allowed="no")
        self.post("teacher", f"{questions}/1/delete", whole_topic="on")
        self.post("teacher", f"{questions}/saved/1/delete")
        for url in (f"/teacher/sets?class_id={room.id}&key=state-quiz", "/teacher/sets/1"):
            self.form("teacher", url, name="Week 2", states=["UT", "NV"])
        self.post("teacher", "/teacher/sets/1/delete")

    def _live_quiz(self, seat, staff):
        lessons = f"{self.room.url}/lessons"
        self.form("teacher", f"{lessons}/state-quiz?saved=1")
        self.form("teacher", f"{lessons}/name-the-capital?pick=IL,OH&count=2&way=map")
        self.get("student in a quiz", seat.url, f"{seat.url}/view?have=0")
        projector = staff.url.replace("teacher", "projector")
        self.get("teacher", staff.url, f"{staff.url}/view?have=0", projector, f"{projector}/view")
        for who, url, screen in [
            ("student in a quiz", seat.url, seat),
            ("teacher", staff.url, staff),
            ("teacher", projector, staff),
        ]:
            move = screen.look().next_move()
            self.append({"who": who, "method": "POST", "url": f"{url}/moves", "json": move})
        url = f"/teacher/sessions/{self.sessions['name-the-capital on devices']}"
        self.post("teacher", f"{url}/name-only", allowed="yes")
        self.post(
            "teacher", f"{url}/quizmaster", student=self.school.live["name-the-capital"].ids[0]
        )
        led = self.sessions["state-quiz with a Quizmaster"]
        self.post("teacher", f"/teacher/sessions/{led}/quizmaster/dismiss")
        for action in ("bring-back", "end"):
            self.post("teacher", f"/teacher/sessions/{self.sessions['quiz put away']}/{action}")

    def _class_games(self):
        playing, put_away, lobby = (
            f"/teacher/games/{self.sessions[name]}"
            for name in ("trucking with a stand-in", "shopping put away", "lobby")
        )
        for lesson in ("trucking", "shopping"):
            self.form("teacher", f"{self.room.url}/lessons/{lesson}")
        for role in ("teacher", "projector"):
            self.get("teacher", f"{playing}/{role}", f"{playing}/{role}/view")
        for command in ("pause", "resume", "shelve", "cover", "end"):
            self.post("teacher", f"{playing}/{command}")
        stood_in_for = self.school.tables["trucking"].ids[2]
        self.post("teacher", f"{playing}/stand-ins/{stood_in_for}", allowed="no")
        self.post("teacher", f"{put_away}/bring-back")
        table = {f"student-{student_id}": 1 for student_id in self.school.lobby.ids}
        self.form("teacher", f"{lobby}/arrange", **table)
        self.post("teacher", f"{lobby}/deal")
        self[-1]["after"] = [{"who": "student in a lobby", "method": "GET", "url": "/student/"}]
        self.browsers["student in a lobby"] = self.school.lobby.device(0)

    def _trips(self):
        url, ava = self.room.url, self.room.ids[0]
        self.form("teacher", f"{url}/lessons/road-trip")
        self.post("teacher", f"/teacher/sessions/{self.sessions['road-trip in teams']}/put-away")
        ended = f"/teacher/sessions/{self.sessions['road-trip']}"
        parts = "", "/class.pdf", "/students.pdf", f"/students/{ava}", f"/students/{ava}.pdf"
        self.get("teacher", *(ended + part for part in parts))
        self.get("student", f"/student/results/{self.sessions['road-trip']}")
        for switch in ("solo_games", "standings"):
            self.post("teacher", f"{url}/games/{switch}", allowed="no")

    def _teams(self):
        url = f"/teacher/sessions/{self.sessions['quiz in its lobby']}/teams"
        self.form("teacher", url)
        arranging = self[-1]
        self.post("teacher", f"{url}/shuffle")
        self[-1]["after"] = [arranging]

    def _units(self, unit):
        url, step = unit.room.url, unit.steps[0]
        parts = "growth growth.pdf exports/growth.csv packet packet.pdf practice practice/students"
        self.get("teacher", *(f"{url}/{part}" for part in parts.split()))
        self.form("teacher", f"{self.room.url}/unit/plans", plan="census")
        self.get("teacher", f"{url}/unit")
        rows = self.school.teacher.filled_in(f"{url}/unit")  # The last is the blank one to copy.
        self.post("teacher", f"{url}/unit", **{name: row[:-1] for name, row in rows.items()})
        self.post("teacher", f"{step}/slide", test_day=unit.first_test_day)
        for activity in ("review", "board-game", "class-game"):
            self.post("teacher", f"{step}/lesson", activity=activity)
        for button in (f"{unit.steps[3]}/test", f"{url}/unit/pre-test", f"{url}/unit/delete"):
            self.post("teacher", button)
        self.post("teacher", f"{url}/gradebook/weights", allowed="yes")

    def _map_tests(self, unit):
        of_class, (ava, jose, cal) = f"{unit.room.url}/tests", unit.room.ids
        self.get("teacher", of_class, unit.untaken, f"{unit.untaken}/test.pdf?part=B")
        self.form("teacher", f"{of_class}/new?pick=OH,IN")
        self.post("teacher", unit.untaken, columns="capital", spelling="exact")
        self.post("teacher", f"{unit.untaken}/print", part="class:1")
        for action in ("open", "delete", f"students/{cal}/new-paper"):
            self.post("teacher", f"{unit.untaken}/{action}")
        self.get("teacher", f"{unit.open}/devices/view", f"{unit.open}/answers")
        self.post("teacher", f"{unit.open}/answers", item=1, ruling="throw_out")
        for action in (f"students/{ava}/hand-back", f"students/{ava}/count-late"):
            self.post("teacher", f"{unit.open}/{action}")
        for action in ("hand-back", "close"):
            self.post("teacher", f"{unit.open}/{action}")
        closed, running, untaken = map(as_session, (unit.closed, unit.open, unit.untaken))
        self.form("teacher", f"{untaken}/papers", **{f"missed-{ava}": "1", f"version-{ava}": "A"})
        self.form("teacher", f"{untaken}/audience", audience="some", students=ava)
        self.form("teacher", f"{closed}/details", name="Week 1")
        self.form("teacher", f"{closed}/retake", students=ava)
        self.get("teacher", f"{closed}/tries/{ava}")
        later = str(unit.today + timedelta(21))
        self.form("teacher", f"{running}/later-dates", students=cal, due_day=later)
        self.post("teacher", f"{running}/later-dates/remove", student=jose)
        mine = unit.open.replace("teacher", "student")
        self.get("student in a unit", mine)
        self.post("student in a unit", f"{mine}/start")
        self.get("student", f"/go/{self.room.code}/{self.sessions['not started']}")

    def _staff(self, unit):
        staff = f"{unit.room.url}/staff"
        self.get("teacher", staff, unit.plan, f"{unit.plan}/plan.pdf")
        self.post("teacher", f"{self.room.url}/staff/co-teachers", teacher=2)
        self.post("teacher", f"{staff}/invitations", name="Dr. Okafor")
        for button in (unit.withdraw_invitation, f"{staff}/co-teachers/2/remove"):
            self.post("teacher", button)
        self.post("co-teacher", f"{staff}/leave")
        self.form("teacher", f"{self.room.url}/substitute")
        for action in ("replace", "revoke"):
            self.post("teacher", f"{unit.plan}/{action}")
        self.get("stranger", unit.link, "/sub/closed")
        self.post("teacher", unit.link)
        url = f"/sub/classes/{unit.room.id}"
        student = f"{url}/students/{unit.room.ids[0]}"
        parts = "", "/view", "/test/A.pdf", "/students"
        self.get("substitute", "/sub/", student, *(url + part for part in parts))
        self.post("substitute", f"{url}/test/print", version="B")
        buttons = f"{url}/start", f"{url}/test/close", f"{student}/unlock", f"{student}/free-name"
        for button in (*buttons, "/sub/sign-out"):
            self.post("substitute", button)

    def _assignments(self):
        of_class = f"{self.room.url}/assignments"
        closed, fresh = (
            f"/teacher/assignments/{self.sessions[n]}" for n in ("closed", "not started")
        )
        self.get("teacher", of_class, f"{closed}/questions")
        self.form("teacher", f"{of_class}/state-quiz?states=set-1", name="Week 3", count=3)
        self.form("teacher", fresh, attempts=3)
        self.post("teacher", f"{closed}/questions", item=1, ruling="throw_out")
        self.post("teacher", f"{fresh}/close")
        self.post("teacher", f"{fresh}/delete")
        self.form("teacher", "/teacher/time-zone", zone="America/Denver")

    def _worksheets(self):
        of_class, ava = f"{self.room.url}/worksheets", self.room.ids[0]
        url = f"/teacher/worksheets/{self.sessions['unmarked']}"
        self.get("teacher", of_class, url, f"{url}.pdf?part=B&paper=a4")
        self.form("teacher", f"{of_class}/state-quiz?states=set-1")
        paper = {f"version-{ava}": "B", f"missed-{ava}": "1", f"blank-{ava}": "3"}
        self.form("teacher", f"{url}/marks", **paper)
        self.post("teacher", f"{url}/delete")
        self.post("teacher", f"/teacher/sessions/{self.sessions['typed quiz']}/worksheet")

    def _results(self):
        url, ava = self.room.url, self.room.ids[0]
        quiz = f"/teacher/sessions/{self.sessions['typed quiz']}"
        game = f"/teacher/games/{self.sessions['trucking']}"
        self.get("teacher", quiz, f"{quiz}/class.pdf", f"{quiz}/students.pdf?batch=1")
        self.get("teacher", f"{game}/results", f"{game}/results.pdf")
        for session in (quiz, game):
            self.get("teacher", f"{session}/students/{ava}", f"{session}/students/{ava}.pdf")
        self.form("teacher", f"{quiz}/marks/{ava}", excused="on")
        self.get("teacher", f"/teacher/sessions/{self.sessions['closed']}/marks/{ava}?attempt=2")
        self.post("teacher", f"{quiz}/counts", allowed="no")
        for part in ("gradebook", "reports", "exports", "exports/csv", "exports/xlsx"):
            self.get("teacher", f"{url}/{part}?{DATES}")
        self.get("teacher", f"{url}/reports.pdf?who=student-{ava}&{DATES}")
        self.get("teacher", f"{url}/certificates.pdf?who=file-1&reason=for+effort")
        self._upload(f"{url}/exports", "template", POWERSCHOOL, scores="average")

    def _students_side(self):
        guest, cal = self.room.ids[1], self.room.students[2]
        assignment = f"/student/assignments/{self.sessions['not started']}"
        parts = [
            *("", "view", "view?home", "view?lobby", "atlas", "atlas/TX", "guests/?game=trucking"),
            *("atlas/places.json", "tours", "tours/tour"),
            f"results/{self.sessions['typed quiz']}",
            f"guests/{guest}/results/{self.sessions['own game']}",
            f"guests/{cal['id']}",
        ]
        self.get("student", assignment, *(f"/student/{part}" for part in parts))
        self.get("student", self.school.practice_ending)
        album = ("", "/looks", "/class-map", f"/won/{self.sessions['typed quiz']}")
        self.get("student", *(f"/student/album{part}" for part in album))
        self.post("student", "/student/album/looks/avatar", key="owl")
        self.get("teacher", f"{self.room.url}/map", f"{self.room.url}/map/view")
        self.post("student", f"{assignment}/start", attempt=1)
        self.post("student", f"/student/guests/{cal['id']}", secret=cal["secret"])
        self.post("student", "/student/language", language="es")
        self.form("student", "/student/games/new/trucking")
        for action in ("practice", "secret-seen", f"guests/{guest}/leave", "sign-out"):
            self.post("student", f"/student/{action}")
        for action in ("stand-ins/1", "end"):
            self.post(
                "student in a game", f"/student/games/{self.sessions['own trucking']}/{action}"
            )

    def _solo_games(self):
        url = "/student/games"
        self.get("student", url, f"{url}/match?set=all", f"{url}/bundle.json", f"{url}/view")
        sent = solo_round(self.browsers["student"], "map-run", "states")
        self.append({"who": "student", "method": "POST", "url": f"{url}/rounds", "json": sent})

    def _administration(self, kept_copy):
        school, colleague = "/teacher/school", "/teacher/school/teachers/2"
        self.form("teacher", school, name="Dr. Okafor")
        self.form("teacher", f"{colleague}/remove")
        self.post("teacher", f"{colleague}/reset")
        self.post("teacher", f"{colleague}/administrator", allowed="yes")
        self.post("teacher", f"{school}/links/2/withdraw")
        self.get("teacher", f"{school}/backups", "/teacher/privacy/old")
        self.post("teacher", f"{school}/backups/download")
        self.post("teacher", f"{school}/backups/{kept_copy}/delete")
        self.form("teacher", "/teacher/privacy", keep_months=24)
        review = self.school.teacher.get("/teacher/privacy/old").text
        listed = re.search(r'name="listed" value="(.+?)"', review)
        self.post("teacher", "/teacher/privacy/old/delete", listed=listed[1])
        self.post("teacher", "/teacher/privacy/old/later")
        self.post("teacher", "/teacher/privacy/clean")


def send(browser, request):
    """Make the request, and follow it to wherever it leads."""
    files = {field: tuple(file) for field, file in request.get("files", {}).items()}
    return browser.http.request(
        request["method"],
        request["url"],
        data=request.get("data"),
        json=request.get("json"),
        files=files or None,
        headers={"X-CSRFToken": browser.csrf},
        follow_redirects=True,
    )
