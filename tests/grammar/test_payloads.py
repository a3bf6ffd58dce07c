import pytest
from hypothesis import given
from hypothesis import strategies as st

from flowc.grammar.parsers import GrammarError
from flowc.grammar.payloads import IntentPayload, Payload, SlotsPayload, parse_payload


@pytest.mark.parametrize(
    ("text", "payload"),
    [
        ("/SetSlots(a=1, b=two words)", SlotsPayload((("a", "1"), ("b", "two words")))),
        ("/SetSlots(a=None,b='x=y', c=)", SlotsPayload((("a", None), ("b", "x=y"), ("c", "")))),
        ("/greet", IntentPayload("greet")),
        ("/faq/hours@7", IntentPayload("faq/hours", 1.0)),
        ('/order@0.6{"size": ["s", "m"]}', IntentPayload("order", 0.6, (("size", "s"), ("size", "m")))),
        ("/order{not json", IntentPayload("order")),
        ("/order" + '{"a":' * 5000, IntentPayload("order")),
    ],
)
def test_payloads(text, payload):
    assert parse_payload(text) == payload


@pytest.mark.parametrize(
    "text", ["hello", "/", "/setslots(a=1)", "/SetSlots(a)", "/two words", "/SetSlots(" + "a=1," * 10 + "b=2)"]
)
def test_what_is_no_payload(text):
    with pytest.raises(GrammarError):
        parse_payload(text)


@given(st.lists(st.sampled_from([*'/(){}"=,@.1a :', "/SetSlots("]) | st.text(max_size=2)))
def test_any_text_parses_or_is_refused(pieces):
    try:
        assert isinstance(parse_payload("/" + "".join(pieces)), Payload)
    except GrammarError as error:
        assert str(error)
