flows:
  order:
    description: Place an order.
    run_pattern_completed: false
    steps:
      - action: action_order
      - action: utter_done
  opening_hours:
    description: Tell the opening hours.
    run_pattern_completed: false
    steps:
      - action: utter_done

# An effect is the dearer kind of action, since its start is committed too.
actions:
  - action_order: {effect: true}

responses:
  utter_done: [{text: Done.}]
