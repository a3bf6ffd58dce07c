test_cases:
  - test_case: too many cups are refused
    steps:
      - user: I'd like to order a coffee
      - utter: utter_ask_size
      - user: large
      - user: "12"
      - utter: utter_one_to_ten
      - user: two
      - slot_was_set:
          - cups: 2
      - user: yes please
      - utter: utter_ordered
