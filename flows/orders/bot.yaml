# A dialog tree. `slots` last for one topic; `user` variables last until they are deleted.
intents:
  - name: greet
    examples: [hello, hi, good morning]
  - name: introduce
    examples: [who are you, "what's your name?", introduce yourself]
  - name: forget
    examples: [forget my name, forget me]
  - name: cancel_order
    examples:
      - cancel my order
      - I want to cancel my order
      - I'd like to cancel my order
      - I need to cancel an order
      - stop my order
      - please cancel order AB12345
  - name: opening_hours
    examples: [when are you open, what are your opening hours, what time do you open]
  - name: "yes"
    examples: ["yes", yes please, yeah, yep, sure, ok, correct, "that's right"]
  - name: "no"
    examples: ["no", nope, no thanks, never mind, stop]

entities:
  - name: order_number
    values:
      - name: standard
        regexps: ['(?i)\b[A-Z]{2}\d{5}\b']

dialog:
  - condition: intents.greet
    response: Hello, {{ user.name|default("stranger") }}! I can cancel an order for you.

  - condition: intents.introduce
    label: introduce
    response: I look after orders. And you are?
    followup:
      - condition: message.text
        response: |
          {% set user.name = message.text %}
          Nice to meet you, {{ user.name }}.

  - condition: intents.forget
    response: |
      {% delete user.name %}
      I have forgotten your name.

  - condition: intents.cancel_order
    label: cancel_order
    slot_filling:
      - name: order_number
        check_for: entities.order_number
        value: entities.order_number.literal|upper
        prompt: What is the order number?
        not_found: An order number is two letters and five digits, like AB12345.
    slot_handlers:
      - condition: intents.no
        response: <response />
    response: |
      {% if slots.order_number %}
        Do you want to cancel order {{ slots.order_number }}?
      {% else %}
        All right, nothing is cancelled. <end />
      {% endif %}
    followup:
      - condition: intents.yes
        response: Order {{ slots.order_number }} is cancelled{{ ", " ~ user.name if user.name }}.
      - condition: intents.no
        response: All right, order {{ slots.order_number }} stands.
      # A correction. The slot filling above takes the new number, and the question is asked again.
      - condition: entities.order_number
        response: <jump_to node="cancel_order" transition="response" />

  - condition: intents.opening_hours
    response: We are open from 9 to 5, Monday to Saturday.

  - condition: not digressing
    response: Sorry, I did not understand. Try "cancel my order".
