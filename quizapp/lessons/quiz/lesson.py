"""The two quizzes behind the Lesson interface. They differ only in their questions."""

from abc import abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import replace
from random import Random

from quizapp.lessons import asking
from quizapp.lessons.interface import (
    Actor,
    AnswerMode,
    Lesson,
    MatchState,
    Move,
    MoveContext,
    Prompt,
    Question,
    Refusal,
    Role,
)
from quizapp.lessons.quiz import judging, prompts, questions, timing, views
from quizapp.lessons.quiz.moves import MOVES, forget
from quizapp.lessons.quiz.settings import MAX_QUESTIONS, QuizSettings
from quizapp.lessons.quiz.state import Phase, Player, Quiz, QuizOutcome, QuizState
from quizapp.lessons.teams import Lineup, TeamLesson, new_lineup


class QuizLesson(Lesson[QuizSettings, Quiz, Player], TeamLesson[Quiz]):
    format = 1
    shared_type = Quiz
    seat_type = Player

    @abstractmethod
    def deal(self, settings: QuizSettings, rng: Random) -> tuple[Question, ...]:
        """Deal as many questions as were asked for, or as the chosen states allow."""

    def set_up(self, settings: QuizSettings, seats: int, context: MoveContext) -> QuizState:
        if not 1 <= settings.count <= MAX_QUESTIONS:
            raise Refusal("question_count", most=MAX_QUESTIONS)
        deal = self._deal_aloud if settings.aloud else self.deal
        dealt = deal(settings, context.rng)
        if not dealt:
            raise Refusal("no_questions")
        lineup = new_lineup(settings.teams, settings.kept_teams, seats)
        quiz = Quiz(replace(settings, own=()), dealt, teams=lineup)
        return MatchState(quiz, {seat: Player() for seat in range(seats)})

    def _deal_aloud(self, settings: QuizSettings, rng: Random) -> tuple[Question, ...]:
        """Deal questions with four choices or with none, since a class cannot click a map."""
        way = AnswerMode.CHOICE if settings.way is AnswerMode.CHOICE else AnswerMode.TYPED
        dealt = self.deal(replace(settings, way=way), rng)
        return tuple(replace(question, way=AnswerMode.ALOUD) for question in dealt)

    def late_seat(self, shared: Quiz) -> Player | None:
        return None if self.is_over(shared) else Player()

    def prompts(self, state: QuizState, actor: Actor) -> tuple[Prompt, ...]:
        if isinstance(actor, int):
            if actor == state.shared.quizmaster:
                asked = prompts.for_quizmaster(state.shared)
            else:
                asked = prompts.for_player(state, actor)
            return asked + prompts.for_late_answers(state, actor)
        if actor is Role.TEACHER:
            return prompts.for_teacher(state)
        return prompts.for_clock(state.shared) if actor is Role.CLOCK else ()

    def play(self, state: QuizState, move: Move, context: MoveContext) -> QuizOutcome:
        # A device sends a move again after "paused". A reveal must not lie in wait like that.
        leading = isinstance(move.by, int) and move.action in prompts.QUIZMASTER_MOVES
        if leading and state.shared.paused:
            raise Refusal("quizmaster_paused")
        return super().play(state, move, context)

    def why_not_asked(self, shared: Quiz) -> str:
        return "paused" if shared.paused else super().why_not_asked(shared)

    def apply(self, state: QuizState, move: Move, context: MoveContext) -> QuizOutcome:
        return MOVES[move.action](state, move, context)

    def view(self, state: QuizState, viewer: Actor) -> object:
        if viewer == state.shared.quizmaster and not self.is_over(state.shared):
            return views.for_quizmaster(state)
        if isinstance(viewer, int):
            return views.for_player(state, viewer)
        return views.for_teacher(state) if viewer is Role.TEACHER else views.for_projector(state)

    def is_over(self, shared: Quiz) -> bool:
        return shared.phase is Phase.OVER

    def points(self, state: QuizState) -> Mapping[int, int]:
        """Q4, C3: give one point a card."""
        quiz = state.shared
        return {
            seat: len(judging.won(quiz, seat, judging.verdicts_of(quiz, seat, player)))
            for seat, player in state.seats.items()
        }

    def bot(self, state: QuizState, seat: int, rng: Random) -> Move:
        if seat == state.shared.quizmaster:
            (step,) = prompts.for_quizmaster(state.shared)
            return Move(seat, step.id, step.offers[0].action)
        question = state.shared.question(state.shared.number)
        value = asking.guess(asking.as_asked(question, state.accommodations_of(seat)), rng)
        return Move(seat, prompts.answer_prompt(state.shared), "answer", value)

    def forget(self, state: QuizState, seat: int) -> QuizOutcome:
        return forget(state, seat)

    def quizmaster(self, shared: Quiz) -> int | None:
        return shared.quizmaster

    def lineup(self, shared: Quiz) -> Lineup:
        return shared.teams

    def with_lineup(self, shared: Quiz, lineup: Lineup) -> Quiz:
        return replace(shared, teams=lineup)

    def has_begun(self, shared: Quiz) -> bool:
        return shared.phase is not Phase.LOBBY

    def sitting_out(self, shared: Quiz) -> Collection[int]:
        return shared.not_playing

    def deadline(self, shared: Quiz) -> float | None:
        return timing.deadline(shared)

    def time_ends(self, state: QuizState, viewer: Actor) -> float | None:
        return timing.ends(state, viewer)

    def hides_facts(self, shared: Quiz) -> bool:
        """C2: close the atlas while a question is open."""
        return shared.phase is Phase.OPEN


class StateQuiz(QuizLesson):
    key = "state-quiz"

    def deal(self, settings: QuizSettings, rng: Random) -> tuple[Question, ...]:
        return questions.state_questions(settings, rng)


class NameTheCapital(QuizLesson):
    key = "name-the-capital"

    def deal(self, settings: QuizSettings, rng: Random) -> tuple[Question, ...]:
        return questions.capital_questions(settings, rng)
