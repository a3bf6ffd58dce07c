"""What a page from another origin can do to a server on loopback, in a real browser."""

import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import sync_playwright

from tests.runtime.server.processes import TRUSTED, running_server
from tests.runtime.server.shop import SHOP
from tests.support import require_service, write_project

# Chats by a fetch that needs no preflight, an image, a form and a plain fetch, each as a user of that name.
CHAT = """async (url) => {
    const body = (sender) => JSON.stringify({sender, message: "order"});
    const webhook = `${url}/webhooks/rest/webhook`, teneo = `${url}/teneo/?viewtype=tieapi&userinput=order&userId=`;
    await fetch(webhook, {method: "POST", mode: "no-cors", body: body("blind")}).catch(() => {});
    const image = Object.assign(new Image(), {referrerPolicy: "no-referrer"});
    await new Promise((onerror) => Object.assign(image, {onerror, src: teneo + "image"}));
    const frame = document.body.appendChild(Object.assign(document.createElement("iframe"), {name: "reply"}));
    const form = document.createElement("form");
    Object.assign(form, {method: "POST", target: "reply", action: teneo + "form"});
    await new Promise((onload) => { frame.onload = onload; document.body.appendChild(form).submit(); });
    return fetch(webhook, {method: "POST", headers: {"Content-Type": "application/json"}, body: body("fetch")})
        .then((reply) => reply.json()).then((items) => items[0].text, () => "unreadable");
}"""


@contextmanager
def site(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"http://localhost:{server.server_port}"
        finally:
            server.shutdown()


def test_only_a_page_of_a_named_origin_can_chat(tmp_path):
    chromium = require_service(shutil.which("chromium"), "Chromium")
    with (
        site(tmp_path) as friend,
        site(tmp_path) as stranger,
        running_server(write_project(tmp_path, SHOP), "--cors", friend) as server,
        sync_playwright() as playwright,
    ):
        page = playwright.chromium.launch(executable_path=chromium).new_page()

        def visit(origin):
            page.goto(origin)
            read = page.evaluate(CHAT, server.url)
            senders = ("blind", "image", "form", "fetch")
            return read, [
                each for each in senders if server.client.get(f"/v1/conversations/{each}", headers=TRUSTED).is_success
            ]

        assert visit(stranger) == ("unreadable", [])
        # The image does not say which page it is on.
        assert visit(friend) == ("Who is it for?", ["blind", "form", "fetch"])
