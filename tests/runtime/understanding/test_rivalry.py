import pytest

from flowc.compiler import compile_project
from flowc.runtime.understanding.documents.rivalry import Rivalry
from tests.runtime.generation.library import FILES
from tests.support import write_project


@pytest.fixture(scope="module")
def rivalry(tmp_path_factory):
    return Rivalry(compile_project(write_project(tmp_path_factory.mktemp("library"), FILES)))


@pytest.mark.parametrize(
    ("text", "is_question", "is_for_documents"),
    [
        ("How often can a loan be renewed?", True, True),
        ("I'd like to know how many times a loan can be renewed", False, True),
        ("Is my loan renewed?", True, False),
        ("renew my loan", False, False),
        ("fine for late returns", False, True),
        ("Can you renew my loan, it is late", False, False),
        ("Can I renew the loan of my book?", True, False),
    ],
)
def test_a_question_about_a_flow_is_no_request_for_it(rivalry, text, is_question, is_for_documents):
    assert rivalry.favours_documents(text, is_question, "renew_loan", 0.97) == is_for_documents


def test_what_may_be_meant_for_an_open_question_needs_a_close_match(rivalry):
    assert rivalry.favours_documents("a car space", is_question=False)
    assert not rivalry.favours_documents("a car space", is_question=False, is_contested=True)


def test_a_loose_match_does_not_take_a_request(rivalry):
    assert rivalry.favours_documents("is there parking for bikes", is_question=True)
    assert not rivalry.favours_documents("park my bike for me", is_question=False)


def test_with_no_flow_in_view_a_passage_must_answer(rivalry):
    assert rivalry.favours_documents("Where do I put my car?", is_question=True)
    assert not rivalry.favours_documents("Who won the cup final?", is_question=True)
