"""Finding and reading test files."""

import re

import pytest

from flowc.compiler import compile_project
from flowc.runtime.engine.core.requests import ActionResult
from flowc.verify.scripted import SelectionError, Suite, run_tests
from flowc.verify.scripted.stubs import project_stubs
from tests.support import write_project
from tests.verify.scripted.cafe import START, cafe, cases, statuses

MEMBER_CASE = """
test_cases:
  - test_case: {name}
    fixtures: [member]
    steps:
      - user: Two large
        commands: [start flow order, set slot cups 2, set slot size large]
      - utter: {response}
      - slot_was_not_set: [member]
"""


def test_tests_are_found_by_the_usual_names(tmp_path):
    names = ["tests/deep/a.YAML", "e2e_tests/b.yml", "e2e/c.yml", "e2e_test/d.yml", "test_top.yml", "contest/no.yml"]
    files = {name: cases(**{name: [START]}) for name in names}
    others = {"tests/test_stories.yml": "stories: []", "tests/list.yml": "- 1", "tests/empty.yml": ""}
    assert statuses(run_tests(cafe(tmp_path, files | others))) == dict.fromkeys(names[:-1], "passed")


def test_selectors(tmp_path, monkeypatch):
    project = cafe(tmp_path / "cafe", {"tests/a.yml": cases(one=[START], **{"two::b": [START]})})
    write_project(tmp_path, {"tests/other.yml": cases(outside=[START])})
    monkeypatch.chdir(tmp_path)

    def chosen(*selectors):
        return [result.case.name for result in run_tests(project, selectors)]

    assert chosen("cafe/tests/a.yml::two::b") == ["two::b"]
    assert chosen("tests::one", "tests/a.yml") == ["one", "two::b"]
    assert chosen(tmp_path / "tests") == ["outside"]
    for selector, error in [("nowhere", "no file"), ("tests::onr", "did you mean `one`"), ("flows.yml", "no test")]:
        with pytest.raises(SelectionError, match=error):
            chosen(selector)


def test_the_nearest_fixture_wins(tmp_path):
    files = {
        "tests/conftest.yml": "fixtures: [{member: [{member: true}]}]",
        "tests/a.yml": MEMBER_CASE.format(name="inherits", response="utter_free"),
        "tests/deep/conftest.yml": "fixtures: {member: {member: false}}",
        "tests/deep/b.yml": MEMBER_CASE.format(name="nearer", response="utter_bill"),
        "tests/deep/c.yml": "fixtures: [{member: [{member: true}]}]"
        + MEMBER_CASE.format(name="own", response="utter_free"),
        "e2e/d.yml": MEMBER_CASE.format(name="from_elsewhere", response="utter_free"),
    }
    assert statuses(run_tests(cafe(tmp_path, files))) == dict.fromkeys(
        ["inherits", "nearer", "own", "from_elsewhere"], "passed"
    )


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (MEMBER_CASE.format(name="a", response="utter_bill"), "unknown-fixture"),
        ("fixtures: [{member: [{membr: 1}]}]" + MEMBER_CASE.format(name="a", response="utter_bill"), "unknown-slot"),
        ("test_cases: [&a {test_case: a, steps: [user: /restart]}, *a]", "duplicate-case"),
        (cases(a=[START | {"remark": "fine"}]), "ignored-key"),
        (cases(a=[START | {"metadata": "phone"}]), "unknown-metadata"),
        (cases(a=[START | {"assertions": []}, {"utter": "never"}]), "ignored-step"),
    ],
)
def test_what_has_no_effect_is_a_warning(tmp_path, text, code):
    program = compile_project(cafe(tmp_path, {"tests/a.yml": text}))
    suite = Suite(program)
    suite.select()
    assert [each.code for each in suite.warnings] == [code]
    assert statuses(run_tests(program)) == {"a": "passed"}


@pytest.mark.parametrize(
    ("step", "error"),
    [
        ("{user: hi, asertions: []}", "did you mean `assertions`"),
        ("{user: hi, assertions: [{bot_utered: {}}]}", "did you mean `bot_uttered`"),
        ("{user: hi, assertions: [{bot_uttered: {utter_nme: a}}]}", "did you mean `utter_name`"),
        ("{user: hi, assertions: [{flow_started: }]}", "has no value"),
        ("{user: hi, assertions: [{bot_uttered: {text_matches: '('}}]}", "not a regular expression"),
        ("{user: hi, assertions: [{slot_was_set: [{value: 1}]}]}", "needs `name`"),
        ("{user: hi, commands: [fly]}", "not a command"),
        ("{user: hi, commands: [{value: 1}]}", "not a command"),
        ("{user: hi, flow_started: a}", "not a key of a user step"),
        ("{user: hi, after: soon}", "not a duration"),
        ("{user: {a: b}}", "put quotes"),
        ("{assertions: []}", "needs `user`"),
        ("{uter: a}", "did you mean `utter`"),
        ("hello", "must be a map"),
        ("{utter: a}", "needs a `user` step"),
    ],
)
def test_a_mistake_fails_its_own_case_with_its_line(tmp_path, step, error):
    text = f"test_cases:\n- {{test_case: bad, steps: [{step}]}}\n- {{test_case: good, steps: [user: /restart]}}"
    bad, good = run_tests(cafe(tmp_path, {"tests/a.yml": text}))
    assert (bad.status, good.status) == ("failed", "passed")
    assert str(bad.errors[0]).startswith("tests/a.yml:2:")
    assert error in str(bad.errors[0])


@pytest.mark.parametrize(
    ("files", "error"),
    [
        ({"tests/a.yml": "test_cases:\n\t- a"}, "a.yml:2.*tab"),
        ({"tests/a.yml": "testcases: [{test_case: a}]"}, "did you mean `test_cases`"),
        ({"tests/a.yml": "stub_custom_action: {}\n" + cases(a=[START])}, "did you mean `stub_custom_actions`"),
        ({"tests/a.yml": "fixtures: [{a: []}, {a: []}]\n" + cases(a=[START])}, "defined twice"),
        ({"tests/conftest.yml": "fixtures: [", "tests/a.yml": cases(a=[START])}, "conftest.yml.*not valid YAML"),
    ],
)
def test_a_broken_file_fails_as_a_whole(tmp_path, files, error):
    (result,) = run_tests(cafe(tmp_path, files))
    assert result.status == "failed"
    assert re.search(error, str(result.errors[0]))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it(tmp_path, encoding):
    text = "test_cases:\r\n# é\r\n- test_case: café\r\n  steps:\r\n  - user: yes\r\n  - user: 007\r\n  - user:\r\n"
    (result,) = run_tests(cafe(tmp_path, {"tests/é a.yml": text.encode(encoding)}))
    assert (result.case.name, [each.sent.text for each in result.exchanges]) == ("café", ["yes", "007", ""])


def test_the_stubs_of_a_project(tmp_path):
    text = "stub_custom_actions: {action_brew: {}, 'a::action_brew': {error: dry}}"
    program = compile_project(cafe(tmp_path, {"tests/a.yml": text}))
    assert project_stubs(program) == {"action_brew": [ActionResult(), "dry"]}
