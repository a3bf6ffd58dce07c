import itertools

import pytest

from flowc.compiler import compile_project
from flowc.verify import budget
from flowc.verify.machine import Conversation
from flowc.verify.reports.terminal import render_json
from flowc.verify.search.player import Player
from flowc.verify.verification import verify_program
from tests.support import EXAMPLES, compiled
from tests.verify.projects import branching, project, said, verified


@pytest.mark.parametrize("name", ["bank", "orders", "trip"])
def test_the_examples_have_no_errors(name):
    verification = verify_program(compile_project(EXAMPLES / name), conversations=10, seconds=600)
    assert (verification.ok, verification.complete, verification.coverage["unknown"]) == (True, True, 0)


def test_a_seed_gives_the_same_report():
    steps = [
        {"collect": "a"},
        {"collect": "b", "next": branching("slots.a > slots.b and slots.b > 9", otherwise=False)},
    ]
    runs = [verified(steps, {"a": "float", "b": "float"}, conversations=10, seed=7) for _ in range(2)]
    assert render_json(runs[0]) == render_json(runs[1])


def test_random_conversations_find_what_no_condition_hints_at_and_are_shrunk():
    extra = "responses: {utter_code: [{text: '{{ 1 // slots.title.isascii() }}', metadata: {template: jinja}}]}"
    steps = "[{collect: title}, {action: utter_code}]"
    assert verified(steps, {"title": "text"}, extra).findings == []
    [finding] = verified(steps, {"title": "text"}, extra, conversations=40).findings
    assert (finding.code, len(said(finding))) == ("template-error", 2)


@pytest.mark.parametrize("readings", [2, 20, 60, 100])
def test_out_of_time_nothing_is_claimed_that_was_not_settled(monkeypatch, readings):
    steps = [
        {"collect": "a"},
        {"collect": "b", "next": branching("slots.a > 1 and slots.b > slots.a and slots.b < 1.1")},
    ]
    program = compiled(project(steps, {"a": "float", "b": "float"}))
    monkeypatch.setattr(budget, "monotonic", itertools.count().__next__)
    verification = verify_program(program, seconds=readings)
    assert (verification.complete, verification.coverage["infeasible"], verification.findings) == (False, 0, [])


def test_time_may_run_out_between_the_actions_of_one_turn(monkeypatch):
    calls, stand_in = [], Player._stand_in
    monkeypatch.setattr(Player, "_stand_in", lambda *each: calls.append(1) or stand_in(*each))
    monkeypatch.setattr(budget, "monotonic", itertools.count().__next__)
    program = compiled(project([{"action": "action_step"}] * 200, {}, "actions: [action_step]"))
    assert not verify_program(program, seconds=50).complete
    assert 0 < len(calls) < 50


@pytest.mark.parametrize("turns", [0, 1, 2, 3, 5, 21, 22, 40, 41])
def test_time_may_run_out_at_any_turn_of_the_random_conversations(turns, monkeypatch):
    played, play = itertools.count(), Conversation._play

    def play_until_out_of_time(self, data, move):
        if next(played) >= turns:
            raise budget.OutOfTime
        play(self, data, move)

    monkeypatch.setattr(Conversation, "_play", play_until_out_of_time)
    verification = verify_program(compiled("flows: {f: {description: d, steps: [collect: a, collect: b]}}"))
    assert not verification.complete
    assert verification.coverage["unknown"] == 0
