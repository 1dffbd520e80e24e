"""Where the app's own files and a teacher's stored data live."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

PACKAGE = Path(__file__).resolve().parent
_BUNDLED = PACKAGE / "_bundled"  # A wheel carries data/, docs/ and migrations/ here.
ROOT = _BUNDLED if _BUNDLED.is_dir() else PACKAGE.parent

DATA = ROOT / "data"
ART = DATA / "art"
DOCS = ROOT / "docs"
FONTS = DATA / "fonts"
PICTURES = DATA / "pictures"
MIGRATIONS = ROOT / "migrations"


def default_instance() -> Path:
    """Return `instance/` in a checkout, else the user's data folder, which outlives a reinstall."""
    if ROOT == _BUNDLED:
        return platformdirs.user_data_path("quizapp", appauthor=False)
    return ROOT / "instance"


@contextmanager
def scratch_folder(parent: Path, prefix: str) -> Iterator[Path]:
    """Yield a private temporary folder. `tempfile` hangs on Windows where it may not write."""
    folder = parent / f"{prefix}{secrets.token_hex(8)}"
    folder.mkdir(mode=0o700)
    try:
        yield folder
    finally:
        shutil.rmtree(folder)
