"""Faults planted in the public projects: how many `check` and `verify` report, and how many tests catch.

Each mutant has one edit, drawn by seed. One that goes unnoticed counts as missed, unless it behaves like the
original in every conversation that `_differs` tries. A dropped reset breaks no property, and is harmless, if
random answers still finish the flow every time.
"""

import copy
import shutil
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from math import inf
from pathlib import Path
from random import Random
from typing import Any

from bench._faults import BEHAVIOUR_FAULTS, PROPERTY_FAULTS, Edit, Steps, dropped_reset
from bench.harness import Row
from flowc.compiler import Program, check_project
from flowc.compiler.diagnostics import Report
from flowc.compiler.yaml.loader import load_file
from flowc.runtime.conversations.case_writer import dump_yaml
from flowc.runtime.engine.state.events import ActionRan, SlotSet
from flowc.verify.budget import Budget
from flowc.verify.reports.test_files import write_tests
from flowc.verify.scripted import run_tests
from flowc.verify.search.actions import stubbed_slots
from flowc.verify.search.conversation import Move, SearchNode
from flowc.verify.search.moves import Moves
from flowc.verify.search.player import Player
from flowc.verify.verification import verify_program
from tests.conformance import corpus

SEED = 0
MUTANTS_OF_A_KIND = 3  # In each project.
WALKS, WALK_TURNS = 200, 30

Fault = Callable[[Steps], Iterator[Edit]]


def measure(shared: Path) -> Iterator[Row]:
    if not (shared / "corpus").is_dir():
        return
    tallies: dict[Fault, Counter[str]] = defaultdict(Counter)
    for project in corpus(shared, "ok"):
        with tempfile.TemporaryDirectory() as folder:
            subject = _Subject(project, Path(folder), shared / "conformance" / "rasa" / f"{project.name}.yml")
            for fault in (*PROPERTY_FAULTS, *BEHAVIOUR_FAULTS):
                for flow_id in subject.mutants(fault):
                    outcome = subject.judge(fault, flow_id)
                    tallies[fault].update(outcome)
                    if "missed" in outcome:
                        print(f"missed: {fault.__name__} in {project.name}, {flow_id}", file=sys.stderr)
    for title, faults in (("check or verify", PROPERTY_FAULTS), ("emitted suite", BEHAVIOUR_FAULTS)):
        yield from (Row(fault.__name__.replace("_", " "), _figures(tallies[fault])) for fault in faults)
        total = sum((tallies[fault] for fault in faults), Counter())
        yield Row(f"all, by {title}", _figures(total), "95%", total["caught"] >= 19 * total["missed"])


def _figures(tally: Counter[str]) -> str:
    parts = [f"{tally['caught']} of {tally['caught'] + tally['missed']}"]
    parts += (f"{tally[name]} {name}" for name in ("by check", "by verify", "equivalent", "harmless") if tally[name])
    own = f"; own tests {tally['by own tests']} of {tally['has own tests']}" if tally["has own tests"] else ""
    return ", ".join(parts) + own


class _Subject:
    """A copy of a project to plant faults in, and what the tools say of it without any."""

    def __init__(self, project: Path, folder: Path, recording: Path) -> None:
        self.path = Path(shutil.copytree(project, folder / "project", copy_function=shutil.copyfile))
        self.recording = recording if recording.exists() else None
        compilation = check_project(self.path)
        self.program = compilation.program
        verification = verify_program(self.program, seed=SEED, seconds=inf, with_suite=True)
        self.suite = [each for each in write_tests(verification, folder / "suite") if each.stem == "transitions"]
        self.known = {_gist(each) for each in (*compilation.diagnostics, *verification.findings)}
        self.passing = self._own_tests_passing()
        files = sorted({flow.span.file for flow in self.program.own_flows()})
        self.documents = {name: load_file(self.path / name, name, Report())[0].value() for name in files}

    def mutants(self, fault: Fault) -> Iterator[str]:
        """Yields the changed flow's id while the mutant is on disk."""
        sites = [
            (name, flow_id, index)
            for name, document in self.documents.items()
            for flow_id, flow in document["flows"].items()
            for index, _ in enumerate(fault(flow["steps"]))
        ]
        random = Random(f"{SEED} {fault.__name__}")
        for name, flow_id, index in random.sample(sites, min(len(sites), MUTANTS_OF_A_KIND)):
            original, document = (self.path / name).read_bytes(), copy.deepcopy(self.documents[name])
            list(fault(document["flows"][flow_id]["steps"]))[index]()
            (self.path / name).write_text(dump_yaml(document), encoding="utf-8")
            yield flow_id
            (self.path / name).write_bytes(original)

    def judge(self, fault: Fault, flow_id: str) -> list[str]:
        compilation = check_project(self.path)
        mutant, by_tests, outcome = compilation.program, fault in BEHAVIOUR_FAULTS, []
        if by_tests and not compilation.ok:
            return ["does not compile"]
        if by_tests:
            caught = any(each.status != "passed" for each in run_tests(mutant, self.suite))
        else:
            findings = verify_program(mutant, seed=SEED, seconds=inf).findings if compilation.ok else []
            for tool, found in (("by check", compilation.diagnostics), ("by verify", findings)):
                if any(each.severity != "note" and _gist(each) not in self.known for each in found):
                    outcome.append(tool)
            caught = bool(outcome)
        if not caught and not _differs(self.program, mutant, flow_id):
            return ["equivalent"]
        if not caught and fault is dropped_reset and _always_finishes(mutant, flow_id):
            return ["harmless"]
        if self.passing and by_tests:
            outcome += ["has own tests", *(["by own tests"] if self.passing - self._own_tests_passing() else [])]
        return [*outcome, "caught" if caught else "missed"]

    def _own_tests_passing(self) -> set[tuple[str, str]]:
        results = run_tests(self.path, replay=self.recording) if self.recording else []
        return {(each.case.span.file, each.case.name) for each in results if each.status == "passed"}


def _gist(finding: Any) -> tuple[str, str]:
    """Lines move when a file is written again, so a finding is known by its words."""
    return finding.code, "".join(each for each in finding.message if not each.isdigit())


def _differs(original: Program, mutant: Program, flow_id: str) -> bool:
    """Plays both the mutant's own emitted suite, which reaches whatever it can do, and random conversations."""
    players = [Player(each, Budget(inf), stubbed_slots(each)) for each in (original, mutant)]
    ends = verify_program(mutant, seed=SEED, seconds=inf, with_suite=True).suite
    for end in (*ends, *_walks(players[0], flow_id)):
        points = [player.start for player in players]
        for move in end.moves():
            points = [player.play(point, move) for player, point in zip(players, points, strict=True)]
            if _observed(points[0]) != _observed(points[1]):
                return True
    return False


def _walks(player: Player, flow_id: str) -> Iterator[SearchNode]:
    moves, random = Moves(player), Random(SEED)
    openings = list(moves.openings())
    direct = moves.start(player.program.flows[flow_id]) or openings
    for _ in range(WALKS):
        point = player.start
        for _ in range(WALK_TURNS):
            options = moves.replies(point.snapshot) if point.snapshot.stack else random.choice([direct, openings])
            point = _random_turn(player, point, options, random)
        yield point


def _always_finishes(program: Program, flow_id: str) -> bool:
    """Whether answers alone finish the flow without a fault, from wherever a random conversation has got to in it."""
    player = Player(program, Budget(inf), stubbed_slots(program))
    moves, random = Moves(player), Random(SEED)
    for end in _walks(player, flow_id):
        for point in end.history():
            for _ in range(WALKS):
                if any(fault.code == "endless-loop" for fault in point.faults):
                    return False
                if all(frame.flow != flow_id for run in point.snapshot.stack for frame in run.frames):
                    break
                point = _random_turn(player, point, moves.replies(point.snapshot), random)
            else:
                return False
    return True


def _random_turn(player: Player, point: SearchNode, options: list[Move], random: Random) -> SearchNode:
    return player.play(
        point, random.choice(options), lambda call, _: random.choice([call.usual(), *call.alternatives()])
    )


def _observed(point: SearchNode) -> object:
    """What a user or a back end could notice: what was said and run, and the values given to slots."""
    actions = [each.name for each in point.events if isinstance(each, ActionRan)]
    values = {each.name: each.value for each in point.events if isinstance(each, SlotSet) and each.value is not None}
    return actions, values, point.snapshot.slots
