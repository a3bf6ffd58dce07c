"""Generates projects, and notes for each action what its flow's diagram says must lie behind it."""

from dataclasses import dataclass, field, replace

import yaml
from hypothesis import strategies as st

# A number above HIGH takes a branch's first edge. One above REFUSED fails any check.
HIGH, REFUSED = 100_000, 900_000
SHARED = "amount"

_asks = st.tuples(
    st.just("ask"),
    st.sampled_from(["none", "rejections", "validation", "validator"]),
    st.sampled_from(["plain", "plain", "always", "skippable", "persisted", "shared"]),
)
_acts = st.tuples(st.just("act"), st.sampled_from(["look-up", "effect", "undoable", "fallible"]), st.booleans())
_confirmed_acts = st.one_of(_acts, st.tuples(st.just("act"), st.just("undeclared"), st.booleans()))
_picks = st.tuples(st.just("pick"), st.sampled_from(["slots", "jinja", "intent"]))


def _blocks(depth):
    nodes = [_asks, _asks, _acts, _picks, st.tuples(st.just("confirm"), st.booleans(), _confirmed_acts)]
    if depth:
        inner = _blocks(depth - 1)
        nodes += [
            st.tuples(st.just("branch"), _asks, inner, inner),
            st.tuples(st.just("call"), st.booleans(), inner),
            st.tuples(st.just("loop"), inner),
            st.tuples(st.just("for_each"), inner),
        ]
    return st.lists(st.one_of(nodes), min_size=1, max_size=3)


_flows = st.tuples(
    st.sampled_from(["open", "open", "guard", "requires", "calls sign_in"]),
    _blocks(2),
    st.none() | st.tuples(st.booleans(), _blocks(1)),
    st.sampled_from(["ask", "ask", "silent"]),
)
outlines = st.tuples(st.lists(_flows, min_size=1, max_size=3), st.sampled_from(["3.13", "3.14", "3.16"]), st.booleans())


@dataclass(frozen=True)
class Behind:
    """What every walk along the diagram has passed on its way to a step."""

    flow: str
    run: str = ""  # That flow, or the one that it has linked to.
    signed_in: bool = False
    answers: tuple = ()  # Each slot, and whether its question has a check.
    sides: tuple = ()  # Each slot that was branched on, and whether it was high.
    forks: tuple = ()  # The same slots, each with those that are asked for only if it is high, and only if not.
    confirmations: tuple = ()


@dataclass(frozen=True)
class Site:
    kind: str
    keyed: bool
    behind: Behind


@dataclass
class Project:
    slots: dict = field(default_factory=dict)
    responses: dict = field(default_factory=dict)
    actions: list = field(default_factory=list)
    flows: dict = field(default_factory=dict)
    sites: dict = field(default_factory=dict)
    owners: dict = field(default_factory=dict)  # For each slot that a user may fill, the flows that ask for it.
    lasting: set = field(default_factory=set)  # Slots that outlive a flow, or that two flows share.
    confirmed: dict = field(default_factory=dict)  # For each confirmation, the answers behind it.
    loops: dict = field(default_factory=dict)  # For each "again?", the actions and confirmations of a round.
    rounds: dict = field(default_factory=dict)  # The same for each look-up that opens a round of a `for_each`.
    never_cleared: set = field(default_factory=set)  # Confirmations that a loop leaves to the engine.
    count: int = 0

    @classmethod
    def of(cls, outline):
        project = cls(**yaml.safe_load(_SIGN_IN))
        project.owners = {"account": {"sign_in"}, "pin": {"sign_in"}}
        project.lasting = {"account", SHARED}
        flows, project.version, asks_again = outline
        if asks_again:  # Also of a user who is signed in.
            del project.flows["sign_in"]["steps"][0]
        for number, flow in enumerate(flows):
            project._add_flow(f"f{number}", *flow)
        return project

    def as_yaml(self):
        parts = {name: getattr(self, name) for name in ("slots", "responses", "actions", "flows")}
        vocabulary = {
            "intents": ["pick"],
            "entities": ["vip", *(name for name in self.slots if name.startswith("pick"))],
        }
        return yaml.dump(parts | vocabulary | {"settings": {"rasa_version": self.version}}, Dumper=_Dumper)

    def _add_flow(self, name, entrance, block, link, resume):
        keys = {"guard": {"if": "slots.authenticated"}, "requires": _REQUIRES}.get(entrance, {}) | {"resume": resume}
        flow = self._flow(name, keys, block, Behind(name, name, signed_in=entrance in ("guard", "requires")))[0]
        if entrance == "calls sign_in":
            ends = [{"if": "not slots.authenticated", "then": "END"}, {"else": "signed_in"}]
            flow["steps"][:0] = [{"call": "sign_in", "next": ends}, {"id": "signed_in", "action": "utter_note"}]
        if entrance in ("requires", "calls sign_in"):
            self._asked_by_sign_in(name)
        if link:
            flow["steps"].append({"link": self._helper(link[0], link[1], Behind(name))[0]})

    def _asked_by_sign_in(self, flow):
        self.owners["account"].add(flow)
        self.owners["pin"].add(flow)

    def _flow(self, name, keys, block, behind):
        flow = self.flows[name] = {"description": name, "persisted_slots": [], **keys}
        flow["steps"], behind = self._block(flow, block, behind)
        return flow, behind

    def _helper(self, requires, block, behind):
        name = self._name(f"{behind.flow}_part")
        if requires:
            self._asked_by_sign_in(behind.flow)
        keys = {"if": False} | (_REQUIRES if requires else {})
        inside = self._flow(
            name, keys, block, replace(behind, run=behind.run or name, signed_in=behind.signed_in or requires)
        )[1]
        return name, replace(inside, signed_in=behind.signed_in)

    def _name(self, stem):
        self.count += 1
        return f"{stem}{self.count}"

    def _block(self, flow, block, behind):
        steps = []
        for kind, *details in block:
            more, behind = getattr(self, f"_{kind}")(flow, behind, *details)
            steps += more
        return steps, behind

    def _question(self, slot, declaration, behind, text=None):
        self.slots[slot] = declaration
        self.responses[f"utter_ask_{slot}"] = [{"text": text or f"{slot}?"}]
        self.owners.setdefault(slot, set()).add(behind.flow)
        return {"collect": slot}

    def _yes_or_no(self, slot, behind, text=None):
        step = self._question(slot, {"type": "bool"}, behind, text)
        buttons = [{"title": str(each), "payload": f"/SetSlots({slot}={each})"} for each in ("true", "false")]
        self.responses[f"utter_ask_{slot}"][0]["buttons"] = buttons
        return step

    def _ask(self, flow, behind, check, style):
        is_shared = style == "shared" and behind.flow not in self.owners.get(SHARED, ())
        slot = SHARED if is_shared else self._name("v")
        step = self._question(slot, {"type": "float"}, behind)
        rejections = [{"if": f"slots.{slot} > {REFUSED}", "utter": "utter_note"}]
        if check == "rejections" or (is_shared and check != "none"):
            step["rejections"] = rejections
        elif check == "validation":
            self.slots[slot]["validation"] = {"rejections": rejections}
        elif check == "validator":
            self.actions.append(f"validate_{slot}")
        steps = [step | {"ask_before_filling": style == "always"}]
        if style == "persisted":
            flow["persisted_slots"].append(slot)
            self.lasting.add(slot)
        elif style == "skippable":
            join = self._name("join")
            fork = [{"if": f"slots.{slot}", "then": join}, {"else": [step | {"next": join}]}]
            steps = [{"noop": True, "next": fork}, {"id": join, "action": "utter_note"}]
        return steps, replace(behind, answers=(*behind.answers, (slot, check != "none")))

    def _pick(self, flow, behind, style):
        note, pick = self._name("note"), self._name("pick")
        mappings = [{"type": "from_llm"}, {"type": "from_entity", "entity": pick}]
        steps = [self._question(note, {"type": "text"}, behind)]
        steps += [
            self._question(pick, {"type": "text"} | ({"mappings": mappings} if style == "intent" else {}), behind)
        ]
        payload = {
            "slots": f"/SetSlots({pick}={{{note}}})",
            "jinja": f"/SetSlots({pick}={{{{ slots.{note} }}}})",
            "intent": f'/pick{{{{"{pick}": "{{{note}}}"}}}}',
        }[style]
        variation = self.responses[f"utter_ask_{pick}"][0]
        variation["buttons"] = [{"title": "the same", "payload": payload}]
        variation["metadata"] = {"template": "jinja"} if style == "jinja" else {}
        if style == "intent":
            self.lasting.add(pick)  # As in Rasa, a mapping fills its slot at any time.
        return steps, replace(behind, answers=(*behind.answers, (note, False), (pick, False)))

    def _act(self, flow, behind, kind, keyed):
        name = self._name("action_")
        keys = {} if kind == "undeclared" else {"effect": kind != "look-up"}
        keys["idempotent"] = keyed
        if kind == "undoable":
            keys["undo"] = f"{name}_undo"
            self.actions.append({keys["undo"]: {"effect": True, "idempotent": keyed}})
        elif kind == "fallible":
            keys["succeeded_if"] = "slots.went_through"
        self.actions.append({name: keys})
        self.sites[name] = Site(kind, keyed, behind)
        return [{"action": name}], behind

    def _confirm(self, flow, behind, prints, act):
        slot, join = self._name("ok"), self._name("join")
        self.confirmed[slot] = answers = [name for name, _ in behind.answers]
        # One that prints nothing and decides only on a look-up is no confirmation, unless it says so.
        step = self._yes_or_no(slot, behind, " ".join(["Sure?", *(f"{{{each}}}" for each in answers if prints)]))
        step |= {"confirms": True} if act[1] == "look-up" else {}
        [action], _ = self._act(flow, replace(behind, confirmations=(*behind.confirmations, slot)), *act[1:])
        step["next"] = [{"if": f"slots.{slot}", "then": [action | {"next": join}]}, {"else": join}]
        return [step, {"id": join, "action": "utter_note"}], behind

    def _branch(self, flow, behind, ask, high, low):
        steps, behind = self._ask(flow, behind, *ask[1:])
        slot, join, arms, asked = behind.answers[-1][0], self._name("join"), [], []
        for is_high, block in ((True, high), (False, low)):
            before = set(self.slots)
            arm, _ = self._block(flow, block, replace(behind, sides=(*behind.sides, (slot, is_high))))
            arms.append([*arm, {"action": "utter_note", "next": join}])
            asked.append(frozenset(self.slots.keys() - before - self.lasting))
        fork = {"noop": True, "next": [{"if": f"slots.{slot} > {HIGH}", "then": arms[0]}, {"else": arms[1]}]}
        steps += [fork, {"id": join, "action": "utter_note"}]
        return steps, replace(behind, forks=(*behind.forks, (slot, *asked)))

    def _call(self, flow, behind, requires, block):
        name, behind = self._helper(requires, block, behind)
        return [{"call": name}], behind

    def _loop(self, flow, behind, block):
        start, join, again = self._name("round"), self._name("join"), self._name("again")
        before = {*self.slots, *self.sites}
        body, behind = self._block(flow, block, behind)
        self.loops[again] = inside = {*self.slots, *self.sites} - before
        self.never_cleared |= inside & self.confirmed.keys()
        cleared = [{name: None} for name in (again, *sorted(inside & self.slots.keys() - self.confirmed.keys()))]
        step = self._yes_or_no(again, behind) | {"confirms": True}
        step["next"] = [{"if": f"slots.{again}", "then": [{"set_slots": cleared, "next": start}]}, {"else": join}]
        return [{"id": start, "action": "utter_note"}, *body, step, {"id": join, "action": "utter_note"}], behind

    def _for_each(self, flow, behind, block):
        [opening], _ = self._act(flow, behind, "look-up", False)
        before = {*self.slots, *self.sites}
        body, _ = self._block(flow, block, behind)
        self.rounds[opening["action"]] = inside = {*self.slots, *self.sites} - before
        self.never_cleared |= inside & self.confirmed.keys()
        item = f"item_{opening['action']}"
        return [{"for_each": "[1, 2]", "as": item, "steps": [opening, *body]}, {"action": "utter_note"}], behind


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data):
        return True


_REQUIRES = {"requires": {"if": "slots.authenticated", "else": "sign_in"}}
_SIGN_IN = """
slots:
  account: {type: text}
  pin: {type: text}
  authenticated: {type: bool, initial_value: false, mappings: [{type: controlled}]}
  went_through: {type: bool, mappings: [{type: controlled}]}
  vip: {type: any, mappings: [{type: controlled}]}
responses:
  utter_note: [{text: Noted.}]
  utter_ask_account: [{text: "Account?"}]
  utter_ask_pin: [{text: "PIN?"}]
  utter_bad_pin: [{text: "{value} is no PIN."}]
actions: [{action_check_pin: {effect: false}}, {action_sign_out: {effect: false}}]
flows:
  sign_in:
    description: Sign in.
    persisted_slots: [account]
    steps:
      - {noop: true, next: [{if: slots.authenticated, then: END}, {else: ask}]}
      - {id: ask, collect: account}
      - {collect: pin, rejections: [{if: 'slots.pin matches "bad"', utter: utter_bad_pin}]}
      - action: action_check_pin
  sign_out:
    description: Sign out.
    steps: [{action: action_sign_out}]
"""
