import pytest

from flowc.verify.reports.test_files import write_tests
from flowc.verify.scripted import run_tests
from flowc.verify.verification import verify_program
from tests.support import compiled
from tests.verify.projects import branching, project, verified

SLOTS = {"age": "float", "sure": "bool", "score": "float"}
STEPS = """
- collect: age
  rejections: [{if: slots.age < 0, utter: utter_unborn}]
- action: rate
- set_slots: [{sure: true}]
  next: [{if: slots.age >= 18 and slots.score > 2, then: [{action: utter_yes}]}, {else: [{action: utter_no}]}]
"""


def statuses(steps, path, extra=""):
    return {result.status for result in run_tests(compiled(project(steps, SLOTS, extra)), [path])}


@pytest.mark.parametrize(
    ("old", "new"),
    [(">= 18", "> 18"), ("< 0", "<= 0"), ("> 2", ">= 2"), ("sure: true", "sure: false"), ("- action: rate", "")],
)
def test_the_suite_passes_until_the_flow_changes(tmp_path, old, new):
    [suite] = write_tests(verified(STEPS, SLOTS, "actions: [rate]"), tmp_path)
    assert statuses(STEPS, suite, "actions: [rate]") == {"passed"}
    assert "failed" in statuses(STEPS.replace(old, new), suite, "actions: [rate]")


def confirming(*emptied):
    again = [{"set_slots": [{name: None} for name in emptied], "next": "ask"}]
    return [
        {"id": "ask", "collect": "age"},
        {"collect": "sure", "next": [{"if": "slots.sure", "then": "END"}, {"else": again}]},
    ]


def over_one(otherwise):
    return [{"collect": "age", "next": branching("slots.age > 1", otherwise=otherwise)}]


@pytest.mark.parametrize(
    ("broken", "mended"),
    [
        (over_one(otherwise=False), over_one(otherwise=True)),
        (confirming("score"), confirming("age", "sure")),
        (confirming("age"), confirming("age", "sure")),
    ],
    ids=["no-branch", "endless-loop", "cannot-finish"],
)
def test_a_counterexample_fails_until_it_is_mended(tmp_path, broken, mended):
    write_tests(verified(broken, SLOTS), tmp_path)
    assert statuses(broken, tmp_path / "transitions.yml") == {"passed"}
    assert statuses(broken, tmp_path / "counterexamples.yml") == {"failed"}
    assert statuses(mended, tmp_path / "counterexamples.yml") == {"passed"}
    assert write_tests(verified(mended, SLOTS), tmp_path) == list(tmp_path.iterdir())


def test_a_file_that_someone_else_wrote_is_left_alone(tmp_path):
    (tmp_path / "findings.yml").write_text("mine")
    with pytest.raises(FileExistsError):
        write_tests(verified(over_one(otherwise=True), SLOTS), tmp_path)
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("findings.yml", "mine")]


def test_a_turn_of_a_dialog_tree_may_fail_only_with_the_fault_that_its_case_asserts(tmp_path):
    program = compiled({"bot.yaml": "dialog: [{condition: message.text, response: 'Hi {{ user.name }}'}]"})
    written = write_tests(verify_program(program, conversations=0, with_suite=True), tmp_path)
    recorded = tmp_path / "findings.yml"
    assert recorded in written
    assert {result.status for result in run_tests(program, written)} == {"passed"}
    recorded.write_text(recorded.read_text().replace("fault: template-error", "no_fault: no-branch"))
    assert [result.status for result in run_tests(program, [recorded])] == ["failed"]
