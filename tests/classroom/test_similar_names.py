"""Which names could be one child's."""

import pytest

from quizapp.core.names import Name, split
from quizapp.core.similar_names import Likeness, likeness, similar

PAIRS = {
    Likeness.SAME: """Mary Ann Lee/Mary-Ann Lee, Mary Ann/Mary-Ann, José Paz/JOSE PAZ,
        Al O'Hara/Al OHara, Ana De La Cruz/Ana Delacruz, 王芳/王芳""",
    Likeness.NEAR: """Ben/Benjamin, Ben Cho/Benjamin Cho, Ben/Benjamin Cho, Bill Fox/William Fox,
        Liz Ito/Elizabeth Ito, Ava B./Ava Bell, Ava/Ava Bell, Ava Bell/Bell Ava,
        Micheal Ford/Michael Ford, Lena Prak/Lena Park, Ana Ruiz/Ana Ruiz Soto,
        Ava Bell/Ava Bell-Stone, Ava Bell/Ava Mae Bell, Sam Ford/Sam Ford Jr.,
        Đức Lê/Duc Le, Katherine Oz/Catharine Oz""",
    Likeness.FIRST_NAME: "Ava Bell/Ava Stone, Ava B./Ava Stone, Bo Li/Bo Lu",
    Likeness.NONE: """Ava/Aaron, Ben/Dana, Liam Park/Lena Park, Ben Cho/Benjamin Ford,
        Mary Ann Lee/Mary Beth Lee, Al Fox/Jo Fox, 王芳/王明, -/Ava""",
}


@pytest.mark.parametrize("expected", PAIRS)
def test_likeness_is_the_same_either_way_round(expected):
    for pair in PAIRS[expected].split(","):
        one, other = (Name(n) if n == "-" else split(n) for n in pair.strip().split("/"))
        assert (likeness(one, other), likeness(other, one)) == (expected, expected), pair


def test_the_likest_comes_first_and_a_shared_first_name_is_not_enough():
    listed = ["Benjamin Cho", "Ben Ford", "Ava Cho", "BEN CHO"]
    assert similar(split("Ben Cho"), dict(enumerate(map(split, listed)))) == [3, 0]
