# A flight booking that outlives timeouts, crashes and deployments. Nothing here saves or loads anything.
invariants:
  book_once: {at_most_once: action_book_trip}
  one_date_for_each_leg:
    before: action_book_trip
    require: "{{ slots.dates|length }} = {{ slots.airports|length - 1 }}"

flows:
  book_trip:
    name: book a trip
    description: Book flights for a trip with one or more legs.
    nlu_trigger:
      - intent: book_trip
    steps:
      - collect: airports
        description: the airports of the trip, in order
        rejections:
          - if: "{{ slots.airports|length }} < 2"
            utter: utter_too_few_airports
      - set_slots:
          - dates: null
      - id: next_leg
        collect: date
        description: the date of one flight
        ask_before_filling: true
      - set_slots:
          - dates: "{{ (slots.dates or []) + [slots.date] }}"
        next:
          - if: "{{ slots.dates|length }} < {{ slots.airports|length - 1 }}"
            then: next_leg
          - else: book
      - id: book
        action: action_book_trip
      - action: utter_booked

  reserve_hotels:
    name: reserve hotels
    description: Reserve a hotel room in one or more cities.
    nlu_trigger:
      - intent: reserve_hotels
    steps:
      - collect: cities
        description: the cities to stay in
      - for_each: slots.cities
        as: city
        steps:
          - collect: night
            rejections:
              - if: slots.night < today
                utter: utter_night_has_passed
          - action: action_find_rooms
          - collect: room
            choices_from: slots.rooms
          - collect: arrival
          - set_slots:
              - price: "{{ slots.room.price }}"
          - collect: room_wanted
            next:
              - if: slots.room_wanted
                then:
                  - action: action_reserve_room
                  - action: utter_room_reserved
              - else: NEXT
