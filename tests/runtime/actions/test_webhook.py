"""What is sent to an action server, and servers that answer badly."""

import asyncio
import contextlib
import json
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from flowc.compiler import CompileError
from flowc.runtime import outgoing
from flowc.runtime.actions import webhook
from tests.runtime.actions.shop import FLOWS, PAY, failure, shop


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.path, self.headers, body))
        status, content = self.server.reply
        if status:
            self.send_response(status)
            self.send_header("Content-Length", str(len(content)))
            self.send_header("Location", "/elsewhere")
            self.end_headers()
            with contextlib.suppress(OSError):
                self.wfile.write(content)

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.reply = [], (200, b'{"events": [], "responses": null}')
        server.url = f"http://127.0.0.1:{server.server_port}/webhook"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def test_endpoints_yml_gives_the_url_and_credentials(tmp_path, server, monkeypatch):
    monkeypatch.setenv("BANK_TOKEN", "s3cret")
    endpoints = f"""
    action_endpoint:
      url: {server.url}?a=1
      headers: {{X-Team: payments}}
      basic_auth: {{username: ann, password: pw}}
      token: ${{BANK_TOKEN}}
      token_name: key
    tracker_store: {{password: "${{NOT_OURS}}"}}
    """
    with shop(tmp_path, {"endpoints.yml": endpoints, "actions.py": "raise SystemExit"}) as bot:
        assert bot.send("ann", commands=PAY).texts[0] == "Paid."
    ((path, headers, body),) = server.requests
    assert path == "/webhook?a=1&key=s3cret"
    assert (headers["X-Team"], headers["Authorization"]) == ("payments", "Basic YW5uOnB3")
    assert headers["Idempotency-Key"] == body["tracker"]["latest_message"]["idempotency_key"]
    assert (body["next_action"], body["sender_id"]) == ("action_pay", "ann")
    assert body["tracker"]["slots"].items() >= {"amount": 5, "note": None}.items()


def test_a_given_url_gets_none_of_the_files_credentials(tmp_path, server):
    files = {"endpoints.yml": f"action_endpoint: {{url: '{server.url}/other', token: s3cret}}"}
    with shop(tmp_path, files, actions_url=server.url) as bot:
        bot.send("ann", commands=PAY)
    assert [path for path, _, _ in server.requests] == ["/webhook"]


def test_a_large_domain_is_sent_once(tmp_path, server, monkeypatch):
    monkeypatch.setattr(webhook, "ALWAYS_SENT_DOMAIN_BYTES", 0)
    with shop(tmp_path, actions_url=server.url) as bot:
        bot.send("ann", commands=PAY)
        bot.send("ann", commands=PAY)
    assert ["domain" in body for _, _, body in server.requests] == [True, False]


@pytest.mark.parametrize(
    ("status", "content", "cause"),
    [
        (200, b"<html>", "malformed"),
        (200, b"\xff\xfe", "malformed"),
        (200, b"null", "malformed"),
        (200, b'{"error": "down"}', "neither"),
        (200, b'{"events": "none"}', "malformed"),
        (200, b'{"events": [{"event": "slot", "name": "receipt", "value": 1}, {}]}', "malformed"),
        (200, b'{"responses": [{"text": "Hi", "buttons": 3}]}', "malformed"),
        pytest.param(200, b'{"events": [{"value": ' + b"[" * 20_000, "malformed", id="deep"),
        pytest.param(200, b" " * 60_000, "more than", id="large"),
        (307, b"", "answered 307"),
        (500, b'{"error": "down", "request_body": "private"}', "answered 500: “down”"),
        (None, b"", "cannot be reached"),
    ],
)
def test_a_bad_reply_fails_the_action_and_nothing_is_sent_again(tmp_path, server, monkeypatch, status, content, cause):
    monkeypatch.setattr(outgoing, "MAX_REPLY_BYTES", 50_000)
    server.reply = status, content
    with shop(tmp_path, actions_url=server.url) as bot:
        message = failure(bot.send("ann", commands=PAY))
    assert cause in message
    assert "private" not in message
    assert len(server.requests) == 1


def test_a_server_that_is_down_is_named_without_its_password(tmp_path):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        host = f"127.0.0.1:{not_listening.getsockname()[1]}"
        with shop(tmp_path, actions_url=f"http://ann:s3cret@{host}/webhook?token=s3cret") as bot:
            message = failure(bot.send("ann", commands=PAY))
    assert f"at {host} cannot be reached" in message
    assert "s3cret" not in message


@pytest.mark.parametrize(
    ("endpoint", "error"),
    [
        ("{url: 'grpc://actions.invalid'}", "must be like"),
        ("{url: '${FLOWC_UNSET}'}", "`FLOWC_UNSET` is not set"),
        ("{url: 'http://actions.invalid', headers: {A: \"b\\nC: d\"}}", "one line"),
        ("{url: 'https://actions.invalid', cafile: no.pem}", "no file `no.pem`"),
        ("{url: 'https://actions.invalid', cafile: flows.yml}", "holds no certificates"),
        ("{actions_module: nowhere}", "`nowhere` cannot be imported"),
        ("[1]", "must be a map"),
    ],
)
def test_a_bad_endpoint_is_refused_at_the_start(tmp_path, endpoint, error):
    with pytest.raises(CompileError, match=error):
        shop(tmp_path, {"endpoints.yml": f"action_endpoint: {endpoint}"})


@pytest.mark.parametrize("url", ["", "actions.invalid:5055", "http://", "http://actions.invalid:port/"])
def test_a_bad_url_is_refused(tmp_path, url):
    with pytest.raises(ValueError, match="must be like"):
        shop(tmp_path, actions_url=url)


def test_a_turn_that_is_under_way_keeps_its_server_through_a_reload(tmp_path, server):
    hooks = {"pre_processing": lambda context: bot.reload(bot.program)}
    with shop(tmp_path, actions_url=server.url, hooks=hooks) as bot:
        assert bot.send("ann", commands=PAY).texts[0] == "Paid."


def test_a_cancelled_turn_does_not_overwrite_the_next(tmp_path, server):
    reading, go_on = threading.Event(), threading.Event()

    class Slow:
        def intents(self, text):
            reading.set()
            go_on.wait(0.3)
            return []

    async def cancel_then_send(bot):
        first = asyncio.create_task(bot.asend("ann", "pay", commands=PAY))
        await asyncio.to_thread(reading.wait, 10)
        first.cancel()
        await bot.asend("ann", commands=PAY[:1])
        go_on.set()
        await asyncio.sleep(0.1)

    look_up = {"flows.yml": FLOWS.replace("[action_pay]", "[action_pay: {effect: false}]")}
    with shop(tmp_path, look_up, actions_url=server.url) as bot:
        bot.engine.recogniser = Slow()
        asyncio.run(cancel_then_send(bot))
        assert bot.state("ann").stack == [{"flow": "pay", "step": "collect:amount"}]
