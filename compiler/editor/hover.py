"""Describes a symbol in plain text."""

from flowc.compiler.analysis.actions import declared_kind
from flowc.compiler.editor.symbols import Symbol
from flowc.compiler.model import CustomAction, Program, Slot

MAX_LINES = 8


def describe(program: Program, symbol: Symbol) -> str:
    """The first line says what it is."""
    name, lines = symbol.name, [f"{symbol.kind} {symbol.name}"]
    if symbol.kind == "slot" and name in program.slots:
        lines = _slot(program.slots[name])
    elif symbol.kind == "response" and name in program.responses:
        for each in program.responses[name].variations:
            lines.append(" ".join(filter(None, (each.text, *(f"[{button.title}]" for button in each.buttons)))))
    elif symbol.kind == "action" and name in program.actions:
        lines += _action(program, program.actions[name])
    elif symbol.kind == "flow" and (flow := program.flows.get(name)):
        asked = ", ".join(dict.fromkeys(each.slot for each in flow.collects()))
        lines += [flow.description, f"Starts if {flow.guard.source}" if flow.guard else ""]
        lines += [f"Requires {flow.requires.condition.source}" if flow.requires else "", asked and f"Asks for {asked}"]
    elif symbol.kind == "step" and (flow := program.flows.get(symbol.flow or "")):
        for state in (each for each in flow.states.values() if each.name == name):
            lines += [state.label, state.description or ""]
    elif symbol.kind == "intent" and name in program.intents:
        lines += [each.text for each in program.intents[name].examples]
    return "\n".join([*filter(None, lines)][:MAX_LINES])


def _slot(slot: Slot) -> list[str]:
    return [
        f"slot {slot.name}: {slot.type}",
        f"One of {', '.join(map(str, slot.values))}" if slot.values else "",
        f"Starts as {slot.initial_value}" if slot.initial_value is not None else "",
        f"Filled by {', '.join(dict.fromkeys(each.type for each in slot.mappings))}" if slot.mappings else "",
        *(f"Refused if {each.condition.source}" for each in slot.rejections),
    ]


def _action(program: Program, action: CustomAction) -> list[str]:
    code, kind = action.code, declared_kind(program, action)
    reads = ", ".join(dict.fromkeys(each.name for each in code.reads)) if code else ""
    sets = ", ".join(code.writes() if code else [each.name for each in action.sets or ()])
    return [
        f"Counts as: {kind}" if kind else "",
        reads and f"Reads {reads}",
        sets and f"Sets {sets}",
        f"In {code.span}" if code else "",
    ]
