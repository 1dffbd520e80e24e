"""Reading the grades that the app shows, without the words and markup around them."""

import csv
import io
import re

from tests.releases.driving import filled_in
from tests.support.markup import page_of

_FIGURE = re.compile(r"\d+/\d+|\d+%|\d+ (?:of|de) \d+|Absent|Excused|Unfinished|Not started")
_ALL_RESULTS = "/student/results"
_CARDS = re.compile(r"\d+ of 50 cards")  # The album's count is no grade.


def on(browser, url):
    """Return the grades at this address, as a list of lines."""
    response = browser.get(url)
    if response.headers["Content-Type"].startswith("text/csv"):
        return [" | ".join(row) for row in csv.reader(io.StringIO(response.text.lstrip("\ufeff")))]
    page = page_of(response)
    if "/marks/" in url:
        fields = filled_in(page).items()
        return [f"{name} {value}" for name, value in fields if re.match("mark-|excused", name)]
    main = page.all("main")[0]
    if "/gradebook" in url:
        rows = (row for body in main.all("tbody") + main.all("tfoot") for row in body.all("tr"))
        return [" | ".join([row.all("th")[0].text, *_FIGURE.findall(row.text)]) for row in rows]
    verdicts = re.findall(r"verdict--(\w+)", response.text)
    text = main.text
    if _leads_to_all_results(main):  # A home page lists only the latest.
        (latest,) = main.of_class("home__results")
        text = text.replace(latest.text, browser.read(_ALL_RESULTS).all("main")[0].text)
    return [" | ".join(_FIGURE.findall(_CARDS.sub("", text))), " ".join(verdicts)]


def _leads_to_all_results(page):
    return any(link["href"] == _ALL_RESULTS for link in page.all("a"))


def pages(school):
    """Yield (who, address) for each page and file that shows the school's grades."""
    for room in school.rooms:
        yield "teacher", f"{room.url}/gradebook"
        yield "teacher", f"{room.url}/exports/csv"
    room = school.room
    yield "teacher", f"{room.url}/gradebook?from=2025-10-07&to=2025-10-09&sort=average"
    yield "teacher", f"{room.url}/exports/csv?from=2025-10-07&to=2025-10-09"
    yield "teacher", f"{room.url}/exports/moodle"
    removed = room.ids[3]
    yield "teacher", f"/teacher/sessions/{school.sessions['typed quiz']}/marks/{removed}"
    for marked in (room, school.home, *school.tables.values(), *school.live.values()):
        for link in school.teacher.read(f"{marked.url}/gradebook").all("a"):
            if "/marks/" in link["href"] and re.search(r"\d|Excused|Unfinished", link.text):
                yield "teacher", link["href"]
    yield "student", "/student/"
    home = room.device(0).read("/student/")
    older = room.device(0).read(_ALL_RESULTS).all("a") if _leads_to_all_results(home) else []
    for link in {link["href"]: link for link in (*home.all("a"), *older)}.values():
        if re.fullmatch(r"/student/(results|assignments)/\d+", link["href"]):
            yield "student", link["href"]
