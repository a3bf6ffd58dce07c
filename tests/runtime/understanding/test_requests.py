import pytest

from tests.runtime.understanding.shop import converse, shop, understood
from tests.support import compiled


@pytest.mark.parametrize(
    ("text", "flow"),
    [
        ("transfer_money", "transfer_money"),
        ("Add a contact.", "add_contact"),
        ("hi, could you wire some cash", "transfer_money"),
        ("I want to trasnfer mony", "transfer_money"),
        ("how much is left in my account?", "check_balance"),
        ("my dog ate the tickets for the concert last night, and I need to fly", "book_flight"),
        ("I need to fly", "book_flight"),
        ("cancel my subscription", "cancel_subscription"),
    ],
)
def test_a_flow_starts_by_name_or_in_other_words(text, flow):
    assert understood(text) == [f"start flow {flow}"]


@pytest.mark.parametrize(
    ("text", "slots"),
    [
        ("send $50 to Mary Ann", {"recipient": "Mary Ann", "amount": 50}),
        ("pay bob twenty euros", {"recipient": "bob", "amount": 20}),
        ("I want to send money to settle my debt", {}),
        ("send money tomorrow at 5", {}),
        ("send money to account 12345678 in 3 installments", {}),
        ("Hi I'm Joe, I want to send money via PayPal", {}),
        ("book a flight from Rio de Janeiro in March", {"origin": "Rio de Janeiro", "travel_date": "March"}),
        ("add a debit card", {"card_type": "debit card"}),
        ("book a flight to New York from Oslo", {"origin": "Oslo", "destination": "New York"}),
        ("book a flight on May 8 for 2", {"travel_date": "May 8", "seats": 2}),
        ("book a garage visit for AB-123, I'm Jo", {"plate": "AB-123", "first_name": "Jo"}),
    ],
)
def test_values_given_up_front(text, slots):
    reply = converse(text)
    assert reply.stack
    assert reply.slots == slots


def test_an_answer_may_bring_the_next_one():
    assert converse("book flight", "Delhi to Mumbai").slots == {"origin": "Delhi", "destination": "Mumbai"}
    assert "destination" not in converse("book flight", "Newark in New Jersey").slots


def test_a_code_given_up_front():
    assert understood("add the contact @jo_1") == ["start flow add_contact", "set slot handle @jo_1"]


def test_two_requests_in_one_message():
    assert understood("show my balance and send money") == ["start flow check_balance", "start flow transfer_money"]


@pytest.mark.parametrize("answer", ["2", "the second one", "the card", "not the first", "the latter", "add a card"])
def test_close_flows_are_asked_about(answer):
    assert understood("add") == ["disambiguate flows add_contact add_card"]
    assert understood("add", answer) == ["start flow add_card"]


@pytest.mark.parametrize("text", ["blorp", "cancel my flight", "I don't want to send money", "what is the weather?"])
def test_the_safety_net_says_what_can_be_done(text):
    reply = converse(text)
    assert not reply.stack
    assert reply.texts[-1].startswith(("You can ask me about: ", "Did you mean"))
    assert "invoice" not in reply.texts[-1]


def test_a_guard_holds_and_no_lesser_match_starts_instead():
    assert (
        understood("show my last invoice") == understood("show_invoice") == ["cannot handle cannot_handle_not_allowed"]
    )


def test_a_request_interrupts_a_question_and_the_flow_comes_back():
    assert converse("send money", "wait, what's my balance?").texts[::2] == ["You have 10.", "Who is it for?"]


def test_an_answer_and_a_request_in_one_message():
    commands = understood("send 5 to Jo", "yes, and show my balance")
    assert commands == ["set slot confirmed True", "start flow check_balance"]
    assert understood("send 5 to Jo", "okay, show my balance") == ["start flow check_balance"]


@pytest.mark.parametrize(
    "text", ["flight", "balance", "Bill", "contact lenses", "credit card", "oil change", "bus stop"]
)
def test_a_bare_answer_is_never_hijacked(text):
    assert converse("book service", "Jo", text).slots == {"first_name": "Jo", "work": text}


def test_a_description_may_mention_other_flows():
    text = "I could not send money, the balance was wrong"
    assert converse("cancel subscription", text).slots == {"reason": text}


@pytest.mark.parametrize(
    ("answer", "flows"), [("the flight", ["book_flight"]), ("none", []), ("1", ["transfer_money"])]
)
def test_choosing_the_interrupted_flow_to_continue(answer, flows):
    reply = converse("book flight", "transfer money", "check balance", answer, program=shop(rasa_version="3.14"))
    assert [frame["flow"] for frame in reply.stack][-1:] == flows


@pytest.mark.parametrize(("answer", "slots"), [("sure", {"recipient": "Jo"}), ("nope", {}), ("40", {"amount": 40})])
def test_being_asked_whether_to_go_back(answer, slots):
    reply = converse("send money to Jo", "check balance", answer, program=shop(rasa_version="3.14"))
    assert reply.slots == ({"recipient": "Jo"} | slots if slots else {})


@pytest.mark.parametrize(
    ("language", "description", "texts"),
    [
        ("es", "Enviar dinero a alguien.", ["quiero mandar dinero", "veinte", "sí, por favor"]),
        ("de", "Geld an jemanden senden.", ["ich möchte Geld überweisen", "zwanzig", "ja, gerne"]),
        ("fr", "Envoyer de l'argent.", ["je voudrais envoyer de l'argent", "vingt", "d'accord"]),
        ("pt-BR", "Enviar dinheiro.", ["preciso transferir dinheiro", "vinte", "sim"]),
        ("zh", "给朋友转账", ["我要转账", "20", "ok"]),
    ],
)
def test_other_languages(language, description, texts):
    project = f"""
        flows:
          f: {{description: "{description}", steps: [{{collect: n}}, {{collect: b}}, {{collect: more}}]}}
        slots: {{n: {{type: float}}, b: {{type: bool}}, more: {{type: text}}}}
        responses: {{utter_ask_n: &ask [{{text: "?"}}], utter_ask_b: *ask, utter_ask_more: *ask}}
    """
    assert converse(*texts, program=compiled(project, language=language)).slots == {"n": 20, "b": True}
