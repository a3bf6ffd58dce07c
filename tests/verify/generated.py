"""Random projects with real Python actions, and a user who tries everything on them."""

from random import Random

import yaml

from flowc.grammar.commands import CancelFlow, Chitchat, SetSlot, StartFlow
from flowc.runtime.actions.functions import PlainFunction
from flowc.runtime.conversations.driver import drive
from flowc.runtime.engine import Engine, Input, Snapshot, take_turn
from flowc.runtime.engine.core.requests import ActionCall, OutcomeUnknown, RequestError
from flowc.verify.analysis.clock import START
from tests.support import compiled

CONTROLLED = {"mappings": [{"type": "controlled"}]}
SLOTS = {
    "a": {"type": "float"},
    "b": {"type": "float"},
    "sure": {"type": "bool"},
    "signed_in": {"type": "bool", "initial_value": False, **CONTROLLED},
    "n": {"type": "float", "initial_value": 0, **CONTROLLED},
    "status": {"type": "categorical", "values": ["good", "bad", "late"], **CONTROLLED},
}
ANSWERS = {"a": ["0", "1", "2", "3", "1.5", None], "b": ["0", "1", "2", "3", None], "sure": ["true", "true", "false"]}
# `world` and `figure` stand for a back end, and `unreadable` for code that the reader cannot follow.
BODIES = [
    "return {'signed_in': True}",
    "return {'signed_in': False}",
    "return {'signed_in': a == 1}",
    "if world(): return {'signed_in': True}",
    "return {'n': n + 1}",
    "if n >= 2: return {'status': 'bad'}\n    return {'n': n + 1, 'status': 'good'}",
    "return {'status': 'good' if world() else 'late'}",
    "if a is not None and a > 1: return {'status': 'bad', 'a': None}\n    return {'status': 'good'}",
    "return {'a': a + 1}",
    "return {'b': a}",
    "return {'n': min(int(n) + 1, 2), 'b': round(a / 2)}",
    "x = float(figure())\n    if x > 3: return {'status': 'bad'}\n    return {'status': 'good', 'b': x}",
    "return {'b': max(float(figure()), n)}",
    "return {'user.u': 1, 'n': 0}",
    "return {'user.u': 2} if b == 2 else None",
    "return None",
    "return None",
    "return unreadable()",
]
VALIDATORS = [
    "return {'a': None} if a > 2 else None",
    "return {'a': a - 1}",
    "return {'n': 1} if a == 1 else {'a': None}",
]
FLOWS = ("f", "g", "h")


class Generator:
    """Few variables and few tests, so that the flows meet, and that many invariants are true."""

    def __init__(self, seed):
        self.random = random = Random(seed)
        self.tests = [self._test() for _ in range(4)]
        self.actions = {f"action_{number}": random.choice(BODIES) for number in range(3)}
        self.subjects, self.tested = [], []

    def files(self):
        random = self.random
        flows = {name: self._flow(name) for name in FLOWS}
        options = [
            {},
            {},
            {"effect": True},
            {"effect": False},
            {"idempotent": True},
            {"effect": True, "undo": "action_0"},
        ]
        actions = [{name: random.choice(options)} for name in self.actions]
        code = [f"def {name}(a, b, n):\n    {body}\n" for name, body in self.actions.items()]
        if random.random() < 0.15:
            actions.append("validate_a")
            code.append(f"def validate_a(a):\n    {random.choice(VALIDATORS)}\n")
        slots = dict(SLOTS)
        if random.random() < 0.15:
            slots["b"] = {"type": "float", "validation": {"rejections": [{"if": "slots.b > 2", "utter": "utter_no"}]}}
        responses = {
            name: [{"text": name}] for name in (*self.subjects, "utter_no", *(f"utter_ask_{n}" for n in ANSWERS))
        }
        if random.random() < 0.1:
            responses["utter_ask_a"][0]["buttons"] = [{"title": "Skip", "payload": "/SetSlots(a=0, status=late)"}]
        settings = random.choice([{}, {}, {}, {}, {"rasa_version": "3.14"}, {"carry_over_slots": True}])
        data = {"slots": slots, "actions": actions, "responses": responses, "flows": flows, "settings": settings}
        data["invariants"] = {f"rule_{number}": self._invariant() for number in range(5)}
        source = "\n".join(["from backend import figure, unreadable, world\n", *code])
        return {"flows.yml": yaml.safe_dump(data, sort_keys=False), "actions.py": source}

    def _test(self):
        random = self.random
        number, symbol = (
            random.choice(["slots.a", "slots.a", "slots.b", "slots.n", "user.u"]),
            random.choice(["<", ">=", "="]),
        )
        compared = f"{number} {symbol} {random.choice(['1', '2', '2', 'slots.b'])}"
        others = ["slots.signed_in", "slots.sure", 'slots.status = "good"', "slots.a is null"]
        return random.choice([compared, compared, *random.sample(others, 2)])

    def _condition(self):
        test = self.random.choice(self.tests)
        return self.random.choice([test, test, f"not ({test})"])

    def _invariant(self):
        random = self.random
        claim = random.choice([self._condition(), self._condition(), f"({self._condition()}) or ({self._condition()})"])
        claim = random.choice([claim, claim, claim, "slots.signed_in", "slots.n <= 2"])
        if self.tested and random.random() < 0.5:
            subject, test = random.choice(self.tested)
            return {"before": subject, "require": test}
        if random.random() < 0.4:
            return {"always": claim}
        return {"before": random.choice([*self.subjects * 2, *self.actions]), "require": claim}

    def _flow(self, name):
        random, count = self.random, self.random.randint(1, 4)
        later = FLOWS[FLOWS.index(name) + 1 :]
        steps = []
        for number in range(count):
            steps.append(self._step(later) | {"id": f"s{number}"})
            # An endless loop takes the engine a thousand steps, so most ways back lead to a question that is asked.
            back = [each["id"] for each in steps if each.get("ask_before_filling") or random.random() < 0.03]
            steps[-1]["next"] = self._next(number, count, back)
        self.subjects.append(f"utter_{name}_done")
        # What a flow has tested on its way is the likeliest to be true, or nearly true, at its end.
        passed = [f"not ({each['rejections'][0]['if']})" for each in steps if "rejections" in each]
        passed += (each["next"][0]["if"] for each in steps if isinstance(each["next"], list))
        self.tested += ((self.subjects[-1], each) for each in passed)
        steps.append({"id": f"s{count}", "action": self.subjects[-1]})
        steps += [{"link": random.choice(later)}] if later and random.random() < 0.2 else []
        flow = {"description": name, "steps": steps}
        gate, chance = random.choice(["slots.signed_in", "slots.signed_in", self._condition()]), random.random()
        if chance < 0.25:
            flow["if"] = gate if name == "f" or random.random() < 0.7 else False
        elif chance < 0.4:
            flow["requires"] = {"if": gate, "else": random.choice([each for each in FLOWS if each != name])}
        return flow | {"persisted_slots": [each for each in ("a", "signed_in", "n") if random.random() < 0.35]}

    def _step(self, later):
        random = self.random
        question = {"collect": random.choice(list(ANSWERS)), "ask_before_filling": random.random() < 0.3}
        own = [each for each in self.tests if f"slots.{question['collect']}" in each]
        if own and random.random() < 0.6:
            question["rejections"] = [{"if": f"not ({random.choice(own)})", "utter": "utter_no"}]
        values = [{"a": None}, {"a": 1}, {"b": "{{ slots.a }}"}, {"n": "{{ slots.n + 1 }}"}, {"n": 0}, {"user.u": 1}]
        setting = {"set_slots": [random.choice([*values, {"signed_in": True}, {"signed_in": False}])]}
        action = {"action": random.choice(list(self.actions))}
        return random.choice([question] * 4 + [setting, action, action, *({"call": each} for each in later[:1])])

    def _next(self, index, count, back):
        random, following = self.random, f"s{index + 1}"
        if random.random() < 0.5:
            return following
        other = random.choice(["END", "END", f"s{count}", *back, *back])
        return [{"if": self._condition(), "then": following}, *([{"else": other}] if random.random() < 0.9 else [])]


class Overlapping(Generator):
    """Flows that branch on what others change, or ask a question on one arm only, and then wait before they act."""

    def _test(self):
        others = ["slots.n < 1", "slots.n < 2", "user.u = 1", 'slots.status != "bad"', 'slots.status = "good"']
        return self.random.choice([*others, "slots.a >= slots.n", "slots.b < 2"])

    def _flow(self, name):
        flow, random = super()._flow(name), self.random
        if name != "f" and random.random() < 0.7:
            change = random.choice([{"n": 0}, {"n": 2}, {"user.u": 1}, {"user.u": 2}, {"status": "bad"}])
            step = random.choice([{"set_slots": [change]}, {"action": random.choice(list(self.actions))}])
            flow["steps"].insert(0, step)
            return flow | {"persisted_slots": ["n", "status"]}
        test, subject, later = self._condition(), f"utter_{name}_acts", FLOWS[FLOWS.index(name) + 1 :]
        refused = {"if": "slots.b > 1", "utter": "utter_no"}
        other = random.choice(["END", "END", [{"collect": "b", "rejections": [refused], "next": "on"}]])
        branch = random.choice([{"noop": True}, self._step(later)])
        steps = [
            *(self._step(later) for _ in range(random.randrange(2))),
            branch | {"next": [{"if": test, "then": "on"}, {"else": other}]},
            self._step(later) | {"id": "on"},
            {"collect": random.choice(["sure", "a"])},
            {"action": subject},
            *(self._step(later) for _ in range(random.randrange(3))),
        ]
        self.subjects.append(subject)
        self.tested += [(subject, test if other == "END" else f"({test}) or slots.b <= 1")] * 6
        return flow | {"steps": steps + (flow["steps"] if random.random() < 0.3 else [])}


class RealProject:
    """Runs the project's own Python. `world` and `unreadable` give what they are told to, or else something random."""

    def __init__(self, seed, generator=Generator):
        self.random = Random(seed)
        self.files = generator(seed).files()
        self.program = compiled(self.files)
        self.engine = Engine(self.program, check_invariants=True)
        self.world = self.figure = None
        names = {"world": self._world, "figure": self._figure, "unreadable": self._unreadable}
        exec(self.files["actions.py"].partition("\n")[2], names)
        self._functions = {name: PlainFunction(name, names[name], self.program) for name in self.program.actions}

    def run(self, call):
        prepared = self._functions[call.name].prepare(call, None)
        try:
            return prepared.finish(prepared.start())
        except TypeError as error:
            raise RequestError(str(error)) from None

    def turn(self, snapshot, now, text, commands, run):
        def answer(request):
            return run(request) if isinstance(request, ActionCall) else []

        return drive(take_turn(self.engine, snapshot, Input("user", now, text, commands)), answer)

    def conversation(self, turns):
        """Yields what has been sent so far, and the result of the last turn."""
        snapshot, now, sent = Snapshot(), START.timestamp(), []
        for _ in range(turns):
            wait = 9999 if self.random.random() < 0.05 else 0
            text, commands = self._message(snapshot)
            sent.append((wait, text, commands))
            result = self.turn(snapshot, now := now + wait, text, commands, self._run_or_fail)
            yield sent, result
            if any(each.code == "endless-loop" for each in result.faults):
                return
            snapshot = result.snapshot

    def _run_or_fail(self, call):
        if self.random.random() < 0.06:
            raise self.random.choice([RequestError, OutcomeUnknown])("it failed")
        return self.run(call)

    def _message(self, snapshot):
        random = self.random
        buttons = [button["payload"] for each in snapshot.said for button in each.buttons]
        if random.random() < 0.04 or (buttons and random.random() < 0.4):
            return random.choice(buttons or ["/restart", "/session_start"]), None
        asked = [
            each.name.removeprefix("utter_ask_") for each in snapshot.said if (each.name or "").startswith("utter_ask_")
        ]

        def value(name):
            return SetSlot(name, random.choice(ANSWERS.get(name, ANSWERS["sure"])), random.choice(["llm", "payload"]))

        def command():
            start = StartFlow(random.choice(FLOWS))
            answer = value(asked[-1]) if asked else start
            other = value(random.choice(list(ANSWERS)))
            return random.choice([*[answer] * 9, *[start] * 4, *[other] * 4, CancelFlow(), Chitchat()])

        if random.random() < 0.06:
            return None, [CancelFlow(), StartFlow(random.choice(FLOWS))]
        return None, [command() for _ in range(random.choice([1, 1, 1, 2, 3]))]

    def _world(self):
        return self.random.random() < 0.5 if self.world is None else self.world

    def _figure(self):
        return self.random.randrange(5) if self.figure is None else self.figure

    def _unreadable(self):
        name = self.random.choice(["a", "b", "n", "signed_in", "user.u"])
        return {name: self.random.choice([True, False] if name == "signed_in" else [0, 1, 2, 3])}
