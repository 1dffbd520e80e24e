from tests.support.audiences import routes_for

ROUTES = routes_for({"teacher"}, get="practice_log.show practice_log.students")


def prepare(school):
    """Ava's round of practice has filled the log."""
