from crumble.web.fragments import FRAGMENTS_KEPT
from crumble.web.rendering import templates

SOURCE = """
{%- macro bold(word, ending="") %}{{ drawn.append(word) or "" }}<b>{{ word }}{{ ending }}</b>{% endmacro %}
{%- set bold = bold | remembered %}
"""


def remembered_macro():
    drawn = []
    return templates.from_string(SOURCE).make_module({"drawn": drawn}).bold, drawn


def test_a_fragment_is_drawn_once_for_each_set_of_arguments_and_stays_escaped():
    bold, drawn = remembered_macro()

    assert [bold("<i>"), bold("<i>"), bold("<i>", ending="!")] == [
        "<b>&lt;i&gt;</b>",
        "<b>&lt;i&gt;</b>",
        "<b>&lt;i&gt;!</b>",
    ]
    assert len(drawn) == 2


def test_the_longest_unused_fragment_is_forgotten_when_there_are_too_many():
    bold, drawn = remembered_macro()
    for number in range(FRAGMENTS_KEPT + 1):
        bold(number)

    assert [bold(FRAGMENTS_KEPT), bold(0)] == [f"<b>{FRAGMENTS_KEPT}</b>", "<b>0</b>"]
    assert drawn == [*range(FRAGMENTS_KEPT + 1), 0]
