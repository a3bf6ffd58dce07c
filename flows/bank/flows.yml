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
    requires: {if: slots.age >= 18}
    steps:
      - collect: account_type
      - action: action_open_account
      - action: utter_account_opened

  transfer_money:
    name: transfer money
    description: Send money to someone.
    nlu_trigger:
      - intent: transfer_money
    requires: &signed_in {if: slots.authenticated, else: sign_in}
    steps:
      - action: action_get_balance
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
        next:
          - if: slots.transfer_confirmed
            then: send
          - else:
              - action: utter_transfer_stopped
                next: END
      - id: send
        action: action_transfer
        next:
          - if: slots.transfer_sent
            then:
              - action: utter_transfer_done
                next: END
          - else:
              - action: utter_transfer_failed
                next: END

  check_balance:
    name: check balance
    description: Tell the customer their balance, or how much money they have.
    requires: *signed_in
    steps:
      - action: action_get_balance
      - action: utter_balance

  show_latest_bill:
    name: show latest bill
    description: Show the latest bill or statement.
    requires: *signed_in
    steps:
      - action: utter_latest_bill

  sign_in:
    name: sign in
    description: Log in and verify the email address.
    persisted_slots: [authenticated, customer]
    steps:
      - collect: email
        rejections:
          - if: not slots.email matches "^[\w.+'-]+@[\w.-]+$"
            utter: utter_invalid_email
      - action: action_send_code
      - id: ask_code
        collect: verification_code
        ask_before_filling: true
        rejections:
          - if: not slots.verification_code matches "^\d{6}$"
            utter: utter_invalid_code
      - action: action_check_code
        next:
          - if: slots.code_result = "right"
            then:
              - set_slots:
                  - authenticated: true
                  - customer: "{{ slots.email|lower }}"
              - action: utter_signed_in
                next: END
          - if: slots.code_result = "wrong"
            then:
              - action: utter_wrong_code
                next: ask_code
          - if: slots.code_result = "expired"
            then:
              - action: utter_code_expired
                next: END
          - else:
              - action: utter_locked
                next: END

  sign_out:
    name: sign out
    description: Log out.
    if: slots.authenticated
    steps:
      - set_slots:
          - authenticated: false
          - customer: null
      - action: utter_signed_out
