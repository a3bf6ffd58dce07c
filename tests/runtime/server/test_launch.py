import itertools
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from urllib.parse import urlsplit

import pytest
from click.testing import CliRunner

from flowc.cli.main import flowc
from flowc.runtime.server.protocol import MAX_HEAD_BYTES
from tests.runtime.server.processes import TOKEN, TRUSTED, running_server, wait_until
from tests.runtime.server.shop import SHOP, WEBHOOK
from tests.support import write_project

WAITING_HOOK = """
    import time
    from pathlib import Path

    def pre_processing(context):
        here = Path(__file__).parent
        (here / "entered").touch()
        for _ in range(3000):
            if (here / "released").exists():
                return
            time.sleep(0.02)
"""
FAILING_HOOK = """
    import logging

    def post_processing(context):
        try:
            float(context.text)
        except ValueError:
            logging.getLogger("shop").exception("not a number")
            raise
"""


@pytest.fixture
def project(tmp_path):
    return write_project(tmp_path, SHOP)


def connect(server):
    return socket.create_connection(("127.0.0.1", urlsplit(server.url).port), timeout=60)


def is_listening(server):
    with suppress(ConnectionError), connect(server):
        return True
    return False


def test_by_default_a_conversation_outlives_a_killed_server(project):
    with running_server(project, store=None, token=None) as server:
        assert server.url.startswith("http://127.0.0.1:")
        server.say("ann", "order")
        server.say("ann", "Ann")
        server.process.kill()
    assert (project / ".flowc" / ".gitignore").exists()
    with running_server(project, store=None, token=None) as server:
        assert server.say("ann", "tea") == ["One tea for Ann."]


@pytest.mark.parametrize(("workers", "stop"), [(1, signal.SIGINT), (2, signal.SIGTERM)])
def test_a_turn_under_way_is_answered_before_the_server_stops(project, workers, stop):
    write_project(project, {"hooks.py": WAITING_HOOK})
    with running_server(project, "--workers", workers, store=None) as server, ThreadPoolExecutor() as threads:
        reply = threads.submit(server.say, "ann", "order")
        wait_until((project / "entered").exists)
        server.process.send_signal(stop)
        wait_until(lambda: not is_listening(server))
        (project / "released").touch()
        assert reply.result() == ["Who is it for?"]
        assert server.process.wait(60) == 0
        assert server.log()[-1]["message"] == "stopped"


def test_workers_share_conversations_and_end_with_their_parent(project, tmp_path_factory, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(temporary := tmp_path_factory.mktemp("temporary")))
    with running_server(project, "--workers", 2, store=None) as server, ThreadPoolExecutor(8) as threads:
        wait_until(lambda: server.log_file.read_text().count('"started"') == 2)

        def order(name):
            # A new connection each time, which either worker may accept.
            for message in ("order", name, "tea"):
                reply = server.client.post(
                    WEBHOOK, json={"sender": name, "message": message}, headers={"Connection": "close"}
                )
            return reply.json()[0]["text"]

        names = [f"Ann{number}" for number in range(16)]
        assert list(threads.map(order, names)) == [f"One tea for {name}." for name in names]
        assert any(temporary.glob("flowc-metrics-*/*"))
        server.process.kill()
        wait_until(lambda: not is_listening(server) and not any(temporary.glob("flowc-metrics-*")))


def test_the_log_is_json_and_holds_no_text_id_or_token(project):
    write_project(project, {"hooks.py": FAILING_HOOK})
    with running_server(project) as server:
        server.say("private-id", "private-text", metadata={"private-key": "private-value"})
        server.client.get(f"/v1/conversations/private-id?token={TOKEN}")
        server.client.get(f"/teneo;token={TOKEN}/?viewtype=tieapi&userinput=private-text")
        server.client.post("/v1/conversations/a/messages", json={"commands": ["private-text"]}, headers=TRUSTED)
        server.client.get("/v1/conversations/a", headers={"Authorization": "Bearer private-guess"})
        server.client.get("/private-path")
        server.stop()
        log, text = server.log(), server.log_file.read_text()
    assert "private" not in text.replace(str(project), "") and TOKEN not in text
    assert [line["status"] for line in log if "route" in line] == [200, 200, 200, 400, 401]
    assert any(line.get("code") == "hook-failed" and "hooks.py:5" in line["message"] for line in log)
    assert any(line.get("exception") == "ValueError" and "hooks.py:5" in line["frames"][-1] for line in log)


def test_endless_headers_and_half_sent_bodies_hold_up_nobody(project):
    with running_server(project) as server, connect(server) as slow, connect(server) as endless:
        slow.sendall(f"POST {WEBHOOK} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{{".encode())
        endless.sendall(b"GET /health HTTP/1.1\r\nX: ".ljust(MAX_HEAD_BYTES + 1, b"x"))
        assert endless.recv(1000).startswith(b"HTTP/1.1 400")
        assert server.say("ann", "order", padding="x" * 2 * MAX_HEAD_BYTES) == ["Who is it for?"]
        assert server.stop() == 0


def serve(*arguments, token=None):
    return CliRunner().invoke(flowc, ["serve", *map(str, arguments)], env={"FLOWC_TOKEN": token, "FLOWC_STORE": None})


@pytest.mark.parametrize(
    ("options", "token", "status", "cause"),
    [
        (["--host", "0.0.0.0"], None, 2, "FLOWC_TOKEN"),
        (["--host", "0.0.0.0"], "short", 2, "at least 16"),
        (["--host", "é..x"], TOKEN, 1, "not a host name"),
        (["--host", ""], None, 2, "FLOWC_TOKEN"),
        (["--workers", 2, "--store", "memory:"], None, 2, "each worker"),
        (["--workers", 2, "--inspect"], None, 2, "one worker"),
        (["--store", "redis://user:hunter2@cache"], None, 2, "a store is"),
        (["--store", "sqlite:///{project}/flows.yml"], None, 1, "flows.yml"),
        (["--cors", "shop.example"], None, 2, "not an origin"),
        (["--understanding", "telepathy"], None, 1, "telepathy"),
        (["--actions-url", "localhost"], None, 2, "--actions-url"),
    ],
)
def test_a_wrong_setup_is_a_message(project, options, token, status, cause):
    result = serve(project, "--port", 0, *(str(each).format(project=project) for each in options), token=token)
    assert (result.exit_code, type(result.exception)) == (status, SystemExit)
    assert cause in result.stderr and "hunter2" not in result.output


def test_a_port_in_use_is_a_message(project):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = serve(project, "--port", taken.getsockname()[1])
    assert result.exit_code == 1
    assert "the port is in use" in result.stderr


def test_broken_python_is_reported_with_its_line(project):
    write_project(project, {"hooks.py": "import os\nimport no_such_module\n"})
    result = serve(project, "--port", 0, "--workers", 2)
    assert result.exit_code == 1
    assert "hooks.py:2" in result.stderr


def test_the_inspector_opens_by_its_link_alone(project):
    with running_server(project, "--inspect") as server:
        page = server.client.get(server.inspector_url)
        assert (page.status_code, page.headers["referrer-policy"]) == (200, "no-referrer")
        assert TOKEN not in server.inspector_url
        for path in ("/inspector", "/inspector/", "/inspector/guess/", "/inspector/é/project", "/inspector//project"):
            assert server.client.get(path).status_code == 401
        write_project(project, SHOP.replace("Who is it for?", "Your name?"))
        senders = map(str, itertools.count())
        wait_until(lambda: server.say(next(senders), "order") == ["Your name?"])
