"""What flowc does not do is named at its line, and no secret is printed with it."""

import pytest

from tests.support import checked, flowc, write_project

FLOWS = """
actions: [action_go]
flows:
  go: {description: Go., steps: [{action: action_go}]}
"""
PROJECT = {
    "flows.yml": FLOWS,
    "actions.py": "from rasa.shared.utils.io import read_json_file\ndef action_go(): ...",
    "config.yml": """
        recipe: default.v1
        pipeline:
          - name: NLUCommandAdapter
          - name: DIETClassifier
          - {name: parts.Sentiment, api_key: hunter1}
          - name: RegexFeaturizer
        policies: [{name: rasa.core.policies.flow_policy.FlowPolicy}]
    """,
    "endpoints.yml": """
        tracker_store: {type: redis, password: hunter2}
        lock_store:
        event_broker:  # was hunter3
          url: amqp://ann:hunter4@broker
        nlg: {url: "http://ann:hunter5@nlg"}
        trackerstore: hunter6
    """,
    "credentials.yml": """
        rest:
        socketio: {session_persistence: true}
        slack: {slack_token: hunter7}
    """,
}


def test_each_is_named_at_its_line():
    found = {str(each.span): each.message for each in checked(PROJECT).diagnostics if each.code == "not-supported"}
    named = {
        "actions.py:1": "`rasa.shared.utils.io`",
        "config.yml:4": "`DIETClassifier`, like `RegexFeaturizer`, is not run",
        "config.yml:5": "`parts.Sentiment`",
        "credentials.yml:3": "`slack`",
        "endpoints.yml:1": "flowc's own store",
        "endpoints.yml:3": "`event_broker`",
        "endpoints.yml:5": "`nlg`",
        "endpoints.yml:6": "`trackerstore`",
    }
    assert found.keys() == named.keys()
    assert all(named[place] in found[place] for place in named)


def test_an_action_server_may_import_rasa():
    files = {name: PROJECT[name] for name in ("flows.yml", "actions.py")}
    assert checked(files | {"endpoints.yml": "action_endpoint: {url: 'http://127.0.0.1:9/webhook'}"}).diagnostics == []


@pytest.mark.parametrize(
    "files",
    [
        {},
        {"credentials.yml": "slack:\n  slack_token: 'hunter8\n  other: [hunter9"},
        {"credentials.yml": "slack:\n\tslack_token: hunter8\n"},
        {"credentials.yml": "slack:\n  token: hunter8\n  token: hunter9\n"},
        {"config.yml": "pipeline: [{name: LLMCommandGenerator, llm: {model: m, api_key: hunter8, x: 1}, prompt: []}]"},
        {"config.yml": "pipeline:\n- name: LLMCommandGenerator\n  llm: hunter8\n  include_date_time: hunter9"},
    ],
)
def test_strict_fails_and_no_secret_is_printed(tmp_path, files):
    result = flowc("check", write_project(tmp_path, PROJECT | files), "--strict")
    assert result.returncode == 1 and "tracker_store: ..." in result.stdout
    assert "hunter" not in result.stdout + result.stderr


@pytest.mark.parametrize(
    ("credentials", "codes"),
    [
        ("callback: {url: 'htp://ann:hunter2@gateway'}", ["schema"]),
        ("callback: {url: '${GATEWAY}'}", []),
        ("addons.smss:Sms:", ["python-error"]),
        ("addons.sms:Sms:", []),
        ("installed_elsewhere:Sms:", []),
    ],
)
def test_a_channel_that_would_stop_the_server_is_named(credentials, codes):
    found = checked({"flows.yml": FLOWS, "addons/sms.py": "", "credentials.yml": credentials}).diagnostics
    assert [each.code for each in found if each.span.file == "credentials.yml"] == codes
    assert "hunter" not in repr(found)


@pytest.mark.parametrize(
    ("module", "hint"),
    [
        ("bank", None),
        ("addons.sms", None),
        ("json", None),
        ("'${ACTIONS}'", None),
        ("bnak", "did you mean `bank`?"),
        ("actions", "write it, or install it"),
        ("addons.smss", "write it, or install it"),
        ("bank.py", "write it, or install it"),
        ("addons/sms", "write it, or install it"),
    ],
)
def test_an_actions_module_that_cannot_be_found_is_named(module, hint):
    endpoints = f"action_endpoint:\n  actions_module: {module}"
    found = checked({"flows.yml": FLOWS, "bank.py": "", "addons/sms.py": "", "endpoints.yml": endpoints}).diagnostics
    named = [(each.code, each.span.line, each.hint) for each in found if each.span.file == "endpoints.yml"]
    assert named == ([("python-error", 2, hint)] if hint else [])
