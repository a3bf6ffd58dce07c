"""The names that can be written at a place. It goes by the text, which is seldom valid YAML while it is typed."""

import re
from collections.abc import Iterable, Sequence

from flowc.compiler.editor.keys import keys_at, words_at
from flowc.compiler.editor.symbols import Kind, Symbol, Symbols
from flowc.compiler.model import END
from flowc.compiler.model.builtins import BUILT_IN_ACTIONS, FRAME_CONTEXT, NAMESPACES, PATTERNS

_KINDS_BY_KEY: dict[str, tuple[Kind, ...]] = {
    **dict.fromkeys(("collect", "slot", "persisted_slots", "sets", "set_slots"), ("slot",)),
    **dict.fromkeys(("action", "before", "at_most_once"), ("response", "action")),
    **dict.fromkeys(("utter", "resume_prompt", "refill_utter"), ("response",)),
    **dict.fromkeys(("undo", "run_action_every_turn"), ("action",)),
    **dict.fromkeys(("call", "link", "active_flow"), ("flow",)),
    **dict.fromkeys(("next", "then", "else"), ("step",)),
    "intent": ("intent",),
}
_CONDITION_KEYS = ("if", "skip_if", "require", "requires", "always", "succeeded_if", "for_each", "choices_from")
_KEY = re.compile(r"(?:^|[\s{,\[])([\w-]+):(?=\s|$)")
_PYTHON: list[tuple[str, Kind]] = [
    (r"(?:get_slot\(|SlotSet\(|slots\[|slots\.get\()", "slot"),
    (r"(?:response ?= ?|template ?= ?|respond\()", "response"),
    (r"FollowupAction\(", "action"),
]


def completions(symbols: Symbols, file: str, lines: Sequence[str], line: int, column: int) -> list[Symbol | str]:
    """`lines` are the file's as it is now. `symbols` may be from the last time that it could be read."""
    before = lines[line - 1][: column - 1] if line <= len(lines) else ""
    if file.endswith(".py"):
        return [
            each for call, kind in _PYTHON if re.search(call + r"['\"]\w*$", before) for each in _all(symbols, kind)
        ]
    keys = _keys_around(lines, line, before)
    flow = symbols.program.flows.get(keys[-2]) if keys[-1:] == ["flows"] and len(keys) > 1 else None
    if compared := re.search(r"slots\.(\w+) *(?:=|==|!=|is|is not) *\\?(['\"]?)\w*$", before):
        slot = symbols.program.slots.get(compared[1])
        values = (str(each) if compared[2] else f'"{each}"' for each in (slot.values if slot else ()))
        return ["true", "false"] if slot and slot.type == "bool" else [*values]
    if re.search(r"(?:\bslots\.|\bslots\[['\"]|/SetSlots\((?:[^)]*, *)?)[\w-]*$", before):
        return [*_all(symbols, "slot")]
    if re.search(r"\bcontext\.\w*$", before):
        return [*FRAME_CONTEXT, *(PATTERNS[flow.id].context if flow and flow.id in PATTERNS else ())]
    if re.search(r"\buser\.\w*$", before):
        return [*dict.fromkeys(each.name for each in symbols.index.assignments if each.scope == "user")]
    path, is_key = _path_to(lines, line, before)
    if symbols.program.conventions.takes_commands and (words := keys_at(path) if is_key else words_at(path)):
        return [*words]
    key = keys[0] if keys else ""
    if key in ("text", "title", "payload") and re.search(r"(?<!\{)\{\w*$", before):
        return [*_all(symbols, "slot")]
    if key in _CONDITION_KEYS or re.search(r"\{[{%][^}]*$", before):
        return [*NAMESPACES]
    kinds = (
        ("flow",) if key == "else" and "requires" in keys[1:2] + _KEY.findall(before) else _KINDS_BY_KEY.get(key, ())
    )
    if "step" not in kinds:
        built_in = BUILT_IN_ACTIONS if key == "action" else ()
        return [*(each for kind in kinds for each in _all(symbols, kind)), *built_in]
    steps = (Symbol("step", each.name, flow.id) for each in flow.states.values() if each.name) if flow else ()
    return [*steps, END, *(["NEXT"] if keys.count("steps") > 1 else [])]


def _keys_around(lines: Sequence[str], line: int, before: str) -> list[str]:
    """The key whose value is being written, and those that hold it, the nearest first."""
    return _KEY.findall(_unquoted(before))[-1:] + _keys_above(lines, line, before)


def _path_to(lines: Sequence[str], line: int, before: str) -> tuple[list[str], bool]:
    """The keys that lead to the place, the outermost first, and whether a key is what comes next."""
    levels = [""]
    for piece in re.split(r"([][{},])", _unquoted(before)):
        if piece in ("[", "{"):
            levels.append("")
        elif piece in ("]", "}"):
            levels = levels[:-1] or [""]
        else:  # Only between brackets does a comma begin another entry.
            levels[-1] = piece if len(levels) > 1 else levels[-1] + piece
    inline = [key for each in levels for key in _KEY.findall(each)]
    return [*reversed(_keys_above(lines, line, before)), *inline], bool(re.fullmatch(r"[\s\w-]*", levels[-1]))


def _unquoted(text: str) -> str:
    return re.sub(r"""(["']).*?(\1|$)""", "", text)


def _keys_above(lines: Sequence[str], line: int, before: str) -> list[str]:
    keys = []
    depth = len(before) - len(before.lstrip(" -"))
    for above in reversed(lines[: line - 1]):
        indent = len(above) - len(above.lstrip(" -"))
        if indent < depth and (found := _KEY.search(above.partition("#")[0])):
            keys.append(found[1])
            depth = indent
    return keys


def _all(symbols: Symbols, kind: Kind) -> Iterable[Symbol]:
    """The project's own come first."""
    table = getattr(symbols.program, f"{kind}s")
    return [Symbol(kind, name) for name in sorted(table, key=lambda name: table[name].span.built_in)]
