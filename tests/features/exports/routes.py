from tests.support.audiences import routes_for
from tests.support.spreadsheets import template

ROUTES = routes_for({"teacher"}, get="exports.download", both="exports.index")


def prepare(school):
    school.other_values["exports"] = {"layout": "csv"}
    school.forms["exports.index"] = {"scores": "average"}
    file = template(("0071", "Cho, Ben", "")).encode()
    school.files["exports.index"] = {"template": ("week3.csv", file)}
