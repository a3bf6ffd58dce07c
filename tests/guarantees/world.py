"""A hostile user, and a back end that fails, times out and takes the process down with it."""

import json
from dataclasses import dataclass, field

from flowc.runtime import Assistant
from flowc.runtime.engine import Snapshot
from flowc.runtime.stores.memory import MemoryStore
from tests.guarantees.projects import HIGH, REFUSED

_AWKWARD = ["", "", ", vip=true", ") (", '", "vip": "yes', " \\"]
_ASIDES = ["cancel flow", "cancel flow", "repeat message", "skip question", "offtopic reply", "cannot handle"]
_PATTERN_SLOTS = [
    "repeat_action_confirmation",
    "undo_effect_confirmation",
    "resume_session_confirmation",
    "continue_interrupted_flow_confirmation",
]


@dataclass
class Move:
    """`values` and `starts` are what the user is after, whether in `commands` that a model made up or in a payload."""

    text: str
    commands: list = field(default_factory=list)
    values: dict = field(default_factory=dict)
    starts: tuple = ()
    wait: float = 0.0
    ends_session: bool = False
    pressed: bool = False


@dataclass
class Call:
    """`fate` is `ok`, `refused` (`succeeded_if` is false), `timeout` or `crash`; `worked` is what the back end did."""

    name: str
    key: str
    slots: dict
    fate: str = "ok"
    worked: bool = True


class Died(Exception):
    pass


class _MortalStore(MemoryStore):
    """A dead process writes nothing."""

    dead = False

    def write(self, *arguments, **options):
        if self.dead:
            raise Died
        return super().write(*arguments, **options)


class World:
    def __init__(self, project, program):
        self.project, self.store, self.now = project, _MortalStore(), 0.0
        actions = dict.fromkeys(program.actions, self._run)
        self.bot = Assistant(program, self.store, actions=actions, understanding=self, clock=lambda: self.now, seed=0)

    def begin(self, random):
        self.bot.delete("eve")
        self.random, self.count, self.outcomes, self.reply, self.buttons = random, 0, {}, None, []
        self.is_shaky = random.random() < 0.5

    def understand(self, turn, conversation):
        return self.move.commands

    def play(self, move):
        """The calls that were made, and the reply, which is None if the process died."""
        self.move, self.calls, self.store.dead = move, [], False
        self.now += move.wait
        if move.ends_session:
            self.bot.end("eve")
        try:
            self.reply = self.bot.send("eve", move.text, message_id=f"m{self._number()}")
        except Died:
            self.store.dead = False
            return self.calls, None
        self.buttons += [button["payload"] for each in self.reply.messages for button in each.buttons]
        return self.calls, self.reply

    @property
    def stored(self):
        saved = self.store.load("eve")
        return saved.snapshot if saved else Snapshot()

    def _run(self, context):
        name, slots, random = context.action, context.slots, self.random
        if self.store.dead:
            return None
        if name.startswith("validate_"):
            slot = name.removeprefix("validate_")
            return {slot: None} if (slots[slot] or 0) > REFUSED else None
        call = Call(name, context.idempotency_key, dict(slots))
        self.calls.append(call)
        if name in ("action_check_pin", "action_sign_out"):
            return {"authenticated": name == "action_check_pin" and "right" in str(slots["pin"])}
        site = self.project.sites[name.removesuffix("_undo")]
        if site.kind == "look-up":
            return None
        fresh = site.kind != "fallible" or random.random() < 0.6
        if site.keyed and call.key in self.outcomes:
            went_through, call.worked = self.outcomes[call.key], False
        else:
            went_through = call.worked = fresh
        if self.is_shaky and random.random() < 0.25:
            call.fate = random.choice(["timeout", "crash"])
            call.worked &= random.random() < 0.7
            self.store.dead = call.fate == "crash"
        elif not went_through:
            call.fate = "refused"
        if call.worked or call.fate == "refused":
            self.outcomes.setdefault(call.key, call.worked)
        if call.fate in ("timeout", "crash"):
            raise TimeoutError
        return {"went_through": went_through}

    def next_move(self):
        """Mostly goes along, so as to get deep into a flow, and does something else at any point of it."""
        random, asked = self.random, self._asked()
        roll, wait = random.random(), 3600.0 * (random.random() < 0.05)
        if roll < 0.04 and self.buttons:
            move = self._press(random.choice(self.buttons[-6:]))
        elif roll < 0.07:
            move = Move(random.choice(["/restart", "/session_end", "/session_start", "/silence_timeout", "/pick", ""]))
        elif roll < 0.2 and asked and (offered := self.reply.messages[-1].buttons):
            move = self._press(offered[0]["payload"], pressed=True)
        elif roll < 0.62 and asked:
            move = self._say({asked: self._value(asked, willing=True)})
        else:
            flows = [name for name in self.project.flows if "part" not in name or random.random() < 0.1]
            starts = random.choices(flows, k=random.choice([0, 0, 0, 1, 1, 2] if asked else [0, 1, 1, 1, 2]))
            names = random.choices([*self.project.slots, *self._given(), *self._given(), *_PATTERN_SLOTS], k=4)
            names = [*names[: random.choice([0, 1, 1, 1, 2, 4])], *([asked] if asked and random.random() < 0.3 else [])]
            random.shuffle(names)
            asides = [random.choice(_ASIDES)] if random.random() < 0.2 else []
            move = self._say({name: self._value(name) for name in names}, starts, asides)
        move.wait, move.ends_session = wait, random.random() < 0.01
        return move

    def _asked(self):
        name = self.reply and self.reply.messages and self.reply.messages[-1].name
        slot = (name or "").removeprefix("utter_ask_")
        return slot if slot in self.bot.program.slots else None

    def _given(self):
        return [name for name in (self.reply.slots if self.reply else ()) if name in self.project.owners]

    def _press(self, payload, pressed=False):
        slot, _, value = payload.removeprefix("/SetSlots(").removesuffix(")").partition("=")
        return Move(payload, values={slot: value == "true"} if value in ("true", "false") else {}, pressed=pressed)

    def _say(self, values, starts=(), asides=()):
        spelt = {name: str(value).lower() if isinstance(value, bool) else value for name, value in values.items()}
        if values and not starts and not asides and self.random.random() < 0.3:
            pairs = (f"{name}={'null' if value is None else json.dumps(str(value))}" for name, value in spelt.items())
            return Move(f"/SetSlots({', '.join(pairs)})", values=values)
        commands = [f"set slot {name} {'null' if value is None else value}" for name, value in spelt.items()]
        commands += [*(f"start flow {each}" for each in starts), *asides]
        self.random.shuffle(commands)
        return Move("; ".join(commands) or "hm", commands, values, tuple(starts))

    def _number(self):
        self.count += 1
        return self.count

    def _value(self, slot, willing=False):
        """No two are alike, so that each can be traced to the message which gave it."""
        random, kind = self.random, self.bot.program.slots[slot].type
        if not willing and random.random() < 0.08:
            return None
        if slot == "pin":
            return f"zq{self._number()}{random.choice(['right'] * 4 + ['wrong', 'bad'])}"
        if kind == "float":
            return float(self._number() + random.choice([0, HIGH] * (4 if willing else 1) + [REFUSED]))
        if kind == "text" and slot in self.project.slots:
            return f"t{self._number()}{random.choice(_AWKWARD)}"
        return random.random() < 0.75
