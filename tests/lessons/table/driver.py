"""Playing any board game at a table, with no database."""

from dataclasses import replace
from random import Random

from quizapp.lessons.interface import MatchState, Move, MoveContext, Role, ranked
from quizapp.lessons.table.lesson import TEACHER_PROMPT

_MAX_MOVES = 50_000


class Forced(Random):
    """Its first whole-number draws are the ones given."""

    def __init__(self, seed, draws):
        super().__init__(seed)
        self.left = list(draws)

    def randrange(self, *bounds):
        if not self.left:
            return super().randrange(*bounds)
        assert self.left[0] in range(*bounds)
        return self.left.pop(0)


class Driver:
    """As in the classroom, a move's chance depends on the seed and the prompt alone."""

    def __init__(self, lesson, settings, seed=0, bots=()):
        self.lesson, self.seed, self.bots = lesson, seed, frozenset(bots)
        self.now, self.events, self.marks = 0, [], []
        self.state = lesson.set_up(settings, settings.players, MoveContext(0, Random(seed)))

    @property
    def table(self):
        return self.state.shared

    @property
    def game(self):
        return self.table.game

    @game.setter
    def game(self, game):
        self.state = MatchState(replace(self.table, game=game), self.state.seats)

    @property
    def over(self):
        return self.lesson.is_over(self.table)

    @property
    def waiting_for(self):
        return self.lesson.waiting_for(self.table)

    @property
    def places(self):
        return {found.seat: found.place for found in ranked(self.lesson.points(self.state))}

    def view(self, viewer):
        return self.lesson.view(self.state, viewer)

    def views(self):
        return [self.view(viewer) for viewer in (*self.state.seats, Role.TEACHER, Role.PROJECTOR)]

    def offers(self, seat):
        """The values of each action in the seat's turn."""
        prompt = self.view(seat).prompt
        return {offer.action: offer.values for offer in prompt.offers} if prompt else {}

    def question(self, seat):
        """The one on the seat's screen, with its answer."""
        shown = self.view(seat).question
        return shown and next(a.question for a in self.table.asked if a.prompt == shown.prompt)

    def send(self, move, draws=()):
        rng = Forced(f"{self.seed}:{move.prompt}", draws)
        outcome = self.lesson.play(self.state, move, MoveContext(self.now, rng, bots=self.bots))
        assert not rng.left, "A forced draw was not used."
        self.state = outcome.after(self.state)
        self.events += outcome.events
        self.marks += outcome.marks
        return outcome

    def move(self, seat, action, value="", draws=()):
        return self.send(Move(seat, self.lesson.rules.prompt_id(self.game), action, value), draws)

    def say(self, seat, text):
        return self.send(Move(seat, self.view(seat).question.prompt, "answer", text))

    def answer(self, seat, right=True):
        question = self.question(seat)
        wrong = next((c for c in question.choices if c != question.answer), "Timbuktu")
        return self.say(seat, question.answer if right else wrong)

    def teacher(self, action):
        return self.send(Move(Role.TEACHER, TEACHER_PROMPT, action))

    def play_out(self, choose):
        """Yields each move once it is made, and fails if the game does not end."""
        rng = Random(f"{self.seed}:players")
        for _ in range(_MAX_MOVES):
            if self.over:
                return
            move = choose(self, rng)
            self.send(move)
            yield move
        raise AssertionError("The game did not end.")


def sensibly(driver, rng):
    return driver.lesson.bot(driver.state, driver.waiting_for[0], rng)


def at_random(driver, rng):
    """Any move that any seat is offered."""
    prompts = [(s, p) for s in driver.state.seats for p in driver.lesson.prompts(driver.state, s)]
    seat, prompt = rng.choice(prompts)
    offer = rng.choice(prompt.offers)
    right = [a.question.answer for a in driver.table.asked if a.prompt == prompt.id]
    return Move(seat, prompt.id, offer.action, rng.choice(offer.values or (*right, "Timbuktu")))
