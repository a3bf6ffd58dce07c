from flowc.runtime import Assistant
from flowc.runtime.engine.state.events import Stage
from flowc.runtime.hooks import HOOK_NAMES
from tests.support import compiled

DOMAIN = """
intents: [praise]
entities: [city]
slots: {a: {type: text}, b: {type: text}}
responses:
  utter_ask_a: [{text: "A?"}]
  utter_ask_b: [{text: "B?"}]
  utter_hi: [{text: Hi.}]
  utter_survey: [{text: Rate us.}]
  utter_flow_back: [{text: Back to the flow.}]
  utter_step_back: [{text: Back to B.}]
nlu:
  - {intent: praise, examples: "- well done"}
  - {lookup: city, examples: "- Oslo"}
"""
HELLO = "hello: {description: Greet., steps: [{action: utter_hi}]}"


def talk(flows, *texts, top="", hooks=None):
    """The replies of a project that has these flows, and `hello` to digress with."""
    source = f"{top}\nflows:\n" + "".join(f"  {flow}\n" for flow in (HELLO, *flows))
    bot = Assistant(compiled({"flows.yml": source, "domain.yml": DOMAIN}), hooks=hooks)
    return [bot.send("ann", text) for text in texts]


def form(name="form", steps="{collect: a}, {collect: b}", more=""):
    return f"{name}: {{description: Fill in., steps: [{steps}], {more}}}"


def hearing(mark, condition="true", when="pre"):
    value = f"\"{{{{ (user.heard or '') ~ '{mark}' }}}}\""
    return f"{{if: {condition}, when: {when}, set_slots: [{{user.heard: {value}}}]}}"


def stages(reply):
    return " ".join(event.name for event in reply.events if isinstance(event, Stage))


def test_the_trace_shows_every_stage_in_teneos_order():
    listeners = hearing("3", when="post"), hearing("1", "not intents.praise"), hearing("2", "not intents.praise")
    top = f"listeners: [{', '.join(listeners)}]"
    flow = form(steps="{action: utter_hi}", more=f"listeners: [{hearing('4')}]")
    (reply,) = talk([flow], "form", top=top, hooks=dict.fromkeys(HOOK_NAMES, id))
    assert stages(reply) == (
        "begin-dialog new-session pre-processing input-processing pre-matching pre-listeners intent-classification"
        " matching post-listeners flow-listeners walk on-top on-drop prompt-triggers post-processing"
    )
    assert reply.user == {"heard": "1234"}


def test_a_turn_that_needs_no_intent_makes_no_classifier_call(monkeypatch):
    calls = []
    monkeypatch.setattr(
        "flowc.runtime.understanding.intents.tfidf.IntentClassifier.classify", lambda *_: calls.append(1) or []
    )
    flow = form(more="nlu_trigger: [{intent: praise}]")
    assert stages(talk([flow], "form", "well done")[-1]) == "input-processing matching walk"
    assert not calls
    talk([flow], "bravo to the chef")
    assert calls == [1]


def test_a_flow_listener_hears_only_its_own_flow():
    replies = talk([form(more=f"listeners: [{hearing('x')}]")], "hello", "form", "say hello please", "one")
    assert [reply.user.get("heard") for reply in replies] == [None, "x", "x", "xx"]


def test_a_listener_lets_a_question_be_skipped():
    top = "listeners: [{if: entities.city, set_slots: [{user.city: '{{ entities.city.value }}'}]}]"
    flow = form(steps="{collect: a, skip_if: user.city}, {collect: b}")
    assert talk([flow], "form", top=top)[0].texts == ["A?"]
    reply = talk([flow], "the form for oslo", top=top)[0]
    assert (reply.texts, reply.slots, reply.user) == (["B?"], {}, {"city": "Oslo"})


def test_the_steps_resume_prompt_wins_over_the_flows():
    flow = form(
        steps="{collect: a}, {collect: b, resume_prompt: utter_step_back}", more="resume_prompt: utter_flow_back"
    )
    replies = talk([flow], "form", "say hello please", "x", "say hello please")
    assert [reply.texts for reply in replies[1:]] == [["Hi.", "Back to the flow."], ["B?"], ["Hi.", "Back to B."]]


def test_the_safety_net_is_followed_by_the_resume_prompt():
    reply = talk([form(more="resume_prompt: utter_flow_back")], "form", "I don't know")[-1]
    assert [message.name for message in reply.messages] == ["utter_ask_rephrase", "utter_flow_back"]


def test_a_flow_is_dropped_after_its_revisits():
    replies = talk([form(steps="{collect: a, max_revisits: 2}")], "form", *["say hello please"] * 3)
    assert [bool(reply.stack) for reply in replies] == [True, True, True, False]


def test_the_oldest_flow_is_dropped_and_called_flows_do_not_count():
    flows = [form("fill_x", "{call: inner}"), form("inner"), form("fill_y", "{call: inner}"), form("fill_z")]
    replies = talk(flows, "fill x", "fill y", "fill z", top="settings: {max_active_flows: 2}")
    assert [frame["flow"] for frame in replies[1].stack] == ["fill_x", "inner", "fill_y", "inner"]
    assert [frame["flow"] for frame in replies[2].stack] == ["fill_y", "inner", "fill_z"]


def test_prompt_triggers_fire_when_the_stack_empties():
    def surveys(trigger):
        survey = form("survey", "{action: utter_survey}", f"prompt_trigger: {trigger}")
        replies = talk([form(steps="{collect: a}"), survey], "form", "say hello please", "x", "hello")
        return [reply.texts.count("Rate us.") for reply in replies]

    assert surveys("{if: true, once: true}") == [0, 0, 1, 0]
    assert surveys("{if: true}") == [0, 0, 1, 1]
    assert surveys("{if: user.never}") == [0, 0, 0, 0]
