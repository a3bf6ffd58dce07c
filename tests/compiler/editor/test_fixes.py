"""`flowc check --fix`."""

import pytest

from flowc.compiler import check_project
from flowc.compiler.editor.fixes import fix_project
from tests.compiler.editor.shop import FILES
from tests.support import write_project


def fixed(folder):
    return [each.title for each in fix_project(lambda: check_project(folder))]


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_misspelt_names_are_mended_and_nothing_else_changes(tmp_path, encoding, newline):
    write_project(tmp_path, FILES)
    slips = {
        "then: big": "then: bgi",
        "slots.size =": "slots.szie =",
        "call: finish": "call: finsh",
        "{size},": "{sixe},",
    }
    slips |= {"description: Hand": "descripton: Hand", "action: utter_big": "action: utter_bigg"}
    files = ("domain.yml", "data/flows.yml")
    for file in files:
        text = FILES[file]
        for right, wrong in slips.items():
            text = text.replace(right, wrong)
        (tmp_path / file).write_text(text, encoding, newline=newline)
    assert len(fixed(tmp_path)) == len(slips)
    for file in files:
        assert (tmp_path / file).read_bytes() == FILES[file].replace("\n", newline).encode(encoding)


@pytest.mark.parametrize(
    "domain",
    [
        "slots:  # Ours.\n    other: {type: text}\nactions:\n- action_other\nresponses:\n  utter_other: [text: Hi]",
        "slots: {other: {type: text}}\nactions: []\nresponses: {}\n",
        "slots:\n  other: {type: text}\n",
    ],
)
def test_missing_declarations_are_added(tmp_path, domain):
    flows = """
    flows:
      join:
        description: Join.
        steps:
          - {collect: age, next: [{if: slots.age > 17, then: [action: action_enrol]}, {else: END}]}
          - action: utter_welcome
    """
    write_project(tmp_path, {"domain.yml": domain, "flows.yml": flows})
    assert len(fixed(tmp_path)) == 4
    compilation = check_project(tmp_path)
    assert compilation.ok
    assert compilation.program.slots["age"].type == "float"
    assert "other" in compilation.program.slots
    assert fixed(tmp_path) == []


def test_a_missing_namespace_and_a_keyword_in_lower_case_are_mended(tmp_path):
    text = """
slots: {all: {type: list}, age: {type: float}}
responses: {utter_ask_age: [text: Age?]}
flows:
  f:
    description: F.
    steps:
      - for_each: slots.all
        as: one
        steps: [{collect: age, next: [{if: slots.age > 1 and slots.age < 9, then: END}, {else: NEXT}]}]
"""
    (tmp_path / "flows.yml").write_text(text.replace("NEXT", "next").replace("and slots.age", "and age"))
    fixed(tmp_path)
    assert (tmp_path / "flows.yml").read_text() == text
