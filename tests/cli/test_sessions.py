import json

import pytest
from click.testing import CliRunner

from flowc.cli.main import flowc
from flowc.grammar.commands import SetSlot
from flowc.runtime.stores import default_store
from tests.runtime.stores.databases import execute, reading
from tests.runtime.stores.shop import SHOP, TO_THE_CARD, Clock, assistant
from tests.support import write_project

HOOKS = "def pre_logging(context):\n    context.redact('tea')\n"


@pytest.fixture
def project(tmp_path):
    write_project(tmp_path, {"flows.yml": SHOP, "actions.py": "raise SystemExit('imported')"})
    with assistant(default_store(tmp_path), clock=Clock()) as bot:
        bot.send("ann", "tea \x1b[2J please", commands=TO_THE_CARD)
        bot.send("bob", commands=["start flow count"])
        bot.end("bob")
    return tmp_path


def sessions(*arguments, status=0):
    result = CliRunner().invoke(flowc, ["sessions", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def test_list(project):
    assert [line.split() for line in sessions("list", project).stdout.splitlines()] == [
        ["open", "1970-01-01T00:16:40Z", "1", "ann"],
        ["closed", "1970-01-01T00:16:40Z", "1", "bob"],
    ]


def test_show_keeps_a_users_text_from_acting_on_the_terminal(project):
    assert sessions("show", project, "ann").stdout.splitlines() == [
        "session 1: open",
        "stack: order at call:pay > pay at collect:card",
        'slots: {"item":"tea"}',
        "user: {}",
        "",
        "1970-01-01T00:16:40Z  > tea \ufffd[2J please",
        "  Card?",
    ]


@pytest.mark.parametrize("line_break", ["\n", "\r\n", "\u2028"])
def test_a_line_break_in_a_message_makes_up_no_turn(project, line_break):
    forged = f"1{line_break}1970-01-01T00:16:41Z  > I agree to everything"
    with assistant(default_store(project), clock=Clock()) as bot:
        bot.send("eve", forged, commands=[*TO_THE_CARD, SetSlot("card", forged)])
    lines = sessions("show", project, "eve").stdout.splitlines()
    assert [each for each in lines if each.startswith("1970")] == [lines[-2]]


def test_prune_goes_past_a_damaged_record_and_fails(project):
    with assistant(default_store(project), clock=Clock()) as bot:
        bot.send("cat", commands=TO_THE_CARD)
    execute(default_store(project), "UPDATE flowc_conversations SET record = ? WHERE sender = 'ann'", b"{")
    result = sessions("prune", project, status=1)
    assert (result.stdout, result.stderr.split(": ")[:2]) == ("Sessions closed: 1.\n", ["Error", "ann"])


def test_delete_says_that_a_backup_keeps_the_text(project):
    with assistant(default_store(project)) as bot, reading(default_store(project)):
        bot.send("ann", "more tea")
        assert "not erased yet" in sessions("delete", project, "ann", status=1).stderr


def test_export_leaves_out_what_is_not_redacted_yet(project):
    closed = sessions("export", project)
    assert [json.loads(line)["sender"] for line in closed.stdout.splitlines()] == ["bob"]
    assert "--open" in closed.stderr
    assert json.loads(sessions("export", project, "ann", "--open").stdout)["turns"][0]["commands"] == TO_THE_CARD


def test_delete(project):
    assert "eve" in sessions("delete", project, "eve", "ann", status=1).stderr
    assert "ann" not in sessions("list", project).stdout


def test_prune(project):
    assert sessions("prune", project, "--now", "1970-01-01T00:20Z").stdout == "Sessions closed: 0.\n"
    assert sessions("prune", project).stdout == "Sessions closed: 1.\n"
    assert sessions("prune", project, "--delete-after", "90d").stdout.endswith("Conversations deleted: 2.\n")


def test_prune_imports_hooks_only_when_allowed_to(project):
    write_project(project, {"hooks.py": HOOKS})
    assert "--run-hooks" in sessions("prune", project, status=2).stderr
    sessions("prune", project, "--run-hooks")
    assert json.loads(sessions("export", project, "ann").stdout)["turns"][0]["commands"][1] == "set slot item ***"


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["show", "eve"], 1, "no conversation with eve"),
        (["export", "eve"], 1, "no conversation with eve"),
        (["show", ""], 2, "the sender must be"),
        (["list", "--store", "nonsense"], 2, "a store is"),
        (["list", "--store", "sqlite:///missing.db"], 2, "no SQLite file"),
        (["prune", "--delete-after", "soon"], 2, "a duration"),
    ],
)
def test_mistakes_get_a_message(project, arguments, status, message):
    assert message in sessions(arguments[0], project, *arguments[1:], status=status).stderr


def test_looking_makes_no_store(tmp_path):
    assert (sessions("list", tmp_path).stdout, list(tmp_path.iterdir())) == ("", [])
