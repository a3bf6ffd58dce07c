"""References, renames and completions."""

import pytest

from flowc.compiler import check_project
from flowc.compiler.editor.completion import completions
from flowc.compiler.editor.renaming import CannotEdit, rename
from flowc.compiler.editor.symbols import Symbol, Symbols
from flowc.compiler.editor.texts import write_edits
from flowc.verify.scripted import run_tests
from tests.compiler.editor.shop import FILES
from tests.support import write_project


@pytest.fixture
def symbols(tmp_path):
    write_project(tmp_path, FILES)
    return Symbols(check_project(tmp_path).program)


@pytest.mark.parametrize(
    ("symbol", "count"),
    [
        (Symbol("slot", "size"), 11),
        (Symbol("slot", "size_note"), 4),
        (Symbol("response", "utter_ready"), 3),
        (Symbol("action", "action_brew"), 4),
        (Symbol("flow", "order"), 3),
        (Symbol("flow", "finish"), 2),
        (Symbol("step", "brew", "order"), 3),
    ],
)
def test_a_renamed_project_is_as_sound_as_before(symbols, tmp_path, symbol, count):
    new = symbol.name + "_2"
    write_edits(tmp_path, rename(symbols, symbol, new))
    assert sum((tmp_path / file).read_text(encoding="utf-8").count(new) for file in FILES) == count
    assert check_project(tmp_path).diagnostics == []
    assert [each.status for each in run_tests(tmp_path)] == ["passed"]


@pytest.mark.parametrize(
    ("symbol", "new", "reason"),
    [
        (Symbol("slot", "size"), "size_note", "already"),
        (Symbol("slot", "size"), "language", "already"),
        (Symbol("slot", "size"), "a b", "cannot be a name"),
        (Symbol("response", "utter_ask_size"), "utter_q", "rename the slot"),
        (Symbol("flow", "pattern_completed"), "mine", "does not define"),
    ],
)
def test_a_rename_that_would_break_the_project_is_refused(symbols, symbol, new, reason):
    with pytest.raises(CannotEdit, match=reason):
        rename(symbols, symbol, new)


@pytest.mark.parametrize(
    ("typed", "offered", "not_offered"),
    [
        ("      - collect: s", "size", "utter_big"),
        ("      - {action: ", "action_brew", "size"),
        ("      - link: ", "finish", "brew"),
        ("        next: ", "brew", "finish"),
        ("        next: [{if: slots.a, then: ", "END", "size"),
        ("        skip_if: not slots.si", "size_note", "brew"),
        ('        skip_if: slots.size = "', "large", "size"),
        ("        skip_if: ", "slots", "size"),
        ("    requires: {if: slots.a, else: ", "finish", "brew"),
        ("        description: ", None, "size"),
        ("        choi", "choices_from", "persisted_slots"),
        ("      - {collect: size, rejections: [{if: slots.a, ", "utter", "collect"),
        ("    resume: ", "silent", "steps"),
        ("slots: {a: {type: text}, b: {type: ", "money", "from_llm"),
    ],
)
def test_completion(symbols, typed, offered, not_offered):
    lines = [*FILES["data/flows.yml"].splitlines()[:14], typed]
    found = [getattr(each, "name", each) for each in completions(symbols, "data/flows.yml", lines, 15, len(typed) + 1)]
    assert offered in found if offered else found == []
    assert not_offered not in found


def test_a_rename_follows_a_slots_bare_name_in_jinja_and_leaves_the_prose(tmp_path):
    text = """
slots: {pets: {type: list}}
responses:
  utter_pet:
    - text: A pet, {{ NAME.pet }}, is {% if NAME %}a pet{% endif %} {{ 'my pet too' if NAME else slots.NAME }}.
      metadata: {template: jinja}
flows:
  f: {description: F., steps: [{for_each: slots.pets, as: NAME, steps: [action: utter_pet]}]}
"""
    (tmp_path / "flows.yml").write_text(text.replace("NAME", "pet"))
    write_edits(tmp_path, rename(Symbols(check_project(tmp_path).program), Symbol("slot", "pet"), "animal"))
    assert (tmp_path / "flows.yml").read_text() == text.replace("NAME", "animal")
