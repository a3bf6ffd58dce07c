import json

import pytest

from flowc.runtime import Assistant
from flowc.runtime.server import create_app
from tests.runtime.server.processes import TOKEN
from tests.runtime.server.shop import client_of, say, serving, shop

VIEW = {"viewtype": "tieapi"}


def send(client, text, path="/teneo/", **parameters):
    return client.post(path, data={**VIEW, "userinput": text, **parameters}).raise_for_status().json()


def test_a_reply_has_the_engines_shape_and_a_session():
    client = serving()
    reply = send(client, "order", usertimezone="CEST")
    assert reply == {
        "status": 0,
        "input": {"text": "order", "parameters": {"usertimezone": "CEST"}},
        "output": {"text": "Who is it for?", "emotion": "", "link": "", "parameters": {}},
        "sessionId": client.cookies["JSESSIONID"],
    }
    following = send(client, "Zoë & co")
    assert (following["output"]["text"], following["sessionId"]) == ("What will it be, Zoë & co?", reply["sessionId"])


def test_the_session_may_be_in_the_path_and_the_parameters_in_json_or_a_query():
    app = create_app(Assistant(shop()))
    path = f"/teneo/;jsessionid={send(client_of(app), 'order', '/teneo')['sessionId']}"
    assert "Ann?" in client_of(app).post(path, json={**VIEW, "userinput": "Ann"}).json()["output"]["text"]
    assert client_of(app).get(path, params={**VIEW, "userinput": "tea"}).json()["output"]["text"] == "One tea for Ann."


@pytest.mark.parametrize("session", ["", "ann", "0" * 32 + ".A", "0" * 32 + ".__8", "a%0d%0aSet-Cookie:x"])
def test_a_session_id_that_is_not_ours_opens_nobodys_conversation(session):
    client = serving()
    say(client, "ann", "order")
    reply = send(client, "order", f"/teneo/;jsessionid={session}")
    assert reply["output"]["text"] == "Who is it for?"
    assert len(reply["sessionId"]) == 32 and reply["sessionId"].isalnum()


def test_a_user_id_keys_the_conversation_across_sessions_and_channels():
    app, user = create_app(Assistant(shop())), 'zoë; Path=/ "x"'
    client = client_of(app)
    send(client, "order", userId=user)
    assert "zo" not in client.cookies["JSESSIONID"]
    assert send(client_of(app), "Zoë", userId=user)["output"]["text"] == "What will it be, Zoë?"
    assert say(client, user, "tea") == ["One tea for Zoë."]


def test_a_session_stays_with_its_user_until_another_is_named():
    client = serving()
    first = send(client, "order", userId="ann")
    assert send(client, "Ann")["output"]["text"] == "What will it be, Ann?"
    other = send(client, "order", userId="bob")
    assert other["output"]["text"] == "Who is it for?"
    assert other["sessionId"] != first["sessionId"]


@pytest.mark.parametrize(("parameters", "flows_kept"), [({}, 0), ({"userId": "ann"}, 1)])
def test_ending_a_session_runs_the_hook_and_keeps_a_known_users_flow(parameters, flows_kept):
    ended = []
    bot = Assistant(shop(), hooks={"end_dialog": lambda context: ended.append(context.sender)})
    client = serving(bot)
    session = send(client, "order", **parameters)["sessionId"]
    # Another server, which has seen nothing of the session.
    assert serving(bot).post(f"/teneo/endsession;jsessionid={session}", data=VIEW).json()["status"] == 1
    assert ended == [parameters.get("userId", session)]
    assert len(bot.state(ended[0]).stack) == flows_kept
    assert client.post("/teneo/endsession", data=VIEW).json()["status"] == 1
    assert (len(ended), dict(client.cookies)) == (1, {})


def test_hooks_read_parameters_and_set_the_output():
    def pre_processing(context):
        context.text = context.text.replace("odrer", "order")

    def post_processing(context):
        context.output.update(emotion="glad", link="https://shop.example", seen=context.parameters["a"], legs=[1, 2])

    client = serving(Assistant(shop(), hooks={"pre_processing": pre_processing, "post_processing": post_processing}))
    reply = send(client, "odrer", a="b")
    assert reply["input"]["text"] == "order"
    assert reply["output"] == {
        "text": "Who is it for?",
        "emotion": "glad",
        "link": "https://shop.example",
        "parameters": {"seen": "b", "legs": "[1,2]"},
    }


def test_buttons_and_images_go_in_an_output_parameter():
    output = send(serving(), "menu")["output"]
    assert output["text"].endswith("We close at five.\nAnywhere.")
    assert json.loads(output["parameters"]["messages"])[0]["buttons"] == [{"title": "Tea", "payload": "tea"}]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"userinput=order", "viewtype"),
        (b"viewtype=tieapi&userinput=" + b"%41" * 100_001, "longer than"),
        (b"viewtype=html", "viewtype"),
        (b"viewtype=tieapi&userId=Jos%E9", "UTF-8"),
        (b"viewtype=tieapi&userId=a%0d%0ab", "control character"),
        (b"viewtype=tieapi" + b"&a=1" * 1000, "1,000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_error_has_status_minus_one(body, cause):
    refused = serving().post("/teneo/", content=body)
    assert (refused.status_code, refused.json()["status"]) == (400, -1)
    assert cause in refused.json()["message"]
    assert "set-cookie" not in refused.headers


@pytest.mark.parametrize("path", [f"/teneo/?token={TOKEN}", f"/teneo;token={TOKEN}/"])
def test_a_token_in_the_url_is_neither_echoed_nor_stored(path):
    bot = Assistant(shop())
    reply = send(serving(bot, guests="none"), "order", path)
    assert reply["input"]["parameters"] == {}
    assert TOKEN not in repr(bot.history(reply["sessionId"]))


def test_the_cookie_is_secure_behind_tls():
    cookies = [
        serving().post("/teneo/", data=VIEW, headers={"X-Forwarded-Proto": scheme}).headers["set-cookie"]
        for scheme in ("http", "https")
    ]
    assert [each.endswith("; Secure") for each in cookies] == [False, True]


def test_head_takes_no_turn():
    assert serving().head("/teneo/?viewtype=tieapi&userinput=order").status_code == 405
