"""The projects that an editor has open, compiled from its unsaved text."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from flowc.compiler.diagnostics import Diagnostic
from flowc.compiler.editor.symbols import Symbols
from flowc.compiler.project import check_project
from flowc.compiler.yaml.files import name_in, yaml_named
from flowc.compiler.yaml.places import SourceLines
from flowc.compiler.yaml.unsaved import Buffers, editing

_MARKS = ("domain", "flowc", "bot")


class Project:
    """`symbols` are those of the text as it is, and `readable` those of the last text that was valid YAML."""

    def __init__(self, path: Path, buffers: Buffers) -> None:
        self.path = path
        self.root = path if path.is_dir() else path.parent
        self._buffers = buffers
        self._is_stale = True
        self.diagnostics: list[Diagnostic] = []
        self.symbols: Symbols
        self.readable: Symbols

    def name_of(self, file: Path) -> str:
        return name_in(self.root, file)

    def mark_stale(self) -> None:
        self._is_stale = True

    @contextmanager
    def current(self) -> Iterator["Project"]:
        """Within this, all that is read from the project's files is the editor's text."""
        with editing(self._buffers):
            if self._is_stale:
                compilation, self._is_stale = check_project(self.path), False
                self.diagnostics, self.symbols = compilation.diagnostics, Symbols(compilation.program)
                if not hasattr(self, "readable") or all(each.code != "yaml-syntax" for each in self.diagnostics):
                    self.readable = self.symbols
            yield self


class Workspace:
    def __init__(self) -> None:
        self.buffers = Buffers()
        self.projects: dict[Path, Project] = {}

    def project_of(self, file: Path) -> Project | None:
        """None for a file that is no part of a project, since an editor sends all of its YAML and Python."""
        with editing(self.buffers):
            path = _project_path(file)
        if path is not None and path not in self.projects:
            self.projects[path] = Project(path, self.buffers)
        return self.projects[path] if path else None

    def change(self, file: Path, text: str | None) -> Project | None:
        """`text` is None once the file is closed, or has changed on disk."""
        if text is None:
            self.buffers.texts.pop(file, None)
        else:
            self.buffers.texts[file] = text.encode(errors="replace")
        if project := self.project_of(file):
            project.mark_stale()
        return project


def _project_path(file: Path) -> Path | None:
    """The nearest folder with a domain or a bot, or else a file of flows with the files beside it."""
    for folder in file.parents:
        has_domain = (folder / "domain").is_dir() and any(map(Path.exists, (folder / "data", folder / "config.yml")))
        if folder.name != "domain" and (has_domain or any(yaml_named(folder, each) for each in _MARKS)):
            return folder
        if yaml_named(folder, "flows") and folder.name != "data":
            return folder
        if (folder / ".git").exists():
            break
    lines = SourceLines(file.parent)[file.name] if file.suffix != ".py" else []
    return file if any(line.startswith(("flows:", "dialog:")) for line in lines) else None
