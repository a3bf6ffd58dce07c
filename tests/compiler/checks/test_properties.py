"""The analyses against brute force, and the front end and checks against any input."""

import itertools
from pathlib import Path

import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st

from flowc.compiler.analysis.graphs import cycles
from flowc.compiler.frontends.rasa.format import DOCUMENT
from flowc.compiler.frontends.rasa.steps import STEP, STEP_KINDS
from flowc.compiler.reporting import render_github, render_json, render_text
from flowc.compiler.yaml import shapes
from flowc.grammar.conditions import parse_condition
from flowc.grammar.evaluation import compile_condition
from tests.support import checked

SLOTS = {"n": {"type": "float"}, "ok": {"type": "bool"}, "size": {"type": "categorical", "values": ["s", "m", "l"]}}
VALUES = [
    {"n": n / 2, "ok": ok, "size": size} for n in range(-2, 9) for ok in (True, False) for size in ("s", "m", "l")
]
TESTS = st.one_of(
    st.builds("slots.n {} {}".format, st.sampled_from(["<", "<=", "=", "!=", ">", ">="]), st.integers(0, 3)),
    st.sampled_from(["slots.ok", "slots.ok is false", 'slots.size = "s"', '{"m" "l"} contains slots.size']),
)
CONDITIONS = st.recursive(
    TESTS,
    lambda inner: (
        st.builds("not ({})".format, inner)
        | st.builds("({}) {} ({})".format, inner, st.sampled_from(["and", "or"]), inner)
    ),
    max_leaves=3,
)


def findings(steps):
    questions = [{"collect": name} for name in SLOTS]
    responses = {f"utter_ask_{name}": [{"text": "?"}] for name in SLOTS} | {"utter_a": [{"text": "A."}]}
    flows = {"main": {"description": "Main.", "steps": questions + steps}}
    return checked(yaml.dump({"slots": SLOTS, "responses": responses, "flows": flows}, width=999)).diagnostics


@settings(max_examples=120)
@given(st.lists(CONDITIONS, min_size=1, max_size=4))
def test_gaps_and_dead_branches_are_exactly_those_that_trying_every_value_finds(conditions):
    tests = [compile_condition(parse_condition(each)) for each in conditions]
    taken = {next((i for i, test in enumerate(tests) if test({"slots": values})), None) for values in VALUES}
    codes = {each.code for each in findings([{"noop": True, "next": [{"if": c, "then": "END"} for c in conditions]}])}
    assert ("no-else" in codes) == (None in taken)
    assert ("dead-branch" in codes) == (len(taken - {None}) < len(tests))


def test_reordering_the_branches_of_a_diamond_changes_no_finding():
    arms = [
        {"if": "slots.n < 1", "then": [{"set_slots": [{"ok": None}], "next": "join"}]},
        {"if": "slots.n > 1", "then": [{"action": "utter_a", "next": "join"}]},
        {"if": "slots.n = 1 and slots.ok", "then": "join"},
    ]
    join = {
        "id": "join",
        "noop": True,
        "next": [{"if": f"slots.ok is {word}", "then": "END"} for word in ("true", "false")],
    }
    results = {
        tuple(sorted((each.code, each.hint) for each in findings([{"noop": True, "next": list(order)}, join])))
        for order in itertools.permutations(arms)
    }
    assert [[code for code, _ in each] for each in results] == [["no-else", "no-else"]]


@given(st.dictionaries(st.integers(0, 6), st.lists(st.integers(0, 7), max_size=3)))
def test_cycles_are_the_nodes_that_reach_each_other(graph):
    reach = {node: set(successors) for node, successors in graph.items()}
    for via, node in itertools.product(graph, graph):
        if via in reach[node]:
            reach[node] |= reach[via]
    expected = {frozenset(b for b in graph if b in reach[a] and a in reach[b]) for a in graph if a in reach[a]}
    assert set(map(frozenset, cycles(graph))) == expected


NAMES = ["a", "b", "END", "utter_a", "utter_ask_a", "action_ask_a", "pattern_correction"]
NUMBERS = [0, 1, -1.5, 1e308, 10**40]
TEXTS = [
    *("action_listen", "user.a"),
    *("", " ", "é 漢", "a#2", "text", "bool", "float", "categorical", "list", "{a}", "{", "{}", "${A}", "\x1b[2J"),
    *("slots.a", "slots.a > 1", "slots.a is null", 'slots.b = "a"', "slots.a.b < slots.b", "slots", "1 <", "a.b"),
    *('slots.a matches "a$"', '{1 "a"} contains slots.a', "slots.a contains 1", "slots.a is empty", "context.a"),
    *("slots.{{ a }} = 1", "{{ slots.a|x }}", "{% set slots.a = 1 %}", "{% if", "{{ a.b }}\n\n{{ c }}\n"),
    *("/SetSlots(a=1)", "/SetSlots(a=, b=x)", '/a{"b": 1}', "/", "- [a](b)\n- [a]{}", "entities.a.b", "intents"),
]
COMMON = ("flows", "steps", "slots", "responses", "type", "text", "if", "then", "next", "payload")


def near(shape, random, depth=0):
    """A value that mostly has the shape, so that the checks have something to work on."""
    if depth > 8 or random.random() < 0.04:
        return random.choice([None, [], {}, [[]], {"a": None}, "a", 1])
    match shape:
        case shapes.Record():
            share = min(0.9, 3.5 / len(shape.keys))
            chosen = {
                name: key
                for name, key in shape.keys.items()
                if key.required or name in COMMON or random.random() < share
            }
            if shape is STEP:
                kind = random.choice(list(STEP_KINDS))
                chosen = {name: key for name, key in chosen.items() if name not in STEP_KINDS} | {
                    kind: STEP_KINDS[kind].key
                }
            return {name: near(key.shape, random, depth + 1) for name, key in chosen.items()}
        case shapes.ListOf():
            return [near(shape.item, random, depth + 1) for _ in range(random.randint(1, 3))]
        case shapes.MapOf():
            return {random.choice(NAMES): near(shape.value, random, depth + 1) for _ in range(3)}
        case shapes.Either():
            return near(random.choice(shape.shapes), random, depth)
        case shapes.Choice():
            return random.choice(shape.words)
        case shapes.Flag():
            return random.random() < 0.5
        case shapes.Number():
            return random.choice(NUMBERS)
        case shapes.Anything():
            return random.choice([*NAMES, *NUMBERS, None, True, ["a"], {"template": "jinja"}, "{{ slots.a }}"])
    return random.choice(NAMES if random.random() < 0.4 else TEXTS)


def survives(files):
    result = checked(files)
    assert all(each.message and each.span.line >= 1 for each in result.diagnostics)
    shown = render_text(result.diagnostics, Path("nowhere")) + render_github(result.diagnostics, Path("nowhere"))
    assert "\x1b[2J" not in shown + render_json(result.diagnostics)


@settings(max_examples=150)
@given(st.randoms(use_true_random=True))
def test_nothing_that_is_nearly_a_project_raises(random):
    survives(yaml.dump(near(DOCUMENT, random), Dumper=yaml.CSafeDumper, allow_unicode=True))


@given(st.binary(max_size=40) | st.text("-:?[]{}&*!|>'\"%#<, \t\n\rafé", max_size=40).map(str.encode))
@example(b"flows: &a {x: *a}")
@example(b"flows: {<<: 1}")
@example(b"\xff\xfe\x00\xd8")
def test_no_bytes_raise(content):
    survives({"flows.yml": content, "config.yml": content})
