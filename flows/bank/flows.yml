flows:
  say_hello:
    name: say hello
    description: Greet a new customer who says hello or wants to open an account.
    nlu_trigger:
      - intent: open_account
    steps:
      - action: utter_greet
      - link: collect_personal_details

  collect_personal_details:
    name: collect personal details
    description: Take the customer's name and age.
    persisted_slots: [first_name, last_name, age]
    steps:
      - collect: first_name
      - collect: last_name
      - collect: age
        rejections:
          - if: slots.age < 0 or slots.age > 120
            utter: utter_unlikely_age
      - link: age_limit

  age_limit:
    name: age limit
    description: Let adults go on to open an account.
    if: false  # Reached only by a link.
    steps:
      - noop: true
        next:
          - if: slots.age >= 18
            then:
              - link: open_account
          - else:
              - action: utter_too_young
                next: END

  open_account:
    name: open an account
    description: Choose the kind of account and open it.
    if: false
    steps:
      - collect: account_type
      - action: utter_account_opened

  transfer_money:
    name: transfer money
    description: Send money to someone.
    nlu_trigger:
      - intent: transfer_money
    persisted_slots: [balance]
    steps:
      - collect: recipient
        description: the name of a person
      - id: ask_amount
        collect: amount
        description: an amount of money
        rejections:
          - if: slots.amount <= 0
            utter: utter_amount_not_positive
        next:
          - if: slots.amount > slots.balance
            then:
              - action: utter_insufficient_funds
              - set_slots:
                  - amount: null
                next: ask_amount
          - else: confirm
      - id: confirm
        collect: transfer_confirmed
        ask_before_filling: true
        next:
          - if: slots.transfer_confirmed
            then:
              - set_slots:
                  - balance: "{{ slots.balance - slots.amount }}"
              - action: utter_transfer_done
                next: END
          - else:
              - action: utter_transfer_stopped
                next: END

  sign_in:
    name: sign in
    description: Log in and verify the email address.
    persisted_slots: [authenticated, email_verified]
    steps:
      - collect: email
        rejections:
          - if: not slots.email matches "^[^@ ]+@[^@ ]+$"
            utter: utter_invalid_email
      - collect: verification_code
        rejections:
          - if: not slots.verification_code matches "^\d{6}$"
            utter: utter_invalid_code
      - set_slots:
          - authenticated: true
          - email_verified: true
      - action: utter_signed_in

  show_latest_bill:
    name: show latest bill
    description: Show the latest bill or statement.
    if: slots.authenticated AND slots.email_verified
    steps:
      - action: utter_latest_bill
