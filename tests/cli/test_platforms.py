"""The commands on a platform that has no wheels of pygraphviz, z3-solver or text2num."""

import subprocess
import sys

import pytest

from tests.support import EXAMPLES

WITHOUT_THEM = """
import sys
sys.modules.update(dict.fromkeys(["pygraphviz", "z3", "text_to_num"]))
import flowc.runtime.generation.rephrasing, flowc.runtime.server.launch
from flowc.cli.main import main
main()
"""


@pytest.mark.parametrize(
    ("command", "status", "said"),
    [
        ("check", 0, ""),
        ("chat", 0, "How many cups"),
        ("test", 0, "PASSED"),
        ("diagram", 1, "Error: drawing needs pygraphviz, which is not installed"),
        ("verify", 1, "which is not installed"),
    ],
)
def test_a_command_works_or_names_what_it_lacks(command, status, said):
    arguments = [sys.executable, "-c", WITHOUT_THEM, command, EXAMPLES / "starter"]
    result = subprocess.run(arguments, input="order a coffee\nlarge\n", capture_output=True, text=True)
    assert result.returncode == status, result.stderr
    assert said in result.stdout + result.stderr
