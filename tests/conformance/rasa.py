"""Public projects' own end-to-end tests, replayed from recordings; and a walk through all of their flows."""

from flowc.compiler import compile_project
from flowc.grammar.commands import SetSlot, StartFlow
from flowc.runtime import Assistant
from flowc.verify.scripted import Recording, run_tests
from flowc.verify.scripted.cases import case_id
from tests.conformance import Count, corpus

MAX_TURNS = 40
ANSWERS = {"bool": [True, False], "float": [1, 50], "text": ["yes", "42"], "any": ["yes", "42"], "list": ["a, b"]}


def recorded_cases(shared):
    count = Count("recorded Rasa cases pass")
    for path in sorted((shared / "conformance" / "rasa").glob("*.yml")):
        results = run_tests(shared / "corpus" / path.stem, replay=path)
        for result in results:
            why = result.mismatch or result.errors or result.unjudged
            count.record(result.status == "passed", f"{path.stem}: {case_id(result.case)}: {why}")
        for key in Recording.load(path).cases.keys() - {case_id(result.case) for result in results}:
            count.record(False, f"{path.stem}: {key} did not run")
    return count


def step_through(bot, flow, variant):
    """Answers each question until the flow ends. Every turn must be survived, not every flow finished."""
    sender = f"{flow.id}/{variant}"
    reply = bot.send(sender, commands=[StartFlow(flow.id, ignore_guard=True)])
    for _ in range(MAX_TURNS):
        top = reply.stack[-1] if reply.stack else None
        name = top and getattr(bot.program.flows[top["flow"]].states[top["step"]].step, "slot", None)
        if not name:
            return
        slot = bot.program.slots[name]
        answers = slot.values or ANSWERS.get(slot.type, ["yes"])
        reply = bot.send(sender, commands=[SetSlot(name, answers[variant % len(answers)])])


def stepped_flows(shared):
    count = Count("corpus flows are stepped through without a crash")
    for folder in corpus(shared, "ok"):
        program = compile_project(folder)
        with Assistant(program, actions=dict.fromkeys(program.actions, lambda: None), check_invariants=True) as bot:
            for flow in program.own_flows():
                if flow.pattern:
                    continue
                try:
                    for variant in range(2):
                        step_through(bot, flow, variant)
                except Exception as error:
                    count.record(False, f"{folder.name}: {flow.id}: {error!r}")
                else:
                    count.record(True, flow.id)
    return count


def measure(shared):
    yield recorded_cases(shared)
    yield stepped_flows(shared)
