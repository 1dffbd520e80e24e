"""Save what a release stores and answers: `python -m tests.releases.make COMMIT`.

It unpacks the commit, has that code fill a school, and writes the folder tests/releases/COMMIT.
Run it once for each release, after adding anything new to school.py and requests.py. Never make
an earlier release's folder again.
"""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

import quizapp
from tests.releases import driving, grades, internals, saved, surface
from tests.releases.requests import Requests
from tests.releases.school import START, School

ROOT = saved.FOLDER.parents[1]
_STORED_FINISHED = ("map-run", "jigsaw", "match")


def main(commit):
    """Run this module again, with the commit's `quizapp` ahead of ours on the path."""
    abbreviate = ["git", "rev-parse", "--short=7", commit]
    commit = subprocess.check_output(abbreviate, cwd=ROOT, text=True).strip()
    if (saved.FOLDER / commit).exists():
        sys.exit(f"{commit} is saved already.")
    with tempfile.TemporaryDirectory() as folder:
        source, archive = Path(folder, "source"), Path(folder, "source.zip")
        subprocess.run(["git", "archive", "-o", archive, commit], cwd=ROOT, check=True)
        shutil.unpack_archive(archive, source)
        shutil.rmtree(source / "tests")
        environment = {k: v for k, v in os.environ.items() if not k.startswith("QUIZAPP_")}
        environment["PYTHONPATH"] = os.pathsep.join(map(str, (source, ROOT)))
        command = [sys.executable, "-m", __spec__.name, commit, folder]
        subprocess.run(command, cwd=folder, env=environment, check=True)


def record(commit, scratch):
    """Write the release's folder, from the `quizapp` that is imported."""
    source, release = scratch / "source", saved.Release(scratch / commit)
    assert Path(quizapp.__file__).is_relative_to(source)
    release.folder.mkdir()
    guide = sorted(page.relative_to(source).as_posix() for page in source.glob("docs/*.md"))
    requests, pages = _save_school(
        release, scratch / "made", [*guide, "docs/nginx.conf", "data/SOURCES.md"]
    )
    with release.opened(scratch / "opened") as opened:
        shown = [[who, url, grades.on(opened.browser(who), url)] for who, url in pages]
        answered = [request | {"outcome": opened.outcome(request)} for request in requests]
        routes = sorted(
            (rule.rule, method)
            for rule in opened.site.app.url_map.iter_rules()
            for method in rule.methods - {"HEAD", "OPTIONS"}
        )
        _check(answered, routes, opened.site.app.url_map.bind(""))
    release.write("grades", shown)
    release.write("requests", answered)
    release.write("routes", routes)
    release.write("surface", surface.describe(scratch))
    shutil.copytree(release.folder, saved.FOLDER / commit)


def _save_school(release, instance, guide):
    """Fill a school and save its files. Return the requests and the pages of grades to record."""
    backup, link = release.folder / "backup.db", _setup_link(instance)
    with driving.running(instance, START) as site:
        school = School(site, link)
        covered = " ".join((*school.unfinished, *_STORED_FINISHED))
        missing = [key for key in internals.LESSONS if key not in covered]
        assert not missing, f"Leave a match unfinished in school.py: {missing}"
        requests = Requests(school, guide, kept_copy := _name_of_a_kept_copy(instance))
        pages = list(dict.fromkeys(grades.pages(school)))
        browsers = {who: browser.saved() for who, browser in requests.browsers.items()}
        driving.quizapp("backup", backup, "--instance", instance)
        facts = {"saved at": round(site.clock() + 1), "kept copy": kept_copy, "browsers": browsers}
    for name in ("quizapp.db", "secret_key"):
        shutil.copyfile(instance / name, release.folder / name)
    links = {"setup link": link, "card": school.card, "student": school.room.students[0]}
    release.write("school", facts | links)
    release.write("unfinished", school.unfinished)
    return requests, pages


def _setup_link(instance):
    """Return the path of the link that a first start prints."""
    options = ["--host", "127.0.0.1", "--port", "0", "--no-browser", "--instance", instance]
    command = [sys.executable, "-m", "quizapp", "serve", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        link = next(found[0] for line in server.stdout if (found := re.search(r"/setup/\w+", line)))
        server.send_signal(signal.SIGINT)
    return link


def _name_of_a_kept_copy(instance):
    """Return the name under which a restore keeps what it replaces."""
    other = instance.with_name("restored")
    driving.quizapp("backup", file := instance.with_name("early.db"), "--instance", instance)
    for _ in range(2):
        said = driving.quizapp("restore", file, "--instance", other)
    return Path(said.split()[-1]).name


def _check(requests, routes, urls):
    """Fail unless the release took every request, and every route had one."""
    refused = [request for request in requests if request["outcome"]["status"] >= 400]
    assert not refused, refused
    reached = {
        (urls.match(urlsplit(r["url"]).path, r["method"], return_rule=True)[0].rule, r["method"])
        for r in requests
    }
    assert reached == set(routes), f"Add to requests.py: {set(routes) - reached}"


if __name__ == "__main__":
    if len(sys.argv) == 2:
        main(sys.argv[1])
    else:
        record(sys.argv[1], Path(sys.argv[2]))
