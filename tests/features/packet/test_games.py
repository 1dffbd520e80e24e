"""Whatever the states and the size of the class, the cards differ and the deck is one loop."""

from random import Random

from hypothesis import example, given, settings
from hypothesis import strategies as st

from quizapp.features.packet import bingo, loop
from quizapp.geography import states

POSTALS = sorted(states())
SEEDED = settings(max_examples=40, derandomize=True, deadline=None, database=None)


@st.composite
def weeks(draw):
    """A step's states, and those of the steps before it."""
    order = draw(st.randoms(use_true_random=True)).sample(POSTALS, 50)
    size = draw(st.sampled_from([1, 2, 3, 4, 7, 8, 12, 16, 31, 50]))
    return order[:size], order[size:][: draw(st.sampled_from([0, 1, 4, 20]))]


def answers_to(clue):
    """Work a clue out as a child would, from its words alone."""
    return {
        answer
        for state in states().values()
        for words, answer in (
            (f"the capital of {state.name}", state.capital),
            (f"the state whose capital is {state.capital}", state.name),
            (f"the abbreviation for {state.name}", state.postal),
        )
        if words == clue
    }


def facts_of(postals):
    return {fact for p in postals for fact in (p, states()[p].name, states()[p].capital)}


@SEEDED
@given(weeks(), st.integers(1, 45), st.integers())
@example((["HI"], []), 28, 0)
@example((POSTALS, []), 500, 0)
def test_the_printed_deck_plays_as_one_loop_in_the_order_of_its_key(week, children, seed):
    deck = loop.deal(*week, children, Random(seed))
    played = [deck.key[0]]
    for _ in deck.shuffled:
        answers = answers_to(played[-1].asks)
        (holder,) = [card for card in deck.shuffled if card.has in answers]
        played.append(holder)
    assert played == [*deck.key, deck.key[0]]
    assert len(set(played)) == len(deck.shuffled)


@SEEDED
@given(weeks(), st.integers(1, 45), st.integers())
def test_the_deck_has_a_card_for_each_child_where_it_can_and_only_what_was_taught(
    week, children, seed
):
    postals, earlier = week
    held = {card.has for card in loop.deal(*week, children, Random(seed)).shuffled}
    taught = facts_of([*postals, *earlier])
    assert len(held) == min(len(taught), max(children, len(postals), 3))
    assert held <= taught
    assert all(held & facts_of([postal]) for postal in postals)
    assert held >= facts_of(postals) or held <= facts_of(postals)


@SEEDED
@given(weeks(), st.integers(1, 45), st.integers())
@example((["HI"], []), 504, 0)
@example((["AZ", "NM", "OK", "TX"], []), 32, 0)
def test_no_two_bingo_cards_hold_the_same_squares_and_every_square_is_called(week, count, seed):
    game = bingo.deal(*week, count, Random(seed))
    called = [call.answer for call in game.calls]
    assert [answers_to(call.clue) for call in game.calls] == [{answer} for answer in called]
    assert len(set(called)) == len(called)
    assert len({frozenset(card) for card in game.cards}) == len(game.cards) == count
    for card in game.cards:
        assert len(set(card) & set(called)) == len(card) == game.side**2
        assert set(card) & facts_of(week[0])


@SEEDED
@given(weeks(), st.integers(1, 45), st.integers())
def test_bingo_calls_every_state_of_the_week_and_names_any_that_it_borrows(week, count, seed):
    postals, earlier = week
    game = bingo.deal(*week, count, Random(seed))
    called = {call.postal for call in game.calls}
    assert called >= {*postals}
    assert game.untaught == sorted(states()[p].name for p in called - {*postals, *earlier})
    assert not game.untaught or len(postals) + len(earlier) < 5


def test_a_small_first_week_borrows_its_neighbors():
    assert {*bingo.deal(["CT"], [], 8, Random(0)).untaught} == {
        "Massachusetts",
        "New York",
        "Rhode Island",
    }


def test_a_line_is_a_row_a_column_or_a_diagonal():
    expected = "abc def ghi adg beh cfi aei ceg"
    assert bingo.lines("abcdefghi") == {frozenset(line) for line in expected.split()}


def test_in_a_usual_class_no_two_children_win_on_the_same_line():
    cards = bingo.deal(POSTALS[:12], [], 32, Random(0)).cards
    assert len(set().union(*map(bingo.lines, cards))) == 32 * 10
