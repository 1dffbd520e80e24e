from tests.support.audiences import routes_for

ROUTES = routes_for({"teacher"}, get="growth.show growth.sheet exports.download_growth")


def prepare(school):
    """They answer for any class."""
