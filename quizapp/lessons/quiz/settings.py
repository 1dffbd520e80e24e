"""What the teacher chooses before a quiz."""

from dataclasses import dataclass, replace

from quizapp.lessons.interface import AnswerMode, Skill
from quizapp.lessons.kinds.registry import USUAL_FACTS
from quizapp.lessons.quiz.written import Written

MAX_QUESTIONS = 50  # Q2


@dataclass(frozen=True)
class QuizSettings:
    states: tuple[str, ...] = ()
    """Postal codes. Empty means all 50."""
    facts: tuple[str, ...] = USUAL_FACTS
    count: int = 10
    way: AnswerMode = AnswerMode.CHOICE
    spelling_counts: bool = False
    race: bool = False
    seconds: int = 0
    """For each question. Zero means no timer."""
    podium: bool = True
    aloud: bool = False
    """Nobody answers on a device. The teacher taps who was right."""
    own: tuple[Written, ...] = ()
    """To mix in. A quiz keeps only those that it has dealt."""
    only_own: bool = False
    pairs: tuple[tuple[str, Skill], ...] = ()
    """Postal codes with skills, the most wanted first. A State Quiz then asks exactly these."""
    teams: int = 0
    """How many. Zero means that everyone plays alone."""
    kept_teams: bool = False
    """They are the class's usual teams, and are not dealt."""

    def not_live(self) -> "QuizSettings":
        """Return the settings for work that each student does alone, as on paper."""
        return replace(
            self, seconds=0, race=False, aloud=False, podium=False, teams=0, kept_teams=False
        )
