"""Road Trip needs only its own folders and a line in each registry."""

import re

from quizapp.paths import PACKAGE

ITS_OWN = ("lessons/road_trip/", "lesson_ui/road_trip/")
REGISTRIES = {"lessons/registry.py", "lesson_ui/registry.py"}
MANUAL = {"features/guide/views.py"}
"""It lists every page of the manual."""
SOURCE = {".py", ".html", ".js", ".css", ".typ", ".txt"}


def test_no_other_source_names_road_trip():
    naming = {
        path.relative_to(PACKAGE).as_posix()
        for path in PACKAGE.rglob("*")
        if path.suffix in SOURCE and re.search("(?i)road.?trip", path.read_text("utf-8"))
    }
    assert {name for name in naming if not name.startswith(ITS_OWN)} - MANUAL == REGISTRIES
