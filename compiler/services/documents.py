"""Finds the documents that a project answers questions from."""

import json
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct

from flowc.compiler.diagnostics import Report
from flowc.compiler.model import Action, Program, Span
from flowc.compiler.model.builtins import SEARCH_ACTION
from flowc.compiler.services.files import SETTINGS, Configuration
from flowc.compiler.yaml.files import name_in
from flowc.compiler.yaml.nodes import Pairs, Scalar, is_null
from flowc.compiler.yaml.places import read_file

SUFFIXES = (".txt", ".md", ".markdown")
MAX_DOCUMENTS_BYTES = 50_000_000

_DEFAULT_FOLDER = "docs"
_UNREAD = (".pdf", ".doc", ".docx", ".html", ".htm", ".rtf", ".odt", ".rst", ".csv")


class Documents(Struct, frozen=True):
    """`name` is the folder as it is written at `span`. `unread` are its files of other kinds, such as PDF.

    `store` is a vector store that flowc does not contact.
    """

    name: str
    span: Span
    folder: Path
    files: list[Path]
    unread: list[Path]
    store: Scalar | None = None


def search_policy(files: Configuration) -> Pairs | None:
    return next(files.components("policies", "EnterpriseSearchPolicy"), None)


def search_step(program: Program) -> Span | None:
    """Where the project asks for the built-in search, if it does."""
    if SEARCH_ACTION in program.actions:
        return None
    states = (state for flow in program.flows.values() for state in flow.states.values())
    search = Action(SEARCH_ACTION)
    return next((each.span for each in states if each.step == search), None)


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
    elif isinstance(source, Scalar) and not is_null(source):
        name, span = files.expanded(source), source.span
    store = kind if isinstance(kind, Scalar) and kind.text.lower() != "faiss" else None
    folder = files.inside(name) if name else None
    found = _files_in(folder, files) if folder else []
    texts, unread = ([each for each in found if each.name.lower().endswith(kinds)] for kinds in (SUFFIXES, _UNREAD))
    return Documents(name, span, folder or files.root, texts, unread, store)


def read_documents(root: Path, folder: Path, paths: Iterable[Path], report: Report) -> Iterator[tuple[str, str]]:
    """Each one's name in the folder, and its text. One that cannot be used is left out, with a warning."""
    left = MAX_DOCUMENTS_BYTES
    for path in paths:
        try:
            content = read_file(path)
            text = content.decode(json.detect_encoding(content))
        except (OSError, UnicodeError) as error:
            reason = error.strerror if isinstance(error, OSError) else "it is not UTF-8 or UTF-16 text"
            report.warning("unreadable-file", f"this document is not searched: {reason}", Span(name_in(root, path)))
            continue
        if (left := left - len(content)) < 0:
            message = f"the documents pass {MAX_DOCUMENTS_BYTES // 1_000_000} MB here, and the rest are not searched"
            report.warning("limit", message, Span(name_in(root, path)))
            return
        yield name_in(folder.parent if path == folder else folder, path), text


def _files_in(folder: Path, files: Configuration) -> list[Path]:
    """At any depth, less hidden ones and links that lead out of the project."""
    found = [folder] if folder.is_file() else []
    for parent, subfolders, names in os.walk(folder):
        subfolders[:] = sorted(name for name in subfolders if name[0] != ".")
        found += (Path(parent, name) for name in sorted(names) if name[0] != ".")
    return [path for path in found if not path.is_symlink() or files.inside(str(path))]
