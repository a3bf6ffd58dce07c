"""Finds what implements each custom action, in the places and the order in which the runtime looks, and reads it."""

import ast
import re
from collections.abc import Iterator

from flowc.compiler.model import ActionCode, Program, Reference, Span
from flowc.compiler.python.facts import PythonFacts
from flowc.compiler.python.modules import Import, Module, Modules
from flowc.compiler.python.names import Names
from flowc.compiler.python.reading import ActionReader
from flowc.compiler.python.values import Class, External, Function, Instance, Package, Value, text_of

_SDK_BASE = re.compile(r"rasa_sdk\.(.*\.)?(Action|FormValidationAction|ValidationAction|ActionQueryKnowledgeBase)")
_PAYLOAD = re.compile(rb"SetSlots\(([^)\n]*)")


def read_actions(program: Program, module_name: str, remote: bool) -> PythonFacts:
    modules = Modules(program.root)
    own = list(modules.with_submodules(module_name))
    hooks = modules.get("hooks")  # It may change what the actions share.
    finder = _Finder(program, Names(modules))
    members = [(name, value) for module in own for name, value in finder.members(module)]
    for _, value in members:
        finder.add_class(value)
    wanted = {name.replace("-", "_"): name for name in program.actions if name not in finder.classes}
    facts, reader = finder.facts, finder.reader
    for name, found in finder.classes.items():
        run = finder.names.member(found, "run")
        if isinstance(run, Function) and "?" not in found.foreign:
            run.receiver = Instance(found)
            facts.code[name] = reader.read(name, run)
        else:
            facts.code[name] = ActionCode(found.module.span(found.node))
    for attribute, value in members:
        if (name := wanted.get(attribute, "")) and name not in facts.code and not isinstance(value, Package):
            facts.code[name] = (
                reader.read(name, value) if isinstance(value, Function) else ActionCode(Span(own[0].file))
            )
        elif isinstance(value, Function) and not name and not finder.classes and program.names_an_action(attribute):
            facts.undeclared.append(Reference(attribute, value.module.span(value.node)))
    if remote:
        facts.code = {name: code.as_remote() for name, code in facts.code.items()}
    facts.unreadable, facts.slips = modules.problems, list(dict.fromkeys(reader.slips))
    facts.gaps = reader.gaps
    facts.complete &= not modules.problems
    facts.hook_words = set(re.findall(r"\w+", hooks.source.decode(errors="replace"))) if hooks else set()
    facts.sources = [each.source for each in modules]
    facts.imports = [each for module in modules for each in module.required if not modules.is_own(each.name)]
    for text in (text.decode(errors="replace") for each in modules for text in _PAYLOAD.findall(each.source)):
        names = re.findall(r"([^\s,=]*)\s*=", text) or ["*"]
        facts.button_slots.update(each if each.isidentifier() else "*" for each in names)
    return facts


class _Finder:
    def __init__(self, program: Program, names: Names) -> None:
        self.program = program
        self.names = names
        self.reader = ActionReader(program, names)
        self.facts = PythonFacts()
        self.classes: dict[str, Class] = {}
        self._seen: set[object] = set()
        self._wanted = {name.replace("-", "_") for name in program.actions}

    def members(self, module: Module) -> Iterator[tuple[str, Value]]:
        """Those that may be actions."""
        if module in self._seen:
            return
        self._seen.add(module)
        for star in module.stars:
            if source := self.names.modules.get(star):
                yield from self.members(source)
            elif not star.startswith(("typing", "rasa_sdk")):
                self.facts.complete = False
        self.facts.complete &= b"globals()" not in module.source
        for name, binding in module.bindings.items():
            is_named = name in self._wanted or name.startswith(("action_", "validate_"))
            if is_named or isinstance(binding, ast.ClassDef | ast.Call | Import):
                value = self.names.in_module(module, name)
                if not isinstance(value, Class | Instance | Function):
                    # A class that a library holds, or that a call makes, may be an action too.
                    self.facts.complete &= not (name.startswith("Action") and name != "Action" and not _is_sdk(value))
                if value:
                    yield name, value

    def add_class(self, value: Value) -> None:
        found = value.of if isinstance(value, Instance) else value
        if not isinstance(found, Class) or found in self._seen:
            return
        self._seen.add(found)
        method = self.names.member(found, "name")
        if not any(map(_SDK_BASE.fullmatch, found.foreign)):
            self.facts.complete &= not (method and found.foreign and isinstance(method, Function))
            return
        if not isinstance(method, Function):
            self.facts.complete &= all(each.endswith(".Action") for each in found.foreign if each.startswith("rasa"))
            return
        method.receiver = Instance(found)
        if (name := text_of(self.reader.result_of(method))) is None:
            self.facts.complete = False
            return
        used = Reference(name, found.module.span(found.node))
        if name not in self.program.actions:
            self.facts.undeclared.append(used)
            return
        if (earlier := self.classes.get(name)) and earlier not in found.bases:
            self.facts.replaced.append((Reference(name, earlier.module.span(earlier.node)), used.span))
        self.classes[name] = found


def _is_sdk(value: Value | None) -> bool:
    return isinstance(value, External) and value.name.startswith(("rasa_sdk.", "flowc."))
