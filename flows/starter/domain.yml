slots:
  size: {type: categorical, values: [small, large]}
  cups: {type: float}
  confirmed: {type: bool}

responses:
  utter_ask_size:
    - text: Which size would you like?
      buttons:
        - {title: Small, payload: /SetSlots(size=small)}
        - {title: Large, payload: /SetSlots(size=large)}
  utter_ask_cups:
    - text: How many cups?
  utter_one_to_ten:
    - text: I can make between one and ten.
  utter_ask_confirmed:
    - text: "{{ slots.cups|int }} {{ slots.size }}. Shall I order that?"
      metadata: {template: jinja}
  utter_ordered:
    - text: Your coffee is on its way.
  utter_not_ordered:
    - text: Okay, nothing is ordered.
  utter_opening_hours:
    - text: We are open from seven to six.
