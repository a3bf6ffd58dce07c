"""`flowc compile --traffic`, on conversations that a real assistant has stored."""

from contextlib import closing

import pytest

from flowc.compiler import compile_project
from flowc.runtime import Assistant
from flowc.runtime.stores import open_store
from flowc.runtime.traffic import count_traffic
from tests.compiler.diagrams.reading import shown
from tests.runtime.stores.databases import execute
from tests.support import EXAMPLES, flowc, write_project

SHOP = """
    settings: {session_timeout: 10m}
    slots: {name: {type: text}, cups: {type: float}, note: {type: text}}
    responses:
      utter_ask_name: [{text: "Who?"}]
      utter_ask_cups: [{text: "How many?"}]
      utter_ask_note: [{text: "Any note?"}]
      utter_none: [{text: "At least one."}]
      utter_bulk: [{text: "That is a lot."}]
      utter_hours: [{text: "Nine to five."}]
    flows:
      hours: {description: Hours., steps: [{action: utter_hours}]}
      sign_in: {description: Sign in., steps: [{collect: name, reset_after_flow_ends: false}]}
      who: {description: Who., if: false, steps: [{collect: name}]}
      order:
        description: Order.
        steps:
          - call: who
          - collect: cups
            rejections: [{if: slots.cups < 1, utter: utter_none}]
            next:
              - {if: slots.cups > 9, then: [{action: utter_bulk, next: note}]}
              - else: note
          - {id: note, collect: note}
"""
REQUIRES = "description: Order.\n        requires: {if: slots.name, else: sign_in}"
BEGIN = ["start flow order", "set slot name Zelda"]
CONVERSATIONS = {
    "finishes": [*BEGIN, "set slot cups 0", "set slot cups 0", "set slot cups 2", "set slot note hot"],
    "corrects": [*BEGIN, "set slot cups 2", "set slot name Zora", "set slot cups 20", "set slot note hot"],
    "cancels": [*BEGIN, "cannot handle", "cannot handle", "cancel flow"],
    "digresses and goes": [*BEGIN, "set slot cups 2", "start flow hours"],
    "goes at once": ["start flow order"],
    "inspector-1": BEGIN,
}


@pytest.fixture
def project(tmp_path):
    return write_project(tmp_path / "shop", SHOP)


def talk(project, store):
    with Assistant(compile_project(project), store, clock=lambda: 1000.0) as assistant:
        for sender, commands in CONVERSATIONS.items():
            for command in commands:
                assistant.send(sender, "private words", commands=[command])


def test_each_conversation_counts_once_where_it_went(project, store):
    talk(project, store)
    traffic = count_traffic(compile_project(project), store, now=5000.0)
    order = traffic.flows["order"]
    assert (traffic.conversations, traffic.outdated, order.entered, traffic.flows["hours"].entered) == (5, 0, 5, 1)
    assert order.edges == {
        ("call:who", 0): 4,
        ("collect:cups", 0): 1,
        ("collect:cups", 1): 3,
        ("action:utter_bulk", 0): 1,
        ("collect:note", 0): 2,
    }
    assert order.rejections == {("collect:cups", 0): 1}
    assert order.troubles == {
        ("collect:cups", "misunderstood"): 1,
        ("collect:cups", "left here"): 1,
        ("collect:cups", "corrected this answer"): 1,
        ("collect:note", "corrected an earlier answer"): 1,
        ("collect:note", "left here"): 1,
    }
    assert traffic.flows["who"].troubles == {
        ("collect:name", "corrected this answer"): 1,
        ("collect:name", "left here"): 1,
    }


def test_a_user_who_may_still_answer_has_not_left(project):
    talk(project, store := open_store("memory:"))
    troubles = count_traffic(compile_project(project), store, now=1060.0).flows["order"].troubles
    assert [state for state, trouble in troubles if trouble == "left here"] == ["collect:cups"]


def test_counts_stay_with_their_branch_when_the_flow_is_edited(project):
    talk(project, store := open_store("memory:"))
    old = "- {if: slots.cups > 9, then: [{action: utter_bulk, next: note}]}"
    write_project(project, SHOP.replace(old, f"- {{if: slots.cups > 99, then: END}}\n              {old}"))
    edges = count_traffic(compile_project(project), store, now=0).flows["order"].edges
    assert [edges["collect:cups", index] for index in range(3)] == [0, 1, 3]
    write_project(project, SHOP.replace(old, "- {if: slots.cups > 9, then: END}"))
    traffic = count_traffic(compile_project(project), store, now=0)
    assert (traffic.flows["order"].edges["collect:cups", 0], traffic.outdated) == (0, 2)


def test_who_never_meets_a_requirement_is_not_counted_past_it(project):
    write_project(project, SHOP.replace("- call: who\n          ", "").replace("description: Order.", REQUIRES))
    program, store = compile_project(project), open_store("memory:")
    with Assistant(program, store, clock=lambda: 0.0) as assistant:
        for sender, commands in {"in": BEGIN, "goes": BEGIN[:1], "cancels": [BEGIN[0], "cancel flow"]}.items():
            for command in commands:
                assistant.send(sender, commands=[command])
    order = count_traffic(program, store, now=1e9).flows["order"]
    assert (order.entered, order.admitted, order.troubles) == (3, 1, {("collect:cups", "left here"): 1})


def test_a_dialog_tree_shows_where_its_users_left():
    program, store = compile_project(EXAMPLES / "orders"), open_store("memory:")
    with Assistant(program, store, clock=lambda: 0.0) as assistant:
        [*_, frame] = assistant.send("ann", "cancel my order").stack
    traffic = count_traffic(program, store, now=1e9)
    assert traffic.flows[frame["flow"]].troubles == {(frame["step"], "left here"): 1}
    assert (traffic.flows[frame["flow"]].entered, traffic.outdated) == (1, 0)


def test_the_diagrams_show_counts_and_nothing_that_users_wrote(project, tmp_path):
    file, site = tmp_path / "store.db", tmp_path / "site"
    with closing(open_store(f"sqlite:///{file}")) as store:
        talk(project, store)
    execute(f"sqlite:///{file}", "UPDATE flowc_turns SET record = ? WHERE sender = 'goes at once'", b"{")
    result = flowc("compile", project, "--traffic", file, "-o", site)
    assert "Counted 4 conversations." in result.stdout
    assert "1 conversation that could not be read" in result.stderr
    svg = (site / "order.svg").read_text(encoding="utf-8")
    assert "else 3" in shown(svg, "edge", "traffic")
    assert "1 misunderstood" in shown(svg, "ask")[0]
    assert "order 4 conversations 2 left at a question" in shown((site / "overview.svg").read_bytes(), "flow")
    written = "".join(path.read_text(encoding="utf-8") for path in site.iterdir())
    assert not [each for each in ("Zelda", "Zora", "private words", "digresses") if each in written]


@pytest.mark.parametrize("store", ["missing.db", "sqlite:///missing.db"])
def test_a_store_that_is_not_there_is_named_and_not_made(project, tmp_path, monkeypatch, store):
    monkeypatch.chdir(tmp_path)
    result = flowc("compile", project, "--traffic", store)
    assert result.returncode != 0
    assert "Error:" in result.stderr
    assert not (tmp_path / "missing.db").exists()
