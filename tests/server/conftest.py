import pytest


@pytest.fixture
def room(teacher):
    return teacher.make_class("Ava Bell", "Ben Cho", "Cal Diaz")
