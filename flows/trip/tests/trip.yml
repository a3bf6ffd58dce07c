test_cases:
  - test_case: a round trip asks for the date of each leg
    steps:
      - user: I want to book a trip
        commands: [start flow book_trip]
      - utter: utter_ask_airports
      - user: JFK, MAD, ARN and JFK
        commands: ["set slot airports JFK, MAD, ARN and JFK"]
      - bot: When do you fly from JFK to MAD?
      - &first_date
        user: 1 May
        commands: [set slot date 1 May]
      - bot: When do you fly from MAD to ARN?
      - &second_date
        user: 5 May
        commands: [set slot date 5 May]
      - bot: When do you fly from ARN to JFK?
      - user: 9 May
        commands: [set slot date 9 May]
      - action: action_book_trip
      - utter: utter_booked

  - test_case: one airport is too few
    steps:
      - user: book a trip to JFK
        commands: [start flow book_trip, set slot airports JFK]
        assertions:
          - bot_replied: [utter_too_few_airports, utter_ask_airports]

  - test_case: an itinerary with no date yet outlives the session
    steps:
      - &itinerary
        user: book a trip from JFK to MAD to ARN
        commands: [start flow book_trip, set slot airports JFK to MAD to ARN]
      - &comes_back
        user: book a trip
        commands: [start flow book_trip]
        after: 3d
      - bot: Welcome back. You were booking JFK to MAD to ARN. Shall we continue?
      - &continues
        user: /SetSlots(resume_session_confirmation=true)
      - bot: When do you fly from JFK to MAD?

  - test_case: a returning user gives only the missing date
    steps:
      - *itinerary
      - *first_date
      - *comes_back
      - bot: Welcome back. You were booking JFK to MAD to ARN, flying on 1 May. Shall we continue?
      - *continues
      - bot: When do you fly from MAD to ARN?
      - *second_date
      - action: action_book_trip

  - test_case: starting over forgets the itinerary and the dates
    steps:
      - *itinerary
      - *first_date
      - *comes_back
      - user: /SetSlots(resume_session_confirmation=false)
      - utter: utter_ask_airports
      - user: LIS to NRT
        commands: [set slot airports LIS to NRT]
      - bot: When do you fly from LIS to NRT?

  - test_case: a booked trip is not resumed or booked again
    steps:
      - *itinerary
      - *first_date
      - *second_date
      - <<: *comes_back
        assertions:
          - bot_replied: [utter_ask_airports]

  - test_case: a new itinerary asks for its dates afresh
    steps:
      - *itinerary
      - *first_date
      - user: make that LIS to NRT
        commands: [set slot airports LIS to NRT]
      - bot: When do you fly from LIS to NRT?
