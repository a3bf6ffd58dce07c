import json

from tests.support import flowc, write_project
from tests.verify.projects import branching, project

GAP = project(
    [{"collect": "age", "next": branching("slots.age < 18", "slots.age > 18", otherwise=False)}],
    {"age": "float"},
    'responses: {utter_ask_age: [{text: "<script>How old?</script>\\e[2J"}]}',
)


def test_a_counterexample_as_json_and_as_tests(tmp_path):
    folder = write_project(tmp_path / "shop", {"flows.yml": GAP, "actions.py": "raise SystemExit(9)"})
    result = flowc("verify", folder, "--format", "json", "--conversations", 0, "--emit-tests", tmp_path / "out")
    report = json.loads(result.stdout)
    [finding] = report["findings"]
    assert (result.returncode, finding["code"], finding["severity"], finding["file"]) == (
        1,
        "no-branch",
        "error",
        "flows.yml",
    )
    assert "slots.age < 18" in GAP.splitlines()[finding["line"] - 1]
    assert [turn["commands"] for turn in finding["conversation"]] == [["start flow main"], ["set slot age 18"]]
    assert report["coverage"] == {"covered": 4, "infeasible": 0, "unknown": 0, "total": 4}
    assert flowc("test", folder, tmp_path / "out" / "transitions.yml").returncode == 0


def test_the_projects_text_stays_text_and_no_files_are_left(tmp_path, monkeypatch):
    monkeypatch.chdir(write_project(tmp_path, GAP))
    result = flowc("verify", ".", "--conversations", 2, "--html", "report.html")
    assert "user  set slot age 18" in result.stdout and "\x1b" not in result.stdout
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "<svg" in page and "How old?" in page and page.count("<script>") == 1
    assert sorted(each.name for each in tmp_path.iterdir()) == ["flows.yml", "report.html"]


def test_a_project_that_does_not_compile(tmp_path):
    result = flowc("verify", write_project(tmp_path, GAP.replace("collect: age", "collect: agee")))
    assert (result.returncode, "agee" in result.stderr) == (1, True)


def test_the_exit_status_of_an_unsettled_invariant(tmp_path):
    rule = "invariants: {square: {before: utter_hi, require: '{{ slots.n ** 2 }} >= 0'}}"
    folder = write_project(tmp_path, project("[{collect: n}, {action: utter_hi}]", {"n": "float"}, rule))
    result = flowc("verify", folder, "--conversations", 0, "--format", "json")
    [verdict] = json.loads(result.stdout)["invariants"]
    assert (result.returncode, verdict["name"], verdict["verdict"], verdict["assumptions"]) == (
        1,
        "square",
        "unsettled",
        [],
    )
    assert flowc("verify", folder, "--conversations", 0, "--allow-unsettled").returncode == 0
