from functools import partial

import pytest
from starlette.testclient import TestClient

from flowc.compiler import check_project, compile_project
from flowc.runtime import Assistant
from flowc.runtime.inspector import Inspector
from flowc.runtime.web.service import Service
from tests.runtime.server.processes import running_server, wait_until
from tests.support import write_project

PROJECT = """
    flows:
      greet: {description: Greet., steps: [{action: utter_hi}]}
    responses: {utter_hi: [{text: Hi.}]}
"""
START = {"commands": ["start flow greet"]}


@pytest.fixture
def assistant(tmp_path):
    with Assistant(compile_project(write_project(tmp_path, PROJECT))) as assistant:
        yield assistant


@pytest.fixture
def client(assistant, tmp_path):
    with TestClient(Inspector(Service(assistant), partial(check_project, tmp_path)).app) as client:
        yield client


def test_the_last_good_program_runs_while_the_files_have_errors(client, tmp_path):
    write_project(tmp_path, "flows: [")
    assert client.get("/version").json() == 1
    assert client.get("/project").json()["broken"]
    assert client.post("/conversations/a/turns", json=START).json()["messages"][0]["text"] == "Hi."
    view = client.get("/conversations/a").json()
    assert (view["turns"][0]["commands"], view["flow"]) == (START["commands"], "greet")
    assert "Hi." in view["svg"]


def test_a_saved_test_stays_in_its_folder_and_replaces_nothing(client, tmp_path):
    client.post("/conversations/a/turns", json=START)
    for name in ("hi", "hi", "../../flows"):
        client.post("/conversations/a/tests", json={"name": name}).raise_for_status()
    saved = {path.name for path in (tmp_path / "tests").iterdir()}
    assert len(saved) == 3
    assert {"hi.yml", "hi_2.yml"} < saved


def test_what_cannot_be_saved_is_explained(client, tmp_path):
    assert "Say something first" in client.post("/conversations/a/tests", json={"name": "a"}).json()["error"]
    client.post("/conversations/a/turns", json=START)
    write_project(tmp_path, PROJECT.replace("greet:", "welcome:"))
    client.get("/version")
    assert "no longer exists" in client.post("/conversations/a/tests", json={"name": "a"}).json()["error"]


def test_a_real_users_conversation_is_out_of_reach(client, assistant):
    assistant.send("ann", **START)
    assert client.get("/conversations/ann").json()["turns"] == []
    assert client.get("/conversations").json() == []


def test_a_saved_file_is_served_with_no_page_open(tmp_path):
    with running_server(write_project(tmp_path, PROJECT), "--inspect") as server:
        assert server.say("ann", "greet")[0] == "Hi."
        write_project(tmp_path, PROJECT.replace("Hi.", "Good day."))
        wait_until(lambda: "Good day." in server.say("ann", "greet"))
