import pytest

from flowc.runtime import Assistant
from flowc.runtime.server import create_app
from tests.runtime.server.processes import TOKEN, TRUSTED
from tests.runtime.server.shop import WEBHOOK, client_of, post, serving, shop

ANN = "/v1/conversations/ann"
SITE = "https://shop.example"

PRIVILEGED = [
    ("POST", f"{ANN}/messages", {"commands": ["start flow order"]}),
    ("POST", f"{ANN}/messages", {"text": "order", "commands": []}),
    ("POST", f"{ANN}/messages", {"rpc": {"method": "paid"}}),
    ("POST", f"{ANN}/end", None),
    ("GET", ANN, None),
    ("DELETE", ANN, None),
]
CHATTING = [
    ("POST", WEBHOOK, {"sender": "ann", "message": "order"}),
    ("POST", f"{ANN}/messages", {"text": "order"}),
    ("POST", "/teneo/", {"viewtype": "tieapi", "userinput": "order"}),
    ("POST", "/teneo/endsession", {"viewtype": "tieapi"}),
    ("GET", "/teneo/?viewtype=tieapi&userinput=order", None),
    ("GET", "/openapi.json", None),
]


def statuses(client, requests, headers=None):
    return {client.request(method, path, json=body, headers=headers).status_code for method, path, body in requests}


@pytest.mark.parametrize("token", [TOKEN, None, ""])
@pytest.mark.parametrize(
    "sent", [None, "Bearer ", "Bearer None", f"Bearer {TOKEN[:-1]}", f"Bearer {TOKEN}x", b"Bearer \xe9"]
)
def test_commands_and_state_need_the_token_even_where_anyone_may_chat(token, sent):
    client = serving(token=token, guests="anyone")
    assert statuses(client, PRIVILEGED, sent and {"Authorization": sent}) == {401}


def test_without_guests_only_health_is_open():
    client = serving(guests="none")
    assert statuses(client, CHATTING) == {401}
    assert statuses(client, CHATTING, TRUSTED) == {200}
    assert client.get("/health").json() == client.get("/webhooks/rest/").json() == {"status": "ok"}
    assert client.head("/health").status_code == 200


def test_a_refusal_says_how_to_get_in():
    assert "Authorization: Bearer" in serving().get(ANN).json()["error"]
    assert "FLOWC_TOKEN" in serving(token=None).get(ANN).json()["error"]
    assert serving().get(ANN).headers["www-authenticate"] == "Bearer"


def test_the_token_may_be_in_the_query_as_with_rasa():
    client = serving(token="a+b/c=é\n", guests="none")
    assert client.get("/openapi.json", params={"token": "a+b/c=é"}).status_code == 200
    assert client.get("/openapi.json", params={"token": "wrong"}).status_code == 401


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:80", "127.0.0.1:5005", "127.0.0.2", "[::1]:5005", "[::1]"])
def test_programs_on_this_machine_may_chat(host):
    assert statuses(serving(), CHATTING, {"Host": host}) == {200}


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.example:5005", "Origin": "http://rebound.example:5005"},
        {"Host": "localhost.rebound.example"},
        {"Host": "127.0.0.1.rebound.example"},
        {"Host": "0.0.0.0:5005"},
        {"X-Forwarded-For": "192.0.2.1"},
        {"Forwarded": "for=192.0.2.1"},
    ],
)
def test_a_rebound_name_or_a_proxy_is_not_local(headers):
    client = serving()
    assert statuses(client, CHATTING, headers) == {401}
    assert statuses(client, CHATTING, headers | TRUSTED) == {200}


def test_a_mounted_app_is_closed_to_other_machines_unless_it_is_opened():
    bot = Assistant(shop())
    assert statuses(client_of(create_app(bot), "192.0.2.1"), CHATTING) == {401}
    assert statuses(client_of(create_app(bot, guests="anyone"), "192.0.2.1"), CHATTING) == {200}


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.example"},
        {"Origin": f"{SITE}.other.example", "Sec-Fetch-Site": "cross-site"},
        {"Origin": "null"},
        {"Origin": "http://localhost:3000", "Sec-Fetch-Site": "same-site"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Referer": "https://other.example/page"},
    ],
)
@pytest.mark.parametrize("cors", [(), (SITE,)])
def test_a_page_of_another_origin_takes_no_turn(headers, cors):
    bot = Assistant(shop())
    client = serving(bot, cors=cors)
    assert statuses(client, CHATTING, headers) == {403}
    assert "access-control-allow-origin" not in post(client, headers=headers).headers
    assert list(bot.conversations()) == []


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://localhost:5005"},
        {"Origin": "null", "Sec-Fetch-Site": "same-origin"},
        {"Sec-Fetch-Site": "none"},
    ],
)
def test_the_servers_own_origin_and_the_address_bar_may_chat(headers):
    assert statuses(serving(), CHATTING, headers) == {200}


def test_cors_is_closed_until_an_origin_is_named():
    preflight = {
        "Origin": SITE,
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "content-type",
    }
    assert "access-control-allow-origin" not in serving().options(WEBHOOK, headers=preflight).headers
    client = serving(cors=["https://Shop.example/"])
    assert client.options(WEBHOOK, headers=preflight).headers["access-control-allow-origin"] == SITE
    reply = post(client, headers={"Origin": SITE, "Sec-Fetch-Site": "cross-site"})
    assert (reply.status_code, reply.headers["access-control-allow-origin"]) == (200, SITE)


@pytest.mark.parametrize("options", [{"cors": ["shop.example"]}, {"cors": [f"{SITE}/chat"]}, {"guests": "all"}])
def test_a_misspelt_policy_is_an_error(options):
    with pytest.raises(ValueError, match="not"):
        serving(**options)
