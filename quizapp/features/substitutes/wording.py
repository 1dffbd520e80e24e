"""What a substitute is told to do, on the screen, on paper and by email."""

from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import quote, urlencode

from quizapp.core import formats
from quizapp.core.i18n import facts
from quizapp.core.models import SubstituteLink
from quizapp.features.units.activities import ACTIVITY_NAMES, Activity

_START_CLASS_GAME = f"Start {ACTIVITY_NAMES[Activity.CLASS_GAME]}"


@dataclass(frozen=True)
class Directions:
    name: str
    picture: str
    button: str
    steps: tuple[str, ...]


DIRECTIONS = {
    activity: Directions(ACTIVITY_NAMES[activity], picture, button, steps)
    for activity, picture, button, steps in (
        (
            Activity.TEACH,
            "projector",
            "Start the tour",
            (
                "Press “Start the tour”, on the projector. Students need no devices.",
                "Read each state and its capital aloud, and have the class say them back."
                " “Next” or the space bar goes on.",
                "The tour ends with a review. Let the class call out each answer before you go on.",
            ),
        ),
        (
            Activity.PRACTICE,
            "rocket",
            "Start practice",
            (
                "Press “Start practice”. The projector shows how to sign in.",
                "Each student signs in on a device, and presses “Practice”.",
                "A round takes about five minutes. Whoever finishes starts another.",
            ),
        ),
        (
            Activity.BOARD_GAME,
            "truck-red",
            "Start the board game",
            (
                "Press “Start the board game”. The projector shows how to sign in.",
                "When everyone is in, press “Deal the tables and start”. Each student's device"
                " explains the game and says whose turn it is.",
                "A few minutes before the bell, press “End”. Each table then sees who won.",
            ),
        ),
        (
            Activity.CLASS_GAME,
            "rocket",
            _START_CLASS_GAME,
            (
                f"Press “{_START_CLASS_GAME}”. The projector shows how to sign in.",
                "When everyone is in, press the big button. Each student answers their own"
                " questions on their device, and the projector shows how the game is going.",
                "It ends by itself when its time is up. If the bell comes first, press “End”.",
            ),
        ),
        (
            Activity.REVIEW,
            "cards",
            "Start the review game",
            (
                "Press “Start the review game”. The projector shows how to sign in.",
                "When everyone is in, press “Start the quiz”. Students answer on their devices.",
                "Press “Reveal the answer”, then “Next question”. If time runs out, press “End”.",
            ),
        ),
        (
            Activity.TEST,
            "map",
            "Open the test on devices",
            (
                "If the teacher left copies with names on them, hand those out.",
                "Otherwise press “Open the test on devices”. Students sign in, take the test and"
                " press “Hand in”. Press “Close the test” at the end.",
                "No devices? Print versions A and B, and give neighbors different ones.",
                "Collect any papers for the teacher. You do not need to grade them.",
            ),
        ),
    )
}


def mailto(links: Sequence[SubstituteLink], url: str) -> str:
    """Return the address that opens an email with the link in it. The app sends no mail."""
    classes = facts.listed([link.school_class.name for link in links])
    days = [formats.day(lesson.day, "EEEE, MMMM d") for lesson in links[0].lessons]
    lines = [
        "Thank you for taking my class on:",
        *days,
        "",
        "On the day, open this link on the classroom computer. It has the lesson and its steps.",
        url,
        "",
        "You need no account. It works only on the school's network.",
    ]
    fields = {"subject": f"Sub plan for {classes}", "body": "\r\n".join(lines)}
    return f"mailto:?{urlencode(fields, quote_via=quote)}"
