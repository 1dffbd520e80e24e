"""Seeing which templates are rendered."""

from contextlib import contextmanager

from flask import template_rendered


@contextmanager
def rendering():
    """Collects the names of the templates that are rendered."""
    names = []
    with template_rendered.connected_to(lambda _app, template, **_: names.append(template.name)):
        yield names
