"""Prefixes and preflights, as proxies and browsers send them."""

import pytest
from starlette.responses import Response
from starlette.testclient import TestClient

from flowc.runtime import Assistant
from flowc.runtime.server import create_app
from tests.runtime.server.shop import WEBHOOK, serving, shop


@pytest.mark.parametrize(
    ("root", "prefix"),
    [("/", ""), ("/", "/"), ("/bot", ""), ("/bot", "/bot"), ("/bot/", "/bot"), ("/bot/", ""), ("/v1", ""), ("/v", "")],
)
def test_the_path_may_or_may_not_begin_with_the_root_path(root, prefix):
    client = TestClient(create_app(Assistant(shop()), guests="anyone"), root_path=root)
    base = f"http://localhost{prefix}"
    assert client.post(f"{base}/v1/conversations/ann/messages", json={"text": "/order"}).status_code == 200
    cookie = client.post(f"{base}/teneo/", data={"viewtype": "tieapi"}).headers["set-cookie"]
    assert f"Path={root.rstrip('/')}/teneo;" in cookie
    assert "nothing is served here" in client.get(f"{base}/nothing").json()["error"]


def test_a_preflight_may_name_the_headers_that_its_client_adds():
    headers = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "x-requested-with"}
    client = serving(cors=["https://shop.example"])
    allowed = client.options(WEBHOOK, headers=headers | {"Origin": "https://shop.example"})
    assert (allowed.status_code, allowed.headers["access-control-allow-headers"]) == (200, "x-requested-with")
    assert client.options(WEBHOOK, headers=headers | {"Origin": "https://other.example"}).status_code == 400


def test_a_host_program_handles_the_errors_of_its_own_routes():
    app = create_app(Assistant(shop()))
    app.add_route("/mine", lambda request: {}["missing"])
    app.add_exception_handler(KeyError, lambda request, error: Response(status_code=410))
    assert TestClient(app).get("/mine").status_code == 410
