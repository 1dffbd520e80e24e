from tests.support.audiences import routes_for

ROUTES = [*routes_for({"teacher"}, get="packet.show packet.pdf")]


def prepare(school):
    """With no query, the packet is this week's."""
