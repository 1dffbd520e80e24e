"""The avatars, the trucks and the mascot, and their drawings."""

from types import SimpleNamespace
from xml.etree import ElementTree as ET

from quizapp.core import assets, avatars, secret_pictures
from quizapp.lesson_ui.trucking.scenes import PAINTS
from quizapp.lessons import teams
from quizapp.paths import ART, PICTURES

LOOKS = (*avatars.FREE, *avatars.UNLOCKS)
MOODS = ("greets", "hints", "cheers", "encourages")


def student(number, **chosen):
    return SimpleNamespace(**{"id": number, "avatar": "", "truck": "", **chosen})


def parts(name):
    return list(ET.fromstring((ART / name).read_text()).iter())


def test_every_look_and_mood_has_one_small_drawing_and_none_is_left_over():
    wanted = [*(f"{look.kind}-{look.key}" for look in LOOKS), *(f"mascot-{m}" for m in MOODS)]
    assert sorted(path.stem for path in ART.iterdir()) == sorted([*wanted, "emblems"])
    assert max(path.stat().st_size for path in ART.iterdir()) < 4096


def test_no_drawing_has_a_style_that_the_content_security_policy_would_drop():
    for path in ART.iterdir():
        assert not [p for p in parts(path.name) if "style" in p.attrib or p.tag.endswith("style")]


def test_every_truck_takes_a_color_and_every_team_and_player_has_an_emblem():
    for look in LOOKS:
        if look.kind == "truck":
            drawn = parts(f"truck-{look.key}.svg")
            assert drawn[1].get("id") == "truck"
            assert any(part.get("fill") == "currentColor" for part in drawn), look.key
    emblems = {part.get("id") for part in parts("emblems.svg")}
    assert {look.shape for look in teams.LOOKS} | {s for _, s in PAINTS.values()} <= emblems


def test_the_sprite_that_boards_load_holds_the_pictures_alone():
    assert assets._sprite().count(b"<symbol") == len(list(PICTURES.glob("*.svg")))


def test_no_look_is_one_of_the_secret_pictures():
    words = {word for look in LOOKS for word in (look.key, *str(look.name).lower().split())}
    assert words.isdisjoint(secret_pictures.PICTURES)


def test_each_of_a_dozen_badges_unlocks_exactly_one_more_look():
    def owned(badges):
        kinds = ("avatar", "truck")
        return {(k, look.key) for k in kinds for look in avatars.available(k, badges)}

    assert owned(0) == {(look.kind, look.key) for look in avatars.FREE}
    assert [len(owned(n + 1) - owned(n)) for n in range(12)] == [1] * 12
    assert len(owned(50)) == len(LOOKS)


def test_defaults_are_free_and_differ_among_neighbors_on_a_roster():
    free = [look.key for look in avatars.available("avatar", 0)]
    assert sorted(avatars.avatar_of(student(41 + n)) for n in range(len(free))) == sorted(free)
    assert avatars.find("truck", avatars.truck_of(student(1))) in avatars.FREE


def test_a_choice_is_worn_unless_it_is_unknown():
    chose, stale = student(1, avatar="yeti", truck="taco"), student(1, avatar="taco", truck="../x")
    assert (avatars.avatar_of(chose), avatars.truck_of(chose)) == ("yeti", "taco")
    assert avatars.avatar_of(stale) == avatars.avatar_of(student(1))
    assert avatars.truck_of(stale) == avatars.DEFAULT_TRUCK
