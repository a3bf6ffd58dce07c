import pytest

from flowc.runtime.understanding.text.processing import MAX_WORDS, TextProcessor
from tests.runtime.understanding.shop import SHOP, converse, shop
from tests.support import compiled


def words(text, form, program=None):
    sentences = TextProcessor(program or shop()).process(text).sentences
    return " / ".join(" ".join(getattr(word, form) for word in sentence) for sentence in sentences)


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("text", "Isn't there a onctact section at www.teneo.ai / Is your compny in Cancún"),
        ("simple", "isnt there a onctact section at www.teneo.ai / is your compny in cancun"),
        ("corrected", "isnt there a onctact section at www.teneo.ai / is your company in cancun"),
        ("matched", "isnt there a contact section at www.teneo.ai / is your company in cancun"),
    ],
)
def test_teneos_worked_example(form, expected):
    assert words("Isn't there a onctact section at www.teneo.ai? Is your compny in Cancún?", form) == expected


def test_tolerance_knows_only_the_projects_own_words():
    program = compiled("flows: {weather: {description: Tell the weather., steps: [{action: utter_it}]}}")
    assert words("onctact waether", "matched", program) == "onctact weather"


def test_abbreviations_addresses_and_figures_end_no_sentence():
    text = "Dr. Li (a.b@c.org) paid 3.50 at 9:30 a.m. on shop.com... Really?! Yes"
    assert words(text, "text") == "Dr. Li a.b@c.org paid 3.50 at 9:30 a.m. on shop.com / Really / Yes"


def test_a_project_adds_abbreviations_and_corrections():
    program = compiled("settings: {abbreviations: [acc.], auto_corrections: {Dosh: money}}" + SHOP)
    assert words("my acc. needs dosh", "corrected", program) == "my acc. needs money"


@pytest.mark.parametrize(("text", "expected"), [("it’s Ｏｋ", "its ok"), ("我要 हिंदी", "我 要 हिंदी"), ("?!", "")])
def test_other_scripts_and_keyboards(text, expected):
    assert words(text, "simple") == expected


def test_slots_keep_what_the_user_typed():
    assert converse("book service", "Zoë", "Compny Onctact").slots["work"] == "Compny Onctact"


def test_an_endless_message_is_matched_only_in_part_but_stored_whole():
    text = "because " * 5000
    assert len(TextProcessor(shop()).process(text).words) == MAX_WORDS
    assert converse("cancel subscription", text, program=shop(max_characters=-1)).slots["reason"] == text.strip()
