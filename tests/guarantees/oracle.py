"""The guarantees, as someone would check them who sees the messages, the back end's calls and the store.

It knows each flow's diagram from `projects.py`, and nothing of how the engine works.
"""

from collections import Counter

import msgspec

from flowc.runtime.engine.state.events import FlowCancelled, FlowStarted
from tests.guarantees.projects import HIGH, REFUSED

_IN_DOUBT = {"utter_outcome_unknown", "utter_outcome_will_be_checked", "utter_may_have_gone_through"}
_GOING_BACK = ("repeat_action_confirmation", "undo_effect_confirmation")


class Broken(AssertionError):
    def __init__(self, guarantee, how):
        super().__init__(f"{guarantee}: {how}")
        self.guarantee = guarantee


def require(holds, guarantee, how):
    if not holds:
        raise Broken(guarantee, how)


def _top(flow):
    return flow.partition("_part")[0]


class Oracle:
    def __init__(self, project, tally=None):
        self.project, self.tally = project, Counter() if tally is None else tally
        self.flows, self.running, self.runs = set(), set(), Counter()
        self.doubled = set()  # Flows that were started again after a link, so that two runs share their names.
        self.given = set()  # Each slot and value that the user gave in time, while its flow lasts.
        self.shown = {}  # For each open confirmation, the answers as they were when it was asked.
        self.agreed = {}  # The same, once the user has said yes.
        self.every_yes = []
        self.allowed = Counter()  # How often the user has asked for each action, less how often it was done.
        self.standing = set()  # What running flows have done.
        self.payloads = {}
        self.unknown = None
        self.account = None  # Who has signed in during this session.
        self.asked, self.slots = None, {}

    def judge(self, move, calls, reply, stored):
        """`reply` is None if the process died. `stored` is what the store holds."""
        said = [each.name for each in reply.messages] if reply else []
        unknown, self.unknown = self.unknown, None
        if move.ends_session:
            self.standing, self.flows = set(), set()
        self.stood, self.starting = set(self.standing), len(move.starts)
        if move.wait or move.ends_session:
            self.account = None
        self._hear(move, reply, unknown)
        for call in calls:
            self._check_call(call, unknown)
        self._check_unknown(unknown, calls, said, reply, move)
        if reply:
            self._check_reply(move, calls, reply, said, unknown)
        self._check_stored(stored, reply)

    def _hear(self, move, reply, unknown):
        project = self.project
        started = {each.flow for each in reply.events if isinstance(each, FlowStarted)} if reply else set()
        waiting = {frame["flow"] for frame in reply.stack} if reply else set(move.starts)
        dropped = {each.flow for each in reply.events if isinstance(each, FlowCancelled)} if reply else set()
        for flow in move.starts:
            if flow in started or flow in waiting - (self.flows - dropped) or not reply:
                for name in (name for name, site in project.sites.items() if site.behind.flow == flow):
                    self.allowed[name] = min(self.allowed[name], self.runs[flow]) + 1
        if move.text in ("/restart", "/session_end") and not unknown:
            self.account = None
        for slot, value in move.values.items():
            if project.owners.get(slot, set()) & {*self.running, *move.starts} or slot.startswith("pick"):
                self.given.add((slot, value))
            if value is False and not unknown:
                self.agreed.pop(slot, None)
            elif value is True and slot in self.shown:
                self._hear_yes(slot)

    def _hear_yes(self, slot):
        project = self.project
        if slot in project.confirmed:
            self.agreed[slot] = self.shown[slot]
            self.every_yes.append((slot, self.shown[slot]))
            return
        del self.shown[slot]
        self._allow(project.loops.get(slot, ()))
        if slot in _GOING_BACK:
            self._allow(name for name, site in project.sites.items() if site.kind == "undeclared")
        if slot == "undo_effect_confirmation":
            self._allow(f"{name}_undo" for name in self.standing)

    def _allow(self, names, starting=0):
        for name in names:
            self.allowed[name] = max(self.allowed[name], min(self.allowed[name] + 1, self.runs.total() + starting))

    def _check_call(self, call, unknown):
        if call.name in ("action_check_pin", "action_sign_out"):
            is_right = call.name == "action_check_pin" and "right" in str(call.slots["pin"])
            require(
                "bad" not in str(call.slots["pin"]) or call.name == "action_sign_out", "G1", "a refused PIN is used"
            )
            self.account = (call.slots["account"] or "nobody") if is_right else None
            return
        site = self.project.sites[call.name.removesuffix("_undo")]
        self.tally[site.kind if call.name in self.project.sites else "undo"] += 1
        if call.name in self.project.rounds and call.slots[f"item_{call.name}"] == 2:
            self._next_round(self.project.rounds[call.name], site)
        is_retry = site.kind != "look-up" and call.key in self.payloads
        if site.kind != "look-up":
            first = self.payloads.setdefault(call.key, (call.name, call.slots))
            require(first == (call.name, call.slots), "G3", f"one key stands for {first} and for {call.slots}")
            require(
                not is_retry or (site.keyed and unknown and unknown.key == call.key), "G3", f"{call.name} is retried"
            )
            self._note_outcome(call, is_retry)
        if not is_retry and call.name in self.project.sites:
            self._check_values(call, site)
            self._check_consent(call, site)
        if not is_retry:
            self._check_permission(call, site)

    def _next_round(self, inside, site):
        self.tally["second round"] += 1
        self._allow(inside, self.starting)
        for slot in inside if site.behind.flow not in self.doubled else ():
            self.agreed.pop(slot, None)
            self.shown.pop(slot, None)

    def _note_outcome(self, call, is_retry):
        name = call.name
        if not is_retry:
            require(self.allowed[name] > 0, "G3", f"{name} runs though the user has not asked for it again")
            self.allowed[name] -= 1
        if call.fate in ("timeout", "crash"):
            self.unknown = call
            self.tally[call.fate] += 1
        elif call.fate == "refused":
            self.allowed[name] += 1
        elif name.endswith("_undo"):
            self.allowed[name.removesuffix("_undo")] += 1
            self.standing.discard(name.removesuffix("_undo"))
        else:
            self.standing.add(name)

    def _check_values(self, call, site):
        slots, behind = call.slots, site.behind
        for slot, is_checked in behind.answers:
            value = slots[slot]
            require(value is not None, "G1", f"{call.name} runs without `{slot}`")
            require(not is_checked or value <= REFUSED, "G1", f"{call.name} gets the refused {slot} = {value}")
            if slot.startswith("pick"):
                is_whole = any(value == each for name, each in self.given if name.startswith(("pick", "note")))
                require(is_whole or slot in self.project.lasting, "G5", f"a button has made {slot} = {value!r}")
            else:
                require((slot, value) in self.given, "G1", f"{slot} = {value} was not given to this flow")
        for slot, is_high in behind.sides:
            require((slots[slot] > HIGH) == is_high, "G1", f"{call.name} runs on the wrong side of `{slot}`")
        for slot, if_high, if_low in behind.forks:
            others = (if_low if slots[slot] > HIGH else if_high) - self.project.never_cleared
            passed_by = [name for name in others if slots[name] is not None]
            require(
                not passed_by or behind.flow in self.doubled,
                "G1",
                f"{call.name} sees {passed_by}, whose questions were passed by",
            )

    def _check_consent(self, call, site):
        for slot in site.behind.confirmations:
            now = {name: call.slots[name] for name in self.project.confirmed[slot]}
            self.tally["confirmed"] += 1
            if site.behind.flow in self.doubled:  # There is no telling which of its runs this is.
                require((slot, now) in self.every_yes, "G2", f"{call.name} runs with no yes to {now}")
                continue
            require(slot in self.agreed, "G2", f"{call.name} runs with no yes to `{slot}`")
            require(now == self.agreed[slot], "G2", f"the yes was for {self.agreed[slot]}, and {call.name} gets {now}")
            del self.agreed[slot], self.shown[slot]

    def _check_permission(self, call, site):
        slots = call.slots
        require(slots["authenticated"] or not site.behind.signed_in, "G4", f"{call.name} runs without a sign-in")
        if slots["authenticated"]:
            require(self.account, "G4", f"{call.name} sees a sign-in that has ended")
            require(slots["account"] in (self.account, None), "G1", f"{self.account} acts as {slots['account']}")
            self.tally["signed in"] += 1

    def _check_unknown(self, unknown, calls, said, reply, move):
        if unknown and self.project.sites[unknown.name.removesuffix("_undo")].keyed and not move.ends_session:
            # A secret among its inputs goes with its session, and then it cannot be run again.
            is_settled = calls and calls[0].key == unknown.key
            require(is_settled or unknown.slots["pin"], "G3", f"{unknown.name} is not settled first")
        is_open = unknown and not any(each.key == unknown.key for each in calls)
        if reply and (is_open or self.unknown):
            require(_IN_DOUBT & {*said}, "G3", "the user is not told that it may have gone through")
        if self.unknown and unknown and self.unknown.key == unknown.key and reply:
            self.unknown = None  # It was tried again in vain, and the user has been told.

    def _check_reply(self, move, calls, reply, said, unknown):
        require("utter_internal_error_rasa" not in said or not move.text, "G3", "the user is told to try again")
        dropped = {each.flow for each in reply.events if isinstance(each, FlowCancelled)}
        sites = self.project.sites
        done = {
            name
            for name in self.stood
            if sites[name].behind.run in dropped and sites[name].behind.flow not in self.doubled
        }
        self.standing -= done - {each.name for each in calls if each.fate == "ok"}
        if done and "utter_flow_cancelled_rasa" in said:
            require("utter_already_done" in said, "G3", f"a flow is stopped with no word of {done}")
            self.tally["stopped after an effect"] += 1
        owners = [self.project.owners.get(slot) for slot in move.values if not slot.startswith("pick")]
        if owners and len(owners) == len(move.values) and not move.starts and not move.pressed and not unknown:
            is_stray = all(each is not None and not each & self.running for each in owners)
            is_acknowledged = "utter_acknowledge" in said and "repeat message" not in move.commands
            require(not (is_stray and is_acknowledged), "G1", "a dropped value is acknowledged")
        if move.pressed and (self.asked or "").startswith("pick") and not (move.wait or move.ends_session or unknown):
            note = self.slots[f"note{int(self.asked[4:]) - 1}"]
            picks = [each.value for each in reply.events if getattr(each, "name", None) == self.asked]
            require(note in picks, "G5", f"the button for {note!r} gives {picks}")
            self.tally["pressed"] += 1
        self.slots, self.asked = reply.slots, said[-1].removeprefix("utter_ask_") if said else None
        if self.asked not in self.project.slots and self.asked not in _GOING_BACK:
            return
        self.shown[self.asked] = {name: reply.slots.get(name) for name in self.project.confirmed.get(self.asked, ())}
        self.agreed.pop(self.asked, None)
        for name in self.project.loops.get(self.asked, ()):
            self.shown.pop(name, None)

    def _check_stored(self, stored, reply):
        require(not stored.slots.get("vip"), "G5", "a user has set a controlled slot")
        self.flows = flows = {frame.flow for run in stored.stack for frame in run.frames}
        self.running, self.runs = set(map(_top, flows)), Counter(_top(run.flow) for run in stored.stack)
        self.doubled = {flow for flow, count in self.runs.items() if count > 1 or flow in self.doubled}
        project, running = self.project, self.running
        self.given = {
            (slot, value)
            for slot, value in self.given
            if project.owners[slot] & running or slot in project.lasting - {"amount"} or slot.startswith("note")
        }
        for open_questions in (self.shown, self.agreed):
            for slot in [each for each in open_questions if each in project.owners]:
                if not project.owners[slot] & running:
                    del open_questions[slot]
        self.standing = {name for name in self.standing if project.sites[name].behind.run in flows}
        kept = msgspec.json.encode([stored.said, reply and reply.record])
        require(b"zq" not in kept, "G6", f"a PIN is kept in {kept}")
        may_hold = project.owners["pin"] & running
        if self.unknown:  # Its inputs are kept until it is settled, even if its flow has been dropped.
            stored = msgspec.structs.replace(stored, begun=None)
        require(may_hold or b"zq" not in msgspec.json.encode(stored), "G6", f"a PIN is in {stored}")
