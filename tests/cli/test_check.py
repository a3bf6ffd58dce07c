import json
import os
import shlex
import signal
import subprocess
import sys

import pytest
import yaml
from click.testing import CliRunner

from flowc.cli.main import flowc
from tests.support import ROOT, write_project

WARNED = """
responses: {utter_a: [{text: A.}]}
flows:
  main:
    description: Main.
    steps:
      - {action: utter_a, next: END}
      # above
      - action: utter_a  # beside
"""
FAILED = WARNED.replace("{action: utter_a", "{action: utter_b")


@pytest.fixture
def check(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(text, *options, **keywords):
        write_project(tmp_path / "bot", {"data/flows.yml": text})
        return CliRunner().invoke(flowc, ["check", "bot", *options], **keywords)

    return run


def test_exit_status(check):
    runs = (check(WARNED), check(WARNED, "--strict"), check(FAILED), check(WARNED, "--format", "xml"))
    assert [each.exit_code for each in runs] == [0, 1, 1, 2]


def test_text_is_coloured_only_on_a_terminal(check):
    plain = check(FAILED).stdout
    assert " --> bot/data/flows.yml:6:18\n" in plain
    assert plain.endswith("\n\n1 error, 1 warning\n")
    assert "\x1b" not in plain
    assert "\x1b[" in check(FAILED, color=True).stdout


def test_json(check):
    assert json.loads(check(FAILED, "--format", "json").stdout)["diagnostics"][0] == {
        "code": "undeclared-response",
        "severity": "error",
        "message": "there is no response `utter_b`",
        "file": "data/flows.yml",
        "line": 6,
        "column": 18,
        "hint": "did you mean `utter_a`?",
    }


def test_github(check):
    assert check(WARNED, "--format", "github").stdout.startswith("::warning file=bot/data/flows.yml,line=8,col=17,")


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (WARNED, ["--ignore", "no-else,unreachable-step"]),
        (WARNED + "settings: {ignore: [unreachable-step]}", []),
        (WARNED.replace("above", "flowc: ignore no-else, unreachable-step"), []),
        (WARNED.replace("beside", "flowc: ignore unreachable-step because it is next week's"), []),
    ],
)
def test_silencing(check, text, options):
    assert check(text, "--strict", *options).stdout == "No problems found.\n"


def test_silencing_reaches_no_further_than_it_says(check):
    elsewhere = WARNED.replace("END}", "END}  # flowc: ignore unreachable-step")
    for text in (elsewhere, WARNED.replace("beside", "flowc: ignore no-else")):
        assert "1 warning" in check(text).stdout
    commented = FAILED.replace("END}", "END}  # flowc: ignore undeclared-response")
    assert check(commented, "--ignore", "undeclared-response").exit_code == 1


def test_watch_checks_again_on_a_save_and_stops_at_ctrl_c(tmp_path):
    write_project(tmp_path, FAILED)
    command = [sys.executable, "-m", "flowc.cli", "check", tmp_path, "--watch", "--format=github"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert "Watching" in process.stderr.readline()
            (tmp_path / "new").write_text(WARNED)
            (tmp_path / "new").replace(tmp_path / "flows.yml")
            assert "Watching" in process.stderr.readline()
            process.send_signal(signal.SIGINT)
            output, _ = process.communicate(timeout=30)
        finally:
            process.kill()
    assert [line.split()[0] for line in output.splitlines()] == ["::error", "::warning", "::warning"]
    assert process.returncode == 0


def test_an_ascii_locale(tmp_path):
    write_project(tmp_path / "é", {"größe.yml": FAILED.replace("utter_b", "utter_é")})
    environment = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "flowc.cli", "check", tmp_path / "é", "--format=json"]
    first = json.loads(subprocess.run(command, env=environment, capture_output=True).stdout)["diagnostics"][0]
    assert (first["file"], first["message"]) == ("größe.yml", "there is no response `utter_é`")


def test_the_pre_commit_hook(tmp_path, monkeypatch):
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    monkeypatch.chdir(write_project(tmp_path, FAILED))
    assert not hook["pass_filenames"]
    assert "1 error" in CliRunner().invoke(flowc, [*shlex.split(hook["entry"])[1:], *hook["args"]]).stdout


def test_shell_completion():
    environment = {"_FLOWC_COMPLETE": "bash_complete", "COMP_WORDS": "flowc check --format g", "COMP_CWORD": "3"}
    assert CliRunner().invoke(flowc, env=environment, prog_name="flowc").stdout == "plain,github\n"


@pytest.mark.parametrize("closed", ["data/more", "actions"])
def test_a_folder_that_may_not_be_read_is_an_error(tmp_path, closed):
    flows = "flows: {f: {description: F., steps: [action: action_a]}}"
    write_project(tmp_path, {"data/flows.yml": flows, "domain.yml": "actions: [action_a]"})
    (tmp_path / closed).mkdir(mode=0)
    as_a_user = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if os.geteuid() == 0 else []
    result = subprocess.run([*as_a_user, sys.executable, "-m", "flowc.cli", "check", tmp_path], capture_output=True)
    (tmp_path / closed).rmdir()
    assert result.returncode == 1
    assert b"error[unreadable-file]: cannot read this file: Permission denied" in result.stdout
    assert closed.encode() in result.stdout


def test_the_project_is_the_current_folder_unless_it_is_named(tmp_path, monkeypatch):
    monkeypatch.chdir(write_project(tmp_path, {"flows.yml": WARNED}))
    result = CliRunner().invoke(flowc, ["check", "--strict"])
    assert (result.exit_code, "flows.yml:" in result.output) == (1, True)
