import subprocess
import sys
from xml.etree import ElementTree

import pytest
import yaml
from click.testing import CliRunner

from flowc.cli.test import command
from tests.support import write_project
from tests.verify.scripted.cafe import FLOWS, START, WHOLE, asserting, cafe, cases

SPOKEN = [
    {"user": "order coffee"},
    {"user": "2"},
    {"user": "/SetSlots(size=large)"},
    {"slot_was_set": [{"ticket": "real"}]},
    {"utter": "utter_bill"},
]
MIXED = cases(
    good=[START],
    bad=[START | {"user": "Two <coffees> \x1b[2J"}, {"utter": "utter_ask_cups"}],
    judged=[asserting(START, "generative_response_is_relevant: {threshold: 1}")],
)


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, files=None):
        if files is not None:
            cafe(tmp_path / "cafe", files)
        return CliRunner().invoke(command, ["cafe", *arguments], catch_exceptions=False)

    return run


def test_the_report(run):
    result = run(files={"tests/a.yml": MIXED})
    assert result.exit_code == 1
    assert result.stdout == (
        "PASSED  tests/a.yml::good\n"
        "FAILED  tests/a.yml::bad\n"
        "\n"
        '        user  "Two <coffees> \\u001b[2J"  (start flow order; set slot cups 2)\n'
        '        bot   utter_ask_size "Which size?" [Small -> small] [Large -> large]\n'
        "\n"
        "        cafe/tests/a.yml:12: - utter: utter_ask_cups\n"
        "        expected: message utter_ask_cups\n"
        '        actual:   message utter_ask_size "Which size?" [Small -> small] [Large -> large]\n'
        "\n"
        "SKIPPED tests/a.yml::judged\n"
        "        cafe/tests/a.yml:18: `generative_response_is_relevant` needs an LLM to judge it: "
        "set `llm_judge` in `conftest.yml`\n"
        "1 passed, 1 failed, 1 skipped\n"
    )


def test_junit(run, tmp_path):
    run("--junit", "out/report.xml", files={"tests/a.yml": MIXED, "tests/b.yml": cases(**{"\x01&": [START]})})
    root = ElementTree.parse(tmp_path / "out/report.xml").getroot()
    assert [root.get(key) for key in ("tests", "failures", "skipped")] == ["4", "1", "1"]
    outcomes = {case.get("name"): [child.tag for child in case] for case in root.iter("testcase")}
    assert outcomes == {"good": [], "bad": ["failure"], "judged": ["skipped"], "\ufffd&": []}
    assert "Two <coffees>" in root.find(".//failure").text


def test_coverage(run, tmp_path):
    jobs = {"user": "Jobs", "commands": ["start flow jobs"]}
    result = run("--coverage", files={"tests/a.yml": cases(a=[WHOLE, jobs])})
    assert result.exit_code == 0
    assert (
        "Coverage: 6 of 7 steps (85%), 6 of 8 transitions (75%)\n"
        "  order\n"
        "    cafe/flows.yml:22: rejection never made: if slots.cups > 9\n"
        "    cafe/flows.yml:27: branch never taken: if slots.member\n"
        "    cafe/flows.yml:28: step never reached: action utter_free\n"
        "Diagrams: "
    ) in result.stdout
    folder = tmp_path / "cafe/.flowc/coverage"
    assert "missed" in (folder / "order.svg").read_text()
    assert 'src="order.svg"' in (folder / "index.html").read_text()


def test_a_fault_that_no_assertion_noticed_is_pointed_out(run):
    result = run(files={"tests/a.yml": cases(a=[WHOLE]), "actions.py": ""})
    assert result.exit_code == 0
    assert "cafe/flows.yml:25: the action `action_brew` failed: nothing implements it" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["tests/a.yml::good"], 0, "1 passed"),
        (["tests/a.yml::judged"], 1, "0 passed, 1 skipped"),
        (["tests/a.yml::god"], 2, "did you mean `good`"),
        (["--actions-url", "nowhere"], 2, "must be like"),
        (["--understanding", "psychic"], 1, "psychic"),
        (["--now", "noon"], 2, "write a time"),
        (["--junit", "cafe/flows.yml/out.xml"], 2, "cannot write"),
        (["--replay", "cafe/flows.yml"], 1, "not a recording"),
        (["--replay", "cafe/flows.yml", "--record", "r.yml"], 2, "give one"),
    ],
)
def test_exit_status(run, arguments, status, message):
    result = run(*arguments, files={"tests/a.yml": MIXED})
    assert result.exit_code == status
    assert message in result.output


def test_no_tests_is_not_a_success(run):
    result = run(files={})
    assert result.exit_code == 1
    assert "no test cases" in result.stderr


def test_a_recording_replays_without_understanding_or_actions(run, tmp_path):
    assert run("--record", "r.yml", files={"tests/a.yml": cases(a=SPOKEN)}).exit_code == 0
    recording = yaml.safe_load((tmp_path / "r.yml").read_text())
    first, second, payload = recording["cases"]["tests/a.yml::a"]
    assert (recording["rasa_version"], first) == ("3.13", {"commands": ["start flow order"]})
    assert second["commands"][0].startswith("set slot cups 2")
    assert payload.keys() == {"actions"}
    assert payload["actions"]["action_brew"][0]["events"][0] == {"event": "slot", "name": "ticket", "value": "real"}

    (tmp_path / "cafe").rename(tmp_path / "recorded")
    offline = {
        "actions.py": "1 / 0",
        "flowc.yml": "settings: {understanding: 'missing:Model'}",
        "tests/a.yml": cases(a=SPOKEN, unrecorded=[START, {"utter": "never"}]),
        "tests/broken.yml": "[",
    }
    assert run("--replay", "r.yml", files=offline).stdout == "PASSED  tests/a.yml::a\n1 passed\n"
    assert run("--replay", "r.yml", "--understand", "--understanding", "builtin").exit_code == 0


def test_a_failed_action_is_recorded_and_a_failed_case_fails_again(run):
    run("--record", "r.yml", files={"tests/a.yml": cases(a=SPOKEN), "actions.py": "def action_brew(): 1 / 0"})
    result = run("--replay", "r.yml")
    assert result.exit_code == 1
    assert "ZeroDivisionError" in result.stdout


def test_recording_some_cases_keeps_the_others(run, tmp_path):
    run("--record", "r.yml", files={"tests/a.yml": cases(a=SPOKEN, b=SPOKEN[:1])})
    before = (tmp_path / "r.yml").read_text()
    run("tests/a.yml::b", "--record", "r.yml")
    assert (tmp_path / "r.yml").read_text() == before


def test_recording_never_overwrites_another_kind_of_file(run, tmp_path):
    assert run("--record", "cafe/tests/a.yml", files={"tests/a.yml": MIXED}).exit_code == 1
    assert (tmp_path / "cafe/tests/a.yml").read_text() == MIXED


@pytest.mark.parametrize(
    ("changed", "message"),
    [
        (cases(a=[{"user": "opening hours"}]), "it has changed"),
        (cases(a=[*SPOKEN, {"user": "more"}]), "the recording ends"),
        (cases(renamed=SPOKEN), "no longer exists"),
        ("test_cases: [", "not valid YAML"),
    ],
)
def test_a_stale_recording_does_not_pass(run, changed, message):
    run("--record", "r.yml", files={"tests/a.yml": cases(a=SPOKEN)})
    result = run("--replay", "r.yml", files={"tests/a.yml": changed})
    assert result.exit_code == 1
    assert message in result.output


def test_a_recording_chooses_the_release_and_actions_without_a_reply_do_nothing(run, tmp_path):
    recording = {"rasa_version": "3.15", "cases": {"any/a.yml::a": [{"commands": WHOLE["commands"]}]}}
    (tmp_path / "r.yml").write_text(yaml.safe_dump(recording))
    steps = [{"user": "?"}, {"utter": "utter_ask_continue_conversation"}, {"slot_was_not_set": ["ticket"]}]
    assert run("--replay", "r.yml", files={"any/a.yml": cases(a=steps)}).exit_code == 0
    assert run("--replay", "r.yml", "--rasa-version", "3.13").exit_code == 1


def test_a_mistake_in_a_recording_fails_its_own_case_and_is_not_recorded_over(run, tmp_path):
    text = "cases:\n  tests/a.yml::a: [commands: [fly]]\n  tests/a.yml::b: [{actions: , note: fine}]\nskipped:"
    (tmp_path / "r.yml").write_text(text)
    result = run("--replay", "r.yml", files={"tests/a.yml": cases(a=[START], b=[START])})
    assert "r.yml:2:" in result.stdout
    assert "1 passed, 1 failed" in result.stdout
    assert run("--record", "r.yml").exit_code == 1
    assert (tmp_path / "r.yml").read_text() == text


def test_only_commands_that_were_applied_are_recorded(run, tmp_path):
    model = """
    from flowc.grammar.commands import SetSlot, StartFlow

    class Model:
        recogniser = None

        def __init__(self, *_):
            pass

        async def understand(self, turn, conversation):
            return [StartFlow("order"), SetSlot("member", "true", "llm"), SetSlot("ticket", {"seat": 1})]
    """
    files = {"model.py": model, "tests/a.yml": cases(a=[{"user": "Free coffee"}])}
    assert run("--record", "r.yml", "--understanding", "model:Model", files=files).exit_code == 0
    (turn,) = yaml.safe_load((tmp_path / "r.yml").read_text())["cases"]["tests/a.yml::a"]
    assert turn["commands"] == ["start flow order", {"set_slot": "ticket", "value": {"seat": 1}}]


def pytest_in(folder, *arguments):
    plugin = ["--disable-plugin-autoload", "-p", "flowc.cli.pytest_plugin", "-p", "no:cacheprovider"]
    command = [sys.executable, "-m", "pytest", "-q", "-rfs", *plugin, *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=120).stdout


def test_pytest_runs_the_same_files_but_only_when_asked(tmp_path):
    light = (
        "import sys\ndef test_light(request): assert request.config.option.flowc or 'flowc.compiler' not in sys.modules"
    )
    write_project(tmp_path, {"flows.yml": FLOWS, "tests/a.yml": MIXED, "tests/test_light.py": light})
    assert "1 passed in" in pytest_in(tmp_path)
    output = pytest_in(tmp_path, "--flowc", ".")
    assert "1 failed, 2 passed, 1 skipped" in output
    assert "FAILED tests/a.yml::bad" in output
    assert "expected: message utter_ask_cups" in output
    assert "1 passed in" in pytest_in(tmp_path, "--flowc", ".", "tests/a.yml::good")


def test_coverage_speaks_of_a_loop_as_it_was_written(tmp_path):
    flows = """
    slots: {pets: {type: list}}
    responses: {utter_pet: [text: "{pet}"]}
    flows: {f: {description: F., steps: [{for_each: slots.pets, as: pet, steps: [action: utter_pet]}]}}
    """
    case = "test_cases: [{test_case: none, steps: [{user: go, commands: [start flow f]}]}]"
    write_project(tmp_path, {"flows.yml": flows, "tests/a.yml": case})
    shown = CliRunner().invoke(command, [str(tmp_path), "--coverage"]).stdout
    assert ("loop never entered" in shown, "is not null" in shown, "next:" in shown) == (True, False, False)
