"""The music and the effects: their switches, and what they sound like by the numbers."""

from playwright.sync_api import expect

from tests.browser.tables import deal, open_game
from tests.support.room import asked, drive, press

# Counts the notes that are started, and lets a test be the voice and hide the tab.
INSTRUMENTED = """
window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { window.notes++; start.call(this, at); };
Object.defineProperty(speechSynthesis, "speaking", { get: () => Boolean(window.reading) });
Object.defineProperty(document, "hidden", { get: () => Boolean(window.away) });
"""
MODULE = "const module = (name) => import(new URL(name, document.querySelector('script').src));"
RENDER = f"""async (bars) => {{
  {MODULE}
  const [{{ playBar }}, {{ barSeconds }}, {{ EFFECTS, playEffect }}] =
    await Promise.all(["music.js", "composer.js", "effects.js"].map(module));
  const RATE = 22050;
  async function measure(seconds, perform) {{
    const audio = new OfflineAudioContext(1, Math.floor(seconds * RATE), RATE);
    perform(audio.destination);
    const samples = (await audio.startRendering()).getChannelData(0);
    const peakOf = (part) => part.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    const each = Array.from({{ length: Math.floor(seconds) }},
      (_, second) => peakOf(samples.subarray(second * RATE, (second + 1) * RATE)));
    return {{ peak: peakOf(samples), quietestSecond: Math.min(...each) }};
  }}
  const found = {{ tunes: {{}}, effects: {{}} }};
  for (const tune of ["lobby", "game"]) {{
    const length = barSeconds(tune);
    found.tunes[tune] = await measure(bars.length * length, (output) =>
      bars.forEach((bar, index) => playBar(output, tune, 7, bar, index * length)));
  }}
  for (const name of Object.keys(EFFECTS)) {{
    found.effects[name] = (await measure(2, (output) => playEffect(output, name))).peak;
  }}
  return found;
}}"""
TEN_MINUTES = f"""async (tune) => {{
  {MODULE}
  const {{ barSeconds, compose }} = await module("composer.js");
  const length = Math.floor(600 / barSeconds(tune) / 8);
  const parts = Array.from({{ length }}, (_, part) =>
    Array.from({{ length: 8 }}, (_, bar) => compose(tune, 7, part * 8 + bar)).flat());
  const sane = ({{ pitch, at, seconds }}) =>
    pitch >= -40 && pitch <= 19 && at >= 0 && at < barSeconds(tune) && seconds > 0;
  const different = new Set(parts.map((part) => JSON.stringify(part))).size;
  return {{ repeats: length - different, odd: parts.flat().filter((note) => !sane(note)) }};
}}"""
BAR_PROBLEMS = """() => {
  const parts = [...document.querySelectorAll(".bar :is(button, strong, .avatar)")]
    .map((part) => [part.outerHTML, part.getBoundingClientRect()]).filter(([, box]) => box.width);
  const crowded = ([, box], index) => box.width < 24 || box.left < 0 || box.right > innerWidth
    || (index > 0 && box.left < parts[index - 1][1].right - 1);
  return parts.filter(crowded).map(([html]) => html);
}"""
TELL = "document.dispatchEvent(new Event('visibilitychange'))"
LONGEST_BAR_MS = 3000


def listening(room, name):
    page = room.device()
    page.add_init_script(INSTRUMENTED)
    return room.student(name, page=page)


def assert_plays(page):
    page.evaluate("notes = 0")
    for _ in range(200):
        if page.evaluate("notes"):
            return
        page.wait_for_timeout(100)
    raise AssertionError("No music.")


def assert_silent(page):
    page.evaluate("notes = 0")
    page.wait_for_timeout(LONGEST_BAR_MS)
    assert page.evaluate("notes") == 0


def sound_files(page):
    names = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    files = {name.rpartition("/")[2] for name in names}
    return files & {"music.js", "composer.js", "effects.js", "synth.js"}


def test_the_music_is_varied_and_with_any_effect_neither_silent_nor_clipped(room):
    page = room.device()
    page.goto(room.origin)
    found = page.evaluate(RENDER, [0, 7, 8, 15, 16, 24, 32, 39, 40, 47])
    print(found)
    assert {"snap", "combo", "horn", "card"} <= found["effects"].keys()
    assert min(found["effects"].values()) > 0.05
    for tune, measured in found["tunes"].items():
        assert measured["quietestSecond"] > 0.01
        assert measured["peak"] + max(found["effects"].values()) < 1
        assert page.evaluate(TEN_MINUTES, tune) == {"repeats": 0, "odd": []}


def test_music_plays_only_when_it_is_wanted(room):
    room.set_up(["Ava Bell", "Ben Cho"])
    open_game(room, "Trucking Game", "2")
    page = listening(room, "Ava")
    switch = page.get_by_role("button", name="Music")
    expect(switch).to_have_attribute("aria-pressed", "false")
    assert (sound_files(page), page.evaluate("notes")) == (set(), 0)

    switch.click()
    assert_plays(page)
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "false")
    for reason in ("reading", "away"):
        page.evaluate(f"window.{reason} = true; {TELL}")
        assert_silent(page)
        page.evaluate(f"window.{reason} = false; {TELL}")
        assert_plays(page)

    page.set_viewport_size({"width": 320, "height": 640})
    assert page.evaluate(BAR_PROBLEMS) == []
    deal(room, here=1)
    page.get_by_text("Ava, pick your truck!").click()  # A browser waits for a first tap.
    assert_plays(page)
    assert page.evaluate(BAR_PROBLEMS) == []

    page.context.clear_cookies()  # As when a sign-in ends with no press of Sign out.
    room.student("Ben", page=page)
    expect(switch).to_have_attribute("aria-pressed", "false")


def test_a_test_has_music_in_its_lobby_and_none_in_its_questions(room):
    room.set_up(["Ava Bell"])
    room.open_lobby("Name the Capital", "Type it", 1)  # With no unit, a quiz starts as a test.
    page = listening(room, "Ava")
    press(page, "Music")
    assert_plays(page)
    drive(room.teacher, "Start the quiz")
    asked(page, 1)
    page.evaluate("document.getElementById('ask').dataset.music = 'game'")
    assert_silent(page)
