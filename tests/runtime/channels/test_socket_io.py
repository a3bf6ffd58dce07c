"""The Socket.IO channel of a real server, with Python's client and with the widget `rasa-webchat`."""

import asyncio
import os
import shutil
import subprocess
import tarfile
import uuid
from contextlib import asynccontextmanager

import jwt
import pytest
import socketio
from playwright.sync_api import expect

from tests.browser import chromium
from tests.runtime.reaching import project
from tests.runtime.server.processes import TRUSTED, running_server
from tests.runtime.server.test_in_a_browser import site
from tests.support import ROOT, require_service, write_project

WIDGET = "rasa-webchat@1.0.1"
KEY = "a-key-that-is-long-enough-for-hs256"
PAGE = """<!doctype html><meta charset=utf-8><body><script src="widget.js"></script><script>
WebChat.default({socketUrl: "URL", title: "Assistant", customMessageDelay: () => 0, params: {storage: "local"}}, null)
</script>"""


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("widget")
    write_project(folder / "bot", project(1, **{"credentials.yml": "socketio: {session_persistence: true}"}))
    with site(folder) as origin, running_server(folder / "bot", "--cors", origin) as server:
        yield server, origin, folder


@asynccontextmanager
async def visitor(url, session=None, **options):
    client, heard = socketio.AsyncClient(reconnection=False), asyncio.Queue()
    for event in ("session_confirm", "message_id", "bot_uttered"):
        client.on(event, heard.put_nowait)
    try:
        await client.connect(url, wait_timeout=30, **options)
        client.next = lambda: asyncio.wait_for(heard.get(), 30)
        client.say = lambda text, **more: client.call("user_uttered", {"message": text, **more})
        await client.emit("session_request", {"session_id": session})
        client.session = await client.next()
        yield client
    finally:
        await client.disconnect()


def test_a_visitor_cannot_open_anothers_conversation(served):
    server = served[0]
    customer = str(uuid.uuid4())
    server.say(customer, "pay a bill")

    async def main():
        sessions = []
        for guess in ("ann", "ann", "0" * 31 + "1", "0" * 31 + "1", customer):
            async with visitor(server.url, guess, transports=["websocket"]) as client:
                await client.say("5", session_id=guess)
                assert "Pay" not in (await client.next())["text"]
                sessions.append(client.session)
        assert len(set(sessions)) == 5 and all(each.startswith("web-") for each in sessions)

    asyncio.run(main())
    assert server.say(customer, "5") == ["Pay 5.0?"]


def test_what_is_pushed_waits_for_the_visitor_to_come_back(served):
    server, own_id = served[0], str(uuid.uuid4())

    async def main():
        async with visitor(server.url, own_id, transports=["websocket"]) as client:
            assert "error" in await client.call("user_uttered", ["hi"])
            assert "longer" in (await client.say("x" * 100_001))["error"]
            await client.say("remind me", metadata='{"page": "home"}')
            assert [each["title"] for each in (await client.next())["quick_replies"]] == ["Mum", "Dad"]
        path = f"/v1/conversations/{client.session}"
        server.client.post(f"{path}/push", json={"text": "Hello?"}, headers=TRUSTED).raise_for_status()
        async with visitor(server.url, own_id, transports=["websocket"]) as client:
            assert isinstance(await client.next(), str)
            assert await client.next() == {"text": "Hello?"}
        assert server.client.get(f"{path}/messages", headers=TRUSTED).json()["turns"][0]["metadata"] == {"page": "home"}

    asyncio.run(main())


def test_a_page_of_another_origin_is_refused(served):
    server, origin, _ = served
    path = "/socket.io/?EIO=4&transport=polling"
    assert server.client.get(path, headers={"Origin": origin}).status_code == 200
    assert server.client.get(path, headers={"Origin": "https://other.example"}).status_code == 403


def test_with_a_key_a_connection_needs_a_jwt_and_without_persistence_is_a_new_user(tmp_path):
    credentials = f"socketio: {{jwt_key: {KEY}, socketio_path: /chat}}"

    async def connect(url, token):
        options = {"auth": token and {"token": token}, "socketio_path": "chat", "transports": ["websocket"]}
        async with visitor(url, "0123456789abcdef" * 2, **options) as client:
            return client.session

    with running_server(write_project(tmp_path, project(**{"credentials.yml": credentials}))) as server:
        for token in (None, jwt.encode({}, KEY + "x"), jwt.encode({"exp": 1}, KEY)):
            with pytest.raises(socketio.exceptions.ConnectionError):
                asyncio.run(connect(server.url, token))
        assert len({asyncio.run(connect(server.url, jwt.encode({}, KEY))) for _ in range(2)}) == 2


def widget_script():
    """From npm, once."""
    folder = ROOT / "build" / "widget"
    if not (archives := [*folder.glob("*.tgz")]):
        folder.mkdir(parents=True, exist_ok=True)
        if npm := shutil.which("npm"):
            subprocess.run([npm, "pack", WIDGET, "--silent"], cwd=folder, stdout=subprocess.DEVNULL, timeout=120)
        archives = require_service([*folder.glob("*.tgz")], f"The npm package {WIDGET}")
    with tarfile.open(archives[0]) as archive:
        return archive.extractfile("package/lib/index.js").read()


def test_rasa_webchat_presses_buttons_and_gets_a_reminder_and_an_agents_message(served):
    server, origin, folder = served
    write_project(folder, {"widget.js": widget_script(), "chat.html": PAGE.replace("URL", server.url)})
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 460, "height": 900})
        page.route(lambda url: not url.startswith((origin, server.url)), lambda route: route.abort())
        page.goto(f"{origin}/chat.html")
        page.click(".rw-launcher")

        def say(text):
            page.fill(".rw-new-message", text)
            page.press(".rw-new-message", "Enter")

        def sees(text):
            expect(page.locator(".rw-messages-container")).to_contain_text(text, timeout=30_000)

        say("remind me")
        page.locator(".rw-reply", has_text="Mum").click()
        sees("Time to call Mum.")
        say("staff")
        sees("Staff will take over.")
        page.reload()
        sender = page.evaluate("JSON.parse(localStorage.chat_session).session_id")
        server.client.post(f"/v1/conversations/{sender}/push", json={"text": "Sam here."}, headers=TRUSTED)
        sees("Sam here.")
        if picture := os.environ.get("FLOWC_SCREENSHOT"):
            page.wait_for_timeout(1500)
            page.screenshot(path=picture)
