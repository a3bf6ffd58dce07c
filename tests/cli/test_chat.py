import json
import shutil

import pytest

from tests.support import EXAMPLES, flowc, write_project

BANK = EXAMPLES / "bank"


def test_a_piped_conversation_with_answers_buttons_and_a_payload():
    result = flowc("chat", BANK, stdin="\ufeffsay hello\r\nZoë\r\n\r\nLee\r\n18\r\n/SetSlots(account_type=savings)")
    assert result.returncode == 0
    assert "  [1] Checking  [2] Savings\nYour savings account is open, Zoë Lee." in result.stdout


def test_a_minor_is_turned_away():
    assert "must be 18 or over" in flowc("chat", BANK, stdin="say hello\nAnn\nLee\n17\n").stdout


def test_json_gives_one_line_for_each_line():
    lines = ['{"commands": ["start flow collect_personal_details"]}', "oops", '{"commands": ["fly"]}', '{"text": "Bo"}']
    result = flowc("chat", BANK, "--json", stdin="\n".join(lines))
    first, malformed, unknown, last = map(json.loads, result.stdout.splitlines())
    assert first["messages"] == [{"text": "What is your first name?", "name": "utter_ask_first_name"}]
    assert "malformed" in malformed["error"]
    assert "not a command" in unknown["error"]
    assert (last["slots"]["first_name"], last["user"]) == ("Bo", {})
    assert last["stack"] == [{"flow": "collect_personal_details", "step": "collect:last_name"}]
    assert result.returncode == 1


def test_what_an_action_prints_stays_out_of_the_json(tmp_path):
    files = {
        "flows.yml": "flows: {f: {description: d, steps: [action: go]}}",
        "actions.py": "print('loading')\ndef go():\n    print('going')\n    raise OSError('no route')",
    }
    result = flowc("chat", write_project(tmp_path, files), "--json", stdin='{"text": "f"}')
    assert json.loads(result.stdout)["messages"][0]["name"] == "utter_internal_error_rasa"
    assert all(text in result.stderr for text in ("loading", "going", "no route", "flows.yml:1"))


def test_only_a_named_user_is_remembered(tmp_path):
    project = shutil.copytree(BANK, tmp_path / "my bänk", ignore=shutil.ignore_patterns(".flowc"))
    flowc("chat", project, stdin="say hello\n")
    assert not (project / ".flowc").exists()
    flowc("chat", project, "--user", "ann", "--now", "2030-01-01T10:00", stdin="say hello\n")
    assert "last name, Ann" in flowc("chat", project, "--user", "ann", "--now", "2030-01-01T10:05", stdin="Ann").stdout
    assert "Welcome back" in flowc("chat", project, "--user", "ann", "--now", "2030-01-02", stdin="Lee").stdout


def test_a_users_text_cannot_drive_the_terminal():
    assert "\x1b" not in flowc("chat", BANK, stdin="say hello\n/SetSlots(first_name=\x1b]0;x\x07)\n").stdout


@pytest.mark.parametrize("arguments", [["nowhere"], [BANK, "--store", "ftp://x"], [BANK, "--now", "soon"]])
def test_a_wrong_call_exits_2(arguments):
    assert flowc("chat", *arguments).returncode == 2


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ("flows: {f: {description: d, steps: [{noop: true, next: gone}]}}", "flows.yml:1"),
        ({"flows.yml": "flows: {f: {description: d, steps: [action: go]}}", "actions.py": "1 / 0"}, "actions.py:1"),
    ],
)
def test_a_broken_project_is_refused_with_its_line(tmp_path, files, cause):
    result = flowc("chat", write_project(tmp_path, files), stdin="f")
    assert result.returncode == 1
    assert cause in result.stderr
