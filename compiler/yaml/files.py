"""Finds a project's YAML files and loads them under their names in the project."""

import os
from collections.abc import Iterator
from pathlib import Path

from flowc.compiler.diagnostics import Report
from flowc.compiler.yaml.loader import load_file
from flowc.compiler.yaml.nodes import Node

_FOREIGN_FOLDERS = frozenset({"node_modules", "site-packages", "__pycache__"})


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yml", ".yaml") and not path.name.startswith(".")


def yaml_files(
    path: Path, skip: frozenset[str] = frozenset(), skip_at_top: frozenset[str] = frozenset()
) -> Iterator[Path]:
    """`path` if it is a file, else the YAML files below it in a fixed order. Links are followed once.

    A broken link and a folder that may not be listed are among them, so that loading them reports it.
    """
    if path.is_file() or (path.is_symlink() and not path.exists()):
        return iter([path])
    return (each for each in files_below(path, skip, skip_at_top) if is_yaml(each) or each.is_dir())


def files_below(path: Path, skip: frozenset[str], skip_at_top: frozenset[str] = frozenset()) -> Iterator[Path]:
    """And then the folders that may not be listed."""
    seen: set[str] = set()
    errors: list[OSError] = []
    for folder, subfolders, names in os.walk(path, onerror=errors.append, followlinks=True):
        real = os.path.realpath(folder)
        if real in seen or "pyvenv.cfg" in names:
            subfolders.clear()
            continue
        skipped = _FOREIGN_FOLDERS | skip if seen else _FOREIGN_FOLDERS | skip | skip_at_top
        seen.add(real)
        subfolders[:] = sorted(name for name in subfolders if name[0] != "." and name not in skipped)
        yield from (Path(folder, name) for name in sorted(names))
    yield from (Path(each.filename) for each in errors if isinstance(each, PermissionError))


def yaml_named(folder: Path, stem: str) -> Path | None:
    """`stem.yml` or `stem.yaml` in `folder`, in any letter case."""
    found = folder.glob(f"{stem}.[yY]*")
    return min((path for path in found if is_yaml(path) and path.stem == stem), default=None)


def name_in(root: Path, path: Path) -> str:
    return as_text(os.path.relpath(path, root).replace(os.sep, "/"))


def as_text(name: str) -> str:
    """A file's name without the surrogates that stand for bytes the locale lacks, which JSON cannot hold."""
    return os.fsencode(name).decode(errors="replace")


def load_in(root: Path, path: Path, report: Report) -> list[Node]:
    return load_file(path, name_in(root, path), report)


def configuration_file(root: Path, stem: str) -> Path | None:
    """Such as `endpoints.yml`, which Rasa's projects keep at their top or in `config/`."""
    return yaml_named(root, stem) or yaml_named(root / "config", stem)
