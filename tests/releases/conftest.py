from contextlib import ExitStack

import pytest


def pytest_itemcollected(item):
    # The quiz forms give their choices as tuples, which WTForms 3.3 warns about.
    item.add_marker(pytest.mark.filterwarnings("ignore:Passing SelectField choices as tuples"))


@pytest.fixture(scope="module")
def _open_releases(tmp_path_factory):
    """Keep one release open at a time, since each sets the computer's clock."""
    stack, found = ExitStack(), {}

    def open_release(release):
        if release.folder not in found:
            stack.close()
            found.clear()
            instance = tmp_path_factory.mktemp(str(release))
            found[release.folder] = stack.enter_context(release.opened(instance))
        return found[release.folder]

    with stack:
        yield open_release


@pytest.fixture
def opened(_open_releases, release):
    """Today's app on the release's database, as that was saved."""
    return _open_releases(release).reset()
