"""No name is split over two lines on the projector."""

from playwright.sync_api import expect

from tests.support.layout import font_size, resize, scrolls, split_words
from tests.support.room import drive, press, unfold

PROJECTORS = [(1024, 768), (1366, 625), (1920, 1080)]
NAMES = ["Oluwadamilola", "Chukwuemeka", "Maximiliano", "Venkatanarasimha", "Mohammadmahdi"]
CLASS = [f"{name} Bell" for name in NAMES]


def assert_whole(page, part):
    expect(page.locator(part).first).to_be_visible()
    for size in PROJECTORS:
        resize(page, *size)
        assert (split_words(page), scrolls(page)) == ([], False), (part, size)


def test_in_a_quiz_asked_aloud_and_on_its_podium(room):
    room.set_up(CLASS)
    room.teacher.goto(f"{room.class_page}/lessons/state-quiz?pick=MA,NH&facts=position")
    unfold(room.teacher)
    room.teacher.get_by_label("Ask aloud").check()
    press(room.teacher, "Open the lobby")
    board = room.open_projector()
    assert_whole(board, ".roll")
    assert font_size(board.locator(".roll .button")) >= 16
    for button, right in ("Start the quiz", NAMES), ("Next question", NAMES[1:3]):
        drive(board, button)
        assert_whole(board, ".choices")
        drive(board, "Reveal the answer")
        for name in right:
            press(board, name)
        expect(board.get_by_text(f"{len(right)} right")).to_be_visible()
        assert_whole(board, ".solution")
    drive(board, "Finish")
    assert_whole(board, ".podium__place--3")


def test_in_a_tally_and_at_the_tables(room):
    room.set_up(CLASS)
    room.teacher.goto(f"{room.class_page}/lessons/state-quiz?pick=MA&facts=position")
    press(room.teacher, "Open the lobby")
    board, child = room.open_projector(), room.student(NAMES[3])
    assert_whole(board, ".invitation")
    drive(board, "Start the quiz")
    press(child, "Massachusetts")
    expect(board.get_by_text("1 of 1 answered")).to_be_visible()
    drive(board, "Reveal the answer")
    assert_whole(board, ".tally")
    drive(board, "Finish")
    assert_whole(board, ".podium")

    for game in "trucking", "shopping":
        room.teacher.goto(f"{room.class_page}/lessons/{game}")
        press(room.teacher, "Open the lobby")
        expect(room.teacher.get_by_text("1 of 5 here")).to_be_visible()  # The lobby calls them in.
        expect(room.teacher.get_by_text(NAMES[3]).first).to_be_visible()
        press(room.teacher, "Deal the tables and start")
        board.close()
        board = room.open_projector()
        assert_whole(board, ".summary__names")
        board.get_by_role("link", name="Table 1").click()
        assert_whole(board, ".players")
        press(room.teacher, "End")
        expect(room.teacher.get_by_role("button", name="End", exact=True)).to_have_count(0)
