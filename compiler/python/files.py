"""Which files hold a project's Python. The runtime imports the same ones that the compiler reads."""

import importlib.util
from collections.abc import Iterable, Iterator
from pathlib import Path


def has_module(root: str, name: str) -> bool:
    """Whether the top of a dotted name is in the project. As in Python, a bare folder yields to an installed module."""
    top = name.partition(".")[0]
    path = Path(root, top)
    if not top.isidentifier():
        return False
    if path.with_suffix(".py").is_file() or (path / "__init__.py").is_file():
        return True
    return path.is_dir() and not _is_installed(top, path)


def submodules(folders: Iterable[str | Path]) -> Iterator[str]:
    """The names of what a package holds, apart from tests."""
    for path in sorted(each for folder in folders for each in Path(folder).iterdir()):
        is_code = path.suffix == ".py" or (path.is_dir() and not path.is_symlink() and any(path.rglob("*.py")))
        is_test = path.stem in ("tests", "conftest") or path.stem.startswith("test_")
        if is_code and not is_test and "." not in path.stem and not path.stem.startswith("__"):
            yield path.stem


def _is_installed(name: str, own_folder: Path) -> bool:
    spec = importlib.util.find_spec(name)
    if spec is None:
        return False
    return spec.origin is not None or not any(map(own_folder.samefile, spec.submodule_search_locations or ()))
