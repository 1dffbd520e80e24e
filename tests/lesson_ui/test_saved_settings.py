"""Saved settings change only the options that they were saved with."""


def live_options(room):
    form = f"{room.url}/lessons/name-the-capital"
    link = next(a for a in room.teacher.read(form).all("a") if a.text == "Friday")
    page = room.teacher.read(link["href"] if link["href"].startswith("/") else form + link["href"])
    ticked = {box.get("name") for box in page.all("input", having="checked")}
    addressed = page.all("form", having="data-keeps-draft")[0]["data-keeps-draft"].split()
    return ticked & {"podium", "race"}, "seconds" in addressed


def save_from_a_worksheet(room):
    room.teacher.submit(f"{room.url}/worksheets/name-the-capital", save_as="Friday")


def test_those_from_a_worksheet_leave_a_live_quizs_options_alone(room):
    save_from_a_worksheet(room)
    assert live_options(room) == ({"podium"}, False)


def test_saving_again_from_a_worksheet_keeps_the_live_options(room):
    room.start("name-the-capital", race="y", save_as="Friday").play("end")
    save_from_a_worksheet(room)
    assert live_options(room) == ({"podium", "race"}, True)
