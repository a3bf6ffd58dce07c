"""Which slots hold secrets."""

import re
import unicodedata
from collections.abc import Iterator

from flowc.compiler.model import Collect, Program, Slot, SlotFilling

_SECRET = (
    r"pass ?(?:word|code|phrase)|passwd|pwd|m?pin(?: ?code)?|t?otp|cv[vc]2?"
    r"|(?:one time|verification|verify|security|sms|auth|authentication|authenticator|login|sign in|access|recovery"
    r"|2fa|mfa|two factor|secret|otp) (?:code|token)"
    r"|(?:credit ?|debit ?)?card ?(?:number|num|no|details)|cc (?:number|num)"
    r"|passwort|kennwort|geheimzahl|(?:kredit)?kartennummer|contrasena|senha|mot de passe"
    r"|numero (?:de |do |da |de la )?(?:tarjeta|cartao|carte)"
)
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


def sensitive_slots(program: Program) -> frozenset[str]:
    """Those that say so or that a `privacy` rule names, and those that plainly hold a secret and do not opt out."""
    found = set()
    questions: dict[str, list[str]] = {}
    for step in (state.step for flow in program.own_flows() for state in flow.states.values()):
        if isinstance(step, Collect):
            questions.setdefault(step.slot, []).extend(_wordings(program, step.utter.name))
        elif isinstance(step, SlotFilling):
            for field in step.fields:
                asks = [field.prompt.source] if field.prompt else []
                if _is_plainly_secret(field.slot, asks) if field.sensitive is None else field.sensitive:
                    found.add(field.slot)
    return frozenset(
        found | {name for name, slot in program.slots.items() if _is_secret(slot, questions.get(name, []))}
    )


def _is_secret(slot: Slot, questions: list[str]) -> bool:
    if slot.sensitive is not None:
        return slot.sensitive
    return slot.type in ("text", "float", "any") and _is_plainly_secret(slot.name, questions)


def _is_plainly_secret(name: str, questions: list[str]) -> bool:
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
