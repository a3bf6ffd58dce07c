"""A project with a question of every kind, and a user who types."""

from functools import cache

from flowc.runtime import Assistant
from tests.support import compiled

SHOP = """
flows:
  transfer_money:
    description: Send money to a friend or a relative.
    steps:
      - {collect: recipient}
      - {collect: amount}
      - collect: confirmed
        ask_before_filling: true
        next: [{if: slots.confirmed, then: [{action: utter_sent, next: END}]}, {else: END}]
  check_balance:
    description: Show the balance of the account.
    steps: [{action: utter_balance}]
  add_contact:
    name: add a contact
    description: Add a contact to the list.
    steps: [{collect: handle}]
  add_card:
    name: add a card
    description: Add a card to the wallet.
    steps: [{collect: card_type}, {collect: password}]
  book_flight:
    description: Book a flight.
    steps: [{collect: origin}, {collect: destination}, {collect: travel_date}, {collect: seats}]
  cancel_subscription:
    description: Cancel a subscription.
    steps:
      - {collect: reason}
      - collect: sure
        next: [{if: not slots.sure, then: END}, {else: [{action: utter_sent, next: END}]}]
  book_service:
    description: Book a visit to the garage.
    steps: [{collect: first_name}, {collect: work}, {collect: email}, {collect: plate}]
  show_invoice:
    description: Show the last invoice.
    if: slots.signed_in
    steps: [{action: utter_balance}]
slots:
  recipient: {type: text}
  amount: {type: float}
  confirmed: {type: bool}
  handle: {type: text}
  card_type: {type: categorical, values: [credit card, debit card, prepaid]}
  password: {type: text}
  origin: {type: text}
  destination: {type: text}
  travel_date: {type: text}
  seats: {type: float}
  reason: {type: text}
  sure: {type: text}
  first_name: {type: text}
  work: {type: text}
  email: {type: text}
  plate: {type: text}
  signed_in: {type: bool, mappings: [{type: controlled}]}
responses:
  utter_ask_recipient: [{text: "Who is it for?"}]
  utter_ask_amount: [{text: "How much?"}]
  utter_ask_confirmed: [{text: "Shall I send it?"}]
  utter_ask_handle: [{text: "What is their handle?"}]
  utter_ask_card_type:
    - text: Which card?
      buttons:
        - {title: Credit, payload: /SetSlots(card_type=credit card)}
        - {title: Debit, payload: /SetSlots(card_type=debit card)}
        - {title: Pay as you go, payload: prepaid}
  utter_ask_password: [{text: "Your password?"}]
  utter_ask_origin: [{text: "Which city do you leave from?"}]
  utter_ask_destination: [{text: "Where to?"}]
  utter_ask_travel_date: [{text: "When?"}]
  utter_ask_seats: [{text: "How many seats?"}]
  utter_ask_reason: [{text: "Why?"}]
  utter_ask_sure: [{text: "Really?", buttons: [{title: "Yes", payload: "yes"}, {title: "No, keep it", payload: "no"}]}]
  utter_ask_first_name: [{text: "What is your first name?"}]
  utter_ask_work: [{text: "What shall we do?"}]
  utter_ask_email: [{text: "Your email?"}]
  utter_ask_plate: [{text: "Your plate?"}]
  utter_sent: [{text: Done.}]
  utter_balance: [{text: You have 10.}]
nlu:
  - {synonym: prepaid, examples: "- top up"}
  - {regex: plate, examples: "- [A-Z]{2}-\\\\d{3}"}
"""


@cache
def shop(**settings):
    return compiled(SHOP, **settings)


def converse(*texts, program=None, **options):
    """The reply to the last of these messages."""
    with Assistant(program or shop(), hooks={}, **options) as bot:
        return [bot.send("ann", text) for text in texts][-1]


def understood(*texts, **options):
    return converse(*texts, **options).played.commands
