import pytest

from flowc.runtime.generation.rephrasing import what_changed
from tests.runtime.generation.library import FLOWS, library
from tests.support import checked

NLG = "nlg: {type: rephrase}"
RENEW = ["start flow renew_loan", "set slot title Emma"]
FEE = "Renewing Emma costs $1,500.00 for three weeks."
CHAT = "  pattern_chitchat: {description: Chat., steps: [{action: %s}]}"


def with_response(variation, name="utter_chat"):
    return FLOWS.replace("responses:\n", f"responses:\n  {name}: [{variation}]\n") + CHAT % name


def test_marked_responses_are_reworded_but_never_a_confirmation(tmp_path, model):
    model.replies += ['"For 3 weeks, Emma is $1500."', "Emma is $1500 for 3 weeks.", "Anything more?"]
    with library(tmp_path, model, endpoints_yml=NLG) as bot:
        assert bot.send("ann", commands=RENEW).texts == [FEE, "Renew Emma?"]
        reply = bot.send("bob", "renew Emma", commands=RENEW)
        assert reply.texts == ["Emma is $1500 for 3 weeks.", "Renew Emma?"]
        assert (reply.messages[0].name, model.requests[0]["temperature"]) == ("utter_fee", 0.3)
        assert f"USER: renew Emma\n\n## What it is about to say\n{FEE}" in model.prompt
        assert bot.send("bob", commands=["repeat message"]).texts[0] == reply.texts[0]
        assert bot.send("bob", commands=["set slot sure true"]).texts == ["It is renewed.", "Anything more?"]


def test_rephrase_all_spares_what_opts_out(tmp_path, model):
    model.otherwise = "Reworded."
    flows = FLOWS.replace('"Which book?", metadata: {rephrase: true}', '"Which book?", metadata: {rephrase: false}')
    with library(tmp_path, model, flows_yml=flows, endpoints_yml="nlg: {type: rephrase, rephrase_all: true}") as bot:
        assert bot.send("ann", commands=["start flow renew_loan"]).texts == ["Which book?"]
        assert bot.send("ann", commands=["set slot title Emma"]).texts == [FEE, "Renew Emma?"]
        assert bot.send("ann", commands=["set slot sure true"]).texts == ["Reworded."] * 2


@pytest.mark.parametrize("failure", [500, "", "Emma is $150 for three weeks.", "Anna is $1500 for three weeks."])
def test_the_written_text_is_sent_if_the_model_fails_or_changes_a_fact(tmp_path, model, caplog, failure):
    model.replies.append(failure)
    with library(tmp_path, model, endpoints_yml=NLG) as bot:
        assert bot.send("ann", commands=RENEW).texts[0] == FEE
    assert "rephrasing-failed" in caplog.text


@pytest.mark.parametrize(
    ("written", "reply", "is_kept"),
    [
        ("You have 50.0.", "There are fifty.", True),
        ("One moment.", "Just a moment.", True),
        ("You have three cards.", "You have four cards.", False),
        ("It is ready.", "It is ready in 2 days.", False),
        ("Your balance is -20.", "Your balance is 20.", False),
        ("It costs $5.", "It costs €5.", False),
        ("It costs 5 dollars.", "It costs 5 euros.", False),
        ("It costs $5.", "That is five dollars.", True),
        ("Up to 1,500.", "Up to 1500k.", False),
        ("It takes 3 days.", "It takes 3 weeks.", False),
        ("Come at 9 a.m.", "Come at 9pm.", False),
        ("Come at 9 a.m.", "Be here at 9 AM.", True),
        ("It is ready.", "It is ready, see shop.example.", False),
        ("See a.example/x.", "It is at a.example/x, e.g. today.", True),
        ("From 1 to 2.", "From 2 to 1.", False),
        ("Code 007.", "Code 7.", False),
        ("At 10:30.", "At 10:03.", False),
        ("See https://a.example/x.", "Look at https://b.example/x.", False),
    ],
)
def test_what_counts_as_a_change(written, reply, is_kept):
    assert (what_changed(written, reply, [], "en", is_free=False) is None) == is_kept


def test_nothing_is_rephrased_without_the_setting_or_with_a_secret(tmp_path, model):
    with library(tmp_path, model) as bot:
        assert bot.send("ann", commands=RENEW).texts[0] == FEE
    with library(tmp_path, model, endpoints_yml=NLG) as bot:
        bot.send("ann", commands=["start flow set_pin"])
        assert bot.send("ann", "4711").texts[0] == "4711 it is."
    assert model.requests == []


def test_small_talk_is_written_freely_and_its_stub_is_never_sent(tmp_path, model):
    flows = with_response('{text: STUB, metadata: {rephrase: true, rephrase_prompt: "Chat: {{ current_input }}"}}')
    model.replies += ["We have 9000 books!", 500]
    with library(tmp_path, model, flows_yml=flows, endpoints_yml=NLG) as bot, library(tmp_path, flows_yml=flows) as off:
        said = [each.send("ann", "hi", commands=["offtopic reply"]).texts for each in (bot, bot, off)]
    assert said == [["We have 9000 books!"], *[["That's not something I can help with."]] * 2]
    assert model.prompt == "Chat: USER: hi"


@pytest.mark.parametrize(
    ("text", "metadata", "is_stub"),
    [
        ("placeholder_needs_the_rephraser", "{rephrase_prompt: Chat.}", True),
        ("This will be replaced by the model.", "{rephrase_prompt: Chat.}", True),
        ("...", "{rephrase_prompt: Chat.}", True),
        ("Placeholder", "{rephrase: true}", True),
        ("Hello!", "{rephrase_prompt: Chat.}", False),
        ("Sorry, something went wrong", "{rephrase_prompt: Chat.}", False),
        ("Done", "{rephrase: true}", False),
        ("placeholder", "{}", False),
    ],
)
def test_what_counts_as_a_stub(text, metadata, is_stub):
    result = checked(with_response(f'{{text: "{text}", metadata: {metadata}}}'))
    assert ("rephrase-stub" in {each.code for each in result.diagnostics}) == is_stub
    assert (result.program.responses["utter_chat"].variations[0].text != text) == is_stub


def test_vetted_small_talk_is_one_of_the_spare_responses(tmp_path, model):
    model.replies += ["2", "0", "Your loan is renewed."]
    files = {
        "flows_yml": FLOWS + CHAT % "action_trigger_chitchat",
        "config_yml": "policies: [{name: IntentlessPolicy}]",
    }
    with library(tmp_path, model, **files) as bot:
        said = [bot.send("ann", "thanks", commands=["offtopic reply"]).texts[0] for _ in range(3)]
    assert said == ["You are welcome.", *["That's not something I can help with."] * 2]
    assert "## Replies\n1. Librarians never shelve a joke.\n2. You are welcome.\n\n" in model.prompt


def test_a_model_that_copies_its_instructions_is_not_passed_on(tmp_path, model):
    model.replies.append(lambda request: request["messages"][0]["content"].partition("## Task")[2])
    with library(tmp_path, model, endpoints_yml=NLG) as bot:
        assert bot.send("ann", commands=["start flow renew_loan"]).texts == ["Which book?"]
