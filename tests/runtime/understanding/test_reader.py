"""What the learned reader must get right, in a project and in words that its templates do not have."""

import subprocess
import sys
from functools import cache

import pytest

from flowc.compiler import compile_project
from flowc.runtime.understanding.builtin import requests
from flowc.runtime.understanding.encoders.onnx import WEIGHTS
from tests.runtime.understanding.shop import converse, understood
from tests.support import EXAMPLES, compiled, write_project

MARINA = """
flows:
  rent_kayak:
    description: Rent a kayak.
    steps: [{collect: full_name}, {collect: from_pier}, {collect: to_pier}, {collect: licence_digits}]
  suspend_mooring:
    description: Suspend a mooring.
    steps: [{action: utter_done}]
  view_logbook:
    description: Show the logbook.
    if: slots.signed_in
    steps: [{action: utter_done}]
  handle_lease:
    description: Deal with a lease.
    steps: [{collect: wish}, {collect: more}]
slots:
  full_name: &text {type: text}
  from_pier: *text
  to_pier: *text
  licence_digits: *text
  more: *text
  wish: {type: categorical, values: [renew, stop]}
  signed_in: {type: bool, mappings: [{type: controlled}]}
responses:
  utter_ask_full_name: [{text: "What is your name?"}]
  utter_ask_from_pier: [{text: "Where do you start?"}]
  utter_ask_to_pier: [{text: "Where to?"}]
  utter_ask_licence_digits: [{text: "What are the last digits of your licence?"}]
  utter_ask_wish: [{text: "Renew or stop?"}]
  utter_ask_more: [{text: "Any remarks?"}]
  utter_done: [{text: Done.}]
"""


@cache
def marina():
    return compiled(MARINA)


def read(*texts):
    return understood(*texts, program=marina())


@pytest.mark.parametrize(
    "text",
    [
        *("Do not suspend my mooring, I'm staying", "I don't want to suspend the mooring", "cancel my kayak"),
        *("What happens to my boat if I suspend the mooring?", "is there a charge for renting a kayak"),
    ],
)
def test_a_refusal_or_a_question_starts_nothing(text):
    assert not [each for each in read(text) if each.startswith("start flow")]


@pytest.mark.parametrize("before", [(), ("rent kayak",)])
def test_a_request_for_a_guarded_flow_is_told_so_and_is_no_answer(before):
    reply = converse(*before, "please show me my logbook", program=marina())
    assert (reply.texts[0], reply.slots) == ('I can\'t do "view logbook" for you at the moment.', {})


@pytest.mark.parametrize("text", ["hang on for a minute", "wait a second please", "let me check", "I have no idea"])
def test_asking_for_time_is_no_answer(text):
    assert converse("rent kayak", text, program=marina()).slots == {}


@pytest.mark.parametrize("name", ["So Min Kang", "My Anh", "Oh Ji-ho", "Will Young", "anna maria de vries"])
def test_a_name_that_begins_like_a_word_is_kept_whole(name):
    assert read("rent kayak", name) == [f"set slot full_name {name}"]


@pytest.mark.parametrize("text", ["rent a kayak from Elba to Capri", "rent a kayak to Capri from Elba"])
def test_from_and_to(text):
    assert converse(text, program=marina()).slots == {"from_pier": "Elba", "to_pier": "Capri"}


def test_a_code_is_picked_out_with_its_zeros():
    assert read("rent kayak", "Al", "Elba", "Capri", "it finishes with 0042") == ["set slot licence_digits 0042"]


def test_a_choice_comes_before_a_command():
    assert read("handle lease", "stop") == ["set slot wish stop"]
    assert read("handle lease", "never mind") == ["cancel flow"]


def test_a_polar_question_for_text_takes_a_no():
    assert read("handle lease", "renew", "nope") == ["set slot more nope"]


@pytest.mark.parametrize(("reply", "slots"), [("yes please", {"to_pier": "Capri"}), ("no", {})])
def test_a_doubtful_request_is_asked_about_and_keeps_its_values(monkeypatch, reply, slots):
    monkeypatch.setattr(requests, "PROBABLE", 2)
    text = "I'd like to rent a kayak to Capri"
    assert converse(text, program=marina()).texts == ['Did you mean "rent kayak"?']
    answered = converse(text, reply, program=marina())
    assert (answered.slots, bool(answered.stack)) == (slots, bool(slots))


def test_examples_teach_it_with_no_training():
    taught = MARINA.replace("Rent a kayak.", "Rent a kayak.\n    nlu_trigger: [{intent: out}]")
    taught += 'intents: [out]\nnlu: [{intent: out, examples: "- the blue voucher deal\\n- redeem a voucher"}]'
    text = "can I redeem my blue voucher"
    assert read(text)[0].startswith("cannot handle")
    assert understood(text, program=compiled(taught))[0] == "start flow rent_kayak"


def test_a_document_takes_a_question_but_not_a_request(tmp_path):
    page = "# Suspending a mooring\n\nWhen you suspend a mooring, your boat is towed to the winter yard at no cost.\n"
    search = "  pattern_search: {description: Search., steps: [{action: action_trigger_search}]}\nslots:"
    project = write_project(tmp_path, {"flows.yml": MARINA.replace("slots:", search, 1), "docs/mooring.md": page})
    program = compile_project(project)
    assert understood("where is my boat towed when I suspend a mooring?", program=program) == ["provide info"]
    assert understood("please suspend my mooring", program=program) == ["start flow suspend_mooring"]


@pytest.mark.parametrize("text", ["/", "//", "/ ?", "…"])
def test_mere_signs_confirm_nothing(text):
    assert converse("send $5 to Jo", text).texts[-1] == "Shall I send it?"


def test_the_weights_are_small_and_credited():
    files = list(WEIGHTS.glob("*z"))
    assert 0 < sum(each.stat().st_size for each in files) < 20_000_000
    assert all(each.name in (WEIGHTS / "NOTICE.md").read_text(encoding="utf-8") for each in files)


def test_check_loads_no_model():
    script = f"""
import sys
from flowc.cli.main import main
sys.argv = ["flowc", "check", {str(EXAMPLES / "bank")!r}]
try:
    main()
finally:
    assert "numpy" not in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0


def test_a_choice_that_is_spelt_out_in_a_request_is_taken():
    program = compiled(MARINA.replace("[renew, stop]", "[Winter Berth, Summer Berth]"))
    assert converse("handle my lease for a new summer berth", program=program).slots == {"wish": "Summer Berth"}


def test_a_terse_answer_is_kept_whole():
    assert read("rent kayak", "Al", "harbour pier") == ["set slot from_pier harbour pier"]


def test_a_question_that_another_flow_answers_interrupts():
    program = compile_project(EXAMPLES / "starter")
    assert understood("order coffee", "when do you open?", program=program) == ["start flow opening_hours"]


FLORIST = """
flows:
  order_wreath:
    description: Order a wreath.
    steps:
      - {collect: flowers}
      - {collect: payment}
      - {collect: note, force_slot_filling: true}
      - {call: pay_by_gift_token}
  pay_by_gift_token: {description: Pay with a gift or garden token., if: false, steps: [{action: utter_done}]}
  opening_hours: {description: Tell when the shop is open., steps: [{action: utter_done}]}
slots:
  flowers: {type: list}
  payment: {type: categorical, values: [cash, gift_token]}
  note: {type: text}
responses:
  utter_ask_flowers: [{text: "Which flowers?"}]
  utter_ask_payment: [{text: "How will you pay?"}]
  utter_ask_note: [{text: "What shall the card say?"}]
  utter_done: [{text: Done.}]
"""


@pytest.mark.parametrize(
    ("text", "flowers"),
    [
        ("roses and ivy", ["roses", "ivy"]),
        pytest.param(
            "roses, lilies and ivy",
            ["roses", "lilies", "ivy"],
            marks=pytest.mark.xfail(strict=True, reason="The reader misses an item, so the list is asked for."),
        ),
    ],
)
def test_a_list_is_taken_up_front(text, flowers):
    assert converse(f"I want a wreath with {text}", program=compiled(FLORIST)).slots == {"flowers": flowers}


@pytest.mark.parametrize(("text", "value"), [("garden token", "gift_token"), ("what is a gift token?", None)])
def test_a_choice_is_made_by_its_other_name_but_not_by_a_question(text, value):
    assert converse("order wreath", "ivy", text, program=compiled(FLORIST)).slots.get("payment") == value


def test_a_forced_question_for_prose_takes_what_reads_as_a_request():
    text = "get well soon, and I also want to know when the shop is open"
    assert understood("order wreath", "ivy", "cash", text, program=compiled(FLORIST)) == [f"set slot note {text}"]


@pytest.mark.parametrize("text", ["rent a tuxedo", "I want to rent a piano", "are you hiring"])
def test_a_request_that_no_flow_serves_starts_no_neighbour(text):
    assert not [each for each in read(text) if each.startswith("start flow")]


def test_two_corrections_at_once():
    reply = converse("rent kayak", "Al", "Elba", "Capri", "sorry, from Malta to Gozo instead", program=marina())
    assert reply.slots == {"full_name": "Al", "from_pier": "Malta", "to_pier": "Gozo"}


def test_an_answer_may_restate_the_request():
    assert read("rent kayak", "Al", "Elba", "I want to rent a kayak to Capri") == ["set slot to_pier Capri"]


@pytest.mark.parametrize("text", ["weekly", "make it weekly please", "daily"])
def test_a_choice_that_is_not_on_offer_is_none_of_the_others(text):
    program = compiled(MARINA.replace("[renew, stop]", "[monthly, yearly]").replace("Renew or stop?", "How often?"))
    assert converse("handle lease", text, program=program).slots == {}


@pytest.mark.parametrize("text", ["rent a kayak " + "x9 " * 130, "rent a kayak " + "?!" * 200, "rent " + "a" * 400])
def test_a_message_with_more_tokens_than_the_encoder_takes_is_read(text):
    assert read(text)[0].startswith(("start flow", "cannot handle", "disambiguate"))


@pytest.mark.parametrize("text", ["yeah I think I'll walk", "sure, I'd rather use cash", "yes I will reconsider"])
def test_a_yes_that_goes_on_to_another_plan_confirms_nothing(text):
    assert "Done." not in converse("send $5 to Jo", text).texts


@pytest.mark.parametrize("text", ["nvm, sorted it myself", "oh never mind it came back"])
def test_never_mind_cancels_even_at_a_question_for_prose(text):
    assert understood("cancel subscription", text) == ["cancel flow"]


def test_never_mind_with_a_value_corrects():
    assert converse("send $5 to Jo", "never mind, make it 6").slots["amount"] == 6


@pytest.mark.parametrize("text", ["me and 3 friends", "myself plus two"])
def test_a_count_that_leaves_the_speaker_out_is_asked_again(text):
    assert "seats" not in converse("book flight", "Oslo", "Rome", "May 1", text).slots


def test_markup_is_stored_as_it_was_typed():
    assert converse("book service", "<b class=x>Jo</b>").slots == {"first_name": "<b class=x>Jo</b>"}


UNDOING = """
flows:
  cancel_booking:
    description: Cancel a booking.
    steps: [{collect: confirmed}, {action: utter_done}]
  out_of_scope:
    description: For whatever else the user asks.
    steps: [{action: utter_done}]
slots: {confirmed: {type: bool}}
responses:
  utter_ask_confirmed: [{text: "Cancel your booking?"}]
  utter_done: [{text: Done.}]
"""


@pytest.mark.parametrize(("text", "stays"), [("cancel", True), ("cancel it", True), ("never mind", False)])
def test_a_word_that_could_confirm_or_cancel_does_neither(text, stays):
    reply = converse("cancel booking", text, program=compiled(UNDOING))
    assert bool(reply.stack) == stays
    assert "Done." not in reply.texts


@pytest.mark.parametrize(
    ("text", "started"), [("write me a poem about cats", ["start flow out_of_scope"]), ("thanks", [])]
)
def test_a_flow_for_what_is_out_of_scope_takes_unserved_requests(text, started):
    assert [each for each in understood(text, program=compiled(UNDOING)) if each.startswith("start")] == started


@pytest.mark.parametrize("text", ["bye", "thanks, bye", "ok goodbye"])
def test_a_farewell_gets_no_menu(text):
    assert understood(text) == ["cannot handle cannot_handle_courtesy"]


def test_an_answer_that_is_said_again_stands():
    assert converse("send 50 to Luna", "Luna").slots == {"recipient": "Luna", "amount": 50}


def test_of_two_sums_the_wrong_one_is_not_taken():
    assert converse("send money to Jo", "I owe 300 but can only pay 100 today").slots.get("amount") != 300


def test_an_owner_is_stored_without_the_possessive():
    assert converse("send money", "put it in Bella's account").slots == {"recipient": "Bella"}


@pytest.mark.parametrize(("text", "sent"), [("Yes, that is all correct, thank you.", True), ("yeah no", False)])
def test_a_phrase_outweighs_the_words_in_it(text, sent):
    assert understood("send $5 to Jo", text) == [f"set slot confirmed {sent}"]


def test_a_name_with_a_digit_is_an_answer():
    assert converse("send money", "Player1").slots == {"recipient": "Player1"}
