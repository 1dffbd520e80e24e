"""Sending a class list through its preview, as a teacher does."""

from tests.support.client import _filled_in, went_on
from tests.support.markup import page_of


def press(teacher, response, action, **changed):
    """Send a preview on. False unchecks a box."""
    page = page_of(response)
    fields = {name: values[0] for name, values in _filled_in(page).items()}
    for box in page.all("input", having="name"):
        if box.get("type") != "checkbox":
            fields[box["name"]] = box.get("value")
    fields |= {key.replace("__", "-"): value for key, value in changed.items()}
    url = page.all("main")[0].all("form")[0]["action"]
    return teacher.post(url, action=action, **{k: v for k, v in fields.items() if v is not False})


def add_students(room, *names):
    preview = room.teacher.post(f"{room.url}/students", names="\n".join(names))
    went_on(press(room.teacher, preview, "save"))
