from tests.support.audiences import routes_for

ROUTES = routes_for(
    {"teacher"},
    get="gradebook.show gradebook.tries reports.index reports.term reports.certificates",
    post="gradebook.let_count gradebook.set_weights",
    both="gradebook.correct",
)


def prepare(school):
    school.forms["gradebook.let_count"] = {"allowed": "no"}
    school.forms["gradebook.set_weights"] = {"allowed": "yes"}
    school.forms["gradebook.correct"] = {"mark-1": "wrong"}
