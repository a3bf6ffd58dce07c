"""Runs the examples in the README and the manual, and follows their links.

A fence marked `file=PATH` is written to a scratch folder that holds a copy of `flows/`. One marked `run` is run there:
Python as a script, and a console session line by line, where what is shown must appear in the output, in order.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import EXAMPLES, ROOT, write_project

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"^```(\w+) *([^\n]*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
ENVIRONMENT = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}", "COLUMNS": "120"}


def run(command, folder):
    return subprocess.run(
        ["bash", "-c", command],
        cwd=folder,
        env=ENVIRONMENT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=120,
    )


def run_session(session, folder):
    for part in re.split(r"^\$ ", session.replace("\\\n", " "), flags=re.MULTILINE)[1:]:
        command, *shown = part.splitlines()
        result = run(command, folder)
        assert shown or result.returncode == 0, f"$ {command}\n{result.stdout}"
        position = 0
        for piece in (piece.strip() for line in shown for piece in line.split("...")):
            position = result.stdout.find(piece, position)
            assert position >= 0, f"{piece!r} is not in the output of\n$ {command}\n{result.stdout}"
            position += len(piece)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if " run\n" in page.read_text(encoding="utf-8")], ids=lambda page: page.name
)
def test_the_examples_do_what_the_page_says(page, tmp_path):
    shutil.copytree(EXAMPLES, tmp_path / "flows", ignore=shutil.ignore_patterns(".flowc"))
    for language, mark, body in FENCE.findall(page.read_text(encoding="utf-8")):
        if mark.startswith("file="):
            write_project(tmp_path, {mark.removeprefix("file="): body})
        elif (language, mark) == ("python", "run"):
            write_project(tmp_path, {"example.py": body})
            run_session("$ python example.py", tmp_path)
        elif (language, mark) == ("console", "run"):
            run_session(body, tmp_path)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", page.read_text(encoding="utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", FENCE.sub("", page.read_text(encoding="utf-8")))
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose)
    targets = [(page.parent / (file or page.name), anchor) for file, anchor in links]
    assert [
        (file, anchor) for file, anchor in targets if not file.exists() or (anchor and anchor not in anchors(file))
    ] == []


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []
