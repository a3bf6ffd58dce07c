import subprocess
import sys

from flowc.compiler.analysis.call_graph import CallGraph, states_ahead
from flowc.compiler.analysis.cfg import ControlFlowGraph
from flowc.compiler.analysis.effects import Effects, all_steps, effects, is_inert
from flowc.compiler.analysis.index import ProgramIndex
from flowc.compiler.analysis.uses import Variable, slot
from flowc.compiler.analysis.writers import Writers
from tests.support import compiled, write_project

SHOP = """
slots: {size: {type: float}, price: {type: float}, paid: {type: bool}}
responses: {utter_hello: [{text: Hello}], utter_ask_size: [{text: Size?}]}
actions: [validate_size, {action_price: {sets: [price]}}]
flows:
  welcome: {description: W., steps: [{action: utter_hello}, {link: buy}]}
  buy:
    description: B.
    steps: [{call: measure}, {action: action_price}, {set_slots: [{paid: true}]}, {action: action_restart}]
  measure: {description: M., steps: [{collect: size}]}
"""
PROGRAM = compiled(SHOP)
STATES = {state.id: state for flow in PROGRAM.own_flows() for state in flow.states.values()}


def test_a_step_that_says_nothing_of_itself_may_do_anything():
    assert Effects().opaque and not Effects().self_contained


def test_a_question_names_the_actions_that_help_it():
    does = effects(PROGRAM, STATES["collect:size"])
    assert (does.fills, does.waits, does.actions, does.action) == ("size", "maybe", ("validate_size",), None)


def test_only_a_step_that_just_speaks_is_inert():
    assert [name for name, state in STATES.items() if is_inert(PROGRAM, state)] == ["action:utter_hello"]
    assert not is_inert(PROGRAM, STATES["action:utter_hello"], once={"utter_hello"})


def test_the_flows_that_lead_to_a_question():
    graph = CallGraph(all_steps(PROGRAM))
    assert list(graph.flows_leading_to("size", links=False)) == ["measure", "buy"]
    assert list(graph.flows_leading_to("size", links=True)) == ["measure", "buy", "welcome"]


def test_the_states_ahead_include_those_of_other_flows():
    ahead = {state.id for state in states_ahead(PROGRAM, [("welcome", "action:utter_hello")])}
    assert ahead == STATES.keys() - {"action:utter_hello"}


def test_a_call_is_inlined():
    nodes = ControlFlowGraph(PROGRAM, "buy", ["call:measure"]).nodes
    assert [node.state.id for node in nodes[:3]] == ["call:measure", "collect:size", "call:measure"]
    assert [node.state.id for node in nodes if node.opaque] == ["action:action_restart"]


def test_the_writers_of_each_variable():
    writers = Writers(ProgramIndex(PROGRAM))
    assert [writers.authors(slot(name)) for name in ("size", "paid", "price")] == [{"measure"}, {"buy"}, set()]
    assert writers.promised == {"action_price": ["price"]}
    assert writers.by_user(slot("size")) and not writers.by_user(Variable("user", "size"))


def test_a_project_without_templates_is_checked_without_jinja(tmp_path):
    code = "import sys, flowc.compiler as c; c.check_project(sys.argv[1]); sys.exit('jinja2' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code, write_project(tmp_path, SHOP)]).returncode == 0
