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


class Counting(type(sentence_encoder())):
    calls = 0

    def in_context(self, tokens):
        self.calls += 1
        return super().in_context(tokens)


def index_of(pairs, encoder=None):
    return Index([Passage("faq.txt", "", *each, True) for each in pairs.items()], load_language("en"), encoder)


def answer(question, pairs=BEES):
    return title_found(index_of(pairs), question)


def title_found(documents, question):
    results = documents.search(question)
    return results.hits[0].passage.title if results.probability >= index.POSSIBLE else None


def test_the_subject_that_all_passages_share_counts_for_little():
    question, title = "Do bees have ears?", "Why do bees dance?"
    among_bees, alone = (index_of(each).search(question) for each in (BEES, {title: BEES[title]}))
    assert among_bees.probability < alone.probability - 0.1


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


def test_words_with_combining_marks_stay_whole():
    pairs = {"दुकान कब खुलती है?": "दुकान सुबह नौ बजे खुलती है।", "वापसी कैसे करें?": "सात दिन में वापसी संभव है।"}
    assert answer("वापसी संभव है?", pairs) == "वापसी कैसे करें?"


def test_a_given_encoder_is_trusted_with_any_language():
    class Bilingual(type(sentence_encoder())):
        def tokens(self, text):
            return super().tokens("warranty" if "保修" in text else text)

    assert title_found(index_of(SHOP, Bilingual()), "is there a guarantee?") == "有保修吗？"


def test_a_slip_for_a_word_of_the_documents_is_put_right():
    assert index_of(BEES).search("what is necatr") == index_of(BEES).search("what is nectar")


def test_large_documents_answer_before_they_are_encoded(monkeypatch):
    pairs = {f"Where is hive {number}?": f"It is in field {number}." for number in range(300)} | BEES
    encoder = Counting()
    monkeypatch.setattr(Encodings, "fill", lambda _: None)
    monkeypatch.setattr(index, "ENCODED_FIRST", 0)
    assert title_found(index_of(pairs, encoder), "what do they feed on") == "What do bees eat?"
    assert encoder.calls < 10


def test_once_encoded_a_passage_is_found_among_many_that_share_more_words():
    pairs = {f"What is the menu for table {number}?": "Ask the waiter." for number in range(3 * index.CANDIDATES)}
    hits = index_of(pairs | BEES).search("what is on the menu for honeybees").hits
    assert "What do bees eat?" in [each.passage.title for each in hits]


def test_encoding_stops_when_the_passages_are_let_go():
    encoder = Counting()
    thread = Encodings(encoder, [Passage("", "", "", "Bees sting.")] * 20_000).fill()
    thread.join()
    assert encoder.calls < 20_000
