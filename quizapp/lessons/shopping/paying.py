"""Paying the bank with real pieces, and the two money questions."""

from dataclasses import replace
from random import Random

from quizapp.lessons import asking
from quizapp.lessons.interface import AnswerMode, Move, Question, Skill
from quizapp.lessons.shopping.state import Bill, Line, Reason, Shopping, Stage
from quizapp.lessons.shopping.wallet import BILL, COIN, Pieces
from quizapp.lessons.table.step import Step

PAY, LEFT = "pay", "left"


def pay(game: Shopping, move: Move, step: Step) -> Shopping:
    """Take a payment. The turn's first try is its one mark, and no later try is called right.

    The table hears of neither too little nor the change.
    """
    bill, wallet, handed = game.bill, game.shopper.wallet, Pieces.parse(move.value)
    assert bill is not None
    first_try = not game.has_tried_to_pay
    right = first_try and handed.is_just_enough(bill.price)
    answer = (game.player, _pay_question(bill, wallet), move.value, right)
    if first_try:
        step.mark(*answer)
    if handed.total < bill.price:
        return replace(game, bill=replace(bill, tried=handed))
    step.show(*answer)
    change = Pieces.worth(handed.total - bill.price)  # S3
    step.tell(bill.reason.value, game.player, bill.price, bill.item)
    line = Line(bill.reason, bill.item, -bill.price)
    game = game.with_shopper(game.player, line, wallet=wallet - handed + change)
    return _paid(game, bill, step)


def _paid(game: Shopping, bill: Bill, step: Step) -> Shopping:
    if bill.reason is Reason.PARKING:  # S14
        return replace(game, stage=Stage.OVER, winner=game.player, bill=None)
    if bill.reason is Reason.BOUGHT:
        game = game.with_shopper(game.player, basket=(*game.shopper.basket, bill.item))
        if game.settings.left_questions:
            question = _left_question(game.shopper.wallet.total, bill.price, step.rng)
            step.ask(question, [game.player])
    return game.next_turn()


def _pay_question(bill: Bill, wallet: Pieces) -> Question:
    """Return a payment as a question. Its answer is one good way: any just enough is right."""
    values = (bill.reason.value, bill.item, str(bill.price))
    answer = str(wallet.best_for(bill.price))
    return Question(PAY, values, answer, "", Skill.MONEY, AnswerMode.PIECES)


def _left_question(left: int, spent: int, rng: Random) -> Question:
    """Ask how much money is left. Wrong choices are children's slips."""
    off_by = [spent, 2 * spent, -COIN, COIN, -BILL, BILL + COIN]
    wrong = [str(left + slip) for slip in rng.sample(off_by, len(off_by)) if left + slip >= 0]
    choices = asking.shuffled_choices(str(left), wrong, rng)
    values = (str(left + spent), str(spent))
    return Question(LEFT, values, str(left), "", Skill.MONEY, AnswerMode.CHOICE, choices)
