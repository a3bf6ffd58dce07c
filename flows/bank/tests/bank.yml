fixtures:
  - signed_in:
      - authenticated: true
      - customer: ann@example.com

stub_custom_actions:
  action_open_account: {}
  action_send_code: {}
  action_check_code:
    events: [{event: slot, name: code_result, value: right}]
  "a wrong code opens nothing::action_check_code":
    events: [{event: slot, name: code_result, value: wrong}]
  action_get_balance:
    events: [{event: slot, name: balance, value: 1000}]
  action_transfer:
    events:
      - {event: slot, name: transfer_sent, value: true}
      - {event: slot, name: balance, value: 950}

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
    fixtures: [signed_in]
    steps:
      - user: I want to send money
      - user: Bo
      - user: "5000"
      - utter: utter_insufficient_funds
      - slot_was_set: [amount: null]
      - user: "50"
      - user: "yes"
      - bot: Sent. You have $950.00 left.

  - test_case: the balance is told after a sign-in
    steps:
      - user: what is my balance?
      - utter: utter_ask_email
      - user: ann@example.com
      - user: "123456"
      - bot: You have $1000.00.

  - test_case: a wrong code opens nothing
    steps:
      - user: show my latest bill
      - user: ann@example.com
      - user: "123456"
        assertions:
          - bot_replied: [utter_wrong_code, utter_ask_verification_code]

  - test_case: a customer who is signed in sees the bill
    fixtures: [signed_in]
    steps:
      - user: show my latest bill
      - utter: utter_latest_bill
