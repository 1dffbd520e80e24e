import pytest

_MACHINES = ("base", "together", "on_devices", "aloud", "alone")
pytest.register_assert_rewrite(*(f"tests.marks_model.{name}" for name in _MACHINES))
