import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from flowc.runtime.engine.state.events import Fault
from tests.runtime.understanding.shop import converse, understood
from tests.support import compiled

CONFIRMING = "send 5 to Jo"


@pytest.mark.parametrize("text", ["yes", "Yes please!", "yse", "ok", "sure, go ahead", "that's right", "why not", "👍"])
def test_yes(text):
    assert converse(CONFIRMING, text).texts[0] == "Done."


@pytest.mark.parametrize(
    "text",
    [
        *("that works for me", "I'd like to confirm", "yes, 5 to Jo", "yes, that's what I want"),
        *("Yes, all details are correct", "yes, go ahead with the payment", "yes, thank you for checking"),
    ],
)
def test_a_confirmation_in_more_words(text):
    assert understood(CONFIRMING, text) == ["set slot confirmed True"]


def asking(question, slot="answer", kind="text"):
    return compiled(f"""
        flows: {{ask: {{description: Ask., steps: [{{collect: {slot}}}, {{collect: more}}]}}}}
        slots: {{{slot}: {{type: {kind}}}, more: {{type: bool}}}}
        responses: {{utter_ask_{slot}: [{{text: "{question}"}}], utter_ask_more: [{{text: "More?"}}]}}
    """)


@pytest.mark.parametrize(
    ("question", "text", "answer"),
    [
        ("Have you restarted it?", "yes, but it didn't help", True),
        ("Do you need anything else?", "yes, a room for tomorrow", True),
        ("Do you need anything else?", "yes, but not now", None),
        ("Is this correct?", "yes, for tomorrow", None),
    ],
)
def test_the_more_hangs_on_a_yes_the_plainer_it_must_be(question, text, answer):
    assert converse("ask", text, program=asking(question, kind="bool")).slots.get("answer") is answer


@pytest.mark.parametrize(
    ("slot", "text", "value"),
    [
        ("payment", "my payment: cash", "cash"),
        ("language", "English is fine", "English"),
        ("delivery", "in person", "in person"),
        ("last_name", "my surname is van der Berg", "van der Berg"),
        ("patient_name", "it's for my son, Tim Cook", "Tim Cook"),
        ("patient_name", "I don't remember his name", None),
        ("city", "heading to Rio de Janeiro", "Rio de Janeiro"),
        ("phone", "it's +1 (415) 555-0132", "+1 (415) 555-0132"),
        ("order_id", "I lost it 3 weeks ago", None),
        ("date", "I can't do Monday, but Tuesday is fine", "Tuesday"),
        ("title", "Where the Crawdads Sing", "Where the Crawdads Sing"),
    ],
)
def test_the_value_in_a_sentence(slot, text, value):
    assert converse("ask", text, program=asking("Well?", slot)).slots.get(slot) == value


@pytest.mark.parametrize("text", ["no", "nope, thanks", "don't", "don't send it", "that's not right", "of course not"])
def test_no(text):
    assert understood(CONFIRMING, text) == ["set slot confirmed False"]


@pytest.mark.parametrize(
    "text",
    [
        *("not sure", "I'm not so sure", "I don't know", "maybe", "yes and no", "sure?", "yet", "I guess"),
        *(
            "yes, but wait",
            "yes if it's free",
            "yes, don't",
            "ok what is the fee",
            "right now I am busy",
            "absolutely terrible",
            "sure what is the fee",
            "1.0",
        ),
        *("sure, but what's the fee?", "yes, but first show my balance", "yeah, let me ask my wife", "I am sorry"),
        *("I will think about it", "ok I'll try again", "right, who is that", "yes, once I'm paid", "ok tell me"),
        *(
            "yes, send 6",
            "yes, tomorrow",
            "yes, in euros",
            "yes, send half",
            "yes, send it to my brother",
            "yes, I want a human",
        ),
    ],
)
def test_an_unsure_reading_confirms_nothing(text):
    assert converse(CONFIRMING, text).texts[-1] == "Shall I send it?"


@pytest.mark.parametrize(("text", "done"), [("no", False), ("No, keep it", False), ("2", False), ("yeah", True)])
def test_a_no_is_false_even_in_a_text_slot(text, done):
    assert ("Done." in converse("cancel subscription", "too dear", text).texts) is done


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        *(("12", 12), ("$1,200.50", 1200.5), ("twenty five dollars", 25), ("just one", 1), ("not 5, 6", 6), ("0", 0)),
        *(("1.5k", 1500), ("2 grand", 2000), ("can you do 40?", 40), ("50usd", 50), ("要3个", 3)),
    ],
)
def test_numbers(text, amount):
    assert converse("send money to Jo", text).slots["amount"] == amount


@pytest.mark.parametrize("text", ["one moment", "5 or 6", "lots", "is 5 the least?", "50 cents", "give me 5 minutes"])
def test_what_is_no_number_is_asked_again(text):
    assert converse("send money to Jo", text).texts[-1] == "How much?"


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *((text, "debit card") for text in ("Debit", "2", "the second one", "a debti card", "debit, not credit")),
        *((text, "prepaid") for text in ("pay as you go", "top up please", "prepiad", "the last one")),
        *((text, None) for text in ("card", "gold", "not credit", "maybe credit", "7")),
    ],
)
def test_categories_and_buttons(text, value):
    assert converse("add card", text).slots.get("card_type") == value


@pytest.mark.parametrize(
    ("text", "name"),
    [("Will", "Will"), ("it's Will, thanks", "Will"), ("My first name is Zoë.", "Zoë"), ("I'm O'Neil", "O'Neil")],
)
def test_text_loses_only_the_words_around_it(text, name):
    assert converse("book service", text).slots == {"first_name": name}


def test_entities_are_picked_out_of_a_sentence():
    reply = converse("book service", "Jo", "brakes", "you can write to jo@example.org any time")
    assert reply.slots["email"] == "jo@example.org"


@pytest.mark.parametrize("text", ["it's me!", "pass", "why?", "#$%"])
def test_a_password_is_taken_as_typed(text):
    assert understood("add a credit card", text) == [f"set slot password {text}"]


@pytest.mark.parametrize(
    ("text", "changed"),
    [
        ("no, make it 60", {"amount": 60}),
        ("not 5, I meant 55", {"amount": 55}),
        ("yes but 6", {"amount": 6}),
        ("sorry, I meant Joe", {"recipient": "Joe"}),
        ("actually send 7 to Kim instead", {"recipient": "Kim", "amount": 7}),
        ("the recipient should be kim", {"recipient": "kim"}),
        ("I want to change the recipient", {"recipient": None}),
        ("I didn't mean Jo", {"recipient": None}),
        ("go back", {"amount": None}),
    ],
)
def test_corrections(text, changed):
    slots = {"recipient": "Jo", "amount": 5} | changed
    assert converse(CONFIRMING, text).slots == {name: value for name, value in slots.items() if value}


def test_a_text_slot_is_read_by_what_it_is_called():
    program = compiled("""
        flows:
          join:
            description: Join.
            steps:
              - collect: budget
              - collect: experience
              - {collect: confirmed, next: [{if: slots.confirmed, then: END}, {else: [{collect: more, next: END}]}]}
        slots: {budget: &text {type: text}, experience: *text, confirmed: *text, more: *text}
        responses:
          utter_ask_budget: &ask [{text: "Well?"}]
          utter_ask_experience: [{text: "How much experience?"}]
          utter_ask_confirmed: *ask
          utter_ask_more: *ask
    """)
    reply = converse("join", "fifty euros", "3 years", "no", program=program)
    assert reply.slots == {"budget": "50", "experience": "3 years", "confirmed": False}


@pytest.mark.parametrize(
    ("texts", "slots"),
    [
        (["I want to order a silk scarf for tomorrow"], {"gift": "silk scarf", "day": "02/01/1970"}),
        (["order a nice gift"], {}),
        (["order gift", "a scarf", "03/04/2031"], {"gift": "scarf", "day": "03/04/2031"}),
    ],
)
def test_the_object_of_a_request_and_a_date_format_that_the_author_asks_for(texts, slots):
    program = compiled("""
        flows:
          order_gift:
            description: Order a gift.
            steps: [{collect: gift}, {collect: day, description: as dd/mm/yyyy}, {collect: note}]
        slots: {gift: &text {type: text}, day: *text, note: *text}
        responses: {utter_ask_gift: &ask [{text: "Well?"}], utter_ask_day: *ask, utter_ask_note: *ask}
    """)
    assert converse(*texts, program=program, clock=lambda: 0.0).slots == slots


@pytest.mark.xfail(strict=True, reason="The place is read as a new recipient, whom the user is then asked to confirm.")
def test_a_reason_for_a_no_corrects_nothing():
    assert understood(CONFIRMING, "no, I have 2 bills to settle in Texas")[0].startswith("set slot confirmed")


@pytest.mark.parametrize("text", ["yes, cancel it", "Yes I have thought about it", "yes please cancel my subscription"])
def test_a_yes_may_say_more(text):
    assert converse("cancel subscription", "too dear", text).texts[0] == "Done."


def test_hesitation_is_not_a_correction():
    assert converse("book a flight from Oslo", "um, let's say Rome").slots == {"origin": "Oslo", "destination": "Rome"}


@pytest.mark.parametrize(
    ("text", "commands"),
    [
        ("cancle", ["cancel flow"]),
        ("I'd like to stop now", ["cancel flow"]),
        ("oh, never mind the transfer", ["cancel flow"]),
        ("stop. I want to check my balance", ["cancel flow", "start flow check_balance"]),
        ("I want to cancel my subscription", ["start flow cancel_subscription"]),
        ("could you say that again?", ["repeat message"]),
        ("I'd rather not say", ["skip question"]),
        ("let me talk to a real person", ["hand over"]),
        ("why do you need that?", ["provide info"]),
        ("I want to transfer money", ["cannot handle"]),
    ],
)
def test_cues_at_a_question(text, commands):
    assert understood("send money", text) == commands


def test_a_negated_cue_is_none():
    assert converse("send money to Jo", "don't cancel").stack


WORDS = [
    "yes",
    "no",
    "not",
    "I",
    "meant",
    "cancel",
    "to",
    "from",
    "as",
    "the",
    "is",
    "one",
    "5",
    "$",
    "Jo",
    ",",
    ".",
    "?",
    "and",
    "actually",
    "card",
    "amount",
    "change",
    "my",
    "/",
    "\n",
    "é",
]
OPENINGS = [
    [],
    ["add"],
    ["add card"],
    [CONFIRMING],
    ["book a flight from Oslo"],
    ["book service", "Jo"],
    ["add contact"],
]


@settings(max_examples=600)
@given(st.sampled_from(OPENINGS), st.text(max_size=20) | st.lists(st.sampled_from(WORDS), max_size=8).map(" ".join))
def test_any_message_is_survived(opening, text):
    reply = converse(*opening, text)
    assert reply.record.commands
    assert not [event for event in reply.events if isinstance(event, Fault)]
