"""Questions from a paste or a file, through their preview to the screens of a quiz."""

from playwright.sync_api import expect

from tests.support.room import CHROMEBOOK, PHONE, PROJECTOR, assert_accessible, drive, press, saved

QUESTION = ("Why did so many families travel west across the plains? " * 4)[:199] + "?"
CHOICES = [
    (f"{start} had heard that the land beside the rivers was good for growing wheat " * 2)[:100]
    for start in ("They", "Farmers", "Miners", "Children", "Traders")
]
OVERFLOW = """async () => {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const page = document.documentElement;
  return [page.scrollWidth - page.clientWidth, page.scrollHeight - page.clientHeight];
}"""


def test_the_longest_question_goes_from_a_file_to_screens_that_it_fits(room):
    room.set_up(["Ava Bell"])
    page = room.teacher
    page.goto(f"{room.origin}/teacher/questions")
    rows = [
        "Question,Answer,Wrong 1,Wrong 2,Wrong 3,Wrong 4,Image",
        ",".join([QUESTION, *CHOICES, "a.png"]),
        "Bad?",
    ]
    file = {"name": "Going west.csv", "mimeType": "text/csv", "buffer": "\n".join(rows).encode()}
    page.get_by_label("Or choose a file").set_input_files(file)
    press(page, "Preview")
    assert_accessible(page)
    press(page, "Save without that row")
    expect(page.get_by_text("Added: 1. Updated: 0.")).to_be_visible()

    page.get_by_label("Paste questions").fill("Term\tDefinition\nMesa\tA flat hill\nDelta\tA mouth")
    press(page, "Preview")
    press(page, "Swap questions and answers")
    page.get_by_label("A mouth").uncheck()
    press(page, "Save the questions")
    expect(page.get_by_text("Added: 1. Updated: 0.")).to_be_visible()
    expect(page.get_by_role("link", name="A flat hill")).to_be_visible()

    room.open_lobby("State Quiz", "Choose one of four", 1, ticks=["Going west", "only my own"])
    projector, ava = room.open_projector(), room.student("Ava")

    def assert_fits():
        screens = [(ava, PHONE), (ava, CHROMEBOOK), (projector, CHROMEBOOK), (projector, PROJECTOR)]
        for screen, size in screens:
            screen.set_viewport_size(size)
            assert screen.evaluate(OVERFLOW) == [0, 0], (screen.url, size)

    drive(page, "Start the quiz")
    ava.get_by_role("button", name=CHOICES[1].strip()).click()
    saved(ava)
    expect(projector.locator(".choice")).to_have_count(5)
    assert_fits()
    assert_accessible(projector)
    drive(page, "Reveal the answer")
    expect(ava.locator(".outcome")).to_be_visible()
    expect(projector.locator(".solution")).to_be_visible()
    assert_fits()
