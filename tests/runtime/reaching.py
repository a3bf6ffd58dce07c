"""A project with reminders and a handoff, and a receiver for what is pushed."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

FLOWS = """
    intents: [call_time, survey, statement, nothing, pay_up, affirm, renew]
    entities: [person, pin, amount]
    actions: [action_remind, action_forget, action_staff, {action_pay: {effect: true, idempotent: true}}]
    slots:
      person: {type: text, mappings: [{type: from_entity, entity: person}, {type: from_llm}]}
      pin: {type: text, mappings: [{type: from_entity, entity: pin}, {type: from_llm}]}
      amount: {type: float, mappings: [{type: from_entity, entity: amount}, {type: from_llm}]}
      sure: {type: bool, mappings: [{type: from_intent, intent: affirm, value: true}, {type: from_llm}]}
      stars: {type: text}
      renewing: {type: bool}
      signed_in: {type: bool, initial_value: false, mappings: [{type: controlled}]}
    flows:
      remind_me:
        description: Set a reminder to call somebody.
        steps: [{collect: person}, {action: action_remind}]
      forget_it:
        description: Forget the reminders.
        steps: [{action: action_forget}]
      call_time:
        description: Say that it is time to call.
        if: false
        nlu_trigger: [{intent: call_time}]
        steps: [{action: utter_call}]
      survey:
        description: Ask for a rating.
        nlu_trigger: [{intent: survey}, {intent: affirm}]
        steps: [{collect: stars}, {action: utter_thanks}]
      pay:
        description: Pay a bill.
        steps:
          - collect: amount
          - collect: sure
            next: [{if: slots.sure, then: [{action: action_pay}, {action: utter_paid, next: END}]}, {else: END}]
      renew:
        description: Renew the subscription.
        nlu_trigger: [{intent: renew}]
        steps:
          - collect: renewing
            confirms: true
            next: [{if: slots.renewing, then: [{action: utter_thanks, next: END}]}, {else: END}]
      pay_up:
        description: Pay the standing order.
        nlu_trigger: [{intent: pay_up}]
        steps: [{action: action_pay}, {action: utter_paid}]
      statement:
        description: Give the statement.
        nlu_trigger: [{intent: statement}]
        requires: {if: slots.signed_in, else: sign_in}
        steps: [{action: utter_statement}]
      sign_in:
        description: Sign in.
        persisted_slots: [signed_in]
        steps: [{collect: pin}, {set_slots: [{signed_in: true}]}]
      staff:
        description: Fetch a member of staff.
        steps: [{action: action_staff}]
    responses:
      utter_ask_person:
        - text: Whom should you call?
          buttons: [{title: Mum, payload: /SetSlots(person=Mum)}, {title: Dad, payload: /SetSlots(person=Dad)}]
      utter_ask_renewing: [{text: "Renew?"}]
      utter_ask_pin: [{text: "Your PIN?"}]
      utter_ask_amount: [{text: "How much?"}]
      utter_ask_sure: [{text: "Pay {amount}?"}]
      utter_ask_stars: [{text: "How was it?"}]
      utter_call: [{text: "Time to call {person}."}]
      utter_paid: [{text: Paid.}]
      utter_thanks: [{text: Thanks.}]
      utter_statement: [{text: You have 5.}]
"""
ACTIONS = """
    from datetime import timedelta

    def action_remind(context, person):
        context.remind("call_time", timedelta(seconds=DELAY), entities={"person": person}, name=person)
        context.say("I will remind you.")

    def action_forget(context):
        context.cancel_reminders(intent="call_time")

    def action_staff(context):
        context.say("Staff will take over.")
        context.pause()

    def action_pay(context):
        pass
"""


def project(delay=60, **more):
    return {"flows.yml": FLOWS, "actions.py": ACTIONS.replace("DELAY", str(delay)), **more}


@contextmanager
def receiving():
    """A callback's URL. It answers with its `statuses` first, and then takes all."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            item = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            status = server.statuses.pop(0) if server.statuses else 200
            with lock:
                server.recipients.append(item["recipient_id"])
                server.posts.append((status, self.headers["Idempotency-Key"], item.get("text"), self.headers["X-Key"]))
            self.send_response(status)
            self.end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.posts, server.recipients, server.statuses, lock = [], [], [], threading.Lock()
        server.texts = lambda: [text for status, _, text, _ in server.posts if status == 200]
        server.credentials = f"callback: {{url: 'http://127.0.0.1:{server.server_port}/in', headers: {{X-Key: k}}}}"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()
