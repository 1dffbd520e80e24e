import msgspec

from quizapp.features.roster_import.class_lists import open_text
from tests.web.audiences import TEACHERS, routes_for

ROUTES = [
    *routes_for(TEACHERS, post="class_lists.for_new_class"),
    *routes_for({"teacher"}, get="merging.show", post="class_lists.for_class merging.merge"),
]


def prepare(school):
    form = {
        "table": msgspec.json.encode(open_text("Fay Gold")).decode(),
        "name_column": "0",
        "surname_column": "",
        "number_column": "",
        "use-0": "on",
        "first-0": "Fay",
        "surname-0": "Gold",
        "number-0": "0042",
        "action": "save",
    }
    school.forms["merging.merge"] = {"duplicate": school.room.ids()["Ida Kerr"]}
    school.forms["class_lists.for_class"] = form
    school.forms["class_lists.for_new_class"] = {**form, "name": "Room 5"}
