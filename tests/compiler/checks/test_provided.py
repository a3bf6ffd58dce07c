"""What the checks take the runtime to provide is what it does."""

from flowc.compiler.model.builtins import NAMESPACES, PATTERNS
from flowc.runtime import Assistant
from flowc.runtime.engine.stack import runs
from flowc.runtime.engine.state.snapshot import Frame
from tests.support import checked, compiled


def test_the_patterns_are_those_that_are_built_in():
    program = compiled("flows: {a: {description: A., steps: [{action: utter_a}]}}", rasa_version="3.16")
    assert set(PATTERNS) == set(program.flows) - {"a"}


def test_every_namespace_is_defined_in_a_template():
    tests = " and ".join(f"{name} is defined" for name in NAMESPACES)
    result = checked(
        f"""
        responses: {{utter_a: [{{text: "{{{{ {tests} }}}}", metadata: {{template: jinja}}}}]}}
        flows: {{a: {{description: A., steps: [{{action: utter_a}}]}}}}
        """
    )
    assert result.diagnostics == []
    assert Assistant(result.program).send("ann", commands=["start flow a"]).texts[0] == "True"


def test_a_pattern_may_read_the_suggestions_that_the_engine_gives_it():
    result = checked(
        """
        responses: {utter_a: [{text: A}]}
        flows:
          a: {description: A., steps: [{action: utter_a}]}
          pattern_cannot_handle:
            description: Lost.
            steps: [{action: utter_a, next: [{if: context.suggestions, then: [{action: utter_a}]}, {else: END}]}]
        """
    )
    assert result.diagnostics == []


def test_the_engine_gives_a_pattern_only_the_context_that_is_declared(monkeypatch):
    given = {}

    def frame(flow, *arguments, context=None, **more):
        given.setdefault(flow, set()).update(context or ())
        return Frame(flow, *arguments, context=context, **more)

    monkeypatch.setattr(runs, "Frame", frame)
    assistant = Assistant(
        compiled(
            """
            flows:
              a: {description: A., steps: [{collect: x}, {collect: y}]}
              b: {description: B., steps: [{action: utter_b}]}
            """
        )
    )
    for command in ("start flow a", "set slot x 1", "set slot x 2", "start flow b", "cancel flow"):
        assistant.send("ann", commands=[command])
    assistant.send("bob", commands=["disambiguate flows a b"])
    assistant.send("eve", "xyzzy")
    patterns = {name: keys for name, keys in given.items() if name in PATTERNS}
    assert {"pattern_correction", "pattern_cancel_flow", "pattern_clarification", "pattern_cannot_handle"} <= set(
        patterns
    )
    assert [(name, key) for name, keys in patterns.items() for key in keys if key not in PATTERNS[name].context] == []
