"""Each turn's commands and action replies, saved so that cases can run without an LLM or a back end."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, get_args

from msgspec import Struct
from msgspec.structs import replace

from flowc.compiler.diagnostics import CompileError, Diagnostic, Report
from flowc.compiler.frontends.common.settings import rasa_release
from flowc.compiler.model import Program, Span
from flowc.compiler.model.settings import RasaVersion
from flowc.compiler.working_folder import absolute
from flowc.compiler.yaml.fields import Fields, fit, read
from flowc.compiler.yaml.loader import load_file
from flowc.compiler.yaml.nodes import Node, Scalar, list_items
from flowc.compiler.yaml.shapes import ListOf
from flowc.grammar.commands import Command
from flowc.runtime.conversations.case_writer import Outcome, command_data, dump_yaml, outcome_data
from flowc.verify.scripted.canned import read_commands, read_outcomes
from flowc.verify.scripted.cases import Case, Exchange, Mismatch, Result, UserTurn, case_id
from flowc.verify.scripted.format import RECORDED_TURN, RECORDING
from flowc.verify.scripted.suite import Suite


class RecordedTurn(Struct, frozen=True):
    commands: list[Command] | None = None
    actions: dict[str, list[Outcome]] = {}


class Recording(Struct):
    """`errors` are those of the cases whose turns could not be read. Each fails when it is replayed."""

    rasa_version: str | None = None
    cases: dict[str, list[RecordedTurn]] = {}
    skipped: dict[str, str] = {}
    checksums: dict[str, list[str]] = {}
    errors: dict[str, list[Diagnostic]] = {}

    @classmethod
    def load(cls, path: Path) -> Recording:
        """Raises `CompileError` if the file is not a recording."""
        report = Report()
        documents = load_file(path := absolute(path), str(path), report)
        fields = read(documents[0], RECORDING, report) if documents else None
        if fields and "cases" not in fields.keys:
            report.error("schema", "this is not a recording: it has no `cases`", fields.span)
        recording = cls._read(fields) if fields else cls()
        report.raise_errors()
        return recording

    @classmethod
    def to_extend(cls, path: Path) -> Recording:
        """What is already recorded at `path`. All of it must be readable, or saving would lose the rest."""
        recording = cls.load(path) if path.exists() else cls()
        if recording.errors:
            raise CompileError(error for errors in recording.errors.values() for error in errors)
        return recording

    @classmethod
    def _read(cls, fields: Fields) -> Recording:
        version = fields.text("rasa_version")
        recording = cls(
            version and rasa_release(version),
            skipped={key.text: str(node.value()) for key, node in fields.entries("skipped")},
            checksums={
                key.text: node.text.split() for key, node in fields.entries("checksums") if isinstance(node, Scalar)
            },
        )
        if recording.rasa_version not in (None, *get_args(RasaVersion)):
            fields.report.error("schema", "write a version such as 3.14", fields.nodes["rasa_version"].span)
        for key, node in fields.entries("cases"):
            report = Report()
            recording.cases[key.text] = _turns(node, report)
            if errors := report.errors:
                recording.errors[key.text] = errors
        return recording

    def save(self, path: Path, program: Program) -> None:
        data = {
            "rasa_version": self.rasa_version,
            "cases": {key: [_turn_data(each, program) for each in turns] for key, turns in self.cases.items()},
            "skipped": self.skipped,
            "checksums": {key: " ".join(sums) for key, sums in self.checksums.items()},
        }
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{path.name}.new")
        draft.write_text(
            dump_yaml({key: value for key, value in data.items() if value or key == "cases"}), encoding="utf-8"
        )
        draft.replace(path)

    def add(self, results: Iterable[Result], program: Program) -> None:
        """A case that failed is kept as far as it went, so that it also fails when it is replayed."""
        self.rasa_version = program.settings.rasa_version
        for result in results:
            if result.exchanges:
                key = case_id(result.case)
                self.cases[key] = list(map(_recorded, result.exchanges))
                self.checksums[key] = [_checksum(each.sent) for each in result.exchanges]
                self.skipped.pop(key, None)

    def select(self, suite: Suite, selectors: Sequence[str | Path] = ()) -> list[Case]:
        """With no selectors, its cases are looked for in whichever files it names."""
        if selectors:
            return self.held(suite.select(selectors))
        files = dict.fromkeys(key.partition("::")[0] for key in self.cases)
        cases = [case for file in files for case in suite.cases_below(suite.root / file)]
        found = {case_id(case) for case in cases}
        for key in self.cases:
            if found.isdisjoint((key, file := key.partition("::")[0])):
                message = f"the recording holds `{key}`, which no longer exists"
                suite.warnings.append(Diagnostic("unknown-case", "warning", message, Span(file)))
        return self.held(cases)

    def held(self, cases: Iterable[Case]) -> list[Case]:
        """The cases that it holds, and any file of theirs that cannot be read."""
        return [
            case for case in cases if case_id(case) in self.cases or (not case.name and self._names(case.span.file))
        ]

    def _names(self, file: str) -> bool:
        return any(key.startswith(f"{file}::") for key in self.cases)

    def replayed(self, case: Case, index: int, turn: UserTurn, text_matters: bool) -> UserTurn:
        """The turn with what was recorded for it. What the test file itself gives comes first."""
        key = case_id(case)
        if key in self.errors:
            raise CompileError(self.errors[key])
        turns, sums = self.cases.get(key, []), self.checksums.get(key, [])
        if index >= len(turns):
            raise Mismatch(turn.span, "a recording of this turn", "the recording ends before it; record the case again")
        recorded = turns[index]
        changed = index < len(sums) and sums[index] != _checksum(turn)
        if changed and text_matters and turn.commands is None:
            raise Mismatch(turn.span, "the message that was recorded", "it has changed; record the case again")
        commands = recorded.commands if turn.commands is None else turn.commands
        return replace(turn, commands=commands, actions=recorded.actions | turn.actions)


def _turns(node: Node, report: Report) -> list[RecordedTurn]:
    items = fit(node, ListOf(RECORDED_TURN), "a recorded case", report)
    found = (read(item, RECORDED_TURN, report) for item in list_items(items))
    return [RecordedTurn(read_commands(each), read_outcomes(each, "actions")) for each in found if each]


def _recorded(exchange: Exchange) -> RecordedTurn:
    return RecordedTurn(None if exchange.commands is None else list(exchange.commands), exchange.actions)


def _turn_data(turn: RecordedTurn, program: Program) -> dict[str, Any]:
    data: dict[str, Any] = {}
    if turn.commands is not None:
        data["commands"] = [command_data(program, each) for each in turn.commands]
    if turn.actions:
        data["actions"] = {name: list(map(outcome_data, outcomes)) for name, outcomes in turn.actions.items()}
    return data


def _checksum(turn: UserTurn) -> str:
    return f"{zlib.crc32((turn.text or '').encode(errors='replace')):08x}"
