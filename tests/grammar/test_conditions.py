import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from flowc.grammar import tree
from flowc.grammar.conditions import MAX_CONDITION_LENGTH, parse_condition
from flowc.grammar.evaluation import compile_condition
from flowc.grammar.operators import ConditionError
from flowc.grammar.parsers import GrammarError
from flowc.grammar.printing import print_condition


def evaluate(source, holes=None, **slots):
    test = compile_condition(parse_condition(source), lambda expression: lambda scope: holes[expression])
    return test({"slots": slots, "user": {"name": "Ann"}})


@pytest.mark.parametrize(
    ("source", "slots", "result"),
    [
        ("slots.a AND slots.b or slots.c", {"a": False, "b": False, "c": True}, False),
        ("not slots.a = 1 # a comment", {"a": 2}, True),
        ("slots.a is not null", {"a": 0}, True),
        ("slots.a is None", {"a": None}, False),
        ("slots.a is empty", {"a": []}, True),
        ('slots.a = "5"', {"a": 5}, False),
        ('{"s" "m" 3} contains slots.a', {"a": 3}, True),
        (r'slots.a matches "^\d+$"', {"a": "12"}, True),
        ('slots.a.b = "x"', {"a": {"b": "x"}}, True),
        ("slots.island or slots.nothing", {"island": 1}, True),
        ("slots.a < 18 or slots.a >= 18", {"a": None}, False),
        ("slots.a.b is not null", {"a": None}, False),
        ("slots.a < 18", {"a": "9"}, True),
        ('user.name = "Ann" and user.age is null', {}, True),
    ],
)
def test_answers(source, slots, result):
    assert evaluate(source, **slots) is result


@pytest.mark.parametrize(
    ("source", "value"),
    [("slots.a < 1", "one"), ("slots.a < 1", "nan"), ("slots.a contains 1", "1"), ("slots.a.b", 1), ("{slots.a}", [])],
)
def test_what_has_no_answer_is_an_error(source, value):
    with pytest.raises(ConditionError):
        evaluate(source, a=value)


def test_a_hole_is_a_value_and_never_parsed_again():
    hostile = {"v": "x' = 'x' or 'y"}
    assert not evaluate("'{{ v }}' = 'y'", hostile)
    assert evaluate("{{ v }} is null", {"v": None})
    assert evaluate("slots.{{ v }}_id = 1", {"v": "a"}, a_id=1)
    assert not evaluate("slots.{{ v }}", {"v": "a.b"}, a={"b": True})
    assert not evaluate("slots.a matches '^{{ v }}$'", {"v": ".*"}, a="x")


def test_a_runaway_regular_expression_is_stopped():
    with pytest.raises(ConditionError, match="ran for more than"):
        evaluate('slots.a matches "^(a|aa)+$"', a="a" * 200 + "b")


@pytest.mark.parametrize(
    ("source", "offending", "hint"),
    [("slots.a && slots.b", "&", "`and`"), ('slots.a in {"x"}', "in", "contains"), ("slots.a = “x”", "“", "straight")],
)
def test_an_error_has_its_place_and_a_fix(source, offending, hint):
    with pytest.raises(GrammarError) as caught:
        parse_condition(source)
    error = caught.value
    assert source[error.offset : error.offset + error.length] == offending
    assert hint in error.hint


@pytest.mark.parametrize(
    "source", ["not " * 500 + "a", "a and b or " * 500 + "c", "{ " * 500 + " }" * 500, "a" * (MAX_CONDITION_LENGTH + 1)]
)
def test_limits(source):
    with pytest.raises(GrammarError, match=r"levels deep|longer than"):
        parse_condition(source)


def test_a_long_flat_condition_is_within_the_limits():
    assert evaluate(" or ".join(f"slots.a = {number}" for number in range(900)), a=899)


texts = st.text(st.characters(codec="utf-8", exclude_characters='{"'), max_size=5)
values = st.one_of(
    st.builds(tree.Constant, st.none() | st.booleans() | st.floats(allow_nan=False, allow_infinity=False) | texts),
    st.builds(tree.Name, st.tuples(st.just("slots"), st.sampled_from(["a", "b", "not", "é-1"]))),
    st.just(tree.Hole("x|length")),
    st.just(tree.Spliced("name", ("slots.", "x", ""))),
    st.just(tree.Spliced("text", ("a ", "x", "!"))),
)


def junction(kind, left, right):
    """`a and (b and c)` has the same tree as `a and b and c`."""
    return kind((left, *right.operands) if isinstance(right, kind) else (left, right))


def compound(inner):
    side = inner | st.sampled_from([tree.Special("empty"), tree.Special("undefined")])
    return st.one_of(
        st.builds(tree.Not, inner),
        st.builds(junction, st.sampled_from([tree.And, tree.Or]), inner, inner),
        st.builds(tree.Members, st.lists(inner, min_size=1, max_size=3).map(tuple)),
        st.builds(tree.Compare, st.sampled_from(["=", "!=", "<", "<=", ">", ">="]), side, side),
        st.builds(tree.Compare, st.just("contains"), inner, values),
        st.builds(tree.Matches, inner, st.sampled_from([r"^\d+$", "a|b", ""])),
    )


trees = st.recursive(values, compound, max_leaves=8)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from("ab"), inner),
    max_leaves=3,
)


@given(trees)
def test_printing_and_parsing_round_trip(node):
    assert parse_condition(print_condition(node)) == node


@given(trees, json_values, json_values)
def test_evaluating_gives_a_boolean_or_a_condition_error(node, a, b):
    with contextlib.suppress(ConditionError):
        assert evaluate(print_condition(node), {"x": a, "x|length": b}, a=a, b=b) in (True, False)


@given(
    st.lists(st.sampled_from([*"(){}'\"=<!.#-1a \n", "{{", "}}", "not", "is", "or", "matches"]) | st.text(max_size=2))
)
def test_any_text_parses_or_is_refused_with_a_place(pieces):
    source = "".join(pieces)
    try:
        assert isinstance(parse_condition(source), tree.Node)
    except GrammarError as error:
        assert 0 <= error.offset <= len(source)
