"""The proofs against the engine: on random flows, no conversation takes a transition that the solver rules out."""

from math import inf
from random import Random

import pytest
import z3

from flowc.compiler.analysis.uses import slot
from flowc.grammar.commands import CancelFlow, SetSlot, StartFlow
from flowc.verify.budget import Budget
from flowc.verify.coverage import taken_transitions, transition_of
from flowc.verify.proof.solver import FlowSolver
from flowc.verify.search.conversation import Move
from flowc.verify.search.player import Player
from tests.support import compiled
from tests.verify.projects import project

NAMES = ("a", "b", "c")
VALUES = (None, 0, 1, 2)


def random_steps(random, count, calls):
    def condition():
        other = random.choice(["0", "1", "2", "null", f"slots.{random.choice(NAMES)}"])
        return f"slots.{random.choice([*NAMES, 'kept'])} {random.choice(['=', '!=', '<', '>='])} {other}"

    def target(index):
        return random.choice([*(f"s{each}" for each in range(index + 1, count)), "END", f"s{random.randrange(count)}"])

    steps = []
    for index in range(count):
        rejections = [{"if": condition(), "utter": "utter_no"}] * random.randrange(2)
        question = {"collect": random.choice(NAMES), "ask_before_filling": random.random() < 0.3}
        question |= {"rejections": rejections} if rejections else {}
        setting = {"set_slots": [{random.choice([*NAMES, "kept"]): random.choice(VALUES)}]}
        step = random.choice([question, question, question, setting, setting, *({"call": each} for each in calls)])
        following = f"s{index + 1}" if index + 1 < count else "END"
        steps.append(
            {"id": f"s{index}", **step, "next": [{"if": condition(), "then": target(index)}, {"else": following}]}
        )
    return steps


def random_move(random, collected):
    commands = [SetSlot(random.choice(collected), random.choice(VALUES)) for _ in range(random.choice([1, 1, 2]))]
    extra = random.choice([*[None] * 8, StartFlow("main"), StartFlow("main"), StartFlow("other"), CancelFlow()])
    return Move((extra, *commands[1:]) if extra else tuple(commands), wait=9999 if random.random() < 0.03 else 0)


def ruled_out_yet_taken(seed):
    random = Random(seed)
    other = {"flows": {"other": {"description": "x", "steps": random_steps(random, 2, [])}}}
    steps = random_steps(random, 6, ["other"])
    version = random.choice(["3.13", "3.14"])
    program = compiled(project(steps, dict.fromkeys([*NAMES, "kept"], "float"), str(other)), rasa_version=version)
    player = Player(program, Budget(inf), {})
    flow_analysis = player.analysis.of_flow("main")
    solver = FlowSolver(player.analysis, flow_analysis, player.budget, z3.Context())
    paths = solver.paths(flow_analysis.graph.nodes[0])
    own = (arc for arc in flow_analysis.graph.arcs() if arc.source.flow == "main" and transition_of(arc))
    ruled_out = {transition_of(arc) for arc in own if solver.rules_out(paths, paths.taken[arc])}
    taken = set()
    collected = [name for name in NAMES if player.analysis.writers.by_user(slot(name))] or ["unknown"]
    for _ in range(25):
        point = player.play(player.start, Move((StartFlow("main"),)))
        while point.turns < 25 and all(fault.code != "endless-loop" for fault in point.faults):
            taken |= taken_transitions(point.events)
            point = player.play(point, random_move(random, collected))
    return ruled_out, ruled_out & taken


@pytest.mark.parametrize("first", [0, 8])
def test_what_is_ruled_out_is_never_taken(first):
    results = [ruled_out_yet_taken(seed) for seed in range(first, first + 8)]
    assert [wrong for _, wrong in results if wrong] == []
    assert any(ruled_out for ruled_out, _ in results)
