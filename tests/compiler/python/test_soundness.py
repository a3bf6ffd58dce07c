"""Generated actions are run for real, and each result must be one that was read."""

import copy
import os
from itertools import product
from random import Random

import pytest

from flowc.compiler.model.code import Arithmetic, Copy, Fixed, Relation, Unknown
from flowc.compiler.python import guards
from flowc.grammar.evaluation import compile_condition
from flowc.verify.search.unknowns import OPERATORS
from tests.support import compiled

ACTIONS = 60
SEEDS = range(int(os.environ.get("READING_SEEDS", "4")))
INPUTS = list(product([None, 0.0, 1.0, 5.0], [None, "", "a", "b"], [None, [], ["a"], ["b", "a", "c"]]))
KINDS = {"text": str, "number": int | float, "bool": bool, "list": list, "map": dict}
PRELUDE = """
import json
HIDDEN = '{"k": 1}'
TABLE = {"a": 1, "b": 2}
def fill(target, value):
    if value:
        target["x"] = value
        return "filled"
    target["y"] = None
def risky(value):
    if value == "b":
        raise ValueError
    return value
def staged(target, value):
    step = 1
    if value:
        step = 2
        target["z"] = step
    step += value
    target["y"] = None
    return step
"""


def value(random, depth=0):
    simple = ["n", "t", "v", "w", "items", "1", "0", "'a'", "None", "True", "e", "[]", "TABLE.get(t)", "TABLE[t]"]
    if depth > 1 or random.random() < 0.55:
        return random.choice(simple)
    a, b = value(random, depth + 1), value(random, depth + 1)
    forms = [f"({a} or {b})", f"({a} and {b})", f"({a} if {condition(random)} else {b})", f"({a} + 1)", f"risky({a})"]
    forms += [f"fill(out, {a})", f"({condition(random)})", f"out.get('x', {a})", "len(box)", "box", "box[0]", "f'{t}'"]
    forms += [f"min({a}, 2)", f"max(1, {a})", f"int({a})", f"round({a} / 3, 1)", "hidden['k']", "len(t)", f"({a} - v)"]
    forms += [f"staged(out, {a})"]
    return random.choice([*forms, f"[each for each in box if each != {a}]", f"({a} * 2)", "list(box)", f"bool({a})"])


def condition(random, depth=0):
    if depth < 2 and random.random() < 0.25:
        return (
            f"({condition(random, depth + 1)} {random.choice(['and', 'or', 'and not'])} {condition(random, depth + 1)})"
        )
    tests = ["n", "t", "v", "not w", "n > 1", "n + 1 <= 2", "t == 'a'", "t != 'b'", "v is None", "t in TABLE", "items"]
    tests += ["hidden['k'] > 1", "v > 1", "w <= n", "int(n) * 2 == 2"]
    return random.choice(
        [*tests, "t in ('a', '')", "v == w", "e == 'a'", "'x' in out", "box", "out", "1 < n", "v == 1"]
    )


def block(random, depth=0, looping=False):
    lines = []
    for _ in range(random.randint(1, 3 if depth else 5)):
        if depth < 3 and random.random() < 0.4:
            heads = random.choice(
                [
                    [f"if {condition(random)}:"],
                    [f"if {condition(random)}:", f"elif {condition(random)}:", "else:"],
                    [f"for e in {random.choice(['items or []', 'TABLE', '(t, v)', 'range(2)'])}:", "else:"][
                        : random.randint(1, 2)
                    ],
                    ["try:", random.choice(["except Exception:", "except ValueError:", "finally:"])],
                    ["try:", "except KeyError:", "except TypeError:", "finally:"][: random.randint(2, 4)],
                ]
            )
            for head in heads:
                lines += [
                    head,
                    *(f"    {each}" for each in block(random, depth + 1, looping or head.startswith("for"))),
                ]
            continue
        simple = [f"out[{random.choice('xyz')!r}] = {value(random)}"] * 4 + [f"box.append({value(random)})"]
        simple += [f"{name} = {value(random)}" for name in "vw"] + [f"fill(out, {value(random)})", "v += 1"]
        simple += [
            "box += [1]",
            "hidden['k'] += 1",
            "out = dict(out)",
            "box = box + [t]",
            "items.append(1)",
            f"out.update(z={value(random)})",
        ]
        leaving = ["return out", f"return {{**out, 'z': {value(random)}}}", "return", "raise ValueError"]
        lines.append(random.choice(simple + (leaving + ["break", "continue"] * 2 * looping) * bool(depth)))
    return lines


def fits(term, actual, slots, unknowns):
    if isinstance(term, Unknown):
        is_same = term.number is None or unknowns.setdefault(term.number, actual) == actual
        return is_same and (term.kind is None or isinstance(actual, KINDS[term.kind]))
    return holds(Relation("=", term, Fixed(actual)), slots, unknowns)


def holds(relation, slots, unknowns):
    def worked_out(term):
        if isinstance(term, Arithmetic | Relation):
            return OPERATORS[term.operator](worked_out(term.left), worked_out(term.right))
        return (
            term.value
            if isinstance(term, Fixed)
            else slots[term.name]
            if isinstance(term, Copy)
            else unknowns[term.number]
        )

    try:
        return bool(worked_out(relation)) == relation.holds
    except KeyError:
        return True  # The result does not show this unknown value.
    except (TypeError, ArithmeticError, ValueError):
        return not relation.holds


def takes(path, slots, result):
    writes, unknowns = {each.name: each for each in path.sets}, {}
    ordered = sorted(writes.values(), key=lambda each: not isinstance(each.value, Unknown))
    return (
        result.keys() <= writes.keys()
        and all(fits(e.value, result[e.name], slots, unknowns) if e.name in result else not e.sure for e in ordered)
        and all(holds(each, slots, unknowns) for each in path.relations)
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_every_real_result_is_on_a_path(seed, monkeypatch):
    if seed % 4 == 3:
        monkeypatch.setattr(guards, "MAX_PRECISE_WORK", 15)
    random = Random(seed)
    bodies = [
        "\n    ".join(
            ["out, box, v, w, e = {}, [], 0, t, None", "hidden = json.loads(HIDDEN)", *block(random), "return out"]
        )
        for _ in range(ACTIONS)
    ]
    sources = {f"act{i}": f"def act{i}(n, t, items):\n    {body}\n" for i, body in enumerate(bodies)}
    flows = (
        "slots: {n: {type: float}, t: {type: text}, items: {type: list}, "
        "x: {type: any}, y: {type: any}, z: {type: any}}\n"
        f"actions: [{', '.join(sources)}]\nflows: {{f: {{description: F., steps: [{{action: act0}}]}}}}"
    )
    program = compiled({"flows.yml": flows, "actions.py": PRELUDE + "".join(sources.values())})
    exact = {name: each.code for name, each in program.actions.items() if each.code.exact}
    assert len(exact) > ACTIONS * 0.7
    for name, code in exact.items():
        if "items.append" in sources[name] and "for e in items" in sources[name]:
            continue  # It may never end.
        exec(PRELUDE + sources[name], namespace := {})
        tests = [(path, compile_condition(path.when) if path.when else None) for path in code.paths]
        for inputs in INPUTS:
            slots = dict(zip(("n", "t", "items"), inputs, strict=True))
            try:
                result = namespace[name](**copy.deepcopy(slots)) or {}
            except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
                continue
            sure = (each for each in code.crashes if each.decided)
            assert not any(compile_condition(each.when)({"slots": slots}) for each in sure), (sources[name], slots)
            open_paths = [path for path, test in tests if test is None or test({"slots": slots})]
            assert any(takes(each, slots, result) for each in open_paths), (sources[name], slots, result)
            assert all(takes(each, slots, result) for each in open_paths if each.decided), (sources[name], slots)
