"""Gives a program's actions what can be read from the project's Python."""

from collections.abc import Mapping
from pathlib import Path

from msgspec.structs import replace

from flowc.compiler.diagnostics import Report
from flowc.compiler.model import ActionCode, Program
from flowc.compiler.python.facts import PythonFacts
from flowc.compiler.python.files import has_module
from flowc.compiler.yaml.files import configuration_file, load_in
from flowc.compiler.yaml.nodes import Pairs, child


def with_code(program: Program) -> tuple[Program, PythonFacts | None]:
    """The facts are None if the project has no Python for its actions."""
    if not program.actions:
        return program, None
    module, remote = _hosting(Path(program.root))
    if not has_module(program.root, module):
        return program, None
    from flowc.compiler.python.actions import read_actions  # A project with no Python need not load the reader.

    facts = read_actions(program, module, remote)
    return replacing_code(program, facts.code), facts


def replacing_code(program: Program, code: Mapping[str, ActionCode]) -> Program:
    """An action that is not in `code` gets none."""
    if all(action.code is code.get(name) for name, action in program.actions.items()):
        return program
    return replace(
        program, actions={name: replace(each, code=code.get(name)) for name, each in program.actions.items()}
    )


def _hosting(root: Path) -> tuple[str, bool]:
    """The module, and whether a server runs it. Mistakes in the file are reported when the actions are loaded."""
    path, report, found = configuration_file(root, "endpoints"), Report(), dict[str, object]()
    for document in load_in(root, path, report) if path else ():
        found = node.value() if isinstance(node := child(document, "action_endpoint"), Pairs) else found
    if module := found.get("actions_module"):
        return str(module), False
    return "actions", bool(found.get("url") or report.errors)
