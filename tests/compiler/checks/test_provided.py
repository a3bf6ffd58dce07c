"""What the checks take the runtime to provide is what it does."""

from flowc.compiler.model.builtins import NAMESPACES, PATTERNS
from flowc.runtime import Assistant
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
