import json

import jsonschema
import pytest
import yaml
from click.testing import CliRunner

from flowc.cli.main import flowc
from flowc.compiler.diagnostics import Report
from flowc.compiler.yaml.files import load_in, yaml_files
from tests.support import EXAMPLES


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(CliRunner().invoke(flowc, ["schema"]).stdout)
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


def test_it_accepts_the_examples_and_the_patterns(validator):
    documents = [node.value() for file in yaml_files(EXAMPLES) for node in load_in(EXAMPLES, file, Report())]
    assert len(documents) > 5
    for document in (each for each in documents if isinstance(each, dict)):
        validator.validate(document)


@pytest.mark.parametrize(
    ("text", "valid"),
    [
        ("settings: {session_timeout: 10m, action_timeout: 5, rasa_version: 3.14, llm: {model: m}}", True),
        ("flows: {a: {description: , if: false, unknown: 1, steps: [{noop: 'yes', next: [{else: END}]}]}}", True),
        ("dialog: [{condition: true, response: Hi, followup: [{subtree: more}]}]", True),
        ("settings: {session_timeout: soon}", False),
        ("flows: {a: {resume: sometimes}}", False),
        ("flows: {a: {steps: [{collect: }]}}", False),
        ("flows: {a: {steps: [{collect: a, rejections: [{if: slots.a}]}]}}", False),
        ("flows: {a: {steps: [{noop: true, next: [{if: slots.a, then: [{collect: [a]}]}]}]}}", False),
        ("dialog: [{condition: true}]", False),
        ("{name: more, nodes: [{response: Hi}]}", False),
    ],
)
def test_documents(validator, text, valid):
    assert validator.is_valid(yaml.safe_load(text)) == valid


def test_every_key_has_help(validator):
    for definition in validator.schema["definitions"].values():
        assert all(key["description"] for key in definition["properties"].values())
