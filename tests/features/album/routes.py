from tests.support.audiences import CLASS, STUDENTS, routes_for

ROUTES = [
    *routes_for(
        STUDENTS - {"name-only student"},
        get="album.show album.looks album.my_class_map",
        post="album.choose",
    ),
    *routes_for(CLASS - {"name-only student"}, get="album.won"),
    *routes_for({"teacher"}, get="album.projector album.projected_map"),
]


def prepare(school):
    school.other_values["album.choose"] = {"kind": "avatar"}
    school.forms["album.choose"] = {"key": "owl"}
