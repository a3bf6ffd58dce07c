import json

import pytest

from flowc.compiler import compile_project
from flowc.verify.scripted import run_tests
from tests.runtime.generation.library import FILES
from tests.support import flowc, write_project

MODEL = '{provider: self-hosted, model: judge, api_base: "${MODEL_URL}"}'
GROUNDED = "generative_response_is_grounded: {threshold: 0.6, utter_source: EnterpriseSearchPolicy}"
RELEVANT = "generative_response_is_relevant: {threshold: 0.8}"


def scored(*scores):
    return (
        "```json\n" + json.dumps({"statements": [{"statement": "a claim", "score": each} for each in scores]}) + "\n```"
    )


def project(folder, assertion, more="", before="", user="is there a late fine", commands="provide info"):
    step = f"{{user: '{user}', commands: [{commands}], assertions: [{{{assertion}}}]}}"
    files = {
        "conftest.yml": f"llm_judge: {{llm: {MODEL}, {more}}}",
        "tests/t.yml": f"test_cases: [{{test_case: a, steps: [{before}{step}]}}]",
    }
    return write_project(folder, FILES | files)


@pytest.mark.parametrize(
    ("verdict", "status", "why"),
    [(scored(1, 1, 0), "passed", ""), (scored(1, 0), "failed", "0.50 for"), ("Fine!", "failed", "the judge failed")],
)
def test_grounded_is_the_share_of_supported_statements(tmp_path, model, verdict, status, why):
    model.replies.append(verdict)
    (result,) = run_tests(project(tmp_path, GROUNDED), judge=True)
    assert (result.status, why in (result.mismatch.actual if result.mismatch else "")) == (status, True)
    assert "## True text\nWhat is the fine for a late return? It is 20 cents" in model.prompt


@pytest.mark.parametrize(("guess", "status"), [("Is there a fine if I am late?", "passed"), ("Who are you?", "failed")])
def test_relevant_compares_guessed_questions_with_the_message(tmp_path, model, guess, status):
    model.replies.append(json.dumps({"question_variations": [guess] * 3}))
    assert run_tests(project(tmp_path, RELEVANT), judge=True)[0].status == status


def test_the_judge_can_have_embeddings_of_its_own(tmp_path, model):
    vectors = {"data": [{"index": at, "embedding": [2, at]} for at in (1, 0)]}
    model.replies += [json.dumps({"question_variations": ["Who are you?"]}), vectors]
    assert run_tests(project(tmp_path, RELEVANT, f"embeddings: {MODEL}"), judge=True)[0].status == "passed"
    assert (model.heads[1]["path"], model.requests[1]["input"][0]) == ("/embeddings", "is there a late fine")


def test_a_message_that_was_not_sent_fails_with_no_call(tmp_path, model):
    (result,) = run_tests(project(tmp_path, GROUNDED, user="who won the cup final"), judge=True)
    assert (result.mismatch.expected, model.requests) == ("message from EnterpriseSearchPolicy", [])


def test_the_judge_is_shown_no_secret(tmp_path, model):
    assertion = "generative_response_is_grounded: {threshold: 1, utter_name: utter_pin, ground_truth: It is set.}"
    folder = project(
        tmp_path, assertion, "", "{user: pin, commands: [start flow set_pin]}, ", "4711", "set slot pin 4711"
    )
    model.replies.append(scored(1))
    assert run_tests(compile_project(folder), judge=True)[0].status == "passed"
    assert "*** it is." in model.prompt


def test_it_is_contacted_only_when_asked_and_a_run_with_no_pass_fails(tmp_path, model):
    folder = project(tmp_path, GROUNDED)
    result = flowc("test", folder)
    assert (result.returncode, "0 passed, 1 skipped" in result.stdout, model.requests) == (1, True, [])
    model.replies.append(scored(1))
    assert flowc("test", folder, "--judge").returncode == 0
