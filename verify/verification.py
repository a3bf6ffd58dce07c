"""Verifies a program: searches it, proves what the search could not reach, and confirms what it found."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from pathlib import Path

from flowc.compiler.checks.silencing import silenced
from flowc.compiler.model import Invariant, Program
from flowc.compiler.yaml.places import SourceLines
from flowc.verify.budget import DEFAULT_CONVERSATIONS, DEFAULT_SECONDS, Budget, OutOfTime
from flowc.verify.coverage import Transition, own_transitions
from flowc.verify.findings import Finding, InvariantResult, Status, Verification
from flowc.verify.proof.invariants import InvariantProver
from flowc.verify.proof.prover import Prover
from flowc.verify.properties.dead_branches import dead_branches
from flowc.verify.properties.every_sample import EverySample
from flowc.verify.properties.lock_outs import lock_outs
from flowc.verify.properties.traps import Traps
from flowc.verify.properties.witnesses import Witnesses
from flowc.verify.search.actions import stubbed_slots
from flowc.verify.search.conversation import SearchNode
from flowc.verify.search.covering_suite import tours
from flowc.verify.search.explorer import Explorer
from flowc.verify.search.interruptions import Disturbances
from flowc.verify.search.player import Player
from flowc.verify.search.record import Record
from flowc.verify.search.sequences import Sequences

_HEADROOM = 6

# Is told the name of the stage, and the share of the work that is done.
Progress = Callable[[str, float], None]


def verify_program(
    program: Program,
    *,
    seed: int = 0,
    seconds: float = DEFAULT_SECONDS,
    conversations: int = DEFAULT_CONVERSATIONS,
    with_suite: bool = False,
    progress: Progress = lambda stage, share: None,
) -> Verification:
    """`conversations` is how many Hypothesis plays at random. After `seconds`, gives what is settled by then."""
    verifier = _Verifier(program, Budget(seconds), progress)
    verifier.run(seed, conversations)
    transitions = {each: verifier.status(each) for each in own_transitions(program)}
    verifier.player.budget = Budget(inf)
    suite = tours(verifier.player, verifier.record) if with_suite else []
    verdicts = list(map(verifier.verdict, program.invariants))
    return Verification(program, verifier.findings(), transitions, suite, seed, verifier.complete, verdicts)


class _Verifier:
    def __init__(self, program: Program, budget: Budget, progress: Progress) -> None:
        self.player = Player(program, budget, stubbed_slots(program))
        self.record = Record()
        self.complete = True
        self._progress = progress
        self._done = 0.0
        self._explorer = Explorer(self.player, self.record, self._judge)
        self._witnesses = Witnesses(self.player)
        self._traps = Traps(self.player, self._explorer.moves, self.record)
        self._samples = EverySample(self.player, self.record)
        self._prover = Prover(self._explorer)
        self._invariants = InvariantProver(self.player.analysis, self._prover.solver)
        self._results: dict[str, InvariantResult] = {}

    def run(self, seed: int, conversations: int) -> None:
        """Each stage must end by its share of the time, so that even a huge project gets some of each."""
        explorer = self._explorer
        with self._stage("Searching", 0.4):
            explorer.search()
        with self._stage("Proving", 0.6):
            self._prove(self._invariants.quickly)
            self._prove(self._invariants.thoroughly)
        with self._stage("Disturbing", 0.8):
            for finding in lock_outs(explorer):
                self._witnesses.add(finding)
            doubted = [each for each in explorer.player.program.invariants if each.name not in self._results]
            for stage in (Sequences(explorer, doubted), Disturbances(explorer, doubted)):
                explorer.headroom += _HEADROOM
                stage.run()
        with self._stage("Proving", 0.9):
            self._prove(self._explain)
            self._prover.run()
        with self._stage("Wandering", 0.94):
            if conversations and explorer.moves.requests:
                from flowc.verify.search.random_walk import wander  # Hypothesis is slow to import.

                wander(explorer, conversations, seed)
        with self._stage("Concluding", 0.97):
            self._conclude()
        with self._stage("Shrinking", 1.0):
            self._witnesses.shrink()
        self._progress("Done", 1.0)

    def status(self, transition: Transition) -> Status:
        if transition in self.record.reached:
            return "covered"
        return "infeasible" if self._prover.is_infeasible(transition) else "unknown"

    def verdict(self, invariant: Invariant) -> InvariantResult:
        """A conversation counts for more than a proof, which may rest on an assumption."""
        finding, result = self._breach(invariant), self._results.get(invariant.name)
        if finding and finding.severity == "error":
            return InvariantResult(invariant, "broken", tuple(filter(None, [finding.assumption])))
        if finding:
            obstacle = f"a conversation breaks it if {finding.assumption}"
            return InvariantResult(invariant, "unsettled", (), obstacle, "this is a bug, unless that can never be")
        return result or InvariantResult(invariant, "unsettled", (), "the time ran out", "allow more with --budget")

    def _breach(self, invariant: Invariant) -> Finding | None:
        found = self._witnesses.best.values()
        return next((each for each in found if (each.code, each.span) == ("invariant", invariant.span)), None)

    def _prove(self, attempt: Callable[[Invariant], InvariantResult | None]) -> None:
        for invariant in self.player.program.invariants:
            is_broken = (finding := self._breach(invariant)) and finding.severity == "error"
            if not is_broken and invariant.name not in self._results and (result := attempt(invariant)):
                self._results[invariant.name] = result

    def _explain(self, invariant: Invariant) -> InvariantResult:
        return InvariantResult(invariant, "unsettled", (), *self._invariants.obstacle(invariant))

    def findings(self) -> list[Finding]:
        """By position, less those that the author has silenced."""
        program = self.player.program
        # A reply that prints several empty slots is one mistake.
        at_each_place = {(each.code, each.span): each for each in reversed(self._witnesses.best.values())}
        found = {each.diagnostic(): each for each in at_each_place.values()}
        kept = silenced(list(found), program.settings.ignore, SourceLines(Path(program.root)))
        return sorted((found[each] for each in kept), key=lambda each: (each.span, each.code, each.message))

    def _judge(self, point: SearchNode) -> None:
        self._witnesses.consider(point)
        self._traps.consider(point)
        self._samples.consider(point)

    def _conclude(self) -> None:
        for flow_analysis, node in self._prover.dead_ends:
            for finding in self._traps.at_question(flow_analysis, node):
                self._witnesses.add(finding)
        for finding in self._traps.in_loops(self._prover.is_unlikely):
            self._witnesses.add(finding)
        if self.complete:
            self._witnesses.add_inevitable(self.record)
            for finding in self._samples.findings(self._prover.is_unlikely):
                self._witnesses.add(finding)
        for finding in dead_branches(self.player.analysis, self._prover):
            self._witnesses.add(finding)

    @contextmanager
    def _stage(self, name: str, share: float) -> Iterator[None]:
        begun, self._done = self._done, share
        self.player.budget.allow(share, lambda used: self._progress(name, max(begun, used)))
        try:
            yield
        except OutOfTime:
            self.complete = False
