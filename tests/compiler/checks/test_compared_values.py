import pytest

from tests.support import checked
from tests.verify.projects import branching, project

PYTHON = """
import db
def ship():
    db.save("in_transit")
def action_track():
    return {"status": db.status()}
"""


@pytest.mark.parametrize(("value", "warns"), [("in-transit", True), ("in_transit", False), ("on-hold", False)])
def test_a_fetched_value_is_compared_as_the_code_spells_it(value, warns):
    steps = [{"action": "action_track", "next": branching(f'slots.status = "{value}"')}]
    files = {"flows.yml": project(steps, {"status": "text"}, "actions: [action_track]"), "actions.py": PYTHON}
    assert ("never-returned" in [each.code for each in checked(files).diagnostics]) == warns
