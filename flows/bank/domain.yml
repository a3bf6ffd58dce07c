slots:
  first_name: {type: text}
  last_name: {type: text}
  age: {type: float}
  account_type: {type: categorical, values: [checking, savings]}
  recipient: {type: text}
  amount: {type: float}
  transfer_confirmed: {type: bool}
  email: {type: text}
  verification_code: {type: text, sensitive: true}
  # No user can set these.
  authenticated: {type: bool, initial_value: false, mappings: &controlled [{type: controlled}]}
  customer: {type: text, mappings: *controlled}
  code_result: {type: categorical, values: [right, wrong, expired, locked], mappings: *controlled}
  balance: {type: float, initial_value: 0, mappings: *controlled}
  transfer_sent: {type: bool, mappings: *controlled}

actions:
  - action_get_balance: {effect: false, sets: [balance]}
  - action_send_code: {effect: false, sets: []}  # A second code does no harm.
  - action_check_code: {effect: false, sets: [code_result]}
  - action_open_account: {effect: true, idempotent: true, sets: []}
  - action_transfer: {effect: true, idempotent: true, succeeded_if: slots.transfer_sent, sets: [transfer_sent, balance]}

responses:
  utter_greet:
    - text: Hello, and welcome to the bank. Let's open an account for you.
  utter_ask_first_name:
    - text: What is your first name?
  utter_ask_last_name:
    - text: And your last name, {first_name}?
  utter_ask_age:
    - text: How old are you?
  utter_unlikely_age:
    - text: That doesn't look like an age.
  utter_too_young:
    - text: Sorry, {first_name}, you must be 18 or over to open an account.
  utter_ask_account_type:
    - text: Which kind of account would you like?
      buttons:
        - {title: Checking, payload: /SetSlots(account_type=checking)}
        - {title: Savings, payload: /SetSlots(account_type=savings)}
  utter_account_opened:
    - text: Your {account_type} account is open, {first_name} {last_name}.

  utter_ask_recipient:
    - text: Who would you like to send money to?
  utter_ask_amount:
    - text: How much would you like to send?
  utter_amount_not_positive:
    - text: The amount must be more than zero.
  utter_insufficient_funds:
    - text: You only have ${{ "%.2f"|format(slots.balance) }}.
      metadata: {template: jinja}
  utter_ask_transfer_confirmed:
    - text: Send ${{ "%.2f"|format(slots.amount) }} to {{ slots.recipient }}?
      metadata: {template: jinja}
      buttons:
        - {title: "Yes", payload: /SetSlots(transfer_confirmed=true)}
        - {title: "No", payload: /SetSlots(transfer_confirmed=false)}
  utter_transfer_done:
    - text: Sent. You have ${{ "%.2f"|format(slots.balance) }} left.
      metadata: {template: jinja}
  utter_transfer_failed:
    - text: The bank refused that, so nothing was sent. You have ${{ "%.2f"|format(slots.balance) }}.
      metadata: {template: jinja}
  utter_balance:
    - text: You have ${{ "%.2f"|format(slots.balance) }}.
      metadata: {template: jinja}
  utter_transfer_stopped:
    - text: Okay, nothing was sent.

  utter_ask_email:
    - text: Let's sign you in. What is your email address?
  utter_invalid_email:
    - text: That doesn't look like an email address.
  utter_ask_verification_code:
    - text: What is the code we sent to {email}?
  utter_invalid_code:
    - text: The code has six digits.
  utter_wrong_code:
    - text: That is not the code we sent.
  utter_code_expired:
    - text: That code has expired. Sign in again to get a new one.
  utter_locked:
    - text: There have been too many wrong codes. Please try again in 15 minutes.
  utter_signed_in:
    - text: You are signed in.
  utter_signed_out:
    - text: You are signed out.
  utter_latest_bill:
    - text: Your latest bill is $42.50, due on the first of next month.

intents: [open_account, transfer_money]

nlu:
  - intent: open_account
    examples: |
      - hello
      - hi there
      - good morning
      - I want to open an account
      - I'd like to become a customer
  - intent: transfer_money
    examples: |
      - I want to transfer money
      - send some cash to a friend
      - pay someone
      - make a payment

invariants:
  adults_only: {before: action_open_account, require: slots.age >= 18}
  only_with_consent: {before: action_transfer, require: slots.authenticated and slots.transfer_confirmed}
