"""A project that names its slots, responses, actions, flows and steps in every way that it can."""

FILES = {
    "domain.yml": """\
# What the flows refer to.
slots:
  size: {type: categorical, values: [small, large]}
  size_note: {type: text}  # Not the size.
actions:
  - action_brew: {sets: [size_note]}
responses:
  utter_ask_size:
    - text: Which size?
      buttons: [{title: Large, payload: /SetSlots(size=large)}]
  utter_ready:
    - text: "☕😀 One {size}, {size_note}. What a size!"
  utter_big:
    - text: "{{ slots.size|upper }}"
      metadata: {template: jinja}
""",
    "data/flows.yml": """\
flows:
  order:
    description: Order a coffee of any size.
    steps:
      - collect: size
        next:
          - if: slots.size = "large"
            then: big
          - else: brew
      - id: big
        action: utter_big
        next: brew
      - id: brew
        action: action_brew
      - call: finish
  finish:
    description: Hand it over.
    if: false
    steps:
      - action: utter_ready
""",
    "actions.py": """\
def action_brew(size):
    return {"size_note": f"é {size} it is"}
""",
    "tests/order.yml": """\
test_cases:
  - test_case: large
    steps:
      - user: a large one
        commands: [start flow order, set slot size large]
        assertions:
          - flow_started: order
          - slot_was_set: [{name: size, value: large}]
          - action_executed: action_brew
          - bot_uttered: {utter_name: utter_ready}
""",
}
