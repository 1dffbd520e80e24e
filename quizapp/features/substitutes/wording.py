"""What a substitute is told to do, in the same words on the screen and on paper."""

from dataclasses import dataclass

from quizapp.features.units.activities import ACTIVITY_NAMES, Activity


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
