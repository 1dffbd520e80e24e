"""Team quizzes in browsers: on devices, and aloud with a full class."""

from playwright.sync_api import expect

from tests.support import team_quizzes
from tests.support.layout import off_screen, resize, scrolls, split_words
from tests.support.room import PHONE, assert_accessible, drive, press

RED, BLUE = ["Ava Bell", "Ben Cho"], ["Cal Diaz", "Dee Ford"]
PROJECTORS = [(1024, 768), (1280, 720)]


def assert_fits(board, part):
    expect(board.locator(part).first).to_be_visible()
    for size in PROJECTORS:
        resize(board, *size)
        assert (off_screen(board, part), split_words(board), scrolls(board)) == ([], [], False), (
            size
        )


def trucks(board):
    return [truck.bounding_box()["x"] for truck in board.locator(".lane .truck").all()]


def test_a_team_quiz_from_arranging_to_the_podium(room):
    room.set_up(RED + BLUE)
    board = team_quizzes.open_lobby(room, teams=2, count=4)
    team_quizzes.arrange(board, RED, BLUE)
    ava, ben, cal = room.student("Ava"), room.student("Ben"), room.student("Cal")
    dee = room.student("Dee", page=room.device(PHONE))
    expect(board.locator(".roster li")).to_have_text(["Ava", "Ben", "Cal", "Dee"])
    expect(dee.locator(".my-team li")).to_have_text(["Cal", "Dee"])
    assert_accessible(dee)

    team_quizzes.ask(board, 1, right=[ava, ben], wrong=[cal, dee])
    expect(board.locator(".race")).to_contain_text("Pit stop")  # Two answers would tell too much.
    team_quizzes.ask(board, 2, right=[cal], wrong=[ava, ben, dee])
    red, blue = trucks(board)
    assert red > blue
    team_quizzes.ask(board, 3, right=[cal, dee], wrong=[ava, ben])
    team_quizzes.ask(board, 4, right=[dee], wrong=[ava, ben, cal])
    expect(board.locator(".lane").nth(1)).to_contain_text("Takes the lead!")
    red, blue = trucks(board)
    assert red < blue
    assert_accessible(board)

    team_quizzes.finish(board)
    expect(board.locator(".podium__name")).to_have_text(["Blue Bison", "Red Rockets"])
    expect(board.locator(".podium__score")).to_have_text(["200 points", "100 points"])
    expect(dee.locator(".question")).to_have_text("Your team won!")
    expect(ava.locator(".question")).to_have_text("Great teamwork!")
    expect(dee.locator("won-rewards")).to_contain_text("album")
    assert_accessible(dee)


def test_six_teams_fit_beside_the_reveal_and_are_tapped_aloud(room):
    room.set_up(
        [
            f"{first}{end} Bell"
            for first in ("Dan", "Mar", "Jul", "Ar", "Gabr")
            for end in ("a", "o", "ia", "iel", "ian", "iella")
        ]
    )
    room.open_lobby("State Quiz", "Choose one of four", 2, ["nickname"], ["Ask aloud"], teams=6)
    teacher = room.teacher
    board = room.open_projector()
    teacher.get_by_role("link", name="Arrange teams").click()
    teacher.get_by_label("Name of team 1").fill("Owls")
    moved = teacher.locator("[data-team='1'] li").first
    moved.get_by_role("checkbox").press("Space")
    teacher.locator("[data-move]").first.press("Enter")
    expect(teacher.get_by_role("status").filter(has_text="Moved")).to_have_text("Moved 1 to Owls.")
    resize(teacher, 320, 640)
    assert_accessible(teacher)
    press(teacher, "Use these teams")
    expect(board.locator(".roster", has_text="Owls").locator("li")).to_have_count(6)
    assert_fits(board, ".roster")

    drive(board, "Start the quiz")
    drive(board, "Reveal the answer")
    press(board, "All of Owls")
    expect(board.locator(".lane__points").first).to_have_text("100")
    board.get_by_role("group", name="Owls").get_by_role("button").last.click()
    expect(board.locator(".lane__points")).to_have_text(["83", *"00000"])
    assert_fits(board, ".lane, .roll--teams .button, .solution")
    assert board.locator("#board").bounding_box()["height"] > 300
    assert_accessible(board)
