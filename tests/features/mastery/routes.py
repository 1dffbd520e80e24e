from tests.support.audiences import routes_for

FOLLOW_UPS = "follow_ups.quiz follow_ups.assignment follow_ups.worksheet"
ROUTES = routes_for({"teacher"}, get="mastery.of_class mastery.of_student", post=FOLLOW_UPS)


def prepare(school):
    """Ava's quizzes have filled both pages."""
    for endpoint in FOLLOW_UPS.split():
        school.forms[endpoint] = {"skill": "capital", "pick": "IL,OH"}
    school.before["POST", "follow_ups.quiz"] = lambda: school.desk.play("end")
