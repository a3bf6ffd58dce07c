import pytest

from flowc.runtime.understanding.documents import index
from flowc.runtime.understanding.documents.encoding import Encodings
from flowc.runtime.understanding.documents.index import Index
from flowc.runtime.understanding.documents.passages import Passage
from flowc.runtime.understanding.encoders.sentences import sentence_encoder
from flowc.runtime.understanding.text.language import load_language

BEES = {
    "What is a bee?": "Bees are flying insects that are related to wasps.",
    "What is a bee colony?": "A colony of bees has one queen and thousands of workers.",
    "How long do bees live?": "A worker bee lives for six weeks in summer.",
    "Why do bees sting?": "Bees sting to defend the colony.",
    "What do bees eat?": "Bees feed on nectar and pollen.",
    "Why do bees dance?": "A dance tells other bees where flowers are.",
}
SHOP = {
    "营业时间是什么？": "我们每天早上九点开门，晚上八点关门。",
    "如何退货？": "七天内可以退货，退款三天到账。",
    "有保修吗？": "所有产品保修一年。",
}


def index_of(pairs, encoder=None):
    return Index([Passage("faq.txt", "", *each, True) for each in pairs.items()], load_language("en"), encoder)


def answer(question, pairs=BEES):
    best = index_of(pairs).answer(question)
    return best and best.title


def test_the_subject_that_all_passages_share_counts_for_little():
    question, title = "Do bees have ears?", "Why do bees dance?"
    among_bees, alone = (index_of(each).search(question)[0] for each in (BEES, {title: BEES[title]}))
    assert among_bees.lead < alone.lead - 0.1


@pytest.mark.parametrize("title", BEES)
def test_a_document_s_own_question_finds_it(title):
    assert answer(title.lower()) == title


@pytest.mark.parametrize("pairs", [BEES, {"What do bees eat?": BEES["What do bees eat?"]}])
def test_other_words_find_a_passage_among_many_or_alone(pairs):
    assert answer("which food does a bee need", pairs) == "What do bees eat?"
    assert answer("when does the shop open", pairs) is None


def test_the_end_of_a_long_passage_is_searched():
    long = {"How are hives kept?": "Keepers check the frames every week. " * 40 + "Smoke calms the insects."}
    assert answer("what is smoke used for", BEES | long) == "How are hives kept?"


@pytest.mark.parametrize("text", ["", "?!", "\ud800", "'", "x" * 5000, "who " * 5000])
def test_what_is_no_question_has_no_answer(text):
    assert answer(text) is None


def test_in_another_language_shared_words_count():
    assert answer("退款多久到账？", SHOP) == "如何退货？"
    assert answer("怎么修改密码？", SHOP) is None


def test_a_given_encoder_is_trusted_with_any_language():
    class Bilingual(type(sentence_encoder())):
        def tokens(self, text):
            return super().tokens("warranty" if "保修" in text else text)

    assert index_of(SHOP, Bilingual()).answer("is there a guarantee?").title == "有保修吗？"


def test_the_result_does_not_depend_on_what_has_been_encoded(monkeypatch):
    pairs = {f"Where is hive {number}?": f"It is in field {number}." for number in range(index.CANDIDATES)} | BEES
    filled = index_of(pairs)
    filled.filling.join()
    monkeypatch.setattr(Encodings, "fill", lambda _: None)
    hits = index_of(pairs).search("what do they feed on")
    assert hits == filled.search("what do they feed on")
    assert hits[0].passage.title == "What do bees eat?"


def test_encoding_stops_when_the_passages_are_let_go():
    class Counting(type(sentence_encoder())):
        calls = 0

        def in_context(self, tokens):
            self.calls += 1
            return super().in_context(tokens)

    encoder = Counting()
    thread = Encodings(encoder, [Passage("", "", "", "Bees sting.")] * 20_000).fill()
    thread.join()
    assert encoder.calls < 20_000
