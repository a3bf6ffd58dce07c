import pytest

from flowc.compiler import compile_project
from flowc.runtime.understanding.documents.rivalry import Rivalry
from flowc.runtime.understanding.recogniser import FlowRecogniser
from tests.runtime.generation.library import FILES
from tests.runtime.understanding.shop import shop
from tests.support import write_project


def said(text):
    return FlowRecogniser(shop()).passage(text)


@pytest.fixture(scope="module")
def rivalry(tmp_path_factory):
    return Rivalry(compile_project(write_project(tmp_path_factory.mktemp("library"), FILES)))


@pytest.mark.parametrize(
    ("text", "is_for_documents"),
    [
        ("How often can a loan be renewed?", True),
        ("I'd like to know how many times a loan can be renewed", True),
        ("Is my loan renewed?", False),
        ("renew my loan", False),
        ("fine for late returns", True),
        ("Can you renew my loan, it is late", False),
        ("Can I renew the loan of my book?", False),
    ],
)
def test_a_question_about_a_flow_is_no_request_for_it(rivalry, text, is_for_documents):
    assert rivalry.favours_documents(said(text), "renew_loan", 0.97) == is_for_documents


def test_what_may_be_meant_for_an_open_question_needs_a_close_match(rivalry):
    assert rivalry.favours_documents(said("a car space"))
    assert not rivalry.favours_documents(said("a car space"), is_contested=True)


def test_a_loose_match_does_not_take_a_request(rivalry):
    assert rivalry.favours_documents(said("is there parking for bikes"))
    assert not rivalry.favours_documents(said("park my bike for me"))


def test_with_no_flow_in_view_a_passage_must_answer(rivalry):
    assert rivalry.favours_documents(said("Where do I put my car?"))
    assert not rivalry.favours_documents(said("Who won the cup final?"))
