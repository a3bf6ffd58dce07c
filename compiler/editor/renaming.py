"""Renames a symbol wherever it occurs, with the names that are attached to it."""

import ast
import re
from collections.abc import Iterator

from flowc.compiler.editor.symbols import Symbol, Symbols
from flowc.compiler.editor.texts import CannotEdit, Edit
from flowc.compiler.model import END, Span
from flowc.compiler.model.names import asking_action, asking_response, validating_action

_ATTACHED = (asking_response, asking_action, validating_action)


def rename(symbols: Symbols, symbol: Symbol, new: str) -> list[Edit]:
    if not re.fullmatch(r"[^\W\d]\w*", new) or new == END:
        raise CannotEdit(f"`{new}` cannot be a name: use letters, digits and `_`")
    if symbol.kind == "intent":
        raise CannotEdit("an intent cannot be renamed from here, since payloads and training data name it too")
    if not any(each.defines for each in symbols.of(symbol)):
        raise CannotEdit(f"the project does not define `{symbol.name}`")
    renames = [(symbol, new)]
    if symbol.kind == "slot":
        renames += ((symbols.runnable(attach(symbol.name)), attach(new)) for attach in _ATTACHED)
    elif owner := next(
        (slot for slot in symbols.program.slots if symbol.name in (each(slot) for each in _ATTACHED)), None
    ):
        raise CannotEdit(f"this name attaches it to the slot `{owner}`; rename the slot")
    edits = list(_parameter_uses(symbols, symbol, new))
    for old, name in renames:
        places = symbols.of(old)
        if places and (symbols.of(old._replace(name=name)) or (old.kind != "step" and _is_built_in(symbols, name))):
            raise CannotEdit(f"there is already a {old.kind} `{name}`")
        edits += (Edit(each.span, name) for each in places)
    return sorted(set(edits))


def _is_built_in(symbols: Symbols, name: str) -> bool:
    program = symbols.program
    declared = program.slots.get(name) or program.responses.get(name) or program.flows.get(name)
    return program.action_kind(name) == "built-in" or bool(declared and declared.span.built_in)


def _parameter_uses(symbols: Symbols, symbol: Symbol, new: str) -> Iterator[Edit]:
    """A plain function takes a slot by its name, so its body has to follow."""
    codes = (each.code for each in symbols.program.actions.values() if each.code and symbol.kind == "slot")
    for place in (each.span for code in codes for each in code.parameters if each.name == symbol.name):
        lines = symbols.sources[place.file]
        for function in ast.walk(ast.parse("\n".join(lines))):
            if not isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef):
                continue
            parameters = (each for each in ast.walk(function.args) if isinstance(each, ast.arg))
            if not any((each.arg, each.lineno) == (symbol.name, place.line) for each in parameters):
                continue
            names = [each for each in ast.walk(function) if isinstance(each, ast.Name)]
            if any(each.id == new for each in names):
                raise CannotEdit(f"`{function.name}` in {place.file} already uses the name `{new}`")
            for name in (each for each in names if each.id == symbol.name):
                column = len(lines[name.lineno - 1].encode()[: name.col_offset].decode()) + 1
                if not lines[name.lineno - 1].startswith(name.id, column - 1):
                    raise CannotEdit(f"`{name.id}` cannot be placed at {place.file}:{name.lineno}; rename it there")
                yield Edit(Span(place.file, name.lineno, column, name.lineno, column + len(name.id)), new)
