import sys

import pytest

from flowc.compiler import CompileError
from flowc.compiler.python.files import has_module
from flowc.runtime.project_code import import_module
from tests.support import write_project


def project(folder, name):
    files = {
        "actions/__init__.py": "",
        "actions/db.py": f"NAME = {name!r}",
        "helpers.py": "import actions.db\nNAME = actions.db.NAME",
        "actions/main.py": """
            from . import db

            def names():
                import helpers
                from actions.db import NAME
                return db.NAME, helpers.NAME, NAME
        """,
    }
    return str(write_project(folder / name, files))


def test_two_projects_each_import_their_own_modules_even_late(tmp_path):
    path = sys.path.copy()
    first, second = (import_module(project(tmp_path, name), "actions.main") for name in ("é one", "two"))
    assert (first.names(), second.names()) == (("é one",) * 3, ("two",) * 3)
    assert sys.path == path
    assert not {"actions", "helpers"} & sys.modules.keys()


def test_a_module_is_imported_once(tmp_path):
    root = project(tmp_path, "one")
    assert import_module(root, "actions.main").db is import_module(root + "/.", "actions.db")


def test_a_bare_folder_does_not_hide_an_installed_module(tmp_path):
    root = str(write_project(tmp_path, {"json/data.txt": "", "main.py": "import json\nTEXT = json.dumps(1)"}))
    assert not has_module(root, "json")
    assert import_module(root, "main").TEXT == "1"
    assert import_module(root, "json") is sys.modules["json"]


@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("#\nimport not_installed", "main.py:2.*No module named 'not_installed'"),
        ("import other", "other.py:3.*ZeroDivisionError"),
        ("from other2 import missing", "main.py:1.*from 'other2'"),
        ("raise SystemExit", "main.py:1.*SystemExit"),
    ],
)
def test_a_failed_import_names_the_projects_line(tmp_path, code, error):
    write_project(tmp_path, {"main.py": code, "other.py": "#\n#\n1 / 0", "other2.py": ""})
    with pytest.raises(CompileError, match=error):
        import_module(str(tmp_path), "main")
