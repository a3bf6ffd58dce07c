slots:
  member_id: {type: text, examples: [M-1001]}
  pin: {type: text}
  signed_in: {type: bool, initial_value: false, mappings: [{type: controlled}]}
  member_name: {type: text, mappings: [{type: controlled}]}
  balance: {type: float, mappings: [{type: controlled}]}
  amount: {type: money}
  payment_status: {type: categorical, values: [paid, declined], mappings: [{type: controlled}]}
  confirm_top_up: {type: bool}
  confirm_gift: {type: bool}
  recipient_email: {type: text}
  car_class: {type: categorical, values: [small, estate, van]}
  pickup_date: {type: date}
  days: {type: float}
  driver_age: {type: float}
  available: {type: bool, mappings: [{type: controlled}]}
  price: {type: float, mappings: [{type: controlled}]}
  insurance: {type: bool}
  confirm_booking: {type: bool}
  booking_ref: {type: text, examples: [R-20417]}
  booking_status: {type: categorical, values: [active, returned, missing], mappings: [{type: controlled}]}
  cancel_fee: {type: float, initial_value: 0, mappings: [{type: controlled}]}
  confirm_cancel: {type: bool}
  extra_days: {type: float}
  confirm_extension: {type: bool}
  fines: {type: list, mappings: [{type: controlled}]}
  fine_index: {type: float, mappings: [{type: controlled}]}
  fine: {type: text, mappings: [{type: controlled}]}
  fine_choice: {type: categorical, values: [pay, dispute]}
  damage_description: {type: text}
  anyone_hurt: {type: bool}
  claim_id: {type: text, mappings: [{type: controlled}]}
  new_pin: {type: text}
  phone: {type: text}
  promo_code: {type: text, examples: [SUMMER10]}
  promo_valid: {type: bool, mappings: [{type: controlled}]}
  rating: {type: float, min_value: 1, max_value: 5}
  comment: {type: text}
  city: {type: categorical, values: [Leeds, York]}
  confirm_close: {type: bool}
  extra: {type: categorical, values: [seat, chains, roof box]}
  extra_count: {type: float}
  another_extra: {type: bool}
  handoff_reason: {type: text}

actions:
  - action_check_pin
  - action_get_balance
  - action_top_up: {effect: true, succeeded_if: 'slots.payment_status = "paid"'}
  - action_send_gift: {effect: true}
  - action_quote
  - action_book: {effect: true}
  - action_find_booking
  - action_cancel_booking: {effect: true}
  - action_extend: {effect: true}
  - action_load_fines
  - action_pay_fine: {effect: true}
  - action_dispute_fine: {effect: true}
  - action_open_claim: {effect: true}
  - action_change_pin: {effect: true}
  - action_save_phone: {effect: true}
  - action_check_promo
  - action_save_feedback
  - action_close_account: {effect: true}
  - action_add_extra: {effect: true}

responses:
  utter_ask_member_id: [{text: "What is your member number?"}]
  utter_bad_member_id: [{text: "A member number looks like M-1001."}]
  utter_ask_pin: [{text: "And your PIN?"}]
  utter_wrong_pin: [{text: "That PIN is wrong."}]
  utter_locked: [{text: "Too many wrong PINs. Please call us."}]
  utter_welcome: [{text: "Welcome, {member_name}."}]
  utter_signed_out: [{text: "You are signed out."}]
  utter_balance: [{text: "You have {balance} in your wallet."}]
  utter_ask_amount: [{text: "How much?"}]
  utter_bad_amount: [{text: "It must be between 5 and 500."}]
  utter_ask_confirm_top_up: [{text: "Add {amount} from your card?"}]
  utter_topped_up: [{text: "Added {amount}."}]
  utter_declined: [{text: "Your card was declined."}]
  utter_nothing_done: [{text: "I have left it as it was."}]
  utter_ask_recipient_email: [{text: "What is their email address?"}]
  utter_bad_email: [{text: "That is no email address."}]
  utter_ask_confirm_gift: [{text: "Send {amount} to {recipient_email}?"}]
  utter_not_enough: [{text: "Your wallet holds only {balance}."}]
  utter_gift_sent: [{text: "Sent."}]
  utter_ask_car_class: [{text: "A small car, an estate or a van?"}]
  utter_ask_pickup_date: [{text: "From which day?"}]
  utter_date_past: [{text: "That day has passed."}]
  utter_ask_days: [{text: "For how many days?"}]
  utter_bad_days: [{text: "We rent for 1 to 28 days."}]
  utter_ask_driver_age: [{text: "How old is the driver?"}]
  utter_too_young: [{text: "The driver is too young for that."}]
  utter_unavailable: [{text: "None is free that day."}]
  utter_ask_insurance: [{text: "Would you like full insurance?"}]
  utter_ask_confirm_booking: [{text: "Book it for {price}?"}]
  utter_booked: [{text: "Booked, as {booking_ref}."}]
  utter_ask_booking_ref: [{text: "Which booking?"}]
  utter_bad_ref: [{text: "A booking looks like R-20417."}]
  utter_no_booking: [{text: "I cannot find it."}]
  utter_returned: [{text: "That car has been returned."}]
  utter_active: [{text: "{booking_ref} is active."}]
  utter_fee: [{text: "Cancelling costs {cancel_fee}."}]
  utter_ask_confirm_cancel: [{text: "Cancel {booking_ref}?"}]
  utter_cancelled: [{text: "Cancelled."}]
  utter_ask_extra_days: [{text: "How many more days?"}]
  utter_bad_extension: [{text: "You can add 1 to 7 days."}]
  utter_ask_confirm_extension: [{text: "Add {extra_days} days?"}]
  utter_extended: [{text: "Extended."}]
  utter_no_fines: [{text: "You have no fines."}]
  utter_ask_fine_choice: [{text: "Pay or dispute {fine}?"}]
  utter_fines_done: [{text: "That was all."}]
  utter_ask_damage_description: [{text: "What happened?"}]
  utter_ask_anyone_hurt: [{text: "Is anyone hurt?"}]
  utter_emergency: [{text: "Call 999 now."}]
  utter_claim: [{text: "Your claim is {claim_id}."}]
  utter_ask_new_pin: [{text: "Choose a new PIN."}]
  utter_bad_pin: [{text: "A PIN has four digits."}]
  utter_saved: [{text: "Saved."}]
  utter_ask_phone: [{text: "What is your number?"}]
  utter_bad_phone: [{text: "It must have 11 digits, and begin with 07."}]
  utter_ask_promo_code: [{text: "What is the code?"}]
  utter_promo_ok: [{text: "That code is good."}]
  utter_promo_bad: [{text: "That code has run out."}]
  utter_ask_rating: [{text: "From 1 to 5, how did we do?"}]
  utter_ask_comment: [{text: "What went wrong?"}]
  utter_thanks: [{text: "Thank you."}]
  utter_ask_city: [{text: "Leeds or York?"}]
  utter_leeds: [{text: "Leeds is at the station."}]
  utter_york: [{text: "York is on the ring road."}]
  utter_ask_handoff_reason: [{text: "What is it about?"}]
  utter_connecting: [{text: "Putting you through."}]
  utter_closed: [{text: "The desk is open from 8 to 18."}]
  utter_ask_confirm_close: [{text: "Close the account of {member_name}?"}]
  utter_empty_wallet_first: [{text: "Please spend your {balance} first."}]
  utter_goodbye: [{text: "It is closed."}]
  utter_ask_extra: [{text: "A seat, chains or a roof box?"}]
  utter_ask_extra_count: [{text: "How many?"}]
  utter_ask_another_extra: [{text: "Another extra?"}]
  utter_van_terms: [{text: "Vans need a deposit."}]

invariants:
  pay_signed_in: {before: action_top_up, require: slots.signed_in}
  top_up_in_range: {before: action_top_up, require: slots.amount >= 5 and slots.amount <= 500}
  gift_is_covered: {before: action_send_gift, require: slots.amount <= slots.balance}
  gift_confirmed: {before: action_send_gift, require: slots.confirm_gift}
  of_age: {before: action_book, require: slots.driver_age >= 21}
  van_driver: {before: action_book, require: slots.car_class != "van" or slots.driver_age >= 25}
  booked_if_free: {before: action_book, require: slots.available and slots.confirm_booking}
  cancel_active: {before: action_cancel_booking, require: slots.booking_status = "active"}
  pin_signed_in: {before: action_change_pin, require: slots.signed_in}
  few_guesses: {always: user.wrong_pins is null or user.wrong_pins <= 3}
  named_member: {always: not slots.signed_in or slots.member_name is not null}
  close_empty: {before: action_close_account, require: slots.balance <= 0}
  one_booking: {at_most_once: action_book}
