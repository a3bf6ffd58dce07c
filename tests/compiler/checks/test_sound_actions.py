"""Python that is right, and only looks like a mistake."""

import pytest

from tests.support import checked

FLOWS = """
slots:
  code: {type: text}
  status: {type: categorical, values: [found, missing, archived]}
  owner: {type: text}
  problem: {type: text}
actions: [action_find]
responses:
  utter_ask_code: [{text: "Code?"}]
  utter_owner: [{text: "It is {owner}'s."}]
  utter_problem: [{text: "{problem}"}]
flows:
  find:
    description: Find.
    steps:
      - collect: code
      - action: action_find
        next:
          - {if: slots.status = "found", then: [{action: utter_owner, next: END}]}
          - {if: slots.status = "missing", then: [{action: utter_problem, next: END}]}
"""
FOUND, MISSING = "{'status': 'found', 'owner': row['owner']}", "{'status': 'missing', 'problem': 'None such.'}"


@pytest.mark.parametrize(
    "body",
    [
        f"return {FOUND} if row else {MISSING}",
        f"if not code:\n        return\n    return {FOUND} if row else {MISSING}",
        f"try:\n        return {FOUND}\n    except KeyError:\n        return {MISSING}",
        f"for row in db.rows():\n        if row['code'] == code:\n            return {FOUND}\n    return {MISSING}",
        "out = {'status': 'FOUND' if row else 'missing'}\n"
        "    if row:\n        out['owner'] = row['owner']\n    else:\n        out['problem'] = 'None such.'\n"
        "    return out",
    ],
)
def test_each_slot_is_set_on_the_paths_that_need_it(body):
    python = f"import db\ndef action_find(code):\n    row = db.find(code)\n    {body}\n"
    assert checked({"flows.yml": FLOWS, "actions.py": python}).diagnostics == []


def test_a_comment_silences_a_finding_in_python():
    python = f"def action_find(code):\n    return {FOUND} if code > 'M' else {MISSING}"
    assert [each.code for each in checked({"flows.yml": FLOWS, "actions.py": python}).diagnostics] == ["python-error"]
    assert checked({"flows.yml": FLOWS, "actions.py": f"{python}  # flowc: ignore python-error"}).diagnostics == []
