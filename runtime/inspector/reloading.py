"""Keeps a served program in step with its files."""

import logging
import threading
from collections.abc import Callable, Sequence
from pathlib import Path

from flowc.compiler import Compilation, CompileError
from flowc.compiler.diagrams import Atlas
from flowc.compiler.yaml.watching import stamps
from flowc.runtime.web.service import Service

log = logging.getLogger("flowc.server")


class Reloader:
    """`saved` draws the files as they were last saved, and `running` the last version of them that had no errors."""

    def __init__(self, service: Service, check: Callable[[], Compilation], watched: Sequence[Path]) -> None:
        self._service = service
        self._check = check
        self._watched = watched or [Path(service.assistant.program.root)]
        self._lock = threading.Lock()
        self._stamps = stamps(self._watched)
        compilation = check()
        self.saved = Atlas(compilation.program, compilation.diagnostics)
        self.running = self.saved if compilation.ok else Atlas(service.assistant.program)
        self.version = 0

    def refresh(self) -> int:
        """Reloads if a file has changed, and gives the count of changes so far."""
        with self._lock:
            if (now := stamps(self._watched)) != self._stamps:
                self._stamps = now
                self._reload()
                self.version += 1
            return self.version

    def _reload(self) -> None:
        compilation = self._check()
        diagnostics = compilation.diagnostics
        if compilation.ok:
            try:
                self._service.reload(compilation.program)
            except CompileError as error:  # The project's Python.
                diagnostics = [*error.diagnostics, *diagnostics]
        self.saved = Atlas(compilation.program, diagnostics)
        if errors := [each for each in diagnostics if each.severity == "error"]:
            log.error("the flows were not reloaded: %s", errors[0])
        else:
            log.info("the flows were reloaded")
            self.running = self.saved
