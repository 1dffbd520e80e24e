from quizapp.classroom.models import Session
from quizapp.classroom.storage.database import db, writing
from tests.web.audiences import routes_for

ROUTES = routes_for({"teacher"}, post="sessions.bring_back sessions.end_put_away")


def prepare(school):
    def put_away():
        with school._app.app_context(), writing():
            db.session.get_one(Session, school.values["session_id"]).shelved = True

    school.before["POST", "sessions.bring_back"] = put_away
    school.before["POST", "sessions.end_put_away"] = put_away
