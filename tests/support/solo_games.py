"""The solo games' page and its rounds, through the HTTP client."""

import json

from quizapp.core import clock

URL = "/student/games"
SOUTHWEST = ("AZ", "NM", "OK", "TX")
USUAL_VARIANT = {"map-run": "states", "jigsaw": "outlines", "match": "capitals"}


def tries_of(script):
    """From "OH:IN OH TX", where OH:IN is a miss. Each takes two seconds."""
    pairs = ((word.partition(":")[0], word.rpartition(":")[2]) for word in script.split())
    return [[state, given, 2000 * n] for n, (state, given) in enumerate(pairs, 1)]


class GamesPage:
    """A child's page, which was opened an hour ago unless it is told otherwise."""

    def __init__(self, student, seconds_ago=3600, url=URL):
        self.student, self._began = student, 0
        with clock.shifted(-seconds_ago):
            main = student.read(url).all("main")[0]
        self.setup, self.view_url = json.loads(main["data-setup"]), main["data-view"]
        self.sets = {one["key"]: one for one in self.setup["sets"]}

    def round(self, script=None, game="map-run", key="southwest", **changed):
        """The next round, not yet sent. With no script, it is all right."""
        one = self.sets[key]
        tries = tries_of(script or " ".join(one["states"]))
        began, self._began = self._began, self._began + tries[-1][2] + 1000
        sent = {"ticket": one["tickets"][game], "variant": USUAL_VARIANT[game], "began": began}
        return {**sent, "tries": tries, **changed}

    def send(self, sent, by=None):
        return (by or self.student).call("POST", f"{URL}/rounds", json=sent)

    def play(self, *args, **changed):
        response = self.send(self.round(*args, **changed))
        assert response.status_code == 200, response.text
        return response.json()

    @property
    def is_called_away(self):
        return self.student.call("GET", self.view_url).json()["go"] is not None
