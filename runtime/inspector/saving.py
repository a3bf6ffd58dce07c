"""Saves a conversation among the project's tests."""

from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import count, pairwise
from pathlib import Path

from flowc.compiler.diagrams.file_names import file_in, file_stems
from flowc.compiler.model import Program
from flowc.runtime.conversations.case_writer import PlayedCase, PlayedTurn, write_cases
from flowc.runtime.engine.state.events import FlowStarted
from flowc.runtime.engine.state.messages import Trigger
from flowc.runtime.history import TurnRecord
from flowc.runtime.secrets.masking import MASK


class CannotSave(Exception):
    pass


def save_as_test(program: Program, name: str, history: Sequence[TurnRecord]) -> Path:
    """Writes a new file under `tests/`, and never over one that is there."""
    # A session's end is a record too, but nobody sent it.
    records = [record for record in history if record.text is not None or record.commands]
    if not records:
        raise CannotSave("Say something first: there is no conversation to save.")
    for event in (event for record in records for event in record.events):
        if isinstance(event, FlowStarted) and event.flow not in program.flows:
            raise CannotSave(f"The conversation went through `{event.flow}`, which no longer exists. Start a new one.")
    turns = [_played(program, before, record) for before, record in pairwise([records[0], *records])]
    started = datetime.fromtimestamp(records[0].time, UTC).isoformat(timespec="seconds")
    text = write_cases(program, [PlayedCase(name, turns, now=started)])
    if any(record.masked and MASK in (record.text or MASK) for record in records):
        text = f"# Secrets are not saved. Write a value that is fit for tests in place of each {MASK}.\n{text}"
    folder = Path(program.root, "tests")
    folder.mkdir(exist_ok=True)
    [stem] = file_stems(["_".join(name.split())])
    paths = (file_in(folder, f"{stem}_{number}.yml" if number > 1 else f"{stem}.yml") for number in count(1))
    path = next(path for path in paths if not path.exists())
    with path.open("x", encoding="utf-8") as file:
        file.write(text)
    return path


def _played(program: Program, before: TurnRecord, record: TurnRecord) -> PlayedTurn:
    if record.intent is not None:
        return PlayedTurn(record.events, event=Trigger(record.intent))
    # A model may read the same text differently next time, so the test keeps what it made of it.
    keeps_commands = record.text is None or program.settings.understanding != "builtin"
    commands = record.commands if keeps_commands and program.conventions.takes_commands else None
    wait = record.time - before.time if record.session != before.session else 0.0
    return PlayedTurn(record.events, record.text, commands, wait=wait)
