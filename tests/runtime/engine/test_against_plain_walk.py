"""The compiled machine takes the path that a plain walk of the YAML takes."""

import operator

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.runtime.engine.talk import Talk
from tests.support import compiled

SLOTS, WORDS = ["a", "b", "c"], ["utter_x", "utter_y", "utter_z"]
OPERATORS = {"<": operator.lt, ">=": operator.ge, "=": operator.eq, "!=": operator.ne}
DOMAIN = {
    "slots": {slot: {"type": "float"} for slot in SLOTS},
    "responses": {name: [{"text": name}] for name in [*WORDS, *(f"utter_ask_{slot}" for slot in SLOTS)]},
}
slots, numbers = st.sampled_from(SLOTS), st.integers(0, 3)


@st.composite
def flows(draw, callees):
    steps, jumps = [], []

    def target(holder, key, depth):
        holder[key] = step_list(depth + 1) if depth < 2 and draw(st.booleans()) else "END"
        if holder[key] == "END" and draw(st.integers(0, 3)):
            jumps.append((holder, key))

    def step_list(depth):
        return [step(depth) for _ in range(draw(st.integers(1, 3)))]

    def step(depth):
        kinds = [
            st.fixed_dictionaries({"action": st.sampled_from(WORDS)}),
            st.fixed_dictionaries({"collect": slots, "ask_before_filling": st.booleans()}),
            st.fixed_dictionaries(
                {"set_slots": st.tuples(st.dictionaries(slots, st.none() | numbers, min_size=1, max_size=1)).map(list)}
            ),
            *(st.fixed_dictionaries({"call": st.just(name)}) for name in callees),
        ]
        made = draw(st.one_of(kinds)) | {"id": f"s{len(steps)}"}
        steps.append(made)
        form = draw(st.sampled_from(["none", "none", "plain", "branches"]))
        if form == "plain":
            target(made, "next", depth)
        elif form == "branches":
            tests = draw(st.lists(st.tuples(slots, st.sampled_from(list(OPERATORS)), numbers), min_size=1, max_size=2))
            made["next"] = [*({"if": "slots.{} {} {}".format(*test)} for test in tests), {}]
            for branch in made["next"]:
                target(branch, "then" if branch else "else", depth)
        return made

    top = step_list(0)
    for holder, key in jumps:
        holder[key] = draw(st.sampled_from([each["id"] for each in steps]))
    return {"description": "d", "run_pattern_completed": False, "steps": top}


def holds(condition, values):
    name, symbol, number = condition.removeprefix("slots.").split()
    value = values.get(name)
    return (value is not None or symbol in ("=", "!=")) and OPERATORS[symbol](value, int(number))


def followers(steps, after):
    """Each step with the one that it falls into."""
    for step, following in zip(steps, [*steps[1:], after], strict=True):
        yield step["id"], (step, following)
        onward = step.get("next", "END")
        branched = isinstance(onward, list) and "id" not in onward[0]
        for target in [each.get("then") or each["else"] for each in onward] if branched else [onward]:
            if isinstance(target, list):
                yield from followers(target, following)


def plain_walk(project, name, values, answers):
    """Yields each reply, and None for each step so that the caller can stop a loop."""
    table = dict(followers(project[name]["steps"], None))
    step = project[name]["steps"][0]
    while step is not None:
        yield step.get("action")
        if "collect" in step and (step["ask_before_filling"] or values.get(step["collect"]) is None):
            yield f"utter_ask_{step['collect']}"
            values[step["collect"]] = next(answers)
        values.update(*step.get("set_slots", ()))
        if "call" in step:
            yield from plain_walk(project, step["call"], values, answers)
        onward = step.get("next")
        if isinstance(onward, list) and "id" not in onward[0]:
            onward = next(
                each.get("then") or each["else"] for each in onward if "else" in each or holds(each["if"], values)
            )
        if onward is None:
            step = table[step["id"]][1]
        else:
            step = onward[0] if isinstance(onward, list) else table.get(onward, [None])[0]


@settings(max_examples=120)
@given(flows(["child"]), flows([]), st.lists(numbers, min_size=6, max_size=6))
def test_the_machine_says_what_a_plain_walk_says(main, child, answers):
    project = {"main": main, "child": child}
    walked = list(zip(range(300), plain_walk(project, "main", {}, iter(answers * 50)), strict=False))
    expected = [reply.removeprefix("utter_") for _, reply in walked if reply]
    talk = Talk(compiled(yaml.safe_dump({"flows": project, **DOMAIN})))

    said = talk("start flow main")
    for answer in answers * 50:
        if not talk.stack or len(said) >= len(expected):
            break
        said += talk(f"set slot {said[-1].removeprefix('ask_')} {answer}")
    if len(walked) < 300:
        assert said == expected
    elif "endless-loop" in talk.faults:
        assert [each for each in said if "ask_" in each] == [each for each in expected if "ask_" in each]
    else:
        assert said[: len(expected)] == expected
