"""Decides whether a path holds a dialog tree, and reads its files as documents."""

import re
from collections.abc import Iterator
from pathlib import Path

from flowc.compiler.diagnostics import Report
from flowc.compiler.frontends.maxbot.format import BOT, SUBTREE
from flowc.compiler.frontends.maxbot.scalars import as_text
from flowc.compiler.yaml.fields import Fields, read
from flowc.compiler.yaml.files import is_yaml, load_in, yaml_files, yaml_named
from flowc.compiler.yaml.nodes import Items, Node, Pairs, Scalar
from flowc.compiler.yaml.places import SourceLines

_TEXT_SECTIONS = ("intents", "entities", "dialog", "rpc", "extensions")
_FLOWS_KEYS = frozenset({"flows", "responses", "slots", "nlu", "actions", "version"})
_DIALOG_KEY = re.compile(r"""dialog["']?\s*:""")


def tree_file(path: Path) -> Path | None:
    """The main file of the dialog tree at `path`, or None if that is not one."""
    if not path.is_dir():
        return path if _is_main_file(path) else None
    files = sorted(filter(is_yaml, path.iterdir()), key=lambda file: (file.stem != "bot", file))
    return next(filter(_is_main_file, files), None)


def _is_main_file(file: Path) -> bool:
    named = file.stem in ("bot", "dialog")
    # A search of the text spares a large file of flows from being parsed twice.
    if not named and not _DIALOG_KEY.search("\n".join(SourceLines(file.parent)[file.name])):
        return False
    documents = load_in(file.parent, file, Report())
    keys = {key for each in documents if isinstance(each, Pairs) for key in each.values}
    return "flows" not in keys and ("dialog" in keys or (named and not keys & _FLOWS_KEYS))


class Layout:
    """`whole_folder` takes in the files that MaxBot reads beside `bot.yaml`, and `flowc.yml`."""

    def __init__(self, main: Path, whole_folder: bool, report: Report) -> None:
        self._root = main.parent
        self._report = report
        self.documents = list(self._documents(main))
        self.subtrees: list[Fields] = []
        if not whole_folder:
            return
        for section in ("intents", "entities", "dialog", "rpc", "flowc"):
            if (file := yaml_named(self._root, section)) and file != main:
                self.documents += self._documents(file)
        for section in ("intents", "entities"):
            for file in yaml_files(self._root / section):
                self.documents += self._documents(file, section)
        for node in (node for file in yaml_files(self._root / "dialog") for node in load_in(self._root, file, report)):
            as_text(node, report)
            if (subtree := read(node, SUBTREE, report)) is not None:
                self.subtrees.append(subtree)

    def _documents(self, file: Path, section: str | None = None) -> Iterator[Fields]:
        """A file that is a list holds the section that it, or its folder, is named after."""
        section = section or file.stem
        for node in load_in(self._root, file, self._report):
            if isinstance(node, Items) and section in _TEXT_SECTIONS:
                node = Pairs({section: node}, {section: Scalar(section, node.span)}, node.span)
            self._prepare(node)
            if (document := read(node, BOT, self._report)) is not None:
                yield document

    def _prepare(self, document: Node) -> None:
        """Leaves `channels` alone, so that its secrets are never read."""
        for name, node in document.values.items() if isinstance(document, Pairs) else ():
            if name in _TEXT_SECTIONS and not (name == "extensions" and isinstance(node, Pairs)):
                as_text(node, self._report)
