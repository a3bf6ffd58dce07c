import subprocess
import sys

import pytest

from flowc.compiler import compile_project
from flowc.compiler.diagrams import Atlas, Highlight, flow_svg
from flowc.compiler.diagrams.looks import KEY, NODES
from tests.compiler.diagrams.reading import atlas_of, links, shown
from tests.support import EXAMPLES, ROOT

BANK = Atlas(compile_project(EXAMPLES / "bank"))


def test_a_collect_shows_its_question_and_its_rejection_as_a_loop():
    svg = BANK.svg("transfer_money")
    assert "ask amount How much would you like to send?" in shown(svg, "ask")
    assert "always ask verification_code What is the code we sent to {email}?" in shown(BANK.svg("sign_in"), "ask")
    [loop] = [arrow for arrow in BANK.picture("transfer_money").arrows if arrow.source == arrow.target]
    assert loop.source == "collect:amount"
    assert "ask again if slots.amount <= 0 The amount must be more than zero." in shown(svg, "edge")


def test_the_guard_is_shown():
    assert shown(BANK.svg("sign_out"), "guard") == ["only if slots.authenticated"]
    assert shown(BANK.svg("open_account"), "guard") == ["if: false only from another flow"]


def test_what_the_guarantees_protect_is_marked_and_has_a_key():
    svg = BANK.svg("transfer_money")
    assert shown(svg, "requires") == ["requires slots.authenticated"]
    assert shown(svg, "confirm") == ["confirm transfer_confirmed Send ${amount} to {recipient}? [Yes] [No]"]
    assert shown(svg, "effect") == ["effect action_transfer done if slots.transfer_sent"]
    assert shown(svg, "action") == ["look up action_get_balance"]
    assert links(svg) == ["sign_in.svg"]
    assert [kind for kind, meaning in KEY.items() if meaning in svg] == list(KEY)
    assert [kind for kind, meaning in KEY.items() if meaning in BANK.svg("check_balance")] == ["requires"]
    assert shown(BANK.svg(None), "edge").count("requires") == 3


def test_conditions_are_numbered_in_their_order():
    atlas = atlas_of("""
        flows:
          f:
            description: x
            steps:
              - collect: n
                next:
                  - {if: slots.n > 9, then: END}
                  - {if: slots.n > 5, then: b}
                  - {if: slots.n > 1, then: b}
                  - else: END
              - {id: b, action: utter_b}
    """)
    labels = sorted(filter(None, shown(atlas.svg("f"), "edge")))
    assert labels == ["1. slots.n > 9", "2. slots.n > 5 3. slots.n > 1", "else"]


def test_each_kind_of_step_has_a_shape_and_a_colour_of_its_own():
    atlas = atlas_of("""
        flows:
          f:
            description: x
            steps:
              - collect: n
              - action: utter_b
              - action: action_c
              - action: action_listen
              - set_slots: [{n: null}]
              - call: g
              - {noop: true, next: last}
              - {id: last, link: h}
          g: {description: x, steps: [{action: utter_b}]}
          h: {description: x, steps: [{action: utter_b}]}
    """)
    looks = [NODES[node.kind] for node in atlas.picture("f").nodes[1:]]
    assert len({look.shape for look in looks}) == len({look.fill for look in looks}) == 8
    assert links(atlas.svg("f")) == ["g.svg", "h.svg"]
    assert 'click n6 "g.svg"' in atlas.draw("f", "mermaid").decode()
    assert [text for text in shown(atlas.svg(None), "edge") if text] == ["call", "link"]


def test_the_overview_links_to_every_flow():
    assert sorted(links(BANK.svg(None))) == sorted(f"{flow.id}.svg" for flow in BANK.program.own_flows())


def test_a_highlight_gives_its_tones():
    highlight = Highlight(
        states={"collect:recipient": "taken", "collect:amount": "current"},
        edges={("collect:amount", 0): "missed"},
        rejections={("collect:amount", 0): "taken"},
    )
    svg = flow_svg(BANK.program, "transfer_money", highlight)
    assert shown(svg, "current") == ["ask amount How much would you like to send?"]
    assert shown(svg, "missed") == ["if slots.amount > slots.balance"]
    assert any(text.startswith("ask again") for text in shown(svg, "edge", "taken"))


def test_errors_are_marked_on_the_innermost_step():
    atlas = atlas_of("""
        flows:
          pay:
            description: x
            if: slots.n >
            steps:
              - collect: n
                next:
                  - if: slots.n > 5
                    then: nowhere
                  - else: [{action: utter_ask_n}, {action: utter_typo}, {call: lost, next: END}]
          fine: {description: x, steps: [{action: utter_ask_n}]}
        slots: {n: {type: float}}
        responses: {utter_ask_n: [{text: How many?}]}
    """)
    marked = [text.partition(" error: ")[0] for text in shown(atlas.svg("pay"), "error")]
    assert sorted(marked) == ["call and come back lost", "not a step nowhere", "only if slots.n >", "run utter_typo"]
    assert shown(atlas.svg("fine"), "error") == []
    assert [text.split()[0] for text in shown(atlas.svg(None), "error")] == ["pay"]


@pytest.mark.parametrize(
    ("format", "start"),
    [("svg", b"<?xml"), ("png", b"\x89PNG"), ("pdf", b"%PDF"), ("dot", b"digraph"), ("mermaid", b"flowchart")],
)
def test_each_format(format, start):
    assert BANK.draw("transfer_money", format).startswith(start)


def test_drawing_needs_no_program_on_the_path_and_is_silent(tmp_path):
    command = [sys.executable, "-m", "flowc.cli", "diagram", EXAMPLES / "bank", "sign_in", "--format", "png"]
    done = subprocess.run(command, env={"PATH": str(tmp_path)}, capture_output=True, check=True)
    assert (done.stdout[:4], done.stderr) == (b"\x89PNG", b"")


def test_the_picture_in_the_readme_is_current():
    """To renew it: flowc diagram flows/bank transfer_money -o docs/images/transfer_money.svg"""
    kept = (ROOT / "docs" / "images" / "transfer_money.svg").read_text(encoding="utf-8")
    fresh = BANK.svg("transfer_money")
    for kind in (*NODES, "edge"):
        assert sorted(shown(kept, kind)) == sorted(shown(fresh, kind))


def test_a_loop_has_its_own_look_and_labels():
    svg = atlas_of("""
        slots: {items: {type: list}}
        responses: {utter_a: [{text: A}]}
        flows:
          each:
            description: x
            steps:
              - {for_each: slots.items, as: item, steps: [{action: utter_a}]}
              - for_each: slots.items
                as: other
                steps: [{action: utter_a}]
                next: [{if: slots.items, then: END}, {else: [{action: utter_a}]}]
    """).svg("each")
    assert shown(svg, "node", "loop")[0].startswith("for each item in slots.items")
    assert shown(svg, "node", "loop").count("next round") == 2
    labels = set(shown(svg, "edge"))
    assert labels == {"", "each item", "done", "each other", "done, if slots.items", "done, else"}
