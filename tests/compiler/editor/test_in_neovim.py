"""The language server, through a real editor."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from flowc.compiler import check_project
from tests.compiler.editor.shop import FILES
from tests.support import write_project


@pytest.mark.skipif(not (shutil.which("nvim") or os.environ.get("FLOWC_REQUIRE_SERVICES")), reason="needs Neovim")
def test_an_editing_session(tmp_path):
    project = tmp_path / "café shop"
    write_project(project, FILES)
    homes = {f"XDG_{name}_HOME": str(tmp_path) for name in ("CACHE", "DATA", "STATE")}
    environment = os.environ | homes | {"FLOWC": str(Path(sys.executable).with_name("flowc")), "LC_ALL": "C.UTF-8"}
    command = ["nvim", "--headless", "--clean", "-n", "-c", f"luafile {Path(__file__).with_name('client.lua')}"]
    subprocess.run(command, cwd=project, env=environment, stdin=subprocess.DEVNULL, timeout=200, check=True)
    seen = json.loads((project / "seen.json").read_text(encoding="utf-8"))

    assert seen.get("failure") is None
    assert seen["finding"] == ["missing-flow", 15, 15]
    assert seen["definition"] == ["actions.py:1", "domain.yml:6"]
    assert seen["hover"] == "slot size: categorical\nOne of small, large"
    assert seen["completion"] == "size"
    assert {"actions.py:1", "flows.yml:5", "flows.yml:7", "domain.yml:10", "order.yml:5"} <= set(seen["references"])
    assert "☕😀 One {cup}, {size_note}. What a size!" in (project / "domain.yml").read_text(encoding="utf-8")
    assert check_project(project).diagnostics == []
