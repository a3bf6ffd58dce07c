"""`flowc compile` and `flowc diagram`."""

import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from flowc.cli.main import flowc
from tests.support import EXAMPLES, write_project

BANK = EXAMPLES / "bank"
BROKEN = "flows: {pay: {description: x, steps: [{call: lost}]}}"


def run(*arguments):
    return CliRunner().invoke(flowc, list(map(str, arguments)), catch_exceptions=False)


def test_compile_writes_the_machine_and_every_diagram(tmp_path):
    result = run("compile", BANK, "-o", tmp_path / "new" / "folder")
    assert (result.exit_code, result.stderr) == (0, "")
    written = {path.name for path in (tmp_path / "new" / "folder").iterdir()}
    assert {"machine.json", "index.html", "overview.svg", "transfer_money.svg"} <= written
    assert not any(name.startswith("pattern_") for name in written)


def test_a_project_with_errors_is_drawn_but_gets_no_machine(tmp_path):
    result = run("compile", write_project(tmp_path / "project", BROKEN), "-o", tmp_path / "out")
    assert result.exit_code == 1
    assert "`lost`" in result.stdout
    assert {path.name for path in (tmp_path / "out").iterdir()} == {"index.html", "overview.svg", "pay.svg"}


def test_a_project_that_cannot_be_read_still_gets_a_page_of_findings(tmp_path):
    assert run("compile", write_project(tmp_path / "project", "flows: ["), "-o", tmp_path / "out").exit_code == 1
    assert "flows.yml:" in (tmp_path / "out" / "index.html").read_text(encoding="utf-8")


def test_names_in_any_script_are_written_under_an_ascii_locale(tmp_path):
    project = write_project(tmp_path / "project", "flows: {注文: {description: x, steps: [{action: utter_a}]}}")
    ascii_locale = os.environ | {"LC_ALL": "POSIX", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    subprocess.run(
        [sys.executable, "-m", "flowc.cli", "compile", project, "-o", tmp_path], env=ascii_locale, check=True
    )
    assert (tmp_path / "注文.svg").exists()


def test_diagram_keeps_errors_out_of_the_picture_on_stdout(tmp_path):
    result = run("diagram", write_project(tmp_path, BROKEN), "pay", "--format", "dot")
    assert result.exit_code == 1
    assert result.stdout.startswith("digraph")
    assert "`lost`" in result.stderr


def test_the_format_follows_the_suffix(tmp_path):
    assert run("diagram", BANK, "pattern_completed", "-o", tmp_path / "a.PDF").exit_code == 0
    assert (tmp_path / "a.PDF").read_bytes().startswith(b"%PDF")


def test_a_folder_gets_every_flow(tmp_path):
    assert run("diagram", BANK, "--format", "mermaid", "-o", tmp_path).exit_code == 0
    assert {"overview.mmd", "sign_in.mmd"} <= {path.name for path in tmp_path.iterdir()}


def test_an_unknown_flow_is_a_wrong_call():
    result = run("diagram", BANK, "transfer_mony")
    assert result.exit_code == 2
    assert "did you mean `transfer_money`?" in result.stderr


@pytest.mark.parametrize("command", ["compile", "diagram"])
def test_a_place_that_cannot_be_written_is_named(tmp_path, command):
    (tmp_path / "file").touch()
    result = run(command, BANK, "-o", tmp_path / "file" / "out.svg")
    assert result.exit_code == 2
    assert "cannot write" in result.stderr


def test_a_description_is_not_taken_for_the_encoding(tmp_path):
    write_project(tmp_path, "flows: {f: {description: Set charset=, steps: [noop: true]}}")
    assert "charset=" in run("diagram", tmp_path).stdout
