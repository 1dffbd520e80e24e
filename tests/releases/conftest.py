from contextlib import ExitStack

import pytest

from tests.releases import saved


def pytest_itemcollected(item):
    """Keep only the first release's tests quick, so that a new release adds no time to those."""
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    if parameters.get("release", saved.FIRST) != saved.FIRST:
        item.add_marker("slow")


@pytest.fixture(scope="module")
def _open_releases(tmp_path_factory):
    """Keep one release open at a time, since each sets the computer's clock."""
    stack, found = ExitStack(), {}

    def open_release(release):
        if release not in found:
            stack.close()
            found.clear()
            instance = tmp_path_factory.mktemp(str(release))
            found[release] = stack.enter_context(release.opened(instance))
        return found[release]

    with stack:
        yield open_release


@pytest.fixture
def opened(_open_releases, release):
    """Today's app on the release's database, as that was saved."""
    return _open_releases(release).reset()
