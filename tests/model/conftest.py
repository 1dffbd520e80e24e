import pytest

pytest.register_assert_rewrite("tests.model.base", "tests.model.together", "tests.model.alone")
