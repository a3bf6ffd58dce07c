from tests.compiler.diagrams.reading import atlas_of, links, shown

ATLAS = atlas_of(
    {
        "bot.yaml": """
            intents:
              - {name: book, examples: [book a table]}
              - {name: agree, examples: ["yes"]}
              - {name: bye, examples: [goodbye]}
            dialog:
              - condition: intents.book
                label: book
                slot_filling:
                  - name: guests
                    check_for: entities.number
                    prompt: How many guests?
                    not_found: A number, please.
                response: |
                  {% set user.last = slots.guests %}
                  <text>Book for {{ slots.guests }} &amp; confirm?</text>
                followup:
                  - condition: intents.agree
                    response: Booked. <jump_to node="farewell" transition="response" />
                  - condition: true
                    response: <jump_to node="farewell" transition="listen" />
              - condition: intents.bye
                label: farewell
                response: Goodbye.
        """
    }
)


def test_a_topic_shows_its_slot_filling_followups_and_jumps():
    svg = ATLAS.svg("book")
    assert shown(svg, "ask") == ["fill slots, in any order guests from entities.number How many guests?"]
    assert "reply book Book for {guests} & confirm? set user.last = slots.guests" in shown(svg, "say")
    assert {
        "guests is not found A number, please.",
        "if intents.agree",
        "anything else",
        "jump to farewell (response)",
        "jump to farewell (listen)",
    } <= set(shown(svg, "edge"))
    assert "farewell.svg" in links(svg)


def test_the_entry_shows_the_roots_in_order_and_where_jumps_land():
    svg = ATLAS.svg("dialog")
    assert {"1. intents.book", "2. intents.bye"} <= set(shown(svg, "edge"))
    assert shown(svg, "jump") == ["after a jump to farewell"]


def test_only_what_jinja_reads_as_true_is_drawn_as_a_catch_all():
    for word, catches_all in (("true", True), ("True", True), ("TRUE", False)):
        dialog = f"dialog: [{{condition: message.image, response: A.}}, {{condition: {word}, response: B.}}]"
        assert ("anything else" in atlas_of({"bot.yaml": dialog}).dot("dialog")) is catches_all
