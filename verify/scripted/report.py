"""Results as a person reads them. The colours are for `click.echo` to keep or strip."""

import os
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from click import style

from flowc.compiler.model import Span
from flowc.compiler.reporting import render_text
from flowc.compiler.terminal import printable
from flowc.compiler.yaml.places import SourceLines
from flowc.grammar.commands import print_command
from flowc.runtime.conversations.case_writer import event_in_words
from flowc.runtime.engine.state.events import BotSaid, Fault
from flowc.verify.scripted.cases import Exchange, Result, case_id
from flowc.verify.scripted.wording import describe_message, shown

MAX_SHOWN_TURNS = 30

_COLOURS = {"passed": "green", "failed": "red", "skipped": "yellow"}


def place(span: Span, folder: Path) -> str:
    """As the user would open it from where they stand."""
    return f"{os.path.normpath(folder / span.file)}:{span.line}"


def headline(result: Result) -> str:
    return f"{style(result.status.upper().ljust(7), _COLOURS[result.status])} {printable(case_id(result.case))}"


def details(result: Result, folder: Path) -> str:
    """Why a case failed or was skipped; nothing for one that passed."""
    if result.status != "failed":
        return printable("\n".join(f"{place(span, folder)}: {reason}" for span, reason in result.unjudged))
    lines = list(_transcript(result.exchanges))
    if mismatch := result.mismatch:
        source = SourceLines(folder).line(mismatch.span.file, mismatch.span.line) or ""
        lines += [""] * bool(lines) + [f"{place(mismatch.span, folder)}: {source.strip()[:200]}"]
        lines += [_labelled("expected: ", mismatch.expected), _labelled("actual:   ", mismatch.actual)]
    return "\n".join(filter(None, [printable("\n".join(lines)), render_text(result.errors, folder).rstrip()]))


def render_result(result: Result, folder: Path) -> str:
    why = details(result, folder)
    if not why:
        return headline(result)
    gap = "\n" * (result.status == "failed")
    return f"{headline(result)}\n{gap}{textwrap.indent(why, ' ' * 8)}{gap}"


def unnoticed_faults(results: Sequence[Result], folder: Path) -> list[str]:
    """Faults in cases that did not fail, each once. No assertion happened to depend on them."""
    faults = {
        event: None
        for result in results
        if result.status != "failed"
        for exchange in result.exchanges
        for event in exchange.events
        if isinstance(event, Fault)
    }
    return [printable(f"note: {place(each.span, folder)}: {each.message} [{each.code}]") for each in faults]


def summary(results: Sequence[Result]) -> str:
    counts = Counter[str](result.status for result in results)
    shown_statuses = [status for status in ("passed", "failed", "skipped") if counts[status] or status == "passed"]
    return ", ".join(style(f"{counts[status]} {status}", _COLOURS[status]) for status in shown_statuses)


def _transcript(exchanges: Sequence[Exchange]) -> Iterator[str]:
    if len(exchanges) > MAX_SHOWN_TURNS:
        yield f"({len(exchanges) - MAX_SHOWN_TURNS} earlier turns)"
    for exchange in exchanges[-MAX_SHOWN_TURNS:]:
        sent = exchange.sent
        said = f"rpc {sent.rpc.method} {shown(sent.rpc.params)}" if sent.rpc else shown(sent.image or sent.text or "")
        said = said if sent.event is None else f"({event_in_words(sent.event)})"
        commands = exchange.commands if sent.commands is None else sent.commands
        yield f"user  {said}" + (f"  ({'; '.join(map(print_command, commands))})" if commands else "")
        for event in exchange.events:
            if isinstance(event, BotSaid):
                yield f"bot   {describe_message(event.message)}"
            elif isinstance(event, Fault):
                yield f"fault {event}"


def _labelled(label: str, text: str) -> str:
    return label + text.replace("\n", "\n" + " " * len(label))
