"""The public surface of docs/running.md, as the installed app has it."""

import inspect
import json
from pkgutil import resolve_name

import click

from quizapp.cli import main
from tests.releases.driving import quizapp

FUNCTIONS = (
    "quizapp.app:create_app",
    "quizapp.geography:grade_capital",
    "quizapp.geography:grade_state",
)
GRADED = [
    ("grade_capital", "CA", "Sacramento"),
    ("grade_capital", "CA", "sacremento"),
    ("grade_capital", "CA", "Los Angeles"),
    ("grade_state", "MS", "Mississippi"),
    ("grade_state", "MS", "Missisipi"),
    ("grade_state", "MS", "Missouri"),
]
ROSTER = "Last Name,First Name,Student ID\r\nÁlvarez,José,0042\r\nBrooks,Ava,0071\r\n"
PRINTING = [
    "roster preview {roster}",
    "roster preview --swap {roster}",
    "simulate trucking --players 2 --games 1 --seed 3",
    "simulate shopping --players 3 --games 1 --level 2",
]
"""The commands that only print."""


def commands(command=main, name="quizapp"):
    """Return each command's arguments, and its flags with their defaults and variables."""
    if isinstance(command, click.Group):
        groups = (commands(sub, f"{name} {word}") for word, sub in command.commands.items())
        return {key: value for group in groups for key, value in group.items()}
    described = [parameter.to_info_dict() for parameter in command.params]
    flags = {
        flag: {"default": p["default"], "variable": p["envvar"], "needed": p["required"]}
        for p in described
        for flag in p["opts"]
        if p["param_type_name"] == "option"
    }
    needed = [p for p in described if p["param_type_name"] == "argument" and p["required"]]
    return {name: {"arguments": len(needed), "flags": flags}}


def parameters(function):
    """Return the parameters of "module:function" in order, each with any default."""
    found = inspect.signature(resolve_name(function)).parameters.values()
    return [str(parameter.replace(annotation=parameter.empty)) for parameter in found]


def graded(function, postal, typed):
    grade = resolve_name(f"quizapp.geography:{function}")(postal=postal, typed=typed)
    return {"accepted": grade.accepted, "exact": grade.exact}


def printed(command, folder):
    """Return a command's lines, or the keys of its JSON, since bots may learn to play better."""
    (roster := folder / "roster.csv").write_bytes(ROSTER.encode())
    output = quizapp(*(word.format(roster=roster) for word in command.split()))
    return list(json.loads(output)) if output.startswith("{") else output.splitlines()


def describe(scratch):
    """Return the whole surface."""
    return {
        "commands": commands(),
        "printed": {command: printed(command, scratch) for command in PRINTING},
        "functions": {function: parameters(function) for function in FUNCTIONS},
        "graded": [[call, graded(*call)] for call in GRADED],
    }
