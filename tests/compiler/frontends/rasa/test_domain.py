"""Slots, responses, the vocabulary and settings, and the domain that is inferred when there is none."""

import pytest

from flowc.grammar.evaluation import compile_condition
from tests.support import checked, compiled

FLOWS = "flows: {main: {description: Main., steps: [{action: action_listen}]}}"


def domain(text, **files):
    return compiled({"domain.yml": text, "data/flows.yml": FLOWS, **files})


def test_slots():
    slots = domain(
        """
        responses: {utter_no: [{text: No.}]}
        slots:
          answer: {type: categorical, values: [yes, no, 1], initial_value: no}
          seats:
            type: float
            min_value: 1
            max_value: 8
            validation: {rejections: [{if: slots.seats = 7, utter: utter_no}], refill_utter: utter_no}
        """
    ).slots
    assert (slots["answer"].values, slots["answer"].initial_value) == (("yes", "no", 1), "no")
    seats = slots["seats"]
    assert (seats.min_value, seats.max_value, seats.refill_utter.name) == (1, 8, "utter_no")
    assert seats.rejections[0].condition.source == "slots.seats = 7"


@pytest.mark.parametrize(
    ("mapping", "kind"),
    [
        ("{type: from_entity, entity: city, intent: go, conditions: [{active_flow: main}]}", "from_entity"),
        ("{type: custom}", "from_llm"),
        ("{type: custom, action: action_fill}", "controlled"),
        ("{type: from_text, conditions: [{active_loop: a_form}]}", "controlled"),
    ],
)
def test_mappings(mapping, kind):
    assert domain(f"slots: {{a: {{type: text, mappings: [{mapping}]}}}}").slots["a"].mappings[0].type == kind


def test_a_response_with_everything():
    (variation,) = (
        domain(
            """
            responses:
              utter_a:
                - text: Yes
                  channel: slack
                  image: cat.png
                  custom: {n: 1}
                  translation: {de: Ja}
                  metadata: {template: jinja}
                  buttons: [{title: On}, {title: B, payload: /b, translation: {de: {title: Be}}}]
            """
        )
        .responses["utter_a"]
        .variations
    )
    assert (variation.text, variation.channel, variation.jinja) == ("Yes", "slack", True)
    assert (variation.content, variation.translations) == ({"image": "cat.png", "custom": {"n": 1}}, {"de": "Ja"})
    assert [(each.payload, each.translations) for each in variation.buttons] == [
        ("On", {}),
        ("/b", {"de": {"title": "Be"}}),
    ]


def test_the_older_condition_of_a_response_ignores_case_and_converts_nothing():
    text = "responses: {utter_a: [{text: A, condition: [{type: slot, name: a, value: a.B}, {name: n, value: 2}]}]}"
    holds = compile_condition(domain(text).responses["utter_a"].variations[0].condition.tree)
    assert holds({"slots": {"a": "A.b", "n": 2}})
    assert not holds({"slots": {"a": "axb", "n": 2}})
    assert not holds({"slots": {"a": "a.B", "n": "2"}})


def test_environment_variables_fill_only_unquoted_text(monkeypatch):
    monkeypatch.setenv("SHOP", "Acme")
    response = domain("responses:\n  utter_a:\n    - text: At ${SHOP}\n    - text: 'At ${SHOP}'").responses["utter_a"]
    assert [each.text for each in response.variations] == ["At Acme", "At ${SHOP}"]


def test_a_response_that_is_only_listed_as_an_action_is_a_warning():
    result = checked("actions: [utter_a, utter_b]\nflows: {main: {description: M., steps: [{action: utter_a}]}}")
    assert [(each.severity, each.code) for each in result.diagnostics] == [("warning", "empty-response")]


def test_the_vocabulary():
    program = domain(
        r"""
        intents: [book, {chat: {use_entities: []}}]
        nlu:
          - intent: book
            examples: |
              - for [four](seats:4) [outside]{"entity": "area", "value": "Garden", "role": "to"}
          - {intent: extra, examples: [{text: hello}]}
          - {synonym: Garden, examples: "- terrace"}
          - {regex: code, examples: '- \d+'}
          - {lookup: dish, examples: "- ramen"}
        """
    )
    (example,) = program.intents["book"].examples
    assert [
        (example.text[each.start : each.end], each.entity, each.value, each.role) for each in example.annotations
    ] == [
        ("four", "seats", "4", None),
        ("outside", "area", "Garden", "to"),
    ]
    assert (program.intents["chat"].declared, program.intents["extra"].declared) == (True, False)
    assert program.synonyms["Garden"] == ("outside", "terrace")
    assert program.entities["code"].values[0].regexps == (r"\d+",)
    assert program.entities["dish"].values[0].phrases == ("ramen",)


def test_settings_override_the_session_config_and_config_yml():
    files = {"config.yml": "language: de\npipeline: [{name: X, user_input: {max_characters: 9}}]"}
    session = "session_config: {session_expiration_time: 2, carry_over_slots_to_new_session: false}"
    found = domain(session, **files).settings
    assert (found.language, found.max_characters, found.session_timeout) == ("de", 9, 120)
    assert not found.carry_over_slots
    files["flowc.yml"] = "settings: {session_timeout: 1.5h, language: fr, rasa_version: 3.14.2}"
    found = domain(session, **files).settings
    assert (found.language, found.session_timeout, found.rasa_version) == ("fr", 5400, "3.14")


def test_inference():
    result = checked(
        """
        invariants: {sane: {always: slots.total >= 0}}
        flows:
          main:
            description: Main.
            if: slots.signed_in
            steps:
              - collect: first_name
              - collect: age
                next:
                  - {if: slots.age is null or slots.age < 18, then: END}
                  - {if: slots.plan = "gold" or slots.place.city, then: END}
                  - else: [{action: save}, {action: utter_done}]
        """
    )
    program = result.program
    assert [each.code for each in result.diagnostics] == ["no-domain"]
    assert {name: slot.type for name, slot in program.slots.items() if not slot.span.built_in} == {
        "first_name": "any",
        "age": "float",
        "signed_in": "bool",
        "plan": "text",
        "place": "any",
        "total": "float",
    }
    assert program.responses["utter_ask_first_name"].variations[0].text == "First name?"
    assert (program.action_kind("save"), program.action_kind("utter_done")) == ("custom", "response")


def test_values_and_bounds_restrict_only_the_types_that_have_them():
    result = checked("""
        flows: {f: {description: d, steps: [{collect: note, next: [{if: slots.note = "c", then: END}, else: END]}]}}
        slots: {note: {type: text, values: [a, b], max_value: 3}}
        responses: {utter_ask_note: [text: Note.]}
    """)
    assert [each.code for each in result.diagnostics] == ["no-effect", "no-effect"]
    assert (result.program.slots["note"].values, result.program.slots["note"].max_value) == ((), None)
