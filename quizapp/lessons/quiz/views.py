"""What a student, the Quizmaster, the teacher and the projector each see of a quiz."""

from dataclasses import dataclass
from itertools import groupby, pairwise

from quizapp.lessons import asking
from quizapp.lessons.asking import Shown
from quizapp.lessons.interface import Accommodations, AnswerMode, Prompt, Question, Verdict
from quizapp.lessons.quiz import judging, prompts, timing
from quizapp.lessons.quiz.state import Phase, Quiz, QuizState
from quizapp.lessons.quiz.tally import Tally, TypedAnswer, tally, typed_answers
from quizapp.lessons.teams import Lineup


@dataclass(frozen=True)
class Stage:
    """What everyone in the room may know."""

    phase: Phase
    paused: bool
    number: int
    total: int
    race: bool
    question: Shown | None
    solution: Question | None
    """Only once it has been revealed."""
    thrown_out: bool
    aloud: bool
    time_up: bool
    """The timer has run out, and the reveal is yet to come."""
    states: tuple[str, ...]
    """The postal codes that the quiz is about, the same for every question. Empty means all 50."""


@dataclass(frozen=True)
class PlayerView:
    stage: Stage
    prompt: str | None
    given: str | None
    verdict: Verdict | None
    misspelt: bool
    won: bool
    """Whether they have this question's card."""
    cards: tuple[str, ...]
    """Postal codes. A teacher's own question may have none."""
    right: int
    asked: int
    draft: str = ""
    """What they have typed and not sent, while the question is open."""
    best_run: int = 0
    """Their most right answers in a row, once the quiz is over."""
    bounced_back: bool = False
    """Once it is over, whether a right answer ever followed a miss."""


@dataclass(frozen=True)
class QuizmasterView:
    """Q1: what the Quizmaster sees. None of it depends on a classmate's answer or verdict."""

    stage: Stage
    step: Prompt | None
    answered: frozenset[int]


@dataclass(frozen=True)
class TapSheet:
    """Who can be tapped for a question that was asked aloud, and who has been."""

    prompt: str
    seats: frozenset[int]
    right: frozenset[int]
    nobody: bool
    card: int | None
    """Who has won it, in a race."""
    away: frozenset[int] = frozenset()
    """Seats that were not asked, but can be tapped afterwards all the same."""


@dataclass(frozen=True)
class ProjectorView:
    stage: Stage
    step: Prompt | None
    answered: frozenset[int]
    tally: tuple[Tally, ...]
    podium: bool
    right: int
    """Right answers from the whole class, once the quiz is over."""
    quizmaster: int | None
    absent: frozenset[int]
    names_on_board: bool
    sheet: TapSheet | None
    teams: Lineup


@dataclass(frozen=True)
class Review:
    """A closed question, with all that the teacher needs to put its marks right."""

    prompt: str
    number: int
    question: Question
    thrown_out: bool
    typed: tuple[TypedAnswer, ...]
    sheet: TapSheet | None
    right: int
    asked: int


@dataclass(frozen=True)
class TeacherView:
    room: ProjectorView
    fewer_than_asked: bool
    key: str | None
    given: dict[int, str]
    verdicts: dict[int, Verdict]
    reviews: tuple[Review, ...]


def for_player(state: QuizState, seat: int) -> PlayerView:
    quiz, player = state.shared, state.seats[seat]
    answer = player.answers.get(quiz.number)
    # Only typing comes back. An unconfirmed tap's name would tell what was tapped.
    typing = quiz.phase is Phase.OPEN and quiz.question(quiz.number).way is AnswerMode.TYPED
    draft = player.drafts.get(quiz.number) if typing else None
    verdicts = judging.verdicts_of(quiz, seat, player)
    verdict = verdicts.get(quiz.number)
    counted = [v for v in verdicts.values() if v not in (None, Verdict.THROWN_OUT)]
    accommodations, won = state.accommodations_of(seat), judging.won(quiz, seat, verdicts)
    accepted = verdict is Verdict.RIGHT and answer and not answer.right  # By the teacher.
    given = (draft or answer).text if answer else None
    if given and quiz.phase is Phase.OPEN:
        given = asking.unnamed(quiz.question(quiz.number), given)
    hits = [v is Verdict.RIGHT for v in counted] if quiz.phase is Phase.OVER else []
    return PlayerView(
        stage=_stage(quiz, accommodations, hidden=quiz.settings.aloud),
        prompt=next((prompt.id for prompt in prompts.for_player(state, seat)), None),
        given=given,
        verdict=verdict,
        misspelt=bool(verdict and answer and (answer.misspelt or accepted)),
        won=quiz.number in won,
        cards=tuple(quiz.question(number).postal for number in won),
        right=counted.count(Verdict.RIGHT),
        asked=len(counted),
        draft=draft.text if draft else "",
        best_run=max((len(list(run)) for hit, run in groupby(hits) if hit), default=0),
        bounced_back=(False, True) in pairwise(hits),
    )


def for_quizmaster(state: QuizState) -> QuizmasterView:
    quiz = state.shared
    return QuizmasterView(
        stage=_stage(quiz, Accommodations()),
        step=next(iter(prompts.for_quizmaster(quiz)), None),
        answered=answered(state),
    )


def answered(state: QuizState) -> frozenset[int]:
    return frozenset(judging.answers_to(state, state.shared.number)) - {state.shared.quizmaster}


def _sheet(state: QuizState, number: int) -> TapSheet | None:
    ruling = state.shared.rulings[number]
    if ruling.taps is None or ruling.thrown_out:
        return None
    seats = frozenset(prompts.tappable(state, number))
    verdicts = judging.verdicts(state, number, ruling)
    asked = seats if state.shared.is_tapping(number) else seats.intersection(ruling.taps.asked)
    return TapSheet(
        prompt=prompts.review_prompt(number),
        seats=asked,
        right=frozenset(seat for seat in seats if verdicts.get(seat) is Verdict.RIGHT),
        nobody=ruling.taps.nobody,
        card=ruling.first_right if state.shared.settings.race else None,
        away=seats - asked,
    )


def for_projector(state: QuizState) -> ProjectorView:
    quiz = state.shared
    marked = quiz.phase is Phase.REVEALED and not quiz.tapping
    finished = quiz.rulings if quiz.phase is Phase.OVER else {}
    return ProjectorView(
        stage=_stage(quiz, Accommodations()),
        step=prompts.step(quiz),
        answered=answered(state),
        tally=tally(state, quiz.number) if marked else (),
        podium=quiz.settings.podium,
        right=sum(_verdict_list(state, number).count(Verdict.RIGHT) for number in finished),
        quizmaster=quiz.quizmaster,
        absent=frozenset(quiz.absent),
        names_on_board=quiz.names_on_board,
        sheet=_sheet(state, quiz.number) if quiz.tapping and not quiz.paused else None,
        teams=quiz.teams,
    )


def for_teacher(state: QuizState) -> TeacherView:
    quiz = state.shared
    ruling = quiz.rulings.get(quiz.number) if quiz.phase is Phase.REVEALED else None
    answers = judging.answers_to(state, quiz.number) if ruling else {}
    return TeacherView(
        room=for_projector(state),
        fewer_than_asked=len(quiz.questions) < quiz.settings.count,
        key=_key(quiz.question(quiz.number)) if quiz.phase is Phase.OPEN else None,
        given={seat: answer.text for seat, answer in answers.items()},
        verdicts=judging.verdicts(state, quiz.number, ruling) if ruling else {},
        reviews=tuple(_review(state, number) for number in sorted(quiz.rulings, reverse=True)),
    )


def _key(question: Question) -> str:
    return asking.letter_of(question, question.answer) or question.answer


def _verdict_list(state: QuizState, number: int) -> list[Verdict]:
    return list(judging.verdicts(state, number, state.shared.rulings[number]).values())


def _review(state: QuizState, number: int) -> Review:
    verdicts = _verdict_list(state, number)
    return Review(
        prompt=prompts.review_prompt(number),
        number=number,
        question=state.shared.question(number),
        thrown_out=state.shared.rulings[number].thrown_out,
        typed=typed_answers(state, number),
        sheet=_sheet(state, number),
        right=verdicts.count(Verdict.RIGHT),
        asked=len(verdicts),
    )


def _stage(quiz: Quiz, accommodations: Accommodations, hidden: bool = False) -> Stage:
    showing = quiz.phase in (Phase.OPEN, Phase.REVEALED) and not quiz.paused and not hidden
    question = quiz.question(quiz.number) if showing else None
    revealed = showing and quiz.phase is Phase.REVEALED
    return Stage(
        phase=quiz.phase,
        paused=quiz.paused,
        number=quiz.number,
        total=len(quiz.questions),
        race=quiz.settings.race,
        question=asking.shown(question, accommodations) if question else None,
        solution=question if revealed else None,
        thrown_out=revealed and quiz.rulings[quiz.number].thrown_out,
        aloud=quiz.settings.aloud,
        time_up=quiz.phase is Phase.OPEN and not timing.has_time(quiz, accommodations),
        states=quiz.states,
    )
