"""Real servers beside what they are deployed with: PostgreSQL, an action server and a log collector."""

import json
import socket
import subprocess
import threading
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import urlsplit

import uvicorn

from flowc.runtime import Assistant
from flowc.runtime.server import create_app, protocol
from flowc.runtime.server.launch import listen, server_config
from tests.postgres import Postgres, postgres_programs
from tests.runtime.server.processes import environment, running_server, serve_command, wait_until
from tests.runtime.server.shop import SHOP, WEBHOOK, shop
from tests.support import require_service, write_project


def test_two_servers_share_a_database_and_outlast_its_restart(tmp_path):
    require_service(postgres_programs(), "PostgreSQL")
    project = write_project(tmp_path, SHOP)
    with Postgres() as database:
        store = database.new_store()
        with running_server(project, store=store) as one, running_server(project, store=store) as other:
            one.say("ann", "order")
            assert other.say("ann", "Ann") == ["What will it be, Ann?"]
            database.stop()
            tea = {"sender": "ann", "message": "tea", "message_id": "m3"}
            assert one.client.post(WEBHOOK, json=tea).status_code == 503
            assert one.client.get("/health").status_code == 200
            database.start()
            for server in (one, other):
                reply = wait_until(lambda: (sent := server.client.post(WEBHOOK, json=tea)).is_success and sent)  # noqa: B023
                assert reply.json()[0]["text"] == "One tea for Ann."
            one.stop()
            assert any(line["level"] == "error" for line in one.log())
            assert Postgres.PASSWORD not in one.log_file.read_text()


def test_the_flags_choose_the_action_server_and_the_understanding(tmp_path):
    class Actions(BaseHTTPRequestHandler):
        def do_POST(self):
            call = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(200)
            self.end_headers()
            self.wfile.write(
                json.dumps({"events": [], "responses": [{"text": f"Paid by {call['sender_id']}."}]}).encode()
            )

    files = {
        "flows.yml": """
            actions: [action_pay]
            flows:
              pay: {description: Pay., run_pattern_completed: false, steps: [{action: action_pay}]}
        """,
        "eager.py": """
            class Eager:
                def __init__(self, program):
                    self.flow = program.flows["pay"].id

                def understand(self, turn, conversation):
                    return [f"start flow {self.flow}"]
        """,
    }
    with HTTPServer(("127.0.0.1", 0), Actions) as actions:
        threading.Thread(target=actions.handle_request, daemon=True).start()
        flags = ("--actions-url", f"http://127.0.0.1:{actions.server_port}/webhook", "--understanding", "eager:Eager")
        with running_server(write_project(tmp_path, files), *flags) as server:
            assert server.say("ann", "anything") == ["Paid by ann."]


def test_a_log_that_nobody_reads_stops_neither_requests_nor_the_shutdown(tmp_path):
    command = serve_command(write_project(tmp_path, SHOP), "--store", "memory:")
    with subprocess.Popen(command, env=environment(), stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            connection = HTTPConnection(urlsplit(process.stdout.readline().split()[2].decode()).netloc, timeout=60)
            for number in range(1500):  # Their lines fill a pipe three times over.
                connection.request("POST", WEBHOOK, json.dumps({"sender": number, "message": "order"}))
                assert b"Who is it for?" in connection.getresponse().read()
            process.terminate()
            assert process.wait(60) == 0
        finally:
            process.kill()


def test_a_request_that_never_arrives_is_hung_up_on(monkeypatch):
    monkeypatch.setattr(protocol, "MAX_ARRIVAL_SECONDS", 0.2)
    server = uvicorn.Server(server_config(create_app(Assistant(shop()))))
    with listen("127.0.0.1", 0) as listener:
        address = listener.getsockname()
        thread = threading.Thread(target=server.run, args=([listener.dup()],))
        thread.start()
        try:
            head = f"POST {WEBHOOK} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n".encode()
            for sent in (b"", head[:20], head + b"{"):
                with socket.create_connection(address, timeout=60) as connection:
                    connection.sendall(sent)
                    assert connection.recv(100) == b""
        finally:
            server.should_exit = True
            thread.join()
