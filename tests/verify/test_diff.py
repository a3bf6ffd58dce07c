"""`flowc diff` must say what then really happens."""

from collections import defaultdict
from random import Random

import pytest
import yaml

from flowc.runtime.engine import Engine
from flowc.verify import diff as changes
from flowc.verify.diff import Outcome, TooLargeToCompare, compare
from tests.runtime.engine.talk import Talk, project


def outcomes(old, new):
    return {" > ".join([each.flow, *each.step]): each.outcomes for each in compare(project(old), project(new))}


def test_only_changed_flows_and_their_callers_are_listed():
    old = "f: [call: g, collect: c]\ng: [collect: a]\nh: [collect: z]"
    asks = [Outcome("asks_first", ("n",))]
    assert outcomes(old, old.replace("[collect: a]", "[collect: n, collect: a]")) == {
        "f > call:g > collect:a": asks,
        "f > collect:c": asks,
        "g > collect:a": asks,
    }


def test_a_change_on_a_longer_way_is_not_missed():
    old = "f: [{collect: a, next: [{if: slots.a, then: c}, {else: b}]}, {id: b, collect: b}, {id: c, collect: c}]"
    found = outcomes(old, old.replace("{id: c", "action: action_check, {id: c"))
    assert [each.kind for each in found["f > collect:c"]] == ["carries_on", "starts_over"]


def test_a_new_first_step_of_a_flow_called_on_a_longer_way_is_not_missed():
    old = "f: [{collect: a, next: [{if: slots.a, then: c}, {else: g}]}, {id: g, call: g}, {id: c, collect: c}]\ng: "
    found = outcomes(old + "[collect: b]", old + "[action: action_check, collect: b]")
    assert [each.kind for each in found["f > collect:c"]] == ["carries_on", "starts_over"]


def test_calls_that_multiply_are_refused(monkeypatch):
    monkeypatch.setattr(changes, "MAX_PLACES", 100)
    old = "".join(f"f{n}: [call: f{n + 1}, call: f{n + 1}]\n" for n in range(30)) + "f30: [collect: a]"
    with pytest.raises(TooLargeToCompare, match="f0"):
        outcomes(old, old.replace("collect: a", "collect: b"))


def random_step(random, name, later):
    kind = random.choice(["collect", "collect", "collect", "action", "say"])
    step = {"id": name} | (
        {"collect": name} if kind == "collect" else {"action": f"{'action' if kind == 'action' else 'utter'}_{name}"}
    )
    if kind == "collect" and later and random.random() < 0.5:
        step["next"] = [{"if": f"slots.{name} = 'jump'", "then": random.choice(later)}, {"else": later[0]}]
    return step


def edited(random, steps):
    steps, at = list(steps), random.randrange(len(steps))
    names = [each["id"] for each in steps]
    if random.random() < 0.3 and not any("next" in each for each in steps):
        steps.reverse()
    elif random.random() < 0.3:
        steps.insert(at, random_step(random, "new", names[at:]))
    elif random.random() < 0.5:
        steps[at] = random_step(random, names[at], names[at + 1 :])
    elif not any("next" in each for each in steps):
        steps.insert(random.randrange(len(steps)), steps.pop(at))
    return steps


def paused_users(program, answers=()):
    talk = Talk(program)
    replies = talk("start flow main")
    for answer in answers:
        replies = talk(f"set slot {replies[-1].removeprefix('ask_')} {answer}")
    if talk.stack:
        yield talk
        for answer in ("jump", "stay"):
            yield from paused_users(program, (*answers, answer))


@pytest.mark.parametrize("seed", range(40))
def test_the_forecast_is_what_happens_and_no_action_runs_twice(seed):
    random, flows = Random(seed), {}
    for flow in ("main", "inner"):
        names = [f"{flow}{number}" for number in range(4)]
        flows[flow] = [random_step(random, name, names[at + 1 :]) for at, name in enumerate(names)]
    flows["main"].insert(random.randrange(5), {"id": "inner", "call": "inner"})
    changed = random.choice(list(flows))
    old, new = project(yaml.dump(flows)), project(yaml.dump(flows | {changed: edited(random, flows[changed])}))
    forecast = {tuple(each.step): each.outcomes for each in compare(old, new) if each.flow == "main"}
    happened = defaultdict(set)
    for talk in paused_users(old):
        steps = tuple(frame.state for frame in talk.snapshot.stack[0].frames)
        talk.engine = Engine(new)
        replies = talk("offtopic reply")
        carries_on = replies[-1] == steps[-1].replace("collect:", "ask_")
        happened[steps].add("starts_over" if not talk.stack else "carries_on" if carries_on else "asks_first")
        while talk.stack:
            replies = talk(f"set slot {replies[-1].removeprefix('ask_')} stay")
        assert len(talk.calls) == len(set(talk.calls))
    for steps, kinds in happened.items():
        assert kinds == {each.kind for each in forecast.get(steps, [Outcome("carries_on")])}


@pytest.mark.parametrize(
    "edit",
    [
        lambda steps: [each for step in steps for each in (step, {"collect": f"new_{step['id']}"})],
        lambda steps: [step for step in steps if "collect" in step],
        lambda steps: [steps[0], *steps[2:], steps[1]],
        lambda steps: steps[::-1],
        lambda steps: [*steps[::2][::-1], *steps[1::2]],
    ],
)
def test_the_steps_retraced_grow_with_the_flow(edit, monkeypatch):
    def retraced(size):
        steps = [{"id": f"{kind}{n}", kind: f"{kind}_{n}"} for n in range(size) for kind in ("collect", "action")]
        lengths.clear()
        list(compare(project(yaml.dump({"main": steps})), project(yaml.dump({"main": edit(steps)}))))
        return sum(lengths)

    lengths, carry_over = [], changes.carry_over
    monkeypatch.setattr(changes, "carry_over", lambda *each: lengths.append(len(each[1].trail)) or carry_over(*each))
    assert retraced(160) <= 2.5 * retraced(80)
