"""Reading a child's weak spots, for a lesson that deals them their own questions."""

from quizapp.core.models import Student
from quizapp.features.practice import records
from quizapp.lessons.own_pace import Arrival
from quizapp.lessons.practice.memory import FULL_STRENGTH


def of_student(student: Student) -> Arrival:
    """Return what they know, as they may see it. It reads their marks, so hold no lock."""
    record = records.for_student(student)
    strengths = {topic: each.strength / FULL_STRENGTH for topic, each in record.memories.items()}
    return Arrival(strengths, tuple(record.due(records.today(student))))
