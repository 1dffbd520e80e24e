"""Hostile text goes into every box that the app's pages have, and comes out as text everywhere."""

import io
import re
import zipfile
from urllib.parse import urlencode, urljoin, urlsplit

import pytest
from python_calamine import CalamineWorkbook

from quizapp.core import assets
from quizapp.features.exports import views as exports
from tests.support import quizzes
from tests.support import school as schools
from tests.support.assignments import Assignment
from tests.support.client import Teacher, went_on
from tests.support.markup import page_of
from tests.support.pdfs import pages_of
from tests.support.routes import GETS
from tests.support.spreadsheets import csv_rows

pytestmark = pytest.mark.slow

FORMULA = "=1+1"
# Short enough for a student number. Its last third is typst's.
HOSTILE = FORMULA + "'><script>{{6*7}}${6*7}#(6*7)*_$\"x"
WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
NOT_TYPED_IN = {"hidden", "checkbox", "radio", "submit"}


class Tour:
    """Every kind of page that links lead to. Pages that differ only in an id are one kind."""

    def __init__(self, school, pdfs):
        self.responses, self.forms, self._seen = {}, {}, set()
        todo = [(school.rightful(route), school.url(route)) for route in GETS]
        todo += [(live.browser, f"{live.url}/view") for live in school.screens]
        todo += [(school.person("teacher"), url) for url in exports_of(school)]
        self._seen |= {kind_of(url) for _, url in todo}
        for person, url in todo:
            if ".pdf" in url and not pdfs:
                continue
            response = self.responses[url] = person.get(url, follow_redirects=True)
            if type_of(response) == "text/html" or "html" in json_of(response):
                todo += [(person, link) for link in self._new_links(person, response)]

    def _new_links(self, person, response):
        page, here = page_of(response), str(response.url)
        links = [element["href"] for element in page.all("a", having="href")]
        links += [element["data-script"] for element in page.all(having="data-script")]
        links += [element["formaction"] for element in page.all(having="formaction")]
        for form in page.all("form"):
            action = urljoin(here, form.get("action"))
            if form.get("method") == "post":
                self.forms.setdefault((kind_of(action), *boxes_of(form)), (person, action, form))
            elif boxes := boxes_of(form):
                links.append(f"{urlsplit(action).path}?{urlencode(dict.fromkeys(boxes, HOSTILE))}")
        for link in (urljoin(here, link).partition("#")[0] for link in links):
            blank = "/printables/" in link  # Slow to make, and they hold nobody's text.
            if (
                link.startswith("http://127.0.0.1/")
                and kind_of(link) not in self._seen
                and not blank
            ):
                self._seen.add(kind_of(link))
                yield link


def exports_of(school):
    """Every layout, since a page offers only those that suit the class."""
    return [f"{school.room.url}/exports/{layout}" for layout in exports._LAYOUTS]


def kind_of(url):
    parts = urlsplit(url)
    return re.sub(r"/(\d+|[A-Z]{2}|[A-Z0-9]{6})\b", "/N", parts.path), re.sub(
        "=[^&]*", "", parts.query
    )


def type_of(response):
    return response.headers.get("Content-Type", "").partition(";")[0]


def json_of(response):
    return response.json() if type_of(response) == "application/json" else {}


def boxes_of(form):
    found = (*form.all("input", having="name"), *form.all("textarea", having="name"))
    return {box["name"]: box.get("type") for box in found if box.get("type") not in NOT_TYPED_IN}


def left_alone(form):
    fields = {box["name"]: [box.text] for box in form.all("textarea", having="name")}
    for box in form.all("input", having="name"):
        kind = box.get("type")
        if kind != "file" and (kind not in ("checkbox", "radio") or "checked" in box.attributes):
            fields.setdefault(box["name"], []).append(box.get("value"))
    for menu in form.all("select"):
        fields[menu["name"]] = [o["value"] for o in menu.all(having="selected") or menu.all()[:1]]
    return fields


def try_each_box(school, app, person, action, form):
    """The other boxes start with good values. What the app accepts, it keeps for the next tour."""
    endpoint, _ = app.url_map.bind("").match(urlsplit(action).path, "POST")
    good = left_alone(form) | school.forms.get(endpoint, {}) | {"csrf_token": person.csrf}
    for name, kind in boxes_of(form).items():
        file = {name: (f"{HOSTILE}.csv", f"Name,ID\n{HOSTILE} Zed,{HOSTILE}\n".encode())}
        sent = {"data": good, "files": file} if kind == "file" else {"data": good | {name: HOSTILE}}
        response = person.twin().http.post(
            action, headers={"Referer": action}, follow_redirects=True, **sent
        )
        if response.history and kind == "text":
            good[name] = HOSTILE
        yield f"{endpoint} {name}", response


@pytest.fixture(scope="module")
def school(app, site, storage):
    make_class = Teacher.make_class

    def make_and_rename(teacher, *names, called):
        """A pasted list leaves such a line out, as no name. A student's own page takes it."""
        room = make_class(teacher, *(n.replace(HOSTILE, "Plain") for n in names), called=called)
        if student_id := room.ids().get("Plain Ava"):
            url = f"/teacher/students/{student_id}"
            went_on(teacher.post(url, first_name=HOSTILE, surname="Ava", number=HOSTILE))
        return room

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(schools, "MARKUP", HOSTILE)
        patch.setattr(Teacher, "make_class", make_and_rename)
        made = schools.School(app, site, storage)
        room = made.room.teacher.make_class(made.student_name, called=HOSTILE)
    ben = f"/teacher/students/{made.room.ids()['Ben Cho']}"  # Moodle's file needs a plain number.
    went_on(made.room.teacher.post(ben, first_name=HOSTILE, surname="Cho", number="0071"))
    student = room.sign_in(made.student_name)
    desk = quizzes.start(room, count=1)
    quizzes.ask(desk, {student.sit(): HOSTILE})
    desk.play("end")
    attempt = Assignment(room).do(student, HOSTILE)
    made.screens = [made.desk.projector(), made.game.projector(1), *made.players, desk, attempt]
    return made


@pytest.fixture(scope="module")
def responses(school, app, storage):
    with storage.undone_afterwards():
        first, answers = Tour(school, pdfs=False), {}
        failed = [url for url, response in first.responses.items() if response.status_code != 200]
        assert [url for url in failed if "?" not in url] == []  # A query holds hostile text.
        for found in first.forms.values():
            answers |= try_each_box(school, app, *found)
        assert len(answers) > 30
        again = {
            f"{url} again": response for url, response in Tour(school, pdfs=True).responses.items()
        }
    return first.responses | answers | again


def of_type(responses, *types):
    found = {name: r for name, r in responses.items() if type_of(r) in types}
    assert found
    return found


def assert_whole(texts, at_least):
    """Wherever it starts, all of it follows, unless it is cut short to fit."""
    showing = set()
    for name, text in texts.items():
        text = re.sub("[\\s\u200b]", "", text)
        if HOSTILE in text:
            showing.add(name.removesuffix(" again"))
        for start in re.finditer(re.escape(FORMULA), text):
            shown, cut, _ = text[start.start() :][: len(HOSTILE)].partition("…")
            assert shown == (HOSTILE[: len(shown)] if cut else HOSTILE), name
    assert len(showing) >= at_least


def test_it_stays_text_on_every_page(responses):
    pages = {
        name: page_of(response)
        for name, response in responses.items()
        if type_of(response) == "text/html" or "html" in json_of(response)
    }
    assert [
        n for n, page in pages.items() if any(not s.get("src") for s in page.all("script"))
    ] == []
    assert_whole({name: page.text for name, page in pages.items()}, at_least=100)
    typed = {
        name: " ".join(e.get("value") for e in page.all("input") if e.get("type") != "hidden")
        for name, page in pages.items()
    }
    assert_whole(typed, at_least=10)


def test_it_never_reaches_a_maps_script(school, responses):
    scripts = [school.person("teacher").get(f"/assets/0/{name}") for name in assets._BOARD_FILES]
    scripts += [response for url, response in responses.items() if "/boards/" in url]
    assert {(r.status_code, "L.geoJson(" in r.text, FORMULA in r.text) for r in scripts} == {
        (200, True, False)
    }


def test_it_stays_text_in_every_pdf(responses):
    pdfs = of_type(responses, "application/pdf")
    assert_whole({name: "".join(pages_of(r.content)) for name, r in pdfs.items()}, at_least=8)


def cells_of(response):
    if type_of(response) == "text/csv":
        return [cell for row in csv_rows(response.content) for cell in row]
    book = CalamineWorkbook.from_filelike(io.BytesIO(response.content))
    sheets = (book.get_sheet_by_name(name).to_python() for name in book.sheet_names)
    return [str(cell) for sheet in sheets for row in sheet for cell in row]


def test_it_is_whole_in_every_export(school, responses):
    wanted = [f"{url} again" for url in exports_of(school)]
    assert {type_of(responses[name]) for name in wanted} == {"text/csv", WORKBOOK}
    assert_whole({n: " ".join(cells_of(responses[n])) for n in wanted}, at_least=len(wanted))


def test_it_starts_no_formula_in_a_csv_file(responses):
    cells = {name: cells_of(r) for name, r in of_type(responses, "text/csv").items()}
    assert [name for name, found in cells.items() if any(c.startswith("=") for c in found)] == []
    assert_whole({name: " ".join(found) for name, found in cells.items()}, at_least=3)


def test_it_starts_no_formula_in_a_workbook(responses):
    workbooks = of_type(responses, WORKBOOK)
    assert_whole({name: " ".join(cells_of(r)) for name, r in workbooks.items()}, at_least=1)
    for response in workbooks.values():
        with zipfile.ZipFile(io.BytesIO(response.content)) as parts:
            xml = "".join(parts.read(name).decode() for name in parts.namelist())
        assert not re.search("<f[ >]|<script", xml)


def test_it_stays_text_in_a_students_export(responses):
    assert_whole({n: r.text for n, r in of_type(responses, "text/plain").items()}, at_least=1)


def test_it_is_in_no_file_name_and_no_header(responses):
    headers = [header for r in responses.values() for header in r.headers.items()]
    names = [value for name, value in headers if name == "content-disposition"]
    assert len(names) > 15
    assert [n for n in names if not re.fullmatch(r"\w+; filename=\w[\w.-]*", n)] == []
    assert [name for name, value in headers if "<script" in value] == []
