from tests.support.audiences import STUDENTS, routes_for

ROUTES = [*routes_for(STUDENTS, get="solo_games.data")]
