from datetime import UTC, datetime, timedelta

from tests.support.assignments import Assignment
from tests.support.audiences import EVERYONE, TEACHERS, routes_for

ROUTES = [
    *routes_for(
        {"teacher"},
        get="assignments.of_class assignments.questions",
        post="assignments.close assignments.delete assignments.rule later_dates.remove",
        both="assignments.new assignments.show later_dates.give audience.change",
    ),
    *routes_for(EVERYONE, get="assignment_links.follow"),
    *routes_for(TEACHERS, both="time_zone.choose"),
    *routes_for({"student", "classmate"}, get="my_assignments.show", post="my_assignments.start"),
]


def prepare(school):
    """An assignment in Ava's class that nobody has started."""
    made = Assignment(school.room, name=school.student_name)
    values = {"class_id": school.room.id, "session_id": made.id}
    school.other_values["assignments"] = school.other_values["my_assignments"] = values
    school.other_values["later_dates"] = school.other_values["audience"] = values
    school.other_values["assignment_links"] = {"code": school.room.code, "session_id": made.id}
    ava = school.room.ids()[school.student_name]
    later = (datetime.now(UTC) + timedelta(days=30)).date().isoformat()
    school.forms["later_dates.give"] = {"students": ava, "due_day": later, "due_time": "15:00"}
    school.forms["later_dates.remove"] = {"student": ava}
    school.forms["audience.change"] = {"audience": "some", "students": ava}
    day = (datetime.now(UTC) + timedelta(days=3)).date().isoformat()
    due = {"due_day": day, "due_time": "15:00", "attempts": 2}
    quiz = {"states": "all", "facts": "outline", "count": 3, "way": "map"}
    school.forms["assignments.show"] = due
    school.forms["assignments.new"] = {**quiz, **due, "keep": "best", "reveal": "end"}
    school.forms["assignments.rule"] = {"item": 1, "ruling": "throw_out"}
    school.forms["time_zone.choose"] = {"zone": "America/Denver"}
    school.forms["my_assignments.start"] = {"attempt": 1}
    school.before["POST", "my_assignments.start"] = lambda: school.desk.play("end")
