"""A solo game alone on a page: no server and no shell, only the bundle and a round that records."""

from functools import cache

from quizapp.features.solo_games import bundle
from quizapp.paths import ART, FONTS, PACKAGE
from tests.support.layout import SETTLED, resize

ORIGIN = "http://games.test"
_FOLDERS = {"solo_games": PACKAGE / "features/solo_games/static", "fonts": FONTS, "art": ART}
# The strip stands in for the bars that the shell has above a game.
_PAGE = """<!doctype html><html lang="{language}" class="{size}"><title>Game</title>
<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="/app.css"><link rel="stylesheet" href="/solo_games/game_map.css">
<link rel="stylesheet" href="/solo_games/games.css">
<body class="playful"><main style="display: flex; flex-direction: column; height: 100vh">
<h1 style="flex: none; height: {strip}px">Game</h1>
<div id="stage" style="display: flex; flex: 1; flex-direction: column; min-height: 0"></div>"""
_START = """async ({ game, ...given }) => {
  const bundle = window.bundle = window.bundle || await (await fetch("/bundle.json")).json();
  const { start } = await import(`/solo_games/${game}.js`);
  const stage = document.getElementById("stage");
  if (window.playing) window.playing.stop();
  stage.replaceChildren();
  const heard = window.heard = { answers: [], among: [], sounds: [], finished: 0 };
  window.playing = start(stage, {
    ...given,
    bundle,
    word: (key, values) => bundle.words[key].replace(/%\\((\\w+)\\)s/g, (_, name) => values[name]),
    answer: (state, given, among) => heard.answers.push([state, given]) && heard.among.push(among),
    finish: () => heard.finished++,
    sound: (tune, up) => heard.sounds.push([tune, up]),
    mascot: (mood) => Object.assign(new Image(), { src: `/art/mascot-${mood}.svg`, alt: "" }),
  });
}"""


@cache
def _stylesheet():
    return b"".join(path.read_bytes() for path in sorted(PACKAGE.glob("core/static/css/*.css")))


class Stage:
    def __init__(self, browser, viewport, language="en", larger_text=False, strip=108, **options):
        self.language, self.problems = language, []
        size = "larger-text" if larger_text else ""
        self._html = _PAGE.format(language=language, size=size, strip=strip)
        self.context = browser.new_context(
            **{"viewport": viewport, "reduced_motion": "reduce", **options}
        )
        self.context.route("**/*", self._serve)
        self.context.on("weberror", lambda error: self.problems.append(error.error.stack))
        self.page = self.context.new_page()
        self.page.goto(ORIGIN)

    def _serve(self, route):
        name = route.request.url.removeprefix(f"{ORIGIN}/")
        folder, _, file = name.partition("/")
        if not name:
            route.fulfill(body=self._html, content_type="text/html")
        elif name == "app.css":
            route.fulfill(body=_stylesheet(), content_type="text/css")
        elif name == "bundle.json":
            route.fulfill(body=bundle.encoded(self.language).json)
        elif folder in _FOLDERS:
            route.fulfill(path=_FOLDERS[folder] / file)
        else:
            self.problems.append(f"A game asked for {route.request.url}")
            route.abort()

    def start(self, game, variant, states, **aids):
        """Start a round, with its states in this order."""
        given = {"game": game, "variant": variant, "states": list(states), "aids": aids}
        self.page.evaluate(_START, given)
        self.page.evaluate(SETTLED)

    def turn(self):
        size = self.page.viewport_size
        resize(self.page, size["height"], size["width"])

    @property
    def heard(self):
        """What the game has told its shell."""
        return self.page.evaluate("heard")

    def wait_for_finish(self):
        self.page.wait_for_function("heard.finished")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.context.close()
        assert not self.problems, self.problems
