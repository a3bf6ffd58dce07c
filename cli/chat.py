"""`flowc chat`."""

import contextlib
import logging
import sys
import time
from collections.abc import Iterator
from functools import partial
from typing import TextIO

import click
import msgspec

from flowc.cli.options import ProjectSource, actions_url_option, now_option, project_argument, understanding_option
from flowc.compiler import Program
from flowc.compiler.terminal import printable
from flowc.grammar.parsers import GrammarError
from flowc.runtime import Assistant, BadStoreUrl, InvalidInput, Message, StoreError, TurnError
from flowc.runtime.conversations.inputs import TurnRequest
from flowc.runtime.stores import default_store

_FLOWS_TO_SUGGEST = 6


class _AuthorsLog(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        click.secho(printable(record.getMessage()), fg="yellow", err=True)


@click.command()
@project_argument
@click.option("--user", metavar="ID", help="Go on with this user's stored conversation.")
@click.option("--store", metavar="URL", help="memory:, sqlite:///PATH or postgresql://... With --user, .flowc/.")
@click.option("--json", "as_json", is_flag=True, help='Read {"text": ...} or {"commands": [...]} lines; write JSON.')
@click.option("--seed", type=int, help="Fix which variations of a response are chosen.")
@now_option
@understanding_option
@actions_url_option
def command(
    project: ProjectSource,
    user: str | None,
    store: str | None,
    as_json: bool,
    seed: int | None,
    now: float | None,
    understanding: str | None,
    actions_url: str | None,
) -> None:
    """Talk to a project, one message a line, until the end of input."""
    program = project.compile(understanding=understanding)
    project.mention_models(program)
    logging.getLogger("flowc").addHandler(_AuthorsLog(logging.WARNING))
    clock = time.time if now is None else lambda: now
    try:
        url = store or (default_store(project.path) if user else "memory:")
        answer = partial(_answer_in_json, sys.stdout) if as_json else _answer_in_text
        with (
            contextlib.redirect_stdout(sys.stderr if as_json else sys.stdout),  # An action may print.
            Assistant(program, url, actions_url=actions_url, clock=clock, seed=seed) as bot,
        ):
            lines = _typed_lines(program) if sys.stdin.isatty() and not as_json else sys.stdin
            refused = sum(not answer(bot, user or "you", line.strip()) for line in lines if line.strip())
    except BadStoreUrl as error:
        raise click.BadParameter(str(error), param_hint="--store") from None
    except StoreError as error:
        raise click.ClickException(printable(str(error))) from None
    sys.exit(1 if refused else 0)


def _typed_lines(program: Program) -> Iterator[str]:
    with contextlib.suppress(ImportError):
        import readline  # noqa: F401 - importing it gives `input` editing and history.
    names = [flow.display_name() for flow in program.own_flows() if flow.startable and flow.guard is None]
    suggestion = f" Try: {', '.join(names[:_FLOWS_TO_SUGGEST])}." if names else ""
    click.secho(printable(f"Talking to {program.name}; Ctrl-D ends.{suggestion}"), dim=True, err=True)
    with contextlib.suppress(EOFError, KeyboardInterrupt):
        while True:
            yield input("> ")
    click.echo(err=True)


def _answer_in_text(bot: Assistant, user: str, line: str) -> bool:
    try:
        messages = [*_reminded(bot, user), *bot.send(user, line).messages]
    except (InvalidInput, TurnError) as error:
        click.secho(printable(f"Error: {error}"), fg="red", err=True)
        return False
    for message in messages:
        click.secho(printable("\n".join(_shown(message))), fg="cyan")
    return True


def _reminded(bot: Assistant, user: str) -> Iterator[Message]:
    """Those that are due now, and none that they set in their turn."""
    state = bot.state(user) if bot.engine.triggers else None
    for _ in state.reminders if state else ():
        if reply := bot.remind(user):
            yield from reply.messages


def _shown(message: Message) -> Iterator[str]:
    if message.text is not None:
        yield message.text.rstrip("\n")
    for name in ("image", "attachment", "custom", "elements", "quick_replies"):
        if (content := getattr(message, name)) is not None:
            yield f"[{name}] {content if isinstance(content, str) else msgspec.json.encode(content).decode()}"
    if message.buttons:
        yield "".join(f"  [{number}] {each.get('title', '')}" for number, each in enumerate(message.buttons, 1))


def _answer_in_json(replies: TextIO, bot: Assistant, user: str, line: str) -> bool:
    """Writes one line for each line read, so that a caller can pair them, also when one is refused."""
    try:
        request = msgspec.json.decode(line, type=TurnRequest)
        click.echo(bot.send(user, **msgspec.structs.asdict(request)).to_json(), file=replies)
    except (msgspec.DecodeError, RecursionError, GrammarError, InvalidInput, TurnError) as error:
        click.echo(msgspec.json.encode({"error": str(error)}), file=replies)
        return False
    return True
