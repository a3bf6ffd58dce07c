flows:
  sign_in:
    description: Sign in with a member number and a PIN.
    if: not slots.signed_in
    persisted_slots: [member_id]
    steps:
      - id: gate
        noop: true
        next:
          - if: user.wrong_pins is not null and user.wrong_pins >= 3
            then: [{action: utter_locked, next: END}]
          - else: who
      - id: who
        collect: member_id
        rejections: [{if: 'not slots.member_id matches "^M-\d{4}$"', utter: utter_bad_member_id}]
      - {collect: pin, ask_before_filling: true}
      - action: action_check_pin
        next:
          - if: slots.signed_in
            then: [{set_slots: [{user.wrong_pins: 0}]}, {action: utter_welcome, next: END}]
          - else:
              - set_slots: [{user.wrong_pins: "{{ (user.wrong_pins or 0) + 1 }}"}]
              - {action: utter_wrong_pin, next: gate}

  sign_out:
    description: Sign out.
    if: slots.signed_in
    persisted_slots: [signed_in]
    steps:
      - set_slots: [{signed_in: false}]
      - action: utter_signed_out

  check_balance:
    description: Show the wallet's balance.
    requires: {if: slots.signed_in, else: sign_in}
    steps: [{action: action_get_balance}, {action: utter_balance}]

  top_up:
    description: Add money to the wallet.
    requires: {if: slots.signed_in, else: sign_in} # top_up
    steps:
      - collect: amount
        rejections: [{if: slots.amount < 5 or slots.amount > 500, utter: utter_bad_amount}]
      - collect: confirm_top_up
        next:
          - {if: slots.confirm_top_up, then: charge}
          - else: [{action: utter_nothing_done, next: END}] # top_up
      - id: charge
        action: action_top_up
        next:
          - {if: slots.payment_status = "paid", then: [{action: utter_topped_up, next: END}]}
          - {if: slots.payment_status = "declined", then: [{action: utter_declined, next: END}]}

  send_gift:
    description: Give wallet credit to a friend.
    requires: {if: slots.signed_in, else: sign_in}
    steps:
      - collect: recipient_email
        rejections: [{if: not slots.recipient_email contains "@", utter: utter_bad_email}]
      - collect: amount
        rejections: [{if: slots.amount < 5, utter: utter_bad_amount}]
      - collect: confirm_gift
        next: [{if: slots.confirm_gift, then: funds}, {else: [{action: utter_nothing_done, next: END}]}]
      - id: funds
        action: action_get_balance
        next:
          - {if: slots.amount <= slots.balance, then: send}
          - else: [{action: utter_not_enough, next: END}]
      - {id: send, action: action_send_gift}
      - action: utter_gift_sent

  book_car:
    description: Book a car.
    requires: {if: slots.signed_in, else: sign_in}
    steps:
      - collect: car_class
      - collect: driver_age
        rejections: [{if: slots.driver_age < 21, utter: utter_too_young}]
        next:
          - if: slots.car_class = "van" and slots.driver_age < 25
            then: [{action: utter_too_young, next: END}]
          - if: slots.car_class = "van"
            then: [{action: utter_van_terms, next: when}]
          - else: when
      - id: when
        collect: pickup_date
        rejections: [{if: slots.pickup_date < today, utter: utter_date_past}]
      - collect: days
        rejections: [{if: slots.days < 1 or slots.days > 28, utter: utter_bad_days}]
      - action: action_quote
        next:
          - {if: slots.available, then: cover}
          - else: [{action: utter_unavailable}, {set_slots: [{pickup_date: null}], next: when}]
      - {id: cover, collect: insurance}
      - collect: confirm_booking
        next: [{if: slots.confirm_booking, then: book}, {else: [{action: utter_nothing_done, next: END}]}]
      - {id: book, action: action_book}
      - action: utter_booked

  pick_booking:
    description: Find a booking.
    if: false
    steps:
      - collect: booking_ref
        rejections: [{if: 'not slots.booking_ref matches "^R-\d{5}$"', utter: utter_bad_ref}]
      - action: action_find_booking

  booking_status:
    description: Say how a booking stands.
    steps:
      - call: pick_booking
        next:
          - {if: slots.booking_status = "active", then: [{action: utter_active, next: END}]}
          - {if: slots.booking_status = "returned", then: [{action: utter_returned, next: END}]}
          - {if: slots.booking_status = "missing", then: [{action: utter_no_booking, next: END}]}

  cancel_booking:
    description: Cancel a booking.
    requires: {if: slots.signed_in, else: sign_in}
    steps:
      - call: pick_booking
        next:
          - {if: slots.booking_status != "active", then: [{action: utter_no_booking, next: END}]}
          - {if: slots.cancel_fee > 0, then: [{action: utter_fee, next: sure}]}
          - else: sure
      - id: sure
        collect: confirm_cancel
        next: [{if: slots.confirm_cancel, then: again}, {else: [{action: utter_nothing_done, next: END}]}]
      - id: again
        action: action_find_booking
        next: [{if: slots.booking_status = "active", then: cancel}, {else: [{action: utter_no_booking, next: END}]}]
      - {id: cancel, action: action_cancel_booking}
      - action: utter_cancelled

  extend_booking:
    description: Keep a car for longer.
    requires: {if: slots.signed_in, else: sign_in}
    steps:
      - call: pick_booking
        next: [{if: slots.booking_status = "active", then: more}, {else: [{action: utter_no_booking, next: END}]}]
      - id: more
        collect: extra_days
        rejections: [{if: slots.extra_days < 1, utter: utter_bad_extension}, {if: slots.extra_days > 7, utter: utter_bad_extension}]
      - collect: confirm_extension
        next:
          - {if: slots.confirm_extension, then: [{action: action_extend}, {action: utter_extended, next: END}]}
          - else: [{set_slots: [{extra_days: null}], next: more}]

  add_extras:
    description: Add extras to a booking.
    requires: {if: slots.signed_in, else: sign_in}
    steps:
      - {id: which, collect: extra}
      - collect: extra_count
      - action: action_add_extra
      - collect: another_extra
        ask_before_filling: true
        next:
          - {if: slots.another_extra, then: [{set_slots: [{extra: null}, {extra_count: null}], next: which}]}
          - else: [{action: utter_saved, next: END}]

  settle_fines:
    description: Pay or dispute each fine.
    requires: {if: slots.signed_in, else: sign_in}
    steps:
      - action: action_load_fines
        next: [{if: not slots.fines, then: [{action: utter_no_fines, next: END}]}, {else: first}]
      - {id: first, set_slots: [{fine_index: 0}]}
      - {id: pick, set_slots: [{fine: "{{ slots.fines[slots.fine_index|int] }}"}]}
      - id: choose
        collect: fine_choice
        ask_before_filling: true # fines
        next:
          - {if: slots.fine_choice = "pay", then: [{action: action_pay_fine, next: advance}]}
          - else: [{action: action_dispute_fine, next: advance}]
      - id: advance
        set_slots: [{fine_index: "{{ slots.fine_index + 1 }}"}]
        next:
          - {if: "slots.fine_index < {{ slots.fines|length }}", then: pick}
          - else: [{action: utter_fines_done, next: END}]

  report_damage:
    description: Report an accident or damage.
    steps:
      - collect: anyone_hurt
        next: [{if: slots.anyone_hurt, then: [{action: utter_emergency, next: what}]}, {else: what}]
      - {id: what, collect: damage_description}
      - action: action_open_claim
      - action: utter_claim

  change_pin:
    description: Choose a new PIN.
    if: slots.signed_in # change_pin
    steps:
      - collect: new_pin
        rejections: [{if: 'not slots.new_pin matches "^\d{4}$"', utter: utter_bad_pin}]
      - action: action_change_pin
      - action: utter_saved

  update_phone:
    description: Change the phone number.
    if: slots.signed_in
    steps:
      - collect: phone
        rejections:
          - {if: "{{ slots.phone|length }} != 11", utter: utter_bad_phone}
          - {if: 'not slots.phone matches "^07\d+$"', utter: utter_bad_phone}
      - action: action_save_phone
      - action: utter_saved

  check_promo:
    description: Check a promotion code.
    steps:
      - collect: promo_code
      - action: action_check_promo
        next: [{if: slots.promo_valid, then: [{action: utter_promo_ok, next: END}]}, {else: [{action: utter_promo_bad, next: END}]}]

  give_feedback:
    description: Rate a rental.
    steps:
      - collect: rating
        next:
          - {if: slots.rating <= 2, then: [{collect: comment, next: save}]}
          - {if: slots.rating > 2, then: save}
      - {id: save, action: action_save_feedback}
      - action: utter_thanks

  find_branch:
    description: Say where a branch is.
    steps:
      - collect: city
        next:
          - {if: slots.city = "Leeds", then: [{action: utter_leeds, next: END}]}
          - {if: slots.city = "York", then: [{action: utter_york, next: END}]}

  talk_to_person:
    description: Reach the front desk.
    steps:
      - noop: true
        next:
          - if: "{{ utc_time.hour }} >= 8 and {{ utc_time.hour }} < 18"
            then: [{collect: handoff_reason}, {action: utter_connecting, next: END}]
          - if: "{{ utc_time.hour }} < 8 or {{ utc_time.hour }} >= 18"
            then: [{action: utter_closed, next: END}]

  close_account:
    description: Close the account.
    requires: {if: slots.signed_in, else: sign_in}
    steps:
      - collect: confirm_close
        next: [{if: slots.confirm_close, then: wallet}, {else: [{action: utter_nothing_done, next: END}]}]
      - id: wallet
        action: action_get_balance
        next: [{if: slots.balance <= 0, then: close}, {else: [{action: utter_empty_wallet_first, next: END}]}]
      - {id: close, action: action_close_account}
      - action: utter_goodbye
