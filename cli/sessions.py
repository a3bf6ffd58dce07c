import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

import click
import msgspec

from flowc.cli.options import EXISTING, ProjectSource, now_option, project_argument
from flowc.compiler import check_project
from flowc.compiler.analysis.secrets import sensitive_slots
from flowc.compiler.frontends.common.settings import seconds
from flowc.compiler.terminal import printable
from flowc.runtime import Assistant, BadStoreUrl, ConversationState, InvalidInput, StoreError, UnreadableRecord
from flowc.runtime.conversations.inputs import check_id
from flowc.runtime.engine.state.events import BotSaid
from flowc.runtime.hooks import hooks_file
from flowc.runtime.secrets.holding import masked_slots
from flowc.runtime.stores import Store, existing_default_store, open_store
from flowc.runtime.stores.keyed_lock import MAX_WAIT_SECONDS
from flowc.runtime.stores.session_logs import session_logs

_store_option = click.option(
    "--store", "url", metavar="URL", envvar="FLOWC_STORE", help="By default, SQLite in the project's .flowc/."
)


@click.group()
def command() -> None:
    """List, show, export, delete and prune stored conversations."""


@command.command("list")
@click.argument("project", type=EXISTING, default=".")
@_store_option
def list_conversations(project: Path, url: str | None) -> None:
    """List the conversations. Each line has a status, last turn, number of turns and sender."""
    with _opened(project, url) as store:
        for each in store.summaries():
            click.echo(f"{each.status:<9}  {_moment(each.last_seen)}  {each.turns:>5}  {printable(each.sender)}")


@command.command()
@click.argument("project", type=EXISTING)
@click.argument("sender")
@click.option("--turns", type=click.IntRange(0, 10**9), default=10, show_default=True, help="How many to print.")
@_store_option
def show(project: Path, sender: str, turns: int, url: str | None) -> None:
    """Print where a conversation stands, and its last turns."""
    with _opened(project, url, sender) as store:
        if (saved := store.load(sender)) is None:
            raise _unknown(sender)
        state = ConversationState(saved.snapshot, {})
        lines = [f"session {saved.snapshot.session}: {saved.snapshot.status}"]
        lines += [f"stack: {' > '.join(each['flow'] + ' at ' + each['step'] for each in state.stack) or 'empty'}"]
        variables = {
            "slots": masked_slots(sensitive_slots(check_project(project, errors_only=True).program), state.slots),
            "user": state.user,
        }
        lines += [f"{name}: {msgspec.json.encode(values).decode()}" for name, values in variables.items()]
        for record in store.turns(sender, last=turns):
            lines += ["", f"{_moment(record.time)}  > {record.text or '; '.join(record.commands)}"]
            lines += [
                f"  {each.message.text}" for each in record.events if isinstance(each, BotSaid) and each.message.text
            ]
        click.echo("\n".join(map(_one_line, lines)))


@command.command()
@click.argument("project", type=EXISTING, default=".")
@click.argument("senders", nargs=-1)
@click.option("--open", "also_open", is_flag=True, help="Also open sessions, which pre-logging has not yet redacted.")
@_store_option
def export(project: Path, senders: tuple[str, ...], also_open: bool, url: str | None) -> None:
    """Print the logs of closed sessions. Each is a line of JSON; SENDERS narrow them down."""
    left_out, failed = 0, False
    with _opened(project, url, *senders) as store:
        for sender in senders or (each.sender for each in store.summaries()):
            try:
                logs = list(session_logs(store, sender))
                if senders and not logs:
                    raise _unknown(sender)
            except UnreadableRecord as error:
                logs, failed = [], True
                click.echo(printable(f"Error: {sender}: {error}"), err=True)
            for log in logs:
                if log.open and not also_open:
                    left_out += 1
                else:
                    click.echo(msgspec.json.encode(log))
    if left_out:
        click.echo(f"Open sessions left out: {left_out}. `--open` includes them.", err=True)
    raise SystemExit(1 if failed else 0)


@command.command()
@click.argument("project", type=EXISTING)
@click.argument("senders", nargs=-1, required=True)
@_store_option
def delete(project: Path, senders: tuple[str, ...], url: str | None) -> None:
    """Forget all about these SENDERS. That is their flows, slots, user variables and history."""
    unknown = []
    with _opened(project, url, *senders) as store:
        for sender in senders:
            with store.held(sender, MAX_WAIT_SECONDS):
                if store.delete(sender):
                    click.echo(printable(f"Deleted {sender}."))
                else:
                    unknown.append(sender)
        _require_erasure(store)
    if unknown:
        raise _unknown(", ".join(unknown))


def _require_erasure(store: Store) -> None:
    if not store.erase():
        raise click.ClickException(
            "what was deleted is not erased yet: a reader, such as a backup, holds the store's write-ahead log. "
            "Run this again when that has ended"
        )


def _duration(context: click.Context, parameter: click.Parameter, value: str | None) -> float | None:
    length = None if value is None else seconds(value)
    if value is not None and not length:
        raise click.BadParameter("write a duration such as 90d")
    return length


@command.command()
@project_argument
@click.option("--delete-after", metavar="90d", callback=_duration, help="Also delete conversations idle this long.")
@click.option("--run-hooks", is_flag=True, help="Import the project's hooks.py, which closing a session needs.")
@now_option
@_store_option
def prune(
    project: ProjectSource, delete_after: float | None, run_hooks: bool, now: float | None, url: str | None
) -> None:
    """Close the sessions that have timed out. Their users can still come back and go on."""
    program = project.compile()
    if hooks_file(program) and not run_hooks:
        raise click.UsageError("closing a session runs this project's hooks.py: pass --run-hooks to allow that")
    damaged: dict[str, UnreadableRecord] = {}
    with _opened(project.path, url) as store:
        clock = time.time if now is None else lambda: now
        with Assistant(program, store, actions={}, understanding="builtin", clock=clock) as assistant:
            click.echo(f"Sessions closed: {assistant.prune(damaged.__setitem__)}.")
            retention = program.settings.retention
            if limits := [each for each in (delete_after, retention) if each]:
                click.echo(f"Conversations deleted: {assistant.delete_idle(min(limits), damaged.__setitem__)}.")
            if retention:
                click.echo(f"Histories shortened: {assistant.delete_old_turns(retention, damaged.__setitem__)}.")
        for sender, error in damaged.items():
            click.echo(printable(f"Error: {sender}: {error}"), err=True)
        if store.owes_erasure:
            _require_erasure(store)
    raise SystemExit(1 if damaged else 0)


@contextmanager
def _opened(project: Path, url: str | None, *senders: str) -> Iterator[Store]:
    """Turns what can go wrong with a store, or with the senders named, into a message."""
    try:
        for sender in senders:
            check_id(sender)
        with closing(open_store(url, create=False) if url else existing_default_store(project)) as store:
            yield store
    except (BadStoreUrl, InvalidInput) as error:
        raise click.UsageError(printable(str(error))) from None
    except StoreError as error:
        raise click.ClickException(printable(str(error))) from None


def _one_line(text: str) -> str:
    """A line break in a message would let its writer make up turns."""
    return "\\n".join(printable(text).splitlines())


def _unknown(sender: str) -> click.ClickException:
    return click.ClickException(printable(f"there is no conversation with {sender}"))


def _moment(timestamp: float) -> str:
    return f"{datetime.fromtimestamp(timestamp, UTC):%Y-%m-%dT%H:%M:%SZ}"
