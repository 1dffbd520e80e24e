"""The one-page sub plan."""

from collections.abc import Sequence

from quizapp.core import formats
from quizapp.core.models import SubstituteLink
from quizapp.core.pdf.render import qr_code, render
from quizapp.core.pdf.rows import Paper
from quizapp.features.substitutes.wording import DIRECTIONS
from quizapp.features.units.activities import Activity


def sub_plan(links: Sequence[SubstituteLink], origin: str, path: str, paper: Paper) -> bytes:
    """Render the plan of one link's classes. It names no student, unless the note does."""
    classes: dict[tuple[str, Activity, str], list[str]] = {}
    for lesson in sorted((each for link in links for each in link.lessons), key=lambda x: x.day):
        key = formats.day(lesson.day, "EEEE, MMMM d"), Activity(lesson.activity), lesson.states_name
        classes.setdefault(key, []).append(lesson.school_class.name)
    return render(
        "substitutes/sub_plan",
        paper,
        teacher=links[0].issuer.name,
        classes=[(link.school_class.name, link.school_class.code) for link in links],
        origin=origin,
        path=path,
        code=qr_code(origin + path),
        rows=[
            (
                day,
                DIRECTIONS[activity].name,
                states,
                "All" if len(names) == len(links) else ", ".join(names),
            )
            for (day, activity, states), names in classes.items()
        ],
        directions=[DIRECTIONS[activity] for activity in dict.fromkeys(key[1] for key in classes)],
        note=links[0].note.splitlines(),
    )
