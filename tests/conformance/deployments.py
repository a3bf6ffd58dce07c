"""A deployment that changes nothing on a user's way must let them carry on, at every question of the corpus."""

from msgspec.structs import replace

from flowc.compiler import compile_project
from flowc.compiler.model import Noop, State
from flowc.verify.diff import Outcome, compare
from tests.conformance import Count, corpus


def with_an_unreachable_step(flow):
    return replace(flow, states=flow.states | {"noop:unused": State("noop:unused", Noop(), flow.span, flow.span)})


def measure(shared):
    count = Count("paused users who carry on after a harmless change")
    for folder in corpus(shared, "ok"):
        old = compile_project(folder)
        new = replace(old, flows=old.flows | {flow.id: with_an_unreachable_step(flow) for flow in old.own_flows()})
        for pause in compare(old, new):
            count.record(pause.outcomes == [Outcome("carries_on")], f"{folder.name}: {pause}")
    yield count
