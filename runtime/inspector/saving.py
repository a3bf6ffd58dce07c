"""Saves a conversation among the project's tests, once it has been played again and gone the same way."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from itertools import count, pairwise, zip_longest
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from flowc.compiler.diagrams.file_names import file_stems
from flowc.compiler.model import Program
from flowc.compiler.yaml.places import file_in
from flowc.grammar.parsers import GrammarError
from flowc.runtime import Assistant, InvalidInput, TurnError
from flowc.runtime.conversations.case_writer import Outcome, PlayedCase, PlayedTurn, write_cases
from flowc.runtime.engine.core.requests import ActionCall, ActionResult, RequestError
from flowc.runtime.engine.state import events as e
from flowc.runtime.engine.state.messages import Trigger
from flowc.runtime.history import Conversation, TurnRecord
from flowc.runtime.inspector.notes import notes_of
from flowc.runtime.secrets.masking import MASK

# Tried in turn in place of the secrets, until the flows' rules accept one. The last is a card number for tests.
_STAND_INS = ("123456", "1234", "123", "Example-pass-1", "4242424242424242")


class CannotSave(Exception):
    pass


class SavedTest(NamedTuple):
    """With `needs_secrets`, it fails until its author has written values in place of the masks."""

    path: Path
    needs_secrets: bool


def save_as_test(program: Program, name: str, history: Sequence[TurnRecord]) -> SavedTest:
    """Writes a new file under `tests/`, and never over one that is there."""
    # A session's end is a record too, but nobody sent it.
    records = [record for record in history if record.text is not None or record.commands or record.intent]
    if not records:
        raise CannotSave("Say something first: there is no conversation to save.")
    for event in (event for record in records for event in record.events):
        if isinstance(event, e.FlowStarted) and event.flow not in program.flows:
            raise CannotSave(f"The conversation went through `{event.flow}`, which no longer exists. Start a new one.")

    started = int(records[0].time)
    turns = [_played(program, before, record) for before, record in pairwise([records[0], *records])]
    secret_at = next((at for at, turn in enumerate(turns) if _with_stand_in(turn, "") != turn), len(turns))
    for stand_in in _STAND_INS:
        replayed, trouble = _replay(program, [_with_stand_in(turn, stand_in) for turn in turns], started)
        if trouble is None:
            break
        if len(replayed) < secret_at:
            raise CannotSave(f"Not saved, since the test would fail at turn {records[len(replayed)].index}: {trouble}")

    case = PlayedCase(name, turns if trouble else replayed, now=datetime.fromtimestamp(started, UTC).isoformat())
    text = write_cases(program, [case])
    if trouble:
        text = f"# Secrets are not saved. Write a value that is fit for tests in place of each {MASK}.\n{text}"
    elif secret_at < len(turns):
        text = f"# Secrets are not saved. {stand_in} stands in for each.\n{text}"
    return SavedTest(_write_new(Path(program.root, "tests"), name, text), trouble is not None)


def _played(program: Program, before: TurnRecord, record: TurnRecord) -> PlayedTurn:
    notes = notes_of(record)
    if record.intent is not None:
        return PlayedTurn(record.events, event=Trigger(record.intent))
    text = notes.text or record.text
    # A model may read the same text differently next time, and nothing can read a masked one.
    keeps_commands = text is None or MASK in text or program.settings.understanding != "builtin"
    commands = record.commands if keeps_commands and program.conventions.takes_commands else None
    wait = round(record.time - before.time, 3) if record.session != before.session else 0.0
    return PlayedTurn(record.events, text, notes.commands or commands, notes.actions, wait)


def _with_stand_in(turn: PlayedTurn, value: str) -> PlayedTurn:
    commands = turn.commands and [str(each).replace(MASK, value) for each in turn.commands]
    return replace(turn, text=turn.text and turn.text.replace(MASK, value), commands=commands)


def _replay(program: Program, turns: Sequence[PlayedTurn], now: float) -> tuple[list[PlayedTurn], str | None]:
    """The turns that go as they went, and what is wrong with the next.

    Their events are those that `flowc test` will see, since it has the same clock, seed and checks.
    """
    actions, replayed = _Recorded(), list[PlayedTurn]()
    with Assistant(program, actions=actions, clock=lambda: now, seed=0, check_invariants=True) as assistant:
        for turn in turns:
            now += turn.wait
            actions.left = list(turn.actions)
            try:
                if isinstance(turn.event, Trigger):
                    events = assistant.trigger("test", turn.event.intent).record.events
                else:
                    events = assistant.send("test", turn.text, commands=turn.commands).record.events
            except (TurnError, InvalidInput, GrammarError) as error:
                return replayed, str(error)
            if actions.unknown:
                return replayed, f"there is no record of what `{actions.unknown}` gives. Start a new conversation."
            if trouble := _difference(program, turn.events, events):
                return replayed, trouble
            replayed.append(replace(turn, events=[*_assertable(events)]))
    return replayed, None


def _difference(program: Program, first: Sequence[e.Event], second: Sequence[e.Event]) -> str | None:
    for event in second:
        if isinstance(event, e.Fault) and event.code == "invariant":
            return f"{event.message}."
    for then, again in zip_longest(_outline(program, first), _outline(program, second), fillvalue="nothing more"):
        if then != again:
            return f"the conversation had {then}, and the flows now give {again}. Start a new one."
    return None


def _assertable(events: Sequence[e.Event]) -> Iterator[e.Event]:
    """A test would see the very values that are masked here."""
    for event in events:
        if isinstance(event, e.BotSaid) and MASK in (event.message.text or ""):
            yield replace(event, message=replace(event.message, text=None))
        elif not (isinstance(event, e.SlotSet | e.UserVariableSet) and MASK in str(event.value)):
            yield event


def _outline(program: Program, events: Sequence[e.Event]) -> Iterator[str]:
    """What must be the same. Values and wording may depend on the clock or on chance."""
    for event in events:
        match event:
            case e.FlowStarted():
                yield f"the flow `{event.flow}`"
            case e.BotSaid():
                yield f"the reply `{event.message.name}`" if event.message.name else "a reply"
            case e.ActionRan():
                yield f"the step `{event.name}`"
            case e.Moved() if program.conventions.entry is not None:  # A dialog tree's replies have no names.
                yield f"the node `{event.state}`"


class _Recorded:
    """An `ActionRunner` that gives what each action gave in the conversation, so that none runs again."""

    stands_for_project = True

    def __init__(self) -> None:
        self.left: list[tuple[str, Outcome]] = []
        self.unknown: str | None = None

    def run(self, call: ActionCall, conversation: Conversation) -> ActionResult:
        if not self.left or self.left[0][0] != call.name:
            self.unknown = call.name
            return ActionResult()
        _, outcome = self.left.pop(0)
        if isinstance(outcome, str):
            raise RequestError(outcome)
        return outcome

    async def arun(self, call: ActionCall, conversation: Conversation) -> ActionResult:
        return self.run(call, conversation)

    def close(self) -> None:
        pass


def _write_new(folder: Path, name: str, text: str) -> Path:
    folder.mkdir(exist_ok=True)
    [stem] = file_stems(["_".join(name.split())])
    paths = (file_in(folder, f"{stem}_{number}.yml" if number > 1 else f"{stem}.yml") for number in count(1))
    path = next(path for path in paths if not path.exists())
    with path.open("x", encoding="utf-8") as file:
        file.write(text)
    return path
