test_cases:
  - test_case: each city is asked about afresh
    now: "2027-03-01T09:00"
    steps:
      - user: reserve a hotel
      - user: Madrid and Stockholm
      - bot: Which night are you in Madrid?
      - user: yesterday
      - utter: utter_night_has_passed
      - utter: utter_ask_night
      - user: 5 May
      - action: action_find_rooms
      - utter: utter_ask_room
      - user: the second one
      - user: 7:30 pm
      - utter: utter_ask_room_wanted
      - user: "no"
      - bot: Which night are you in Stockholm?
      - user: 6 May
      - user: single
      - user: noon
      - user: "yes"
      - action: action_reserve_room
      - utter: utter_room_reserved
