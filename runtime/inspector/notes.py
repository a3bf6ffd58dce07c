"""What the inspector keeps with each of its own turns, beyond what any history holds.

The notes are stored in the turn's record, so that they outlive a restart and are deleted with the conversation.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from flowc.compiler.diagrams.flows import edge_wordings
from flowc.compiler.model import Program
from flowc.grammar.commands import parse_command, print_command
from flowc.runtime import Reply
from flowc.runtime.concurrency.pending import Blocking, Waiting
from flowc.runtime.conversations.case_writer import Outcome
from flowc.runtime.conversations.conversation import LockedConversation
from flowc.runtime.conversations.observers import Observer
from flowc.runtime.engine import Engine
from flowc.runtime.engine.core.requests import ActionCall, ActionResult, Request, RequestError
from flowc.runtime.engine.state.events import Moved, SlotSet
from flowc.runtime.history import INSPECTOR_PREFIX, TurnRecord
from flowc.runtime.secrets.holding import held_secrets
from flowc.runtime.secrets.masking import MASK, Mask, slot_set_by
from flowc.runtime.secrets.spotting import spot_secrets
from flowc.runtime.stores import Change

_KEY = "inspector"


class PageMessage(Struct, forbid_unknown_fields=True):
    """`title` is that of the button which was pressed."""

    text: str | None = None
    commands: list[str] | None = None
    title: str | None = None
    message_id: str | None = None


class Way(Struct, frozen=True):
    """An edge, told by what it means and not by its index, which an edit may change."""

    target: str
    condition: str | None
    on: str | None
    label: str

    def is_same(self, other: "Way") -> bool:
        return (self.target, self.condition, self.on) == (other.target, other.condition, other.on)


class Notes(Struct, omit_defaults=True):
    """The message as it was sent, what each custom action gave, and the edge of each move."""

    text: str | None = None
    commands: list[str] | None = None
    title: str | None = None
    actions: list[tuple[str, Outcome]] = []
    ways: list[Way | None] = []


def notes_of(record: TurnRecord) -> Notes:
    try:
        return msgspec.convert((record.output or {}).get(_KEY, {}), Notes)
    except msgspec.ValidationError:  # A `pre_logging` hook has changed them.
        return Notes()


def ways_taken(record: TurnRecord) -> Iterator[Way | None]:
    """One for each of the record's moves, and None where it is not known."""
    ways, moves = notes_of(record).ways, sum(isinstance(each, Moved) for each in record.events)
    return iter(ways if len(ways) == moves else [None] * moves)


def ways_out(program: Program, flow_id: str, state_id: str) -> list[Way]:
    flow = program.flows.get(flow_id)
    if flow is None or (state := flow.states.get(state_id)) is None:
        return []
    return [
        Way(edge.target, edge.condition.source if edge.condition else None, edge.on, label)
        for edge, (label, _) in zip(state.edges, edge_wordings(state), strict=True)
    ]


class _Overheard(Struct):
    actions: list[tuple[str, Outcome]] = []
    secrets: list[Any] = []


class NoteTaker(Observer):
    """Overhears the actions of the inspector's turns, which the page takes one at a time."""

    def __init__(self) -> None:
        self._turns: dict[str, _Overheard] = {}

    def request(self, request: Request, work: Waiting[Any]) -> Waiting[Any]:
        if isinstance(request, ActionCall) and request.turn.input.sender.startswith(INSPECTOR_PREFIX):
            return self._overhear(request, work)
        return work

    def _overhear(self, call: ActionCall, work: Waiting[ActionResult]) -> Waiting[ActionResult]:
        heard, secrets = self._turns.setdefault(call.turn.input.sender, _Overheard()), call.turn.engine.secrets
        heard.secrets += held_secrets(secrets, call.turn.snapshot)
        try:
            result = yield from work
        except RequestError as error:
            heard.actions.append((call.name, str(error)))
            raise
        heard.actions.append((call.name, result))
        heard.secrets += [each.get("value") for each in result.events if str(each.get("name")) in secrets.slots]
        return result

    def forget(self, sender: str) -> None:
        self._turns.pop(sender, None)

    def notes(self, engine: Engine, sender: str, sent: PageMessage, reply: Reply) -> Notes:
        """With every secret masked."""
        heard, record, sensitive = self._turns.get(sender, _Overheard()), reply.record, engine.secrets.slots
        secrets = [*heard.secrets, *held_secrets(engine.secrets, reply.snapshot)]
        secrets += [each.value for each in reply.events if isinstance(each, SlotSet) and each.name in sensitive]
        has_secret = record.text != reply.played.text
        if has_secret:
            secrets += [reply.played.text, *spot_secrets(reply.played.text or "", sensitive)]
        mask = Mask(secrets)
        return Notes(
            None if has_secret else mask(sent.text),
            None
            if sent.commands is None
            else [_kept(print_command(parse_command(each)), record) for each in sent.commands],
            None if has_secret else mask(sent.title),
            [(name, _masked(outcome, mask)) for name, outcome in heard.actions],
            [_way(engine.program, each) for each in record.events if isinstance(each, Moved)],
        )


def keep_notes(conversation: LockedConversation, index: int, notes: Notes) -> Waiting[None]:
    """Not for a turn that closed its session under a `pre_logging` hook, which would never see them."""
    if conversation.saved.snapshot.status == "closed" and "pre_logging" in conversation.handlers.engine.hooks:
        return
    records: Sequence[TurnRecord] = yield Blocking(lambda: conversation.recent(1))
    for record in (each for each in records if each.index == index):
        noted = replace(record, output=(record.output or {}) | {_KEY: msgspec.to_builtins(notes)})
        yield from conversation.write(Change(redacted=[noted]))


def _kept(command: str, record: TurnRecord) -> str:
    slot, _ = slot_set_by(command)
    return f"set slot {slot} {MASK}" if slot and record.masked and command not in record.commands else command


def _masked(outcome: Outcome, mask: Mask) -> Outcome:
    """The names of events and slots are left alone, as a secret may happen to be part of one."""
    if isinstance(outcome, str):
        return mask.text(outcome)

    def masked(items: list[dict[str, Any]]) -> list[dict[str, Any]]:
        kept = ("event", "name", "response")
        return [{key: value if key in kept else mask(value) for key, value in each.items()} for each in items]

    return ActionResult(masked(outcome.events), masked(outcome.responses))


def _way(program: Program, move: Moved) -> Way | None:
    ways = ways_out(program, move.flow, move.state)
    return ways[move.edge] if move.edge < len(ways) else None
