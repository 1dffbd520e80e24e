from quizapp.core import school_time
from tests.support.audiences import routes_for
from tests.support.unit_steps import give_unit

ROUTES = routes_for(
    {"teacher"},
    post="units.delete units.slide units.start_lesson units.open_test units.open_pre_test",
    both="units.edit units.choose_plan",
)


def prepare(school):
    """A unit for the class that is in a game's lobby."""
    class_id, today = school._lobby_room.id, school_time.today(None).isoformat()
    (step_id,) = give_unit(school._app, class_id, {school.student_name: "TX OK NM AZ"}, now=0)
    school.other_values["units"] = {"class_id": class_id, "step_id": step_id}
    row = {"step": "", "name": "South", "states": "TX", "first_day": today, "last_day": today}
    school.forms["units.edit"] = row
    school.forms["units.choose_plan"] = {"plan": "census", "start": today}
    school.forms["units.slide"] = {"test_day": today}
    school.forms["units.start_lesson"] = {"activity": "review"}
