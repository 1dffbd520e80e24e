"""The shortcuts of the Jinja environment change nothing that a reader sees."""

import pytest
from flask import render_template_string


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("<p>\n    one\n    two\n</p>", "<p>\none\ntwo\n</p>"),
        ("one{% if true %}\n    two{% endif %}", "one two"),
        ("one{# aside #}\n  two", "one two"),
    ],
)
def test_html_loses_its_indentation_but_no_space_between_words(app, source, shown):
    jinja = app.jinja_env
    assert jinja.from_string(jinja.preprocess(source, "page.html")).render() == shown
    assert jinja.preprocess(source, "page.txt") == source


@pytest.mark.parametrize(("escaping", "shown"), [("true", "&lt;b&gt;"), ("false", "<b>")])
def test_translated_words_escape_their_values_only_in_html(app, escaping, shown):
    words = '{{ _("5%% %(x)s", x=x) }} {{ ngettext("one", "%(num)s %(x)s", 2, x=x) }}'
    source = f"{{% autoescape {escaping} %}}{{% for x in xs %}}{words}{{% endfor %}}"
    with app.app_context():
        page = render_template_string(source + "{% endautoescape %}", xs=["<b>"])
    assert page == f"5% {shown} 2 {shown}"
