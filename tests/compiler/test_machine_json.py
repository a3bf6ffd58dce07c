import json
import os
import shutil
import subprocess
import sys

import pytest

from flowc.compiler import compile_project
from flowc.compiler.machine_json import VERSION, from_machine_json, to_machine_json
from flowc.runtime import Assistant
from tests.support import EXAMPLES


@pytest.mark.parametrize("name", ["bank", "orders", "trip"])
def test_a_program_comes_back_as_it_was(name):
    program = compile_project(EXAMPLES / name)
    assert from_machine_json(to_machine_json(program), EXAMPLES / name) == program


def test_it_runs_without_the_yaml(tmp_path):
    program = from_machine_json(to_machine_json(compile_project(EXAMPLES / "bank")), tmp_path)
    reply = Assistant(program).send("ann", commands=["start flow transfer_money"])
    assert reply.texts == ["Let's sign you in. What is your email address?"]


@pytest.mark.parametrize("name", ["bank", "orders"])
def test_the_bytes_are_the_same_from_any_folder_and_process(tmp_path, name):
    copy = shutil.copytree(EXAMPLES / name, tmp_path / "another name")
    command = [sys.executable, "-m", "flowc.cli", "compile", ".", "-o", tmp_path / "out"]
    subprocess.run(command, cwd=copy, env=os.environ | {"PYTHONHASHSEED": "7"}, check=True)
    assert (tmp_path / "out" / "machine.json").read_bytes() == to_machine_json(compile_project(EXAMPLES / name))


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        (json.dumps({"format": "flowc-machine", "version": VERSION + 1}), f"version {VERSION + 1}"),
        (json.dumps({"format": "flowc-machine", "version": VERSION, "flows": {"a": 1}}), r"\$\.flows"),
        ("[]", "not a machine.json"),
        ("{", "not a machine.json"),
    ],
)
def test_another_document_is_refused_with_the_cause(document, cause):
    with pytest.raises(ValueError, match=cause):
        from_machine_json(document.encode())
