"""Who was right, and who wins the card."""

from collections.abc import Mapping
from dataclasses import replace

from quizapp.geography import key_among
from quizapp.lessons import asking
from quizapp.lessons.interface import Verdict
from quizapp.lessons.quiz.state import Answer, Player, Quiz, QuizState, Ruling, Taps


def judge(state: QuizState, seat: int, number: int, value: str, now: float) -> Answer:
    """Grade a seat's answer to a question."""
    question, strict = state.shared.question(number), state.shared.settings.spelling_counts
    judged = asking.judge(question, value, strict, state.accommodations_of(seat))
    return Answer(judged.text, now, judged.right, judged.misspelt)


def verdict(ruling: Ruling, seat: int, answer: Answer | None) -> Verdict | None:
    """Return a seat's verdict, or None if it was away, so that the question does not count."""
    found = ruling.corrected.get(seat) or _as_judged(ruling, seat, answer)
    if found is Verdict.AWAY:
        return None
    return Verdict.THROWN_OUT if ruling.thrown_out else found


def _as_judged(ruling: Ruling, seat: int, answer: Answer | None) -> Verdict:
    if ruling.taps:
        return _as_tapped(ruling.taps, seat)
    if answer is None:
        return Verdict.UNANSWERED if seat in ruling.unanswered else Verdict.AWAY
    return Verdict.RIGHT if is_right(ruling, answer) else Verdict.WRONG


def _as_tapped(taps: Taps, seat: int) -> Verdict:
    if seat in taps.right:
        return Verdict.RIGHT
    return Verdict.WRONG if taps.counts and seat in taps.asked else Verdict.AWAY


def is_right(ruling: Ruling, answer: Answer) -> bool:
    return answer.right or key_among(answer.text, ruling.accepted) is not None


def answers_to(state: QuizState, number: int) -> dict[int, Answer]:
    return {seat: p.answers[number] for seat, p in state.seats.items() if number in p.answers}


def verdicts(state: QuizState, number: int, ruling: Ruling) -> dict[int, Verdict]:
    """Return the verdict of every seat that was asked a question."""
    return {
        seat: found
        for seat, player in state.seats.items()
        if (found := verdict(ruling, seat, player.answers.get(number)))
    }


def with_first_right(state: QuizState, number: int, ruling: Ruling) -> Ruling:
    """Q3: record whose right answer the server received first. In a race it wins the card."""
    if ruling.taps:
        in_order = list(ruling.taps.by_name)
    else:
        answers = answers_to(state, number)
        in_order = sorted(answers, key=lambda seat: answers[seat].at)
    counting = verdicts(state, number, replace(ruling, thrown_out=False))
    right = (seat for seat in in_order if counting.get(seat) is Verdict.RIGHT)
    return replace(ruling, first_right=next(right, None))


def verdicts_of(quiz: Quiz, seat: int, player: Player) -> dict[int, Verdict | None]:
    """Return a seat's verdict on every question that has closed."""
    return {n: verdict(ruling, seat, player.answers.get(n)) for n, ruling in quiz.rulings.items()}


def won(quiz: Quiz, seat: int, its_verdicts: Mapping[int, Verdict | None]) -> list[int]:
    """Q3: return the numbers of the questions whose cards a seat has won."""
    return [
        number
        for number, found in its_verdicts.items()
        if found is Verdict.RIGHT
        and (not quiz.settings.race or quiz.rulings[number].first_right == seat)
    ]
