"""Projects in one process take turns at its working folder."""

import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from flowc.compiler import compile_project
from flowc.compiler.working_folder import working_in
from flowc.runtime import Assistant
from tests.runtime.actions.shop import FLOWS, PAY
from tests.runtime.server.processes import TRUSTED, running_server
from tests.support import flowc, write_project

SLOW_ACTION = """
import time
from rasa_sdk import Action

class Pay(Action):
    def name(self):
        return "action_pay"

    def run(self, dispatcher, tracker, domain):
        time.sleep(60)
"""


@pytest.fixture
def shop(tmp_path, monkeypatch):
    """Its action is given up at once, and goes on running in the project's folder."""
    pytest.importorskip("rasa_sdk")
    monkeypatch.chdir(tmp_path)
    return write_project("shop", {"flows.yml": FLOWS + "settings: {action_timeout: 0.05}", "actions.py": SLOW_ACTION})


def test_each_call_stays_in_its_own_folder(tmp_path):
    folders, home = [tmp_path / name for name in "ab" * 10], Path.cwd()

    def seen_from(folder):
        folder.mkdir(exist_ok=True)
        with working_in(str(folder), None):
            time.sleep(0.002)
            return Path.cwd()

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(seen_from, folders)) == folders
    assert Path.cwd() == home


def test_a_call_that_has_timed_out_holds_up_nobody(tmp_path):
    home = Path.cwd()
    with working_in(str(tmp_path), 0.01), working_in(str(tmp_path.parent), None):
        assert Path.cwd() == tmp_path.parent
    assert Path.cwd() == home


def test_a_home_that_was_removed_fails_no_call(tmp_path, monkeypatch):
    (home := tmp_path / "home").mkdir()
    monkeypatch.chdir(home)
    with working_in(str(tmp_path), None):
        home.rmdir()
    assert Path.cwd() == tmp_path


def test_a_store_and_a_project_are_found_while_the_folder_is_lent(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_project("shop", FLOWS)
    with Assistant(compile_project("shop"), "sqlite:///bot.db") as bot:
        bot.send("ann", commands=["start flow pay"])
    with working_in(str(tmp_path / "shop"), None), Assistant(compile_project("shop"), "sqlite:///bot.db") as bot:
        assert bot.state("ann").stack == [{"flow": "pay", "step": "collect:amount"}]


def test_results_are_written_where_they_were_asked_for(shop):
    steps = f"[{{user: pay, commands: {PAY}}}, {{utter: utter_paid}}]"
    write_project(shop, {"tests/a.yml": f"test_cases: [{{test_case: a, steps: {steps}}}]"})
    result = flowc("test", shop, "--junit", "junit.xml", "--record", "recorded.yml")
    assert {each.name for each in Path().iterdir()} == {"shop", "junit.xml", "recorded.yml"}
    assert "shop/tests/a.yml:1: test_cases" in result.stdout


def test_metrics_are_kept_in_a_relative_folder(shop, monkeypatch):
    Path("metrics").mkdir()
    monkeypatch.setenv("PROMETHEUS_MULTIPROC_DIR", "metrics")
    with running_server(shop) as server:
        server.client.post("/v1/conversations/ann/messages", json={"commands": PAY}, headers=TRUSTED).raise_for_status()
        assert 'flowc_turns_total{outcome="ok"} 1' in server.client.get("/metrics").text
