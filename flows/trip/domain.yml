intents: [book_trip, reserve_hotels]

slots:
  airports: {type: list}
  date: {type: text}
  dates: {type: list, mappings: [{type: controlled}]}
  reference: {type: text, mappings: [{type: controlled}]}
  cities: {type: list}
  night: {type: date}
  rooms: {type: list, mappings: [{type: controlled}]}
  room: {type: any}
  arrival: {type: time}
  price: {type: money, currency: EUR, mappings: [{type: controlled}]}
  room_wanted: {type: bool}

actions:
  - action_find_rooms: {effect: false}
  - action_reserve_room: {effect: true, idempotent: true}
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
  utter_ask_cities:
    - text: In which cities? For example, Madrid and Stockholm.
  utter_ask_night:
    - text: Which night are you in {city}?
  utter_night_has_passed:
    - text: That night has passed.
  utter_ask_room:
    - text: Which room would you like?
  utter_ask_arrival:
    - text: At what time will you arrive?
  utter_ask_room_wanted:
    - text: Shall I reserve it in {city} on {night} for {price}, arriving at {arrival}?
  utter_room_reserved:
    - text: Reserved. Your reference for {city} is {reference}.
  # Takes the place of the built-in question, to show what the user has told us so far.
  utter_ask_resume_session_confirmation:
    - text: >-
        Welcome back. You were booking {{ (slots.airports or ["hotels" if slots.cities else "a trip"])|join(" to ") }}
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
  - intent: reserve_hotels
    examples: |
      - reserve a hotel
      - I need somewhere to stay
      - book me a room
      - find hotels for my trip
