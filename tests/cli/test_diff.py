import json

from click.testing import CliRunner

from flowc.cli.main import flowc
from tests.runtime.stores.shop import SHOP
from tests.support import write_project


def diff(folder, new, *options):
    projects = write_project(folder / "old", SHOP), write_project(folder / "new", new)
    return CliRunner().invoke(flowc, ["diff", *map(str, projects), *options], catch_exceptions=False)


def test_each_question_of_a_changed_flow_gets_a_line(tmp_path):
    result = diff(tmp_path, SHOP.replace("- collect: item", "- collect: address"))
    assert result.exit_code == 1
    assert result.stdout.splitlines()[:2] == [
        "flows.yml:5: order > collect:item: starts over (pattern_code_change): the step `collect:item` is gone",
        "flows.yml:12: order > call:pay > collect:card: carries on, and is first asked for address",
    ]


def test_json(tmp_path):
    result = diff(
        tmp_path,
        SHOP.replace("- collect: receipt", "- collect: receipt\n          - collect: item"),
        "--format",
        "json",
    )
    assert result.exit_code == 0
    assert json.loads(result.stdout)["questions"][0] == {
        "flow": "order",
        "step": ["collect:item"],
        "file": "flows.yml",
        "line": 5,
        "outcomes": [{"kind": "carries_on"}],
    }


def test_new_wording_affects_nobody(tmp_path):
    result = diff(tmp_path, SHOP.replace("Card?", "Which card?"))
    lines = result.stdout.splitlines()
    assert (result.exit_code, lines[0]) == (0, "No question is affected: every paused user carries on.")
    assert lines[-2:] == ["-    bot  Card?", "+    bot  Which card?"]


def test_a_broken_project_shows_its_errors(tmp_path):
    result = diff(tmp_path, SHOP.replace("call: pay", "call: pai"))
    assert (result.exit_code, result.stdout) == (1, "") and "pai" in result.stderr
