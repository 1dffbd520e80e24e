"""What a child may type for a teacher's own answer."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizapp.geography import Grade, key_among, normalise
from quizapp.geography.grading import grade_text

EXACT, FORGIVEN, WRONG = Grade(True, True), Grade(True, False), Grade(False, False)


def pairs(table):
    """Each line is an answer, then what is set against it, parted by bars."""
    rows = [[cell.strip() for cell in line.split("|")] for line in table.strip().splitlines()]
    return pytest.mark.parametrize(("one", "others"), [(row[0], row[1:]) for row in rows])


@pairs("""
    9.50 | 9.5 | 09.500 | $9.50 | nine point five | nueve punto cinco
    0.5 | .5 | .50 | point five
    5 | 5. | 5.0 | +5 | five | cinco | It is 5
    -5 | \u22125 | \u20135 | - 5 | negative five | menos cinco
    -$5 | $-5 | -5 dollars
    50 | fifty | Cincuenta | there are fifty
    22 | twenty-two | twenty two | veintidos
    105 | one hundred and five | a hundred five | ciento cinco
    1776 | 1,776 | in 1776 | seventeen seventy-six | mil setecientos setenta y seis
    1,000 | 1000 | a thousand | mil | 1 thousand
    100 | 1 hundred
    1,000,000 | 1 million | 1 millón
    1 million | one million | a million | 1000 thousand
    2,500,000 | 2.5 million | 2.5 millones
    2.5 million | two point five million
    89% | 89 | 89 percent | eighty-nine per cent | 89 por ciento
    $1.50 | 1.5 | 1.50 dollars
    3/4 | ¾ | 3 / 4 | three quarters | three-fourths | tres cuartos
    1 1/2 | 1½ | one and a half
    16th | 16 | sixteenth | the 16th
    13 colonies | thirteen colonies | the 13 colonies
    1861-1865 | 1861 \u2013 1865 | 1861 to 1865
    3:00 PM | 3 p.m. | 03:00:00 pm
    July 4 | 4-Jul | July 4th | the Fourth of July | july fourth | el 4 de julio | Jul. 04
    July 4, 1776 | 7/4/1776 | 07/04/1776 | 4 de julio de 1776 | July 4th,1776
    Pacific | the Pacific Ocean | Pacific Ocean | It's the Pacific
    Pacífico | el Océano Pacífico | el Pacifico
    Lake Superior | Superior | lago Superior
    the Mississippi River | Mississippi | río Mississippi
    Mount Rushmore | Mt. Rushmore | Mt Rushmore | Rushmore
    Mount Saint Helens | Mt. St. Helens
    Rocky Mountains | the Rocky Mts.
    Fort Sumter | Ft. Sumter
    Wall Street | Wall St.
    5,280 feet | 5280 ft
    North America | N. America
    Lewis and Clark | Lewis & Clark | Lewis&Clark | Lewis y Clark
    red, white, and blue | red white & blue
    a bald eagle | bald eagle | the bald eagle
    World War II | World War 2 | world war two
    the United States | U.S.A. | United States of America
""")
def test_the_same_answer_is_accepted_whichever_the_teacher_wrote(one, others):
    for other in others:
        assert grade_text([one], other) == EXACT, other
        assert grade_text([other], one).accepted, other


@pairs("""
    5 | .5 | ,5 | -5 | \u22125 | \u20135 | - 5 | 0.5 | 50 | 5.5 | 1/5 | 5+ | fifth | minus five
    5 | 5 or 6 | not 5 | five six | twenty-five | point five | 5 million | 5²
    15 | 1.5 | 1,5 | 1/5 | 1 5 | 1:5 | fifty
    52 | 5²
    1 million | 1 | 1 billion | 1,000 | 2 million | 1 1000000
    11/2 | 1½
    1/2 | 2/4 | 0.5 | 12 | second | one and a half | one and half
    60 | sixth | sixteen | setenta
    sixty | sixth
    eighty | eight | eighth
    3 | a third
    02134 | 2134
    $5 | 5% | 5 cents
    89% | 0.89
    2+3 | 2-3 | 2*3 | 23
    x < 5 | x > 5
    3:30 PM | 3:30 AM | 330 PM | 3:03 PM
    July 4 | June 4 | July 14 | July | 4 | July fifth
    Pacific Ocean | Atlantic Ocean | ocean | not the Pacific | Pacific or Atlantic | South Pacific
    Colorado River | Colorado Desert
    Gulf of Mexico | Mexico
    Kansas City | Kansas
    Lewis and Clark | Lewis | Lewis or Clark
    A and B | B
    World War II | World War I | World War III
    Mount | Mt.
    la papa | el papa
    julio | July
""")
def test_a_different_answer_is_wrong_whichever_the_teacher_wrote(one, others):
    for other in others:
        assert grade_text([one], other) == WRONG, other
        assert grade_text([other], one) == WRONG, other


@pairs("""
    40 | fourty
    fifty | 50 | fiftey
    Pacific | the Pacifc Ocean | el océano Pacífico | Pacific Oceon | Pasific Ocen
    Mississippi | Mississippi Rivr
    1,000,000 | 1 milion
    $5 | 5 dollers
    Mount Rushmore | Mt. Rushmor
""")
def test_what_is_not_spelt_right_is_accepted_but_not_exact(one, others):
    assert [grade_text([one], other) for other in others] == [FORGIVEN] * len(others)


@pytest.mark.parametrize(
    ("question", "answer", "typed", "expected"),
    [
        ("Who was the first president?", "Washington", "President Washington", EXACT),
        ("Who was the first president?", "Washington", "Mt. Washington", WRONG),
        ("Which Great Lake is in the US alone?", "Michigan", "Lake Michigan", EXACT),
        ("Which state is shaped like a mitten?", "Michigan", "Lake Michigan", WRONG),
        ("¿Qué río formó el Gran Cañón?", "Colorado", "el desierto Colorado", WRONG),
        ("What lies west of the state of Oregon?", "Pacific", "the Pacific Ocean", EXACT),
        ("How many states are there?", "50", "fifty states", EXACT),
        ("¿Cuántos estados hay?", "50 estados", "hay 50", EXACT),
        ("How many inches are in 2 feet?", "24", "24 feet", WRONG),
        ("Which river carved it?", "Colorado", "Colorado Dessert", WRONG),
        ("How many original colonies were there?", "13", "13 colonis", FORGIVEN),
        ("Where was the Tea Party?", "Boston", "it was Bolton", WRONG),
    ],
)
def test_the_question_says_what_may_be_added(question, answer, typed, expected):
    assert grade_text([answer], typed, question) == expected


@pytest.mark.parametrize(
    ("question", "answer", "right", "wrong"),
    [
        ("How many cents are in a quarter?", "25", "25¢, 25 cents, 25 pennies", "$25, 25%"),
        ("How many cents are in a dollar?", "100", "100 cents", "100 dollars, $100 cents"),
        ("How many quarters make a dollar?", "4", "four quarters", "4 dollars, $4"),
        ("How many dollars is 8 quarters?", "2", "$2, two dollars", "2¢, 2 quarters"),
        ("What is a dime worth in cents?", "10", "10¢", "$10"),
        ("Water boils at how many Celsius degrees?", "100", "100°", "100%"),
        ("What percent of Earth is water?", "71", "71%", "$71"),
        ("How many original colonies were there?", "13", "13 colonies", "13 original, 12 colonies"),
        ("How many original colonies were there?", "13 colonies", "13, 13 original colonies", "3"),
        ("How many Great Lakes are there?", "5", "5 lakes, five great lakes", "5 great, lakes"),
        ("How many U.S. senators are there?", "100", "100 US senators", "100 states"),
        ("How many of the states border Texas?", "4", "4 states", "4 Texas, 4 border"),
        ("How many states border Maine?", "1", "one state", "1%"),
        ("How many feet make 2 yards?", "6", "6 ft, six feet", "6 yards"),
        ("How many million people live there?", "39", "39 million", "39 billion"),
        ("How many sheep are in the pens?", "9", "9 sheep", "9 pens"),
        ("¿Cuántos Grandes Lagos hay?", "5", "5 lagos, cinco grandes lagos", "5 ríos"),
    ],
)
def test_a_number_may_name_what_is_counted_and_nothing_else(question, answer, right, wrong):
    for typed, expected in ((right, EXACT), (wrong, WRONG)):
        for one in typed.split(", "):
            assert grade_text([answer], one, question) == expected, one


NUMBERS = st.decimals(-2000, 2000, places=2)
PIECES = [*"0159 .,-/:$%½²٣", "th", "million", "july", "the ", "a ", "five", "9" * 30]
SCRAPS = st.lists(st.sampled_from(PIECES), max_size=8).map("".join)


@settings(derandomize=True, deadline=None)
@given(NUMBERS.filter(bool), NUMBERS.filter(bool), st.sampled_from([1, -1, 10, None]))
def test_two_numbers_match_only_if_they_are_equal(one, other, factor):
    other = one * factor if factor else other
    texts = f"{one:,f}", f"{other.normalize():f}"
    assert grade_text(texts[:1], texts[1]).accepted == (one == other)
    assert bool(key_among(texts[1], [normalise(texts[0])])) == (one == other)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(SCRAPS, SCRAPS)
def test_any_scraps_are_graded_and_an_answer_matches_itself(answer, typed):
    grade = grade_text([answer], typed)
    assert grade.accepted or not grade.exact
    assert len(answer) > 200 or grade_text([answer], answer) == EXACT


@pytest.mark.parametrize(
    ("typed", "stored"), [("1.5", "15"), ("I-95", "i95"), ("1,000", "1000"), ("St. Paul", "stpaul")]
)
def test_a_key_from_an_older_snapshot_still_stands_for_its_answer(typed, stored):
    assert key_among(typed, ["dallas", stored]) == stored
