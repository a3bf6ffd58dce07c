import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from flowc.compiler import check_project, compile_project
from flowc.compiler.model import END
from flowc.runtime import Assistant, TurnError
from tests.support import EXAMPLES, checked, compiled, write_project

NODE = "{condition: true, response: Hi}"
REGEXP = "entities: [{name: e, values: [{name: v, regexps: ['%s']}]}]\n"
LOADER = "extensions: {jinja_loader: {}}\n"


def responding(response, before=""):
    return f"{before}dialog:\n  - condition: true\n    label: here\n    response: {json.dumps(response)}\n"


def problems(files):
    files = {"bot.yaml": files} if isinstance(files, str) else files
    return [f"{each.span} {each.severity} {each.code}" for each in checked(files).diagnostics]


def test_a_folder_is_read_as_one_tree(tmp_path):
    files = {
        "bot.yaml": "intents: [{name: a, examples: [a]}]",
        "intents.yaml": "- {name: b, examples: [b]}",
        "intents/more.yml": "- {name: c, examples: [c]}",
        "entities/e.yaml": "- {name: e}",
        "rpc.yaml": "- {method: m, params: [{name: p, required: true}]}",
        "dialog.yaml": "- subtree: s",
        "dialog/deep/s.yaml": f"{{name: s, nodes: [{NODE}]}}",
        "flowc.yml": "settings: {session_timeout: 1m}",
        "stories.yaml": "- not read",
    }
    folder = write_project(tmp_path, files)
    program = compile_project(folder)
    assert (list(program.intents), list(program.entities)) == (["a", "b", "c"], ["e"])
    assert (program.methods["m"].params, program.settings.session_timeout) == ({"p": True}, 60)
    assert compile_project(folder / "bot.yaml") == program


def test_keys_decide_which_front_end_reads_a_file(tmp_path):
    flows = "flows: {dialog: {description: Hi., steps: [{action: utter_hi}]}}"
    write_project(tmp_path, {"tree.yml": f"dialog: [{NODE}]".encode("utf-16"), "bot.yml": flows})
    assert compile_project(tmp_path / "tree.yml").conventions.entry == "dialog"
    assert compile_project(tmp_path / "bot.yml").conventions.entry is None


def test_every_scalar_is_text_and_a_response_may_be_empty():
    program = compiled("intents: [{name: null, examples: [010, ~, no]}]\ndialog:\n- condition: true\n  response:\n")
    assert [each.text for each in program.intents["null"].examples] == ["010", "~", "no"]
    assert Assistant(program).send("ann", "hi").messages == []


def test_the_environment_fills_in_all_but_channels(monkeypatch):
    monkeypatch.setenv("SHOP", "Acme")
    source = "channels: {telegram: {api_token: !ENV '${NO_TOKEN}'}}\n"
    source += "dialog: [{condition: true, response: !ENV '${SHOP} in ${NO_CITY:Oslo}'}]"
    assert problems(source) == ["bot.yaml:1 note not-supported"]
    assert Assistant(compiled(source)).send("ann", "hi").texts == ["Acme in Oslo"]


@pytest.mark.parametrize(
    ("files", "problem"),
    [
        ("", "bot.yaml:1 error no-flows"),
        ("dialog: [", "bot.yaml:2 error yaml-syntax"),
        ("dialog: [{condition: true}]", "bot.yaml:1 error schema"),
        (f"dialog: [{{condition: true, response: a, followup: [{NODE}]}}]", "bot.yaml:1 error schema"),
        ("dialog: [{condition: true, response: !ENV '${NO_SUCH}'}]", "bot.yaml:1 error missing-variable"),
        ("dialog: [{condition: true, response: !py a}]", "bot.yaml:1 error schema"),
        ("dialog: [{subtree: s}]", "bot.yaml:1 error unknown-subtree"),
        (responding("<jump_to node='her' transition='listen' />"), "bot.yaml:4 error unknown-label"),
        (responding("{% if user %}<prompt_again />{% endif %}"), "bot.yaml:4 error misplaced-command"),
        (responding("<followup />"), "bot.yaml:4 warning misplaced-command"),
        (responding("R&D"), "bot.yaml:4 error invalid-markup"),
        (responding("{% if user %}a{% else %}<b>b</b>{% endif %}"), "bot.yaml:4 warning invalid-markup"),
        (responding("a", "extensions: {rset: {}}\n"), "bot.yaml:1 error not-supported"),
        (responding("a", "extensions: {babel: {locale: xx_YY}}\n"), "bot.yaml:1 error schema"),
        (responding("a", REGEXP % "("), "bot.yaml:1 error invalid-regexp"),
        (responding("a", REGEXP % "((a{999}){999}){999}"), "bot.yaml:1 error invalid-regexp"),
        (responding("a", "intents: [{name: i, examples: []}]\n"), "bot.yaml:1 error schema"),
        (responding("{% include 'bot.yaml' %}"), "bot.yaml:4 error unreadable-file"),
        (responding("{% include '../x' %}", LOADER), "bot.yaml:5 error unreadable-file"),
        ({"bot.yaml": responding("{% include 'x' %}", LOADER), "x": "a\n{% if %}"}, "x:2 error template-syntax"),
        ({"bot.yaml": responding("a"), "dialog.yaml": "[]"}, "dialog.yaml:1 error duplicate-key"),
        ({"bot.yaml": responding("a"), "dialog/s.yml": "name: s\nnodes: []"}, "dialog/s.yml:1 warning unused-subtree"),
        (
            {"bot.yaml": "dialog: [{subtree: s}]", "dialog/s.yaml": f"{{name: s, nodes: [{{subtree: s}}, {NODE}]}}"},
            "dialog/s.yaml:1 error duplicate-name",
        ),
    ],
)
def test_each_mistake_is_reported_once_at_its_line(files, problem):
    assert problems(files) == [problem]


def test_a_misspelt_label_is_pointed_at_and_corrected():
    source = """
        dialog:
          - condition: true
            label: goodbye
            response: |
              One.
              <jump_to node="godbye" transition="listen" />
    """
    (found,) = checked(source).diagnostics
    assert (found.span.line, found.hint) == (6, "did you mean `goodbye`?")


def test_subtrees_may_not_nest_without_end():
    files = {f"dialog/{n}.yaml": f"{{name: s{n}, nodes: [{{subtree: s{n + 1}}}]}}" for n in range(150)}
    assert any(each.endswith("error limit") for each in problems({"bot.yaml": "dialog: [{subtree: s0}]", **files}))


def test_a_link_cannot_bring_in_a_file_from_outside(tmp_path):
    write_project(tmp_path, {"secret": "s", "bot/bot.yaml": responding("{% include 'link' %}", LOADER)})
    (tmp_path / "bot" / "link").symlink_to(tmp_path / "secret")
    assert "outside the project" in check_project(tmp_path / "bot").diagnostics[0].message


def test_included_files_are_part_of_the_program():
    files = {
        "bot.yaml": responding(
            "{% import 'm.j2' as m %}{% include 't/' ~ message.text ~ '.jinja' %}{{ m.bye() }}", LOADER
        ),
        "m.j2": "{% macro bye() %} Bye. <end /> Never sent.{% endmacro %}",
        "t/a.jinja": "Olá {{ message.text }}.".encode("utf-16"),
    }
    assert Assistant(compiled(files)).send("ann", "a").texts == ["Olá a. Bye."]


@pytest.mark.parametrize(
    ("response", "outcomes"),
    [
        ("Hi <!-- <end /> --> <text><end /></text> {{ '<end />' }}", [None]),
        ("<end /> <listen />", ["end"]),
        ("{% if user.a %}<end />{% endif %}", ["end", None]),
        ("{% if user.a %}<end />{% elif user.b %}{% endif %}<listen />", ["end", "listen"]),
        ("{% if user.a %}<end />{% else %}<listen />{% endif %}", ["end", "listen"]),
        ("{% for _ in user.a %}<end />{% endfor %}", ["end", None]),
        ("<jump_to node='{{ user.a }}' transition='listen' />", ["jump_to here listen"]),
    ],
)
def test_a_reply_has_edges_only_for_what_it_can_give_first(response, outcomes):
    edges = compiled(responding(response)).flows["here"].states["reply:here"].edges
    assert [edge.on for edge in edges] == outcomes


def test_ids_come_from_labels_and_conditions():
    program = compile_project(EXAMPLES / "orders")
    assert list(program.flows)[:4] == ["dialog", "greet", "introduce", "forget"]
    states = ["form:cancel_order", "reply:cancel_order", "listen:cancel_order", "reply:yes", "reply:no"]
    assert list(program.flows["cancel_order"].states)[:5] == states


LABELS = st.sampled_from(["a", "b", "dialog", "END", "x/y", "roots", "otherwise"])
CONDITIONS = st.sampled_from(["true", "false", "entities.number", "message.text == 'x'", "not digressing", "rpc"])
JUMPS = st.builds(
    '<jump_to node="{}" transition="{}" />'.format, LABELS, st.sampled_from(["response", "condition", "listen"])
)
RESPONSES = (
    st.sampled_from(["", "a", "<end />", "<listen />", "<followup />", "{% if returning %}<end />{% endif %}"]) | JUMPS
)
FIELDS = st.lists(st.fixed_dictionaries({"name": LABELS, "check_for": CONDITIONS, "prompt": st.just("?")}), max_size=2)


def nodes(children):
    required = {"condition": CONDITIONS, "response": RESPONSES, "label": LABELS}
    node = st.fixed_dictionaries(required, optional={"followup": children, "slot_filling": FIELDS})
    return st.lists(node | st.just({"subtree": "s"}), max_size=3)


TREES = nodes(nodes(st.just([])))
KEYS = ["dialog", "condition", "response", "label", "followup", "slot_filling", "name", "subtree", "intents", "rpc"]
KEYS += ["entities", "values", "regexps", "extensions", "babel", "locale", "tz", "settings", "examples", "method"]
JUNK = st.recursive(
    st.none() | st.text("a{%}<&/ \n", max_size=6) | RESPONSES,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=4),
)


@settings(max_examples=150)
@given(TREES, TREES, st.lists(st.sampled_from(["x", "5", "y"]), min_size=3, max_size=5))
def test_any_tree_lowers_to_whole_flows_and_runs(roots, inner, texts):
    files = {"bot.yaml": {"dialog": roots}, "dialog/s.yaml": {"name": "s", "guard": "not slots.a", "nodes": inner}}
    compilation = checked({name: json.dumps(content) for name, content in files.items()})
    for flow in compilation.program.flows.values():
        assert {edge.target for state in flow.states.values() for edge in state.edges} <= {*flow.states, END}
    if compilation.ok:
        bot = Assistant(compilation.program)
        for text in texts:
            try:
                bot.send("ann", text)
            except TurnError as error:
                assert error.fault.code == "endless-loop"


@settings(max_examples=150)
@given(st.dictionaries(st.sampled_from(KEYS), JUNK, max_size=4))
def test_any_yaml_compiles_or_is_explained(document):
    compilation = checked({"bot.yaml": json.dumps(document)})
    assert len(compilation.program.flows) > 1 or not compilation.ok


def test_jumps_into_a_long_list_do_not_each_repeat_it():
    def node(n):
        jump = f'<jump_to node="n{n}" transition="{"listen" if n % 2 else "condition"}" />'
        return {
            "condition": f"message.text == '{n}'",
            "label": f"n{n}",
            "response": f"{{% if user %}}{jump}{{% endif %}}",
        }

    program = compiled(json.dumps({"dialog": list(map(node, range(100)))}))
    assert sum(len(state.edges) for flow in program.flows.values() for state in flow.states.values()) < 700
