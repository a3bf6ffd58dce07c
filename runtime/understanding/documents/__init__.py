"""Search in a project's documents. `passages.py` cuts them up, and `index.py` finds what answers a question."""

from __future__ import annotations

import logging
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from flowc.compiler.diagnostics import Report
from flowc.compiler.model import Program
from flowc.compiler.services.documents import find_documents, read_documents
from flowc.compiler.services.files import Configuration

if TYPE_CHECKING:
    from flowc.runtime.understanding.documents.index import Index
    from flowc.runtime.understanding.encoders.encoder import Encoder

log = logging.getLogger("flowc")


def load_index(program: Program, encoder: Encoder | None = None) -> Index | None:
    """None if the project searches no documents. Understanding and search share one, until a file changes."""
    documents = find_documents(Configuration(program.root, Report()), program)
    if documents is None or not documents.files:
        return None
    versions = []
    for path in documents.files:
        with suppress(OSError):
            versions.append(((status := path.stat()).st_mtime_ns, status.st_size))
    languages = (program.settings.language, *program.settings.additional_languages)
    return _index(Path(program.root), documents.folder, tuple(documents.files), languages, encoder, tuple(versions))


@lru_cache(maxsize=2)
def _index(
    root: Path, folder: Path, files: tuple[Path, ...], languages: tuple[str, ...], encoder: Encoder | None, _: object
) -> Index | None:
    from flowc.runtime.understanding.documents.index import Index
    from flowc.runtime.understanding.documents.passages import split_document
    from flowc.runtime.understanding.text.language import load_language

    report = Report()
    found = (each for name, text in read_documents(root, folder, files, report) for each in split_document(name, text))
    passages = list({(each.title, each.text): each for each in found}.values())
    for problem in report.in_order():
        log.warning("%s", problem)
    return Index(passages, load_language(*languages), encoder) if passages else None
