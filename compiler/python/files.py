"""Which files hold a project's Python. The runtime imports the same ones that the compiler reads."""

import importlib.util
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

_TEST_LIBRARY = re.compile(rb"^(import|from) (pytest|unittest)\b", re.MULTILINE)
_DEFINES_ACTION = re.compile(rb"\bdef (name|action_\w+|validate_\w+)\(")


def has_module(root: str, name: str) -> bool:
    """Whether the top of a dotted name is in the project. As in Python, a bare folder yields to an installed module."""
    top = name.partition(".")[0]
    path = Path(root, top)
    if not top.isidentifier():
        return False
    if path.with_suffix(".py").is_file() or (path / "__init__.py").is_file():
        return True
    return path.is_dir() and not _is_installed(top, path)


def is_missing(root: str, name: str) -> bool:
    """Whether importing it is sure to fail here. Nothing is run, so an installed package is not looked into."""
    path, top = Path(root, *name.split(".")), name.partition(".")[0]
    if has_module(root, name):
        return not (path.is_dir() or path.with_suffix(".py").is_file())
    return not (top.isidentifier() and (top in sys.modules or importlib.util.find_spec(top)))


def submodules(folders: Iterable[str | Path]) -> Iterator[str]:
    """The names of what a package holds, apart from tests."""
    for path in sorted(each for folder in folders for each in Path(folder).iterdir()):
        is_code = path.suffix == ".py" or (path.is_dir() and not path.is_symlink() and any(path.rglob("*.py")))
        if is_code and not _is_test(path) and "." not in path.stem and not path.stem.startswith("__"):
            yield path.stem


def _is_test(path: Path) -> bool:
    """`test_drive.py` may well hold an action."""
    if not path.stem.startswith("test_"):
        return path.stem in ("tests", "conftest")
    files = path.rglob("*.py") if path.is_dir() else [path]
    source = b"\n".join(each.read_bytes() for each in files if each.is_file())
    if _TEST_LIBRARY.search(source):
        return True
    return not (_DEFINES_ACTION.search(source) or (b"rasa_sdk" in source and b"def test_" not in source))


def _is_installed(name: str, own_folder: Path) -> bool:
    spec = importlib.util.find_spec(name)
    if spec is None:
        return False
    return spec.origin is not None or not any(map(own_folder.samefile, spec.submodule_search_locations or ()))
