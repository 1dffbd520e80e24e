"""Find the modules, beside each feature's tests, whose names end in `routes`.

Each lists some ROUTES, and has `prepare(school)` make them answerable.
"""

from importlib import import_module
from pathlib import Path

_ROOT = Path(__file__).parents[2]

ALL = [
    import_module(".".join(path.relative_to(_ROOT).with_suffix("").parts))
    for folder in ("tests/features", "tests/live")
    for path in sorted((_ROOT / folder).rglob("*routes.py"))
    if not path.name.startswith("test_")
]
