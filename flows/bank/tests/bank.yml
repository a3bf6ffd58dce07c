fixtures:
  - signed_in:
      - authenticated: true
      - email_verified: true

test_cases:
  - test_case: an adult opens an account
    steps:
      - user: hello
      - utter: utter_greet
      - user: Ann
      - user: Lee
      - user: "18"
      - user: savings
      - bot: Your savings account is open, Ann Lee.

  - test_case: a minor is turned away
    steps:
      - user: I want to open an account
      - user: Bo
      - user: Lee
      - user: seventeen
      - utter: utter_too_young

  - test_case: the amount is asked again when funds are short
    steps:
      - user: I want to send money
      - user: Bo
      - user: "5000"
      - utter: utter_insufficient_funds
      - slot_was_set: [amount: null]
      - user: "50"
      - user: "yes"
      - bot: Sent. You have $950.00 left.

  - test_case: the bill is behind the sign-in
    steps:
      - user: show my latest bill
        assertions:
          - bot_did_not_utter: {utter_name: utter_latest_bill}

  - test_case: a customer who is signed in sees the bill
    fixtures: [signed_in]
    steps:
      - user: show my latest bill
      - utter: utter_latest_bill
