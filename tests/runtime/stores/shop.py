"""A small project, and ways to watch its actions, for the tests that run on every store."""

from functools import cache

from flowc.runtime import Assistant
from flowc.runtime.engine.core.requests import ActionResult
from tests.support import compiled

SHOP = """
    flows:
      order:
        description: Order something.
        steps:
          - collect: item
          - call: pay
          - collect: address
          - action: utter_thanks
      pay:
        description: Pay.
        steps:
          - collect: card
          - action: action_charge
          - collect: receipt
      quick:
        description: Buy in one go.
        steps: [{action: action_charge}, {action: utter_thanks}]
      count:
        description: Count.
        run_pattern_completed: false
        steps:
          - set_slots: [{user.count: "{{ (user.count or 0) + 1 }}"}]
          - action: utter_count
      bye:
        description: Hang up.
        steps: [{action: utter_thanks}, {action: action_hangup}]
    slots:
      item: {type: text}
      card: {type: text}
      receipt: {type: bool}
      address: {type: text}
      note: {type: any}
    actions: [action_charge: {idempotent: true}]
    responses:
      utter_ask_item: [{text: "What?"}]
      utter_ask_card: [{text: "Card?"}]
      utter_ask_receipt: [{text: "Charged {card}. Receipt?"}]
      utter_ask_address: [{text: "Where?"}]
      utter_thanks: [{text: Thanks.}]
      utter_count: [{text: "{user.count}"}]
"""
TO_THE_CARD = ["start flow order", "set slot item tea"]


@cache
def shop():
    return compiled(SHOP)


class Crash(BaseException):
    """Loses a turn, as the death of its process would."""


class Charges:
    """Runs every action: notes its idempotency key, then calls `during`."""

    def __init__(self, during=lambda: None):
        self.keys = []
        self.during = during

    def run(self, call, conversation):
        self.keys.append(conversation.idempotency_key(call.id))
        self.during()
        return ActionResult()

    async def arun(self, call, conversation):
        self.keys.append(conversation.idempotency_key(call.id))
        if (pending := self.during()) is not None:
            await pending
        return ActionResult()

    def close(self):
        pass


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


def assistant(store, **options):
    return Assistant(shop(), store, **{"actions": Charges()} | options)
