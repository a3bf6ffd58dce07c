import pytest

from flowc.runtime.understanding.documents.index import Index
from flowc.runtime.understanding.documents.passages import Passage
from flowc.runtime.understanding.text.language import load_language

BEES = {
    "What is a bee?": "Bees are flying insects that are related to wasps.",
    "What is a bee colony?": "A colony of bees has one queen and thousands of workers.",
    "How long do bees live?": "A worker bee lives for six weeks in summer.",
    "Why do bees sting?": "Bees sting to defend the colony.",
    "What do bees eat?": "Bees feed on nectar and pollen.",
    "Why do bees dance?": "A dance tells other bees where flowers are.",
}


def answer(question, titles=BEES):
    passages = [Passage("bees.txt", "", title, BEES[title], True) for title in titles]
    best = Index(passages, load_language("en")).search(question)[0]
    return best.passage.title if best.is_answer else None


@pytest.mark.parametrize("question", ["How much does a bee weigh?", "Do bees have ears?"])
def test_the_subject_that_all_passages_share_is_no_answer(question):
    assert answer(question) is None


@pytest.mark.parametrize("title", BEES)
def test_a_document_s_own_question_finds_it(title):
    assert answer(title.lower()) == title


@pytest.mark.parametrize("titles", [BEES, ["What do bees eat?"]])
def test_other_words_find_a_passage_among_many_or_alone(titles):
    assert answer("which food does a bee need", titles) == "What do bees eat?"
    assert answer("when does the shop open", titles) is None
