from datetime import UTC, datetime

import pytest

from flowc.compiler.model import (
    BUILT_IN_ENTITIES,
    Entity,
    EntityValue,
    Example,
    Intent,
    Program,
    Settings,
    Span,
)
from flowc.runtime import Assistant
from flowc.runtime.engine.state.faults import StepFailure
from flowc.runtime.understanding.entities import Recognisers
from flowc.runtime.understanding.text.tokens import tokens
from tests.support import compiled

WEDNESDAY = datetime(2024, 3, 6, 12, tzinfo=UTC).timestamp()
HERE = Span("bot.yaml")
MAPPED = """
entities: [number, time]
slots:
  count: {type: text, mappings: [{type: from_entity, entity: number}]}
  when: {type: text, mappings: [{type: from_entity, entity: time}]}
flows: {wait: {description: Listen., steps: [action: action_listen]}}
"""


def built_in(text, language="en"):
    recognisers = Recognisers(Program("p", ".", {}, settings=Settings(language=language)))
    found = [each for name in BUILT_IN_ENTITIES for each in recognisers.entities(text, name, WEDNESDAY)]
    assert all(text[each.start_char : each.end_char] == each.literal for each in found)
    return " ".join(f"{each.name}={each.value}" for each in found)


def declared(text, *values):
    recognisers = Recognisers(Program("p", ".", {}, entities={"e": Entity("e", HERE, values)}))
    return [(each.value, each.literal) for each in recognisers.entities(text, "e", WEDNESDAY)]


def ranking(text, **examples):
    intents = {name: Intent(name, HERE, (Example(example),)) for name, example in examples.items()}
    found = Recognisers(Program("p", ".", {}, intents=intents)).intents(text)
    return [(each.name, round(each.confidence, 2)) for each in found]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("-4, 1,234 or 3.14", "number=-4 number=1234 number=3.14"),
        ("twenty-one, $5, 5kg, 2 million", "number=21 number=5 number=5 number=2000000"),
        ("the first or 3rd of the blue ones, TW12345, 1.5.2", ""),
        ("6 of us on May 29, 2025 at 5 pm.", "number=6 date=2025-05-29 time=17:00:00"),
        ("İstanbul 2024-05-08 15:30", "date=2024-05-08 time=15:30:00"),
        ("2024-05-08T15:30", "date=2024-05-08 time=15:30:00"),
        ("05/08/2024 25/12/24 1.2.2024", "date=2024-05-08 date=2024-12-25 date=2024-02-01"),
        ("Tomorrow at 8PM", "date=2024-03-07 time=20:00:00"),
        ("next week, in 2 days, a month ago", "date=2024-03-13 date=2024-03-08 date=2024-02-06"),
        ("the day after tomorrow at noon", "date=2024-03-08 time=12:00:00"),
        ("Friday, or Wednesday, or this Wed", "latent_date=2024-03-08 latent_date=2024-03-13 latent_date=2024-03-06"),
        ("the 3rd of May, Feb 29", "latent_date=2024-05-03 latent_date=2028-02-29"),
        ("Sat 9:30am", "latent_date=2024-03-09 time=09:30:00"),
        ("5pm, 12am, seven in the evening", "time=17:00:00 time=00:00:00 time=19:00:00"),
        ("I sat for 10 years, wait a second, now 2024", "number=10 number=2024"),
        ("February 30, 2024 at 25:00", ""),
        ("mail a.b+c@x.co.uk.", "email=a.b+c@x.co.uk"),
        ("see www.example.com, (https://x.org/a?b). Ok.So", "url=www.example.com url=https://x.org/a?b"),
    ],
)
def test_built_in_entities(text, expected):
    assert built_in(text) == expected


def test_built_in_entities_follow_the_language():
    assert built_in("zwei oder 3,5", "de-AT") == "number=2 number=3.5"
    assert built_in("je viens demain", "fr") == "date=2024-03-07"
    assert built_in("am Freitag", "de") == "latent_date=2024-03-08"
    assert built_in("2024-05-08", "qq").endswith("date=2024-05-08")


def test_a_long_message_is_searched_only_at_its_start():
    assert built_in("7 " + "a" * 1_000_000 + " 8") == "number=7"


def test_tokens_are_words_clitics_and_marks():
    assert " ".join(tokens("I’d say don't: 5pm, a@b.co... नमस्ते")) == "i 'd say do n't : 5 pm , a@b.co ... नमस्ते"


def test_phrases_match_whole_words_in_any_case_and_the_longest_wins():
    tea = EntityValue("tea", ("tea", "green tea", "thé"))
    found = declared("GREEN Tea, steam, teapot, the\u0301", tea)
    assert found == [("tea", "GREEN Tea"), ("tea", "the\u0301")]


def test_regexps_come_after_phrases_and_keep_case():
    values = EntityValue("code", regexps=(r"[A-Z]\d", "x*")), EntityValue(None, ("none",))
    assert declared("A1 b2 None", *values) == [("None", "None"), ("code", "A1")]


def test_a_slow_regexp_fails_the_turn():
    with pytest.raises(StepFailure, match="ran for more than"):
        declared("a" * 60 + "!", EntityValue("slow", regexps=("(a|aa)+$",)))


def test_candidates_share_the_confidence():
    assert ranking("book a table", book="book a table now", other="hello") == [("book", 0.87)]
    assert ranking("book a table", a="book a table now", b="book a table please") == [("a", 0.43), ("b", 0.43)]
    assert ranking("no no no no", no="no") == ranking("", no="no") == []


def test_a_message_that_equals_an_example_wins_over_any_number_of_rivals():
    found = ranking("a b c d", first="a b c x", second="a b c y", exact="A b c d")
    assert found[0] == ("exact", 0.5)


@pytest.mark.parametrize("text", ["next week", "tomorrow at seven o'clock", "5pm on the Friday after next", "5 or 6"])
def test_an_ambiguous_value_is_an_entity_but_fills_no_slot(text):
    assert built_in(text)
    assistant = Assistant(compiled(MAPPED))
    assert all(assistant.send("ann", "6 at 7pm").slots[name] for name in ("count", "when"))
    assert not any(assistant.send("bob", text).slots.get(name) for name in ("count", "when"))


def test_a_mapped_text_slot_keeps_its_zeros():
    assert Assistant(compiled(MAPPED)).send("ann", "00501").slots["count"] == "00501"


@pytest.mark.parametrize(
    ("text", "language"), [("not Friday", "en"), ("Guten Morgen", "de"), ("ik heb een vraag", "nl")]
)
def test_a_refused_value_or_an_ordinary_word_is_no_entity(text, language):
    assert built_in(text, language) == ""


def test_a_slip_is_forgiven_and_another_word_is_not():
    assert ranking("cancle my bookng", cancel="cancel my booking") == [("cancel", 1)]
    assert ranking("cancer", cancel="cancel") == ranking("desert", dessert="dessert") == []
    assert declared("a capuccino, not a late", EntityValue("a", ("cappuccino", "latte"))) == [("a", "capuccino")]
