"""Projects that would never finish, or overflow the stack, if a check were quadratic or recursive."""

from collections import Counter

from flowc.compiler import diagnostics
from tests.support import checked

DOMAIN = "slots: {n: {type: float}}\nresponses: {utter_ask_n: [{text: N.}]}\n"


def codes(text):
    return Counter(each.code for each in checked(text).diagnostics)


def flow(steps):
    return "flows:\n  long:\n    description: Long.\n    steps:\n" + "".join(f"      - {step}\n" for step in steps)


def test_a_loop_of_thousands_of_steps():
    steps = ["{id: top, collect: n}", *["{action: utter_ask_n}"] * 3000, "{noop: true, next: top}"]
    assert codes(DOMAIN + flow(steps)) == {"loop-without-input": 1, "collect-still-filled": 1}


def test_a_way_back_from_every_step():
    count = 1500
    slots = ", ".join(f"s{i}: {{type: bool}}" for i in range(count))
    steps = [
        f"{{id: s{i}, collect: s{i}, ask_before_filling: true, utter: utter_q,"
        f" next: [{{if: slots.s{i}, then: s{max(i - 1, 0)}}}, {{else: {f's{i + 1}' if i + 1 < count else 'END'}}}]}}"
        for i in range(count)
    ]
    assert codes(f"slots: {{{slots}}}\nresponses: {{utter_q: [{{text: Q.}}]}}\n" + flow(steps)) == {}


def test_a_ring_of_thousands_of_calls():
    flows = "".join(f"  f{i}: {{description: F., steps: [{{call: f{(i + 1) % 2000}}}]}}\n" for i in range(2000))
    assert codes(f"{DOMAIN}flows:\n{flows}") == {"recursive-call": 2000}


def test_too_many_cases_to_try_still_finds_the_repeat_and_the_missing_else():
    slots = ", ".join(f"s{i}: {{type: bool}}" for i in range(40))
    branches = ", ".join(f"{{if: slots.s{i}, then: END}}" for i in (*range(40), 7))
    text = f"actions: [act]\nslots: {{{slots}}}\n" + flow([f"{{action: act, next: [{branches}]}}"])
    assert codes(text) == {"no-else": 1, "dead-branch": 1}


def test_every_misspelling_is_reported_though_suggestions_run_out(monkeypatch):
    monkeypatch.setattr(diagnostics, "MAX_SUGGESTION_COMPARISONS", 10_000)
    actions = ", ".join(f"action_number_{i}" for i in range(1000))
    found = checked(f"actions: [{actions}]\n" + flow(f"{{action: action_nmber_{i}}}" for i in range(1000))).diagnostics
    assert len(found) == 1000
    assert sum(each.hint.startswith("did you mean") for each in found) == 10
