"""A dialog tree's `rest` extension, against a real HTTP server."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from flowc.runtime import Assistant, TurnError
from flowc.runtime.engine.trees.calls import UNCONFIRMED
from tests.support import checked, compiled, flowc, write_project

BOT = """
extensions:
  rest:
    services:
      - name: Shop
        base_url: URL/api/
        headers: {X-Key: sesame}
        parameters: {lang: en}
dialog:
  - condition: message.text == "stock"
    response: |
      {% set user.asked = (user.asked or 0) + 1 %}
      {% GET "shop://stock" parameters {"all": true} %}
      {% set first = rest.json.count %}
      {% GET "shop://stock" %}
      {{ first }} then {{ rest.json.count }}, asked {{ user.asked }}.
  - condition: message.text.startswith("buy ")
    response: |
      {% POST "shop://orders/{}".format(message.text[4:]) body {"who": dialog.user_id} %}
      Order {{ rest.json.count }}.
  - condition: message.text.startswith("try ")
    response: |
      {% set reply = rest_call(service="shop", url=message.text[4:], on_error="continue") %}
      {{ reply.ok }} {{ reply.status_code or "-" }}
  - condition: true
    response: Pardon?
"""


@pytest.fixture
def service():
    seen = []

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            body = self.rfile.read(int(self.headers.get("content-length", 0)))
            seen.append((self.command, self.path, body, self.headers))
            if "lost" in self.path:
                return
            self.send_response(404 if "missing" in self.path else 200)
            self.end_headers()
            self.wfile.write(json.dumps({} if "bare" in self.path else {"count": len(seen)}).encode())

        do_GET = do_POST = answer

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", seen
        server.shutdown()


@pytest.fixture
def bot(service):
    with Assistant(compiled({"bot.yaml": BOT.replace("URL", service[0])})) as assistant:
        yield assistant


def test_each_call_is_made_once_and_each_assignment_counts_once(bot, service):
    assert bot.send("ann", "stock").texts == ["1 then 2, asked 1."]
    assert bot.send("ann", "buy tea").texts == ["Order 3."]
    assert [each[:3] for each in service[1]] == [
        ("GET", "/api/stock?lang=en&all=true", b""),
        ("GET", "/api/stock?lang=en", b""),
        ("POST", "/api/orders/tea?lang=en", b'{"who":"ann"}'),
    ]
    headers = service[1][2][3]
    assert (headers["x-key"], headers["content-type"], len(headers["idempotency-key"])) == (
        "sesame",
        "application/json",
        32,
    )


def test_a_refused_call_fails_the_turn_unless_the_template_goes_on(bot):
    assert bot.send("ann", "try missing").texts == ["False 404"]
    assert bot.send("ann", "try lost").texts == ["False -"]
    with pytest.raises(
        TurnError, match=r"bot.yaml:\d+: the call `POST shop://orders/{}` failed: the service answered 404"
    ):
        bot.send("ann", "buy missing")
    assert bot.send("ann", "buy tea").texts[0].startswith("Order")


@pytest.mark.parametrize("item", ["lost", "bare"], ids=["no reply comes", "the template fails afterwards"])
def test_a_write_that_may_have_been_made_is_not_repeated_silently(bot, service, item):
    for sender in ("ann", "bob"):
        with pytest.raises(TurnError):
            bot.send(sender, f"buy {item}")
    assert bot.send("ann", "buy tea").texts == [UNCONFIRMED.text]
    assert bot.send("bob", "hello").texts == [UNCONFIRMED.text, "Pardon?"]
    assert len(service[1]) == 2
    assert bot.send("ann", "buy tea").texts == ["Order 3."]


def test_a_users_text_cannot_lead_a_call_elsewhere(bot, service):
    for path in ("../admin", "%2e%2e/admin", service[0].replace("127.0.0.1", "localhost") + "/api/stock"):
        assert bot.send("ann", f"try {path}").texts == ["False -"]
    assert service[1] == []


def test_mistakes_in_calls_are_found_before_they_run():
    source = BOT.replace("shop://stock", "shpo://stock", 1).replace('"continue"', '"go on"')
    found = [(each.code, each.span.line) for each in checked({"bot.yaml": source}).diagnostics]
    assert found == [("unknown-service", 12), ("schema", 22)]
    unlisted = checked({"bot.yaml": "dialog:" + BOT.partition("dialog:")[2]})
    assert "needs the `rest` extension" in unlisted.diagnostics[0].message


def test_calls_are_stubbed_in_tests_and_explored_by_verify(service, tmp_path):
    cases = """
        stub_custom_actions:
          POST shop://orders/{}:
            events: [{event: slot, name: rest, value: {json: {count: 7}}}]
        test_cases:
          - test_case: buying
            steps: [{user: buy tea}, {bot: Order 7.}]
    """
    write_project(tmp_path, {"bot.yaml": BOT.replace("URL", service[0]), "tests/shop.yml": cases})
    tested, verified = flowc("test", tmp_path), flowc("verify", tmp_path)
    assert (tested.returncode, "1 passed" in tested.stdout) == (0, True), tested.stdout
    assert verified.returncode == 0 and "template-error" not in verified.stdout, verified.stdout
    assert service[1] == []


def test_a_recording_replays_without_the_service(service, tmp_path):
    cases = "test_cases: [{test_case: stock, steps: [{user: stock}, {bot: '1 then 2, asked 1.'}]}]"
    write_project(tmp_path, {"bot.yaml": BOT.replace("URL", service[0]), "tests/shop.yml": cases})
    for option in ("--record", "--replay"):
        assert "1 passed" in flowc("test", tmp_path, option, tmp_path / ".recording.yml").stdout
    assert len(service[1]) == 2
