"""What the mascot says in practice, and at the end of an assignment."""

from quizapp.geography.hooks import hooks
from tests.support import practice
from tests.support.assignments import Assignment


def says(seat):
    return " ".join(bubble.text for bubble in seat.page.of_class("says"))


def test_it_hints_on_a_card_and_after_a_miss_but_never_beside_an_open_question(room):
    seat, heard = practice.start(room.sign_in("Ava Bell")), []
    for action in ("next", "skip", "next", "skip"):
        heard.append(says(seat))
        seat.play(action)
    card, finding, found, naming, named = *heard, says(seat)
    hook = hooks("en")["ME"].text.replace(" ", "")
    assert hook in card.replace(" ", "")
    assert (finding, naming) == ("", "")
    assert "between Canada and the Atlantic" in found
    assert hook in named.replace(" ", "")
    assert named.endswith("You get another try soon.")


def test_an_assignment_has_no_hints_and_ends_with_a_cheer_and_the_rewards(room):
    work = Assignment(room, count=1, reveal="each")
    for name, answer, cheer in (("Ava Bell", True, "Every single"), ("Ben Cho", "x", "You stuck")):
        seat = work.do(room.sign_in(name), answer)
        assert says(seat) == ""
        seat.play("next")
        assert says(seat).startswith(cheer)
        assert seat.page.all("won-rewards")


def test_the_cheer_does_not_tell_a_verdict_that_is_withheld(room):
    seat = Assignment(room, count=1, reveal="later").do(room.sign_in("Ava Bell"), True)
    seat.play("next")
    assert says(seat) == "You stuck with it to the very end!"
    assert not seat.page.all("won-rewards")
