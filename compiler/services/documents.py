"""Finds the documents that a project answers questions from."""

import os
from pathlib import Path

from msgspec import Struct

from flowc.compiler.model import Action, Program, Span
from flowc.compiler.model.builtins import SEARCH_ACTION
from flowc.compiler.services.files import SETTINGS, Configuration
from flowc.compiler.yaml.nodes import Pairs, Scalar

SUFFIXES = (".txt", ".md", ".markdown")

_DEFAULT_FOLDER = "docs"


class Documents(Struct, frozen=True):
    """`name` is the folder as it is written at `span`. `store` is a vector store that flowc does not contact."""

    name: str
    span: Span
    folder: Path
    files: list[Path]
    store: Scalar | None = None


def search_policy(files: Configuration) -> Pairs | None:
    return next(files.components("policies", "EnterpriseSearchPolicy"), None)


def search_step(program: Program) -> Span | None:
    """Where the project asks for the built-in search, if it does."""
    if SEARCH_ACTION in program.actions:
        return None
    states = (state for flow in program.flows.values() for state in flow.states.values())
    return next((each.span for each in states if each.step == Action(SEARCH_ACTION)), None)


def find_documents(files: Configuration, program: Program) -> Documents | None:
    """None unless a step searches: `docs` may well be for developers, and not for users to read."""
    if (span := search_step(program)) is None:
        return None
    policy = search_policy(files)
    settings = policy.values.get("vector_store") if policy else None
    source, kind = (settings.values.get(key) if isinstance(settings, Pairs) else None for key in ("source", "type"))
    name = _DEFAULT_FOLDER
    if program.settings.documents:
        name, span, kind = program.settings.documents, SETTINGS, None
    elif isinstance(source, Scalar) and not source.is_null:
        name, span = files.expanded(source), source.span
    store = kind if isinstance(kind, Scalar) and kind.text.lower() != "faiss" else None
    folder = files.inside(name) if name else None
    return Documents(name, span, folder or files.root, _files_in(folder, files) if folder else [], store)


def _files_in(folder: Path, files: Configuration) -> list[Path]:
    """At any depth, less hidden ones and links that lead out of the project."""
    found = [folder] if folder.is_file() else []
    for parent, subfolders, names in os.walk(folder):
        subfolders[:] = sorted(name for name in subfolders if name[0] != ".")
        found += (Path(parent, name) for name in sorted(names) if name[0] != "." and name.lower().endswith(SUFFIXES))
    return [path for path in found if not path.is_symlink() or files.inside(str(path))]
