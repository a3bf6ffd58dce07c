"""A mock of a language model's endpoint, on loopback."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import pytest
from msgspec.structs import replace

from flowc.compiler.model.settings import LlmSettings

SILENCE, TRICKLE = object(), object()


class Refused(NamedTuple):
    status: int
    message: str = "no"
    pause: str = "0.001"


def choice(finish_reason="stop", **message):
    return {"choices": [{"finish_reason": finish_reason, "message": {"role": "assistant", **message}}]}


class Endpoint(BaseHTTPRequestHandler):
    """Sends the server's next reply: a model's text, JSON, raw bytes, a status, or a function of the request."""

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(body)
        self.server.heads.append({"path": self.path, **{key.lower(): value for key, value in self.headers.items()}})
        reply = self.server.replies.pop(0) if self.server.replies else self.server.otherwise
        reply = reply(body) if callable(reply) else Refused(reply) if isinstance(reply, int) else reply
        if reply is SILENCE:
            self.server.finished.wait()
            return
        self.send_response(reply.status if isinstance(reply, Refused) else 200)
        if isinstance(reply, Refused):
            self.send_header("Retry-After", reply.pause)
            reply = {"error": {"message": reply.message}}
        self.end_headers()
        while reply is TRICKLE and not self.server.finished.is_set():
            self.wfile.write(b" ")
            time.sleep(0.02)
        if reply is not TRICKLE:
            content = choice(content=reply) if isinstance(reply, str) else reply
            self.wfile.write(content if isinstance(content, bytes) else json.dumps(content).encode())

    def log_message(self, *_):
        pass


class Model(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Endpoint)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests, self.heads, self.replies, self.finished = [], [], [], threading.Event()
        self.otherwise = Refused(418, "the test gave no reply for this request")

    def using(self, program, **llm):
        settings = LlmSettings(model="small", base_url=f"{self.url}/v1", **llm)
        return replace(program, settings=replace(program.settings, understanding="llm", llm=settings))

    @property
    def prompts(self):
        return [each["messages"][0]["content"] for each in self.requests if "messages" in each]

    @property
    def prompt(self):
        return self.prompts[-1]

    def handle_error(self, *_):
        """The client hangs up at its deadline."""


@pytest.fixture
def model(monkeypatch):
    """Whatever would go to a provider's default address comes here."""
    with Model() as server:
        for name in ("OPENAI_BASE_URL", "OLLAMA_API_BASE"):
            monkeypatch.setenv(name, server.url)
        for name in ("OPENAI_API_KEY", "AZURE_API_KEY", "AZURE_API_BASE", "LITELLM_PROXY_API_BASE"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("MODEL_URL", server.url)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.finished.set()
        server.shutdown()
