"""`verify` against the real engine and real Python, on generated projects.

Run more of them with `python -m tests.verify.test_soundness FIRST LAST`. `--proofs` leaves out the search, and
`--overlaps` does so on flows that change what others have branched on.
"""

import sys
from collections import Counter
from itertools import product
from math import inf

import pytest
import z3

from flowc.runtime.engine import Snapshot
from flowc.runtime.engine.core.requests import RequestError
from flowc.verify.budget import Budget
from flowc.verify.coverage import taken_transitions
from flowc.verify.proof.invariants import InvariantProver
from flowc.verify.proof.solver import MAX_EFFORT, Solver
from flowc.verify.search.actions import FAILURE, values_set
from flowc.verify.search.player import Player
from flowc.verify.verification import verify_program
from tests.verify.generated import Generator, Overlapping, RealProject

CONVERSATIONS, TURNS = 12, 20


def contradictions(project, proved, infeasible=frozenset(), conversations=CONVERSATIONS):
    spans = {each.span: each.name for each in proved}
    for _ in range(conversations):
        for sent, result in project.conversation(TURNS):
            broken = [spans[each.span] for each in result.faults if each.code == "invariant" and each.span in spans]
            if wrong := [*broken, *taken_transitions(result.events) & infeasible]:
                return [(wrong, list(sent))]
    return []


def replays(project, finding):
    """With the real actions, and the back end in the state that the conversation supposes."""
    snapshot = Snapshot()
    for point in finding.turns():
        supposed = iter(point.calls)

        def run(call, supposed=supposed):
            outcome = next(supposed, point.calls[-1]).outcome  # noqa: B023
            if outcome == FAILURE:
                raise RequestError(FAILURE)
            figures = [each for each in values_set(outcome).values() if type(each) in (int, float)]
            for project.world, project.figure in product((True, False), (*figures, -9, 9)):
                result = project.run(call)
                if values_set(result) == values_set(outcome):
                    break
            return result

        result = project.turn(snapshot, point.now, point.move.text, point.move.commands, run)
        snapshot = result.snapshot
    if finding.code == "cannot-finish":
        return snapshot.stack == finding.witness.snapshot.stack
    return finding.code in {each.code for each in result.faults}


def trial(seed, counts):
    """What the engine contradicts."""
    project = RealProject(seed)
    verification = verify_program(project.program, conversations=0, seconds=inf)
    proved = [each.invariant for each in verification.invariants if each.verdict == "proved"]
    infeasible = {each for each, status in verification.transitions.items() if status == "infeasible"}
    wrong = contradictions(project, proved, infeasible)
    # What unreadable code does is left to chance, so a conversation that runs it cannot be played twice.
    unread = {name for name, action in project.program.actions.items() if not action.code.exact}
    errors = [each for each in verification.findings if each.severity == "error" and not each.assumption]
    errors = [each for each in errors if unread.isdisjoint(call.name for turn in each.turns() for call in turn.calls)]
    counts.update(each.verdict for each in verification.invariants)
    counts.update(projects=1, infeasible=len(infeasible), errors=len(errors))
    return wrong + [each.message for each in errors if not replays(project, each)]


def proofs_alone(seed, counts, generator=Generator):
    """With no search first, which would hide a wrong proof behind a counterexample."""
    project = RealProject(seed, generator)
    analysis, context = Player(project.program, Budget(inf), {}).analysis, z3.Context()
    prover = InvariantProver(analysis, lambda trust: Solver(analysis, trust, Budget(inf), context))
    proved = [each for each in project.program.invariants if prover.quickly(each) or prover.thoroughly(each)]
    counts.update(projects=1, proved=len(proved))
    return contradictions(project, proved, conversations=CONVERSATIONS * 3) if proved else []


def overlaps(seed, counts):
    return proofs_alone(seed, counts, Overlapping)


@pytest.mark.parametrize(
    ("test", "seeds"), [(trial, [*range(2, 9), 31065]), (proofs_alone, range(100, 108)), (overlaps, range(8))]
)
def test_the_engine_never_contradicts_verify(test, seeds):
    counts = Counter()
    assert {seed: wrong for seed in seeds if (wrong := test(seed, counts))} == {}
    assert counts["proved"] > 0


def test_no_question_to_z3_ends_by_the_clock(monkeypatch):
    """On this project, Z3's Diophantine solver computes with ever longer numbers, and counts no effort for it."""
    check = Solver.check

    def counted(self, terms, assumptions, effort=MAX_EFFORT):
        before = getattr(terms.solver.statistics(), "rlimit_count", 0)
        answer = check(self, terms, assumptions, effort)
        assert answer != z3.unknown or terms.solver.statistics().rlimit_count - before >= effort
        return answer

    monkeypatch.setattr(Solver, "check", counted)
    assert trial(60874, Counter()) == []


if __name__ == "__main__":
    total = Counter()
    chosen = overlaps if "--overlaps" in sys.argv else proofs_alone if "--proofs" in sys.argv else trial
    for number in range(int(sys.argv[1]), int(sys.argv[2])):
        for contradiction in chosen(number, total):
            total["contradictions"] += 1
            print(number, contradiction, flush=True)
        if total["projects"] % 25 == 0:
            print(number, dict(total), flush=True)
