"""Choosing whom a session is for, through the HTTP client."""


def only(room, *names):
    """The fields of a form that is for these students alone."""
    ids = room.ids()
    return {"audience": "some", "students": [ids[name] for name in names]}


def change_audience(room, session_id, **fields):
    return room.teacher.post(f"/teacher/sessions/{session_id}/audience", **fields)
