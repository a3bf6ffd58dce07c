"""Turns the fixes that findings carry into edits of the text, so that comments and layout stay."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from rapidfuzz.distance import OSA

from flowc.compiler.diagnostics import Declaration, Diagnostic, Respelling
from flowc.compiler.editor.symbols import Symbols
from flowc.compiler.editor.texts import Edit, find_name, require_readable, write_edits
from flowc.compiler.frontends.rasa.inference import slot_types
from flowc.compiler.model import Span
from flowc.compiler.project import Compilation

# One fix can bring another finding to light, as a key that is respelt does with the names under it.
MAX_ROUNDS = 10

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
            yield Fix(f"Declare the {fix.noun} `{fix.name}`", edit)


def fix_project(check: Callable[[], Compilation]) -> Iterator[Fix]:
    """Applies the first fix of each finding. Respellings go first, since they may supply what seems to be missing."""
    applied: set[str] = set()
    for _ in range(MAX_ROUNDS):
        compilation = check()
        symbols = Symbols(compilation.program)
        require_readable(symbols.sources, compilation.diagnostics)
        findings = (each for each in compilation.diagnostics if each.fixes and _is_safe(each.fixes[0]))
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


def _is_safe(fix: Respelling | Declaration) -> bool:
    """Names that are alike may both be meant, as `signed_in` and `signed_out` or `step_1` and `step_2` are."""
    if isinstance(fix, Declaration) or fix.meant.endswith(f".{fix.written}"):
        return True
    written, meant = fix.written.casefold().split("_"), fix.meant.casefold().split("_")
    words = zip(written, meant, strict=True) if len(written) == len(meant) else [("".join(written), "".join(meant))]
    is_slip = all(OSA.distance(ours, theirs) <= max(len(theirs) // 3, 1) for ours, theirs in words)
    return is_slip and re.findall(r"\d+", fix.written) == re.findall(r"\d+", fix.meant)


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
        kind = slot_types(symbols.index).get(name, ("any",))[0]
        return False, f"{name}: {{type: {'text' if kind == 'any' else kind}}}"
    if missing.noun == "response":
        words = name.removeprefix("utter_").removeprefix("ask_").replace("_", " ").capitalize()
        text = json.dumps(words + ("?" if name.startswith("utter_ask_") else "."), ensure_ascii=False)
        return False, f"{name}: [{{text: {text}}}]"
    return True, name
