"""What each seat, the teacher and the clock may do in a quiz right now."""

from collections.abc import Iterable

from quizapp.lessons import asking
from quizapp.lessons.interface import (
    CLOCK_PROMPT,
    SERVER_RESTARTED,
    TIME_OUT,
    AnswerMode,
    Offer,
    Prompt,
)
from quizapp.lessons.quiz import timing
from quizapp.lessons.quiz.state import Phase, Quiz, QuizState, Ruling

OPTIONS_PROMPT = "options"
ATTENDANCE_PROMPT = "attendance"
QUIZMASTER_PROMPT = "quizmaster"
QUIZMASTER_MOVES = ("reveal", "next")
_STEPS = {
    Phase.LOBBY: ("next", "end"),
    Phase.OPEN: ("reveal", "skip", "pause", "end"),
    Phase.REVEALED: ("next", "pause", "end"),
}


def answer_prompt(quiz: Quiz) -> str:
    return f"question-{quiz.number}"


def review_prompt(number: int) -> str:
    return f"review-{number}"


def number_in(prompt: str) -> int:
    return int(prompt.rpartition("-")[2])


def for_player(state: QuizState, seat: int) -> tuple[Prompt, ...]:
    """Q2: offer one answer each. It can be changed until the reveal, but not in a race."""
    quiz = state.shared
    if quiz.settings.aloud or quiz.phase is not Phase.OPEN or quiz.paused:
        return ()
    answered = quiz.number in state.seats[seat].answers
    accommodations = state.accommodations_of(seat)
    if (answered and quiz.settings.race) or not timing.has_time(quiz, accommodations):
        return ()
    question = asking.as_asked(quiz.question(quiz.number), accommodations)
    offers = [asking.answer_offer(question)]
    if question.way is AnswerMode.TYPED or quiz.settings.race:  # A race's tap awaits confirming.
        offers.append(Offer("draft", offers[0].values))
    return (Prompt(answer_prompt(quiz), tuple(offers), not answered),)


def for_late_answers(state: QuizState, seat: int) -> tuple[Prompt, ...]:
    """Let a browser report the answer that was still on its way when a question closed."""
    quiz, answers = state.shared, state.seats[seat].answers
    numbers = [n for n, ruling in quiz.rulings.items() if n in answers or seat in ruling.unanswered]
    if quiz.phase is Phase.OPEN and quiz.time_outs and quiz.takes_part(seat):
        numbers.append(quiz.number)
    return tuple(
        Prompt(f"late-question-{n}", (Offer("late", None),), awaited=False)
        for n in numbers
        if not (quiz.settings.race and n in answers and answers[n].sent)  # It had its one try.
    )


def step(quiz: Quiz) -> Prompt | None:
    """Return the prompt by which the teacher runs the quiz."""
    if quiz.phase is Phase.OVER:
        return None
    actions = ("resume", "end") if quiz.paused else _STEPS[quiz.phase]
    if _quizmaster_waits_for_taps(quiz) and not quiz.paused:
        actions = ("hand_back", *actions)
    return _step(quiz, actions)


def _step(quiz: Quiz, actions: Iterable[str]) -> Prompt:
    """Return a prompt whose id teacher and Quizmaster share, so that a second press is stale."""
    return Prompt(f"{quiz.phase}-{quiz.number}", tuple(map(Offer, actions)))


def for_quizmaster(quiz: Quiz) -> tuple[Prompt, ...]:
    """Q1: let the Quizmaster reveal and go on. The start and the end are the teacher's."""
    if quiz.paused or _quizmaster_waits_for_taps(quiz):
        return ()
    if quiz.phase is Phase.OPEN:
        return (_step(quiz, ["reveal"]),)
    return (_step(quiz, ["next"]),) if _has_more(quiz) else ()


def _has_more(quiz: Quiz) -> bool:
    return quiz.phase is Phase.REVEALED and quiz.number < len(quiz.questions)


def _quizmaster_waits_for_taps(quiz: Quiz) -> bool:
    """Return whether the teacher is still tapping. To go on would mark the rest as missed."""
    return quiz.quizmaster is not None and quiz.tapping and _has_more(quiz) and not quiz.handed_back


def tappable(state: QuizState, number: int) -> tuple[int, ...]:
    """Return the seats that can be tapped. Afterwards all can, in case one was not really away."""
    quiz, taps = state.shared, state.shared.taps(number)
    if quiz.is_tapping(number):
        return tuple(seat for seat in state.seats if quiz.takes_part(seat) or seat in taps.by_name)
    return tuple(state.seats)


def for_teacher(state: QuizState) -> tuple[Prompt, ...]:
    """Return the teacher's prompts. Marks can be put right at any time, after the end too."""
    quiz = state.shared
    switches = ("podium", "names") if quiz.settings.aloud else ("podium",)
    options = Prompt(OPTIONS_PROMPT, tuple(Offer(s, ("on", "off")) for s in switches), False)
    reviews = (_review(state, number, ruling) for number, ruling in quiz.rulings.items())
    return (*filter(None, [step(quiz)]), options, *_about_people(state), *reviews)


def _about_people(state: QuizState) -> list[Prompt]:
    if state.shared.phase is Phase.OVER:
        return []
    seats = tuple(map(str, state.seats))
    offers = {QUIZMASTER_PROMPT: (Offer("appoint", seats), Offer("dismiss"))}
    if state.shared.settings.aloud:
        offers[ATTENDANCE_PROMPT] = (Offer("absent", seats), Offer("present", seats))
    return [Prompt(prompt, offered, awaited=False) for prompt, offered in offers.items()]


def _review(state: QuizState, number: int, ruling: Ruling) -> Prompt:
    offers = [Offer("put_back" if ruling.thrown_out else "throw_out")]
    if ruling.taps and not ruling.thrown_out:
        seats = tuple(map(str, tappable(state, number)))
        offers += [Offer("tap", seats), Offer("untap", seats)]
        offers += map(Offer, ("everyone", "nobody", "clear"))
        if teams := tuple(f"team-{team}" for team in range(state.shared.teams.count)):
            offers += [Offer("tap_team", teams), Offer("untap_team", teams)]
    if state.shared.question(number).way is AnswerMode.TYPED and not ruling.thrown_out:
        offers += [Offer("accept", None), Offer("unaccept", ruling.accepted)]
    if not ruling.thrown_out and not state.shared.is_tapping(number):
        offers.append(Offer("correct", None))
    return Prompt(review_prompt(number), tuple(offers), awaited=False)


def for_clock(quiz: Quiz) -> tuple[Prompt, ...]:
    if timing.deadline(quiz) is None:
        return ()
    return (Prompt(CLOCK_PROMPT, (Offer(TIME_OUT), Offer(SERVER_RESTARTED)), awaited=False),)
