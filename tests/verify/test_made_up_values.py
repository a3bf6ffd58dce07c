"""What `verify` makes of the values in an action's Python that it cannot compute."""

import pytest

from flowc.verify.verification import verify_program
from tests.support import compiled
from tests.verify.projects import branching, found, project


def verified(python, *arguments, **flow):
    program = compiled({"flows.yml": project(*arguments, **flow), "actions.py": f"import db\n{python}"})
    return verify_program(program, conversations=0, seed=0, seconds=600)


@pytest.mark.parametrize(
    ("value", "verdict"),
    [
        ("max(db.size() - db.sold(), 0)", "proved"),
        ("round(db.size() * 0.9, 2)", "proved"),
        ("10 - db.sold()", "proved"),
        ("(date.fromisoformat(db.day()) - date.today()).days", "proved"),
        ("db.size()", "unsettled"),
        ("max(db.sizes(), default=None)", "unsettled"),
        ("db.span().days", "unsettled"),
    ],
)
def test_a_computed_number_is_not_empty(value, verdict):
    python = f"from datetime import date\ndef action_count():\n    return {{'left': {value}}}"
    steps = [{"action": "action_count", "next": branching("slots.left < 2", otherwise=False)}]
    steps[0]["next"].append({"else": [{"action": "utter_sold"}]})
    extra = "actions: [action_count]\ninvariants: {enough: {before: utter_sold, require: slots.left >= 2}}"
    assert [each.verdict for each in verified(python, steps, {"left": "float"}, extra).invariants] == [verdict]


def test_a_step_that_follows_a_sign_in_is_not_taken_to_fail_always():
    python = """
def action_enter():
    return {"signed_in": True, "member": db.row()["id"]}
def action_show(member: str):
    db.show(member)
"""
    extra = """
    actions: [action_enter, action_show]
    flows: {enter: {description: Enter., steps: [{action: action_enter}, {action: utter_hello}]}}
    """
    slots, requires = {"signed_in": "bool", "member": "text"}, {"if": "slots.signed_in", "else": "enter"}
    assert found(verified(python, [{"action": "action_show"}], slots, extra, requires=requires)) == []


@pytest.mark.parametrize(("other", "codes"), [("action_list", []), ("action_drop", [("no-choices", "warning")])])
def test_a_list_is_emptied_by_a_write_and_not_by_a_second_look(other, codes):
    python = """
ROWS = []
def action_list():
    return {"rows": [each for each in ROWS]}
def action_drop():
    ROWS.clear()
    return {"rows": []}
"""
    ask = {"collect": "row", "choices_from": "slots.rows"}
    steps = [{"action": "action_list", "next": [{"if": "slots.rows", "then": [ask]}, {"else": "END"}]}]
    extra = f"""
    actions: [action_list, action_drop]
    flows: {{other: {{description: Other., steps: [{{action: {other}}}, {{action: utter_done}}]}}}}
    """
    assert found(verified(python, steps, {"rows": "list", "row": "text"}, extra)) == codes


def test_a_count_that_is_only_handed_back_never_reaches_its_limit():
    python = "def action_try(attempts: int):\n    return {'attempts': attempts}"
    steps = [{"action": "action_try", "next": branching("slots.attempts >= 3")}]
    slots = {"attempts": {"type": "float", "initial_value": 0}}
    assert found(verified(python, steps, slots, "actions: [action_try]")) == [("dead-branch", "warning")]
