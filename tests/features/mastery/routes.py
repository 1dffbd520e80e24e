from tests.support.audiences import routes_for

FOLLOW_UPS = "mastery.follow_up_quiz mastery.follow_up_assignment mastery.follow_up_worksheet"
ROUTES = routes_for({"teacher"}, get="mastery.of_class mastery.of_student", post=FOLLOW_UPS)


def prepare(school):
    """Ava's quizzes have filled both pages."""
    for endpoint in FOLLOW_UPS.split():
        school.forms[endpoint] = {"skill": "capital", "pick": "IL,OH"}
    school.before["POST", "mastery.follow_up_quiz"] = lambda: school.desk.play("end")
