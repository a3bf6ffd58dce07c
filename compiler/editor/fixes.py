"""Turns the fixes that findings carry into edits of the text, so that comments and layout stay."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from flowc.compiler.diagnostics import Declaration, Diagnostic, Respelling
from flowc.compiler.editor.symbols import Symbols
from flowc.compiler.editor.texts import Edit, find_name, require_readable, write_edits
from flowc.compiler.frontends.rasa.inference import slot_types
from flowc.compiler.model import Span
from flowc.compiler.project import Compilation

# One fix can bring another finding to light, as a key that is respelt does with the names under it.
MAX_ROUNDS = 10

_PREFIXES = ("un", "re", "de", "dis", "non", "pre")
_SECTIONS = {"slot": "slots", "response": "responses", "action": "actions", "intent": "intents", "entity": "entities"}


class Fix(NamedTuple):
    title: str
    edit: Edit


def fixes_for(symbols: Symbols, finding: Diagnostic) -> Iterator[Fix]:
    """The likeliest first."""
    for fix in finding.fixes:
        if isinstance(fix, Respelling):
            if span := next(find_name(symbols.sources, finding.span, fix.written), None):
                yield Fix(f"Change `{fix.written}` to `{fix.meant}`", Edit(span, fix.meant))
        elif edit := _declaration(symbols, fix):
            kind = f" as `{_slot_type(symbols, fix.name)}`" if fix.noun == "slot" else ""
            yield Fix(f"Declare the {fix.noun} `{fix.name}`{kind}", edit)


def fix_project(check: Callable[[], Compilation]) -> Iterator[Fix]:
    """Applies the first fix of each finding. Respellings go first, since they may supply what seems to be missing."""
    applied: set[str] = set()
    for _ in range(MAX_ROUNDS):
        compilation = check()
        symbols = Symbols(compilation.program)
        require_readable(symbols.sources, compilation.diagnostics)
        words = _Words(symbols)
        findings = (replace(each, fixes=_sure(each, words)) for each in compilation.diagnostics if each.fixes)
        firsts = (next(fixes_for(symbols, each), None) for each in findings)
        fixes = [each for each in dict.fromkeys(filter(None, firsts)) if each.title not in applied]
        # A new section is written once; what else belongs in it waits for the next round.
        opening = {each.edit.span: each for each in fixes if _opens_section(each.edit)}
        fixes = [each for each in fixes if opening.get(each.edit.span, each) is each]
        if not (fixes := [each for each in fixes if _respells(each.edit)] or fixes):
            return
        write_edits(Path(compilation.program.root), (each.edit for each in fixes))
        applied.update(each.title for each in fixes if not _respells(each.edit))
        yield from fixes


class _Words:
    """A word that the author has also written in another name or in a sentence is no slip."""

    def __init__(self, symbols: Symbols) -> None:
        program = symbols.program
        parts = (each for group in (program.flows, program.slots, program.responses) for each in group.values())
        files = {each.span.file for each in parts if not each.span.built_in}
        names = {name for file in files for line in symbols.sources[file] for name in re.findall(r"\w+", line)}
        self._uses = Counter(word for name in names for word in _words(name))

    def has_own_word(self, guess: Respelling) -> bool:
        meant = _words(guess.meant)
        return any(
            self._uses[word] > 1 or any(word == prefix + each for prefix in _PREFIXES for each in meant)
            for word in _words(guess.written) - meant
        )


def _words(name: str) -> set[str]:
    return set(re.split(r"[_.]", name.casefold()))


def _sure(finding: Diagnostic, words: _Words) -> tuple[Respelling | Declaration, ...]:
    """Only a plain slip is respelt, and only a name that is plainly another is declared beside a similar one."""
    if not isinstance(guess := finding.fixes[0], Respelling):
        return finding.fixes
    if words.has_own_word(guess):
        return () if guess.is_slip else finding.fixes[1:]
    return (guess,) if guess.is_slip else ()


def _respells(edit: Edit) -> bool:
    return edit.span.column != edit.span.end_column


def _opens_section(edit: Edit) -> bool:
    """Or is the first entry between brackets."""
    return edit.text.startswith("\n\n") or not (
        _respells(edit) or edit.text.startswith("\n") or edit.text.endswith(" ")
    )


def _declaration(symbols: Symbols, missing: Declaration) -> Edit | None:
    """It goes first in its section, in the file that has most of its kind. None if that cannot be done safely."""
    program, section = symbols.program, _SECTIONS.get(missing.noun)
    if section is None or not program.conventions.takes_commands or not re.fullmatch(r"[\w-]+", missing.name):
        return None
    groups = (getattr(program, each).values() for each in (section, "slots", "responses", "flows"))
    counts = (Counter(each.span.file for each in group if not each.span.built_in) for group in groups)
    if (file := next((each.most_common(1)[0][0] for each in counts if each), None)) is None:
        return None
    lines, (is_listed, entry) = symbols.sources[file], _entry(symbols, missing)
    for number, line in enumerate(lines, 1):
        if not (head := re.match(rf"{section}: *(?P<open>[\[{{])?", line)):
            continue
        if head["open"]:
            rest = "" if line[head.end() :].lstrip()[:1] in ("]", "}") else ", "
            fits = is_listed == (head["open"] == "[")
            return Edit(Span(file, number, head.end() + 1, number, head.end() + 1), entry + rest) if fits else None
        below = next((each for each in lines[number:] if each.strip() and not each.lstrip().startswith("#")), "")
        indent = re.match(r" *(?=-)| +", below)
        text = f"\n{indent[0] if indent else '  '}{'- ' if is_listed else ''}{entry}"
        return Edit(Span(file, number, len(line) + 1, number, len(line) + 1), text)
    if not lines:
        return None
    end = Span(file, len(lines), len(lines[-1]) + 1, len(lines), len(lines[-1]) + 1)
    return Edit(end, f"\n\n{section}:\n  {'- ' if is_listed else ''}{entry}")


def _entry(symbols: Symbols, missing: Declaration) -> tuple[bool, str]:
    """Whether its section is a list, and the entry on one line."""
    name = missing.name
    if missing.noun == "slot":
        return False, f"{name}: {{type: {_slot_type(symbols, name)}}}"
    if missing.noun == "response":
        words = name.removeprefix("utter_").removeprefix("ask_").replace("_", " ").capitalize()
        text = json.dumps(words + ("?" if name.startswith("utter_ask_") else "."), ensure_ascii=False)
        return False, f"{name}: [{{text: {text}}}]"
    return True, name


def _slot_type(symbols: Symbols, name: str) -> str:
    """By what conditions compare it with, or else by its name."""
    kind = slot_types(symbols.index).get(name, ("any",))[0]
    named = {"confirm": "bool", "date": "date", "time": "time"}
    return kind if kind != "any" else next((named[each] for each in sorted(_words(name) & named.keys())), "text")
