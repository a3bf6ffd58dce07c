"""The default patterns that differ between Rasa releases."""

from tests.runtime.engine.talk import Talk

FLOWS = "{f: [collect: a, collect: b], g: [collect: c], quick: [action: utter_quick]}"
ASK_TO_RESUME = "ask_continue_interrupted_flow_confirmation"


def interrupted(version="3.14"):
    talk = Talk(FLOWS, rasa_version=version)
    talk("start flow f")
    assert talk("start flow quick") == ["quick", ASK_TO_RESUME]
    return talk


def test_from_3_14_resuming_is_a_question():
    assert interrupted()("set slot continue_interrupted_flow_confirmation true") == ["ask_a"]
    assert interrupted()("set slot continue_interrupted_flow_confirmation false") == ["can_do_something_else"]


def test_answering_or_restarting_the_interrupted_flow_resumes_it():
    assert interrupted()("set slot a 1") == ["ask_b"]
    assert interrupted()("start flow f") == ["ask_a"]


def test_another_flow_postpones_the_question():
    assert interrupted()("start flow quick") == ["quick", ASK_TO_RESUME]


def test_with_several_waiting_the_user_chooses():
    talk = Talk(FLOWS, rasa_version="3.14")
    talk("start flow f")
    talk("start flow g")
    assert talk("start flow quick") == ["quick", "ask_interrupted_flow_to_continue"]
    assert talk("set slot interrupted_flow_to_continue f") == ["ask_a"]
    assert talk("set slot a 1", "set slot b 2") == [ASK_TO_RESUME]


def test_starting_a_waiting_flow_brings_it_to_the_top_only_from_3_14():
    for version, question in (("3.13", "ask_c"), ("3.14", "ask_a")):
        talk = Talk(FLOWS, rasa_version=version)
        talk("start flow f")
        talk("start flow g")
        assert talk("start flow f") == [question]


def test_from_3_15_anything_else_is_a_question_that_a_new_request_answers():
    talk = Talk(FLOWS, rasa_version="3.15")
    assert talk("start flow quick") == talk("start flow quick") == ["quick", "ask_continue_conversation"]
    assert talk("set slot continue_conversation false") == ["closing_words"]


def test_in_3_16_a_survey_follows_and_knowledge_interrupts():
    talk = Talk(FLOWS, rasa_version="3.16")
    talk("start flow quick")
    assert talk("set slot continue_conversation false") == ["closing_words", "ask_csat_score"]
    assert talk("/SetSlots(csat_score=satisfied)") == ["csat_thank_you_satisfied"]
    talk("start flow f")
    assert talk("provide info") == ["no_knowledge_base", ASK_TO_RESUME]
