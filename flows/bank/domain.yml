slots:
  first_name: {type: text}
  last_name: {type: text}
  age: {type: float}
  account_type: {type: categorical, values: [checking, savings]}
  recipient: {type: text}
  amount: {type: float}
  transfer_confirmed: {type: bool}
  email: {type: text}
  verification_code: {type: text}
  balance: {type: float, initial_value: 1000, mappings: [{type: controlled}]}
  authenticated: {type: bool, initial_value: false, mappings: [{type: controlled}]}
  email_verified: {type: bool, initial_value: false, mappings: [{type: controlled}]}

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
  utter_transfer_stopped:
    - text: Okay, nothing was sent.

  utter_ask_email:
    - text: What is your email address?
  utter_invalid_email:
    - text: That doesn't look like an email address.
  utter_ask_verification_code:
    - text: What is the code we sent to {email}? (In this example any six digits will do.)
  utter_invalid_code:
    - text: The code has six digits.
  utter_signed_in:
    - text: You are signed in.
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
  adults_only: {before: utter_account_opened, require: slots.age >= 18}
  never_overdrawn: {always: slots.balance >= 0}
