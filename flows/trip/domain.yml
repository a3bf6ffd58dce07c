intents: [book_trip]

slots:
  airports: {type: list}
  date: {type: text}
  dates: {type: list, mappings: [{type: controlled}]}
  reference: {type: text, mappings: [{type: controlled}]}

actions:
  - action_book_trip: {effect: true, idempotent: true}

responses:
  utter_ask_airports:
    - text: Which airports, in order? For example, JFK to MAD to ARN.
  utter_too_few_airports:
    - text: A trip needs at least two airports.
  utter_ask_date:
    - text: >-
        {% set leg = (slots.dates or [])|length -%}
        When do you fly from {{ slots.airports[leg] }} to {{ slots.airports[leg + 1] }}?
      metadata: &jinja {template: jinja}
  utter_booked:
    - text: >-
        Booked: {{ slots.airports|join(" to ") }}, flying on {{ slots.dates|join(", ") }}.
        Your reference is {{ slots.reference }}.
      metadata: *jinja
  # Takes the place of the built-in question, to show what the user has told us so far.
  utter_ask_resume_session_confirmation:
    - text: >-
        Welcome back. You were booking {{ (slots.airports or ["a trip"])|join(" to ") }}
        {%- if slots.dates %}, flying on {{ slots.dates|join(", ") }}{% endif %}. Shall we continue?
      metadata: *jinja
      buttons:
        - {title: Continue, payload: /SetSlots(resume_session_confirmation=true)}
        - {title: Start over, payload: /SetSlots(resume_session_confirmation=false)}

nlu:
  - intent: book_trip
    examples: |
      - book a trip
      - I want to book some flights
      - I need a flight
      - help me plan a journey
