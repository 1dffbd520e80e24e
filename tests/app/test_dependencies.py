"""pyproject.toml declares what the source imports, and constraints.txt pins versions within it."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

ROOT = Path(__file__).resolve().parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
EXTRAS = PROJECT["optional-dependencies"]
FOR_THE_APP = [Requirement(line) for line in PROJECT["dependencies"] + EXTRAS["postgres"]]
FOR_DEVELOPERS = [Requirement(line) for line in EXTRAS["test"] + EXTRAS["lint"]]
PINS = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
CAPPED = re.compile(r"a2wsgi|uvicorn|fontpkg.*")


def pinned(name):
    """Return the versions that constraints.txt gives a package: one for each kind of Python."""
    pins = (pin for pin in map(Requirement, PINS) if pin.name == name)
    return [Version(equal.version) for pin in pins for equal in pin.specifier]


def imported_by(*folders):
    """Yield the top-level name of each import in these folders."""
    for file in (file for folder in folders for file in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def test_each_line_of_the_pins_is_a_version_and_never_an_address():
    assert [pin for pin in PINS if not re.fullmatch(r"[a-z0-9-]+==[\w.]+( ; [^/]+)?", pin)] == []


def test_each_dependency_is_pinned_within_its_range():
    for needed in FOR_THE_APP + FOR_DEVELOPERS:
        versions = pinned(needed.name)
        assert versions, f"constraints.txt does not pin {needed.name}."
        assert all(version in needed.specifier for version in versions), (needed, versions)


def test_each_of_the_apps_dependencies_has_a_lower_bound():
    assert [needed.name for needed in FOR_THE_APP if "0.0.1" in needed.specifier] == []


def test_a_package_that_is_young_or_whose_internals_we_use_stops_at_its_tested_minor_version():
    capped = [needed for needed in FOR_THE_APP if CAPPED.fullmatch(needed.name)]
    assert {"a2wsgi", "uvicorn", "fontpkg", "fontpkg-heebo"} <= {needed.name for needed in capped}
    for needed in capped:
        (tested,) = pinned(needed.name)
        assert f"{tested.major}.{tested.minor + 1}" not in needed.specifier, needed


def test_each_package_that_the_app_imports_is_declared():
    declared, providers = {needed.name for needed in FOR_THE_APP}, packages_distributions()
    modules = set(imported_by("quizapp", "migrations")) - sys.stdlib_module_names - {"quizapp"}
    assert "flask" in modules
    undeclared = [
        module
        for module in modules
        if declared.isdisjoint(map(canonicalize_name, providers.get(module, [module])))
    ]
    assert undeclared == []
