"""Which slots hold secrets."""

import re
import unicodedata
from collections.abc import Iterator

from msgspec import Struct

from flowc.compiler.model import Collect, Flow, Listen, Program, SlotFilling, State, TreeReply

PASSWORDS = r"pass ?(?:word|code|phrase)|passwd|pwd|passwort|kennwort|contrase[nñ]a|senha|mot de passe"
NUMERIC_SECRETS = (
    r"m?pin(?: ?code)?|t?otp|cv[vc]2?|geheimzahl"
    r"|(?:one.time|verification|verify|security|sms|auth|authentication|authenticator|login|sign.in|access|recovery"
    r"|2fa|mfa|two.factor|secret|otp) (?:code|token)"
    r"|(?:credit ?|debit ?)?card ?(?:number|num|no|details)|cc (?:number|num)"
    r"|(?:kredit)?kartennummer|n[uú]mero (?:de |do |da |de la )?(?:tarjeta|cart[aã]o|carte)"
)
_SECRET = f"{PASSWORDS}|{NUMERIC_SECRETS}"
# The secret is the head of the name: `new_password` holds one, and `password_hint` and `has_pin` do not.
_NAME = re.compile(
    rf"(?:^| )(?:{_SECRET}|credit card|debit card)"
    r"(?: (?:code|number|value|input|entry|entered|given|text|new|old|current|again|repeat|confirm(?:ation)?|\d+))*$"
)
# Likewise the secret is what the question asks for, which leaves out "What is your email, to reset your password?".
_QUESTION = re.compile(
    r"(?:^|\b(?:enter|type|provide|give|tell|share|choose|repeat|confirm|what is|what s|have|need)"
    r"(?: (?:me|us|in))? )(?:(?:your|the|a) )?(?:(?:new|old|current|\w+ digits?|account|card|secret) )*"
    rf"(?:(?:{_SECRET})(?! (?:hint|reset|manager))"
    r"|code (?:that |which )?(?:(?:we|i) (?:have |ve |just )*(?:sent|texted)"
    r"|sent|from your (?:phone|authenticator)))\b"
)
# In India a PIN code is a postal code.
_POSTAL = re.compile(r"\b(?:postal|zip|area|delivery|shipping|address|city|location)\b.* pin ?code\b|\bmap pin\b")
_PART = re.compile(r"\blast (?:four|4)\b")
# A quick first test, which spares most texts the others.
SECRET_HINT = re.compile("pass|pwd|pin|otp|cv|code|token|card|cc|kennwort|geheim|karte|contrase|senha|tarjeta|cart")
_ASSIGNED = re.compile(r"\bset\s+slots\.(\w+)\s*=")


class Secrets(Struct, frozen=True):
    """The sensitive slots, and what asks for them: `states` by flow and id, `responses`, and `flows` that may call one.

    `payload_names` are the slots and the entities by which a payload can fill one.
    """

    slots: frozenset[str] = frozenset()
    states: frozenset[tuple[str, str]] = frozenset()
    responses: frozenset[str] = frozenset()
    flows: frozenset[str] = frozenset()
    payload_names: frozenset[str] = frozenset()


def secrets_of(program: Program, slots: frozenset[str]) -> Secrets:
    """`slots` are its `sensitive_slots`."""
    if not slots:
        return Secrets()
    states, responses = set(), set()
    for flow in program.own_flows():
        for state in flow.states.values():
            if isinstance(state.step, Collect) and state.step.slot in slots:
                states.add((flow.id, state.id))
                responses.add(state.step.utter.name)
            elif isinstance(state.step, Listen) and _leads_to_assignment(flow, state, slots):
                states.add((flow.id, state.id))
    asking = {flow for flow, _ in states}
    flows = {flow.id for flow in program.own_flows() if any(each.id in asking for each in program.family(flow.id))}
    mappings = (each for name in slots & program.slots.keys() for each in program.slots[name].mappings)
    names = slots | {each.entity for each in mappings if each.entity}
    return Secrets(slots, frozenset(states), frozenset(responses), frozenset(flows), names)


def _leads_to_assignment(flow: Flow, state: State, slots: frozenset[str]) -> bool:
    """A tree can ask in one node, and store the answer in a follow-up."""
    steps = (flow.states[edge.target].step for edge in state.edges if edge.target in flow.states)
    return any(isinstance(step, TreeReply) and slots & {*_ASSIGNED.findall(step.template.source)} for step in steps)


def sensitive_slots(program: Program) -> frozenset[str]:
    """Those that say so or that a `privacy` rule names, and those that plainly hold a secret and do not opt out."""
    declared = {name: slot.sensitive for name, slot in program.slots.items()}
    questions: dict[str, list[str]] = {
        name: [] for name, slot in program.slots.items() if slot.type in ("text", "float", "any")
    }
    for step in (state.step for flow in program.own_flows() for state in flow.states.values()):
        if isinstance(step, Collect) and step.slot in questions:
            questions[step.slot] += _wordings(program, step.utter.name)
        elif isinstance(step, TreeReply):
            questions |= {name: [] for name in _ASSIGNED.findall(step.template.source) if name not in questions}
        elif isinstance(step, SlotFilling):
            for field in step.fields:
                questions.setdefault(field.slot, []).extend([field.prompt.source] if field.prompt else ())
                if field.sensitive is not None:
                    declared[field.slot] = field.sensitive or bool(declared.get(field.slot))
    plain = (name for name, asks in questions.items() if declared.get(name) is None and _is_plainly_secret(name, asks))
    return frozenset((*plain, *(name for name, sensitive in declared.items() if sensitive)))


def _is_plainly_secret(name: str, questions: list[str]) -> bool:
    if not SECRET_HINT.search(" ".join((name, *questions)).lower()):
        return False
    named = _words(re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[a-z]{3})(?=\d$)", " ", name))
    sentences = [_words(each) for question in questions for each in re.split(r"[.!?:,\n]", question)]
    if any(_POSTAL.search(each) or _PART.search(each) for each in (named, *sentences)):
        return False
    return bool(_NAME.search(named)) or any(map(_QUESTION.search, sentences))


def _wordings(program: Program, response: str) -> Iterator[str]:
    if response in program.responses:
        yield from (each.text for each in program.responses[response].variations if each.text)


def _words(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return " ".join(re.findall(r"[a-z0-9]+", plain.lower()))
