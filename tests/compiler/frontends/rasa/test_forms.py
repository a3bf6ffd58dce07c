"""Forms that an `action` step names. Those with a `rasa_sdk` validator are in `tests/runtime/actions`."""

from flowc.runtime import Assistant
from tests.support import checked, compiled, flowc, write_project

PROJECT = """
intents: [affirm, plan]
entities: [city]
slots:
  origin: {type: text, mappings: [{type: from_entity, entity: city, conditions: [{active_loop: trip_form}]}]}
  goal: {type: text, mappings: [{type: from_entity, entity: city, conditions: [{active_loop: trip_form}]}]}
  pets:
    type: bool
    mappings:
      - {type: from_intent, intent: affirm, value: true, conditions: [{active_loop: trip_form, requested_slot: pets}]}
forms:
  trip_form: {required_slots: [origin, goal, pets]}
responses:
  utter_ask_origin: [{text: "Never asked."}]
  utter_ask_trip_form_origin: [{text: "From?"}]
  utter_ask_goal: [{text: "To?"}]
  utter_ask_pets: [{text: "Any pets?"}]
  utter_done: [{text: "{origin} to {goal}, {pets}."}]
flows:
  trip: {description: Plan a trip., steps: [{action: trip_form}, {action: utter_done}]}
"""


def codes(files):
    return [(each.severity, each.code) for each in checked(files).diagnostics]


def test_a_form_asks_for_its_slots_and_keeps_them():
    bot = Assistant(compiled(PROJECT))
    assert bot.send("ann", commands=["start flow trip"]).texts == ["From?"]
    assert bot.send("ann", "/affirm").texts[-1] == "From?"
    assert bot.send("ann", '/plan{"city": "Oslo"}').texts == ["To?"]
    assert bot.send("ann", '/plan{"city": "Rome"}').texts == ["Any pets?"]
    assert bot.send("ann", "/affirm").texts[0] == "Oslo to Rome, True."
    assert bot.send("ann", commands=["start flow trip"]).texts[0] == "Oslo to Rome, True."


def test_a_form_is_checked_like_any_flow():
    assert codes(PROJECT) == []
    assert codes(PROJECT.replace("  trip: {", "  trip_form: {")) == []
    assert ("error", "undeclared-slot") in codes(PROJECT.replace("goal, pets]", "gaol, pets]"))
    assert ("warning", "not-supported") in codes(PROJECT.replace("{action: trip_form}, ", ""))


def test_a_validator_that_refuses_an_earlier_answer_has_it_asked_again(tmp_path):
    code = "def validate_trip_form(origin, goal):\n    return {'origin': None} if goal and goal == origin else {}"
    write_project(tmp_path, {"flows.yml": PROJECT + "actions: [validate_trip_form]", "actions.py": code})
    answers = ['/plan{"city": "Oslo"}', '/plan{"city": "Oslo"}', '/plan{"city": "Rome"}', "/affirm"]
    said = flowc("chat", tmp_path, stdin="\n".join(["plan a trip", *answers])).stdout
    assert said.count("From?") == 2 and "Rome to Oslo, True." in said
    assert flowc("check", tmp_path, "--strict").returncode == 0
    assert "7 transitions: 7 covered" in flowc("verify", tmp_path).stdout


def test_a_mapping_with_no_type_is_a_warning():
    untyped = PROJECT.replace("type: from_entity, ", "")
    assert codes(untyped) == [("warning", "untidy")] * 2
    assert compiled(untyped).slots["goal"].mappings[0].type == "from_entity"


def test_rasas_config_brings_its_session_of_an_hour():
    files = {"flows.yml": PROJECT, "config.yml": "language: en"}
    assert compiled(PROJECT).settings.session_timeout == 600
    assert compiled(files).settings.session_timeout == 3600
    assert compiled(files | {"flowc.yml": "settings: {session_timeout: 5m}"}).settings.session_timeout == 300


def test_a_follow_up_that_names_a_form_is_told_to_become_a_step():
    code = """
        from rasa_sdk import Action, events

        class Start(Action):
            def name(self):
                return "action_start"

            def run(self, dispatcher, tracker, domain):
                return [events.FollowupAction("trip_form")]
    """
    flows = PROJECT + "  quick: {description: Start at once., steps: [{action: action_start}]}\nactions: [action_start]"
    [found] = checked({"flows.yml": flows, "actions.py": code}).diagnostics
    assert (found.code, found.span.file) == ("not-supported", "actions.py")
    assert "the step `action: trip_form`" in found.hint
