"""The commands of a payload, such as `/SetSlots(a=1)` or `/greet`."""

from flowc.grammar.commands import Command, SetSlot, StartFlow
from flowc.grammar.parsers import GrammarError
from flowc.grammar.payloads import SlotsPayload, parse_payload
from flowc.runtime.engine.commands.mappings import mapped_values, triggered_flows
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.engine.stack.sessions import end_session
from flowc.runtime.engine.state.parsed_message import EntityMatch, IntentMatch

_PATTERN_INTENTS = {
    "restart": "pattern_restart",
    "session_start": "pattern_session_start",
    "silence_timeout": "pattern_user_silence",
}


def payload_commands(turn: Turn, text: str) -> list[Command] | None:
    """None if the text is no payload that the project knows. A button just offered is trusted."""
    try:
        payload = parse_payload(text)
    except GrammarError:
        return None
    offered = any(str(button.get("payload")).strip() == text for each in turn.snapshot.said for button in each.buttons)
    if isinstance(payload, SlotsPayload):
        turn.dictate((), ())
        return [SetSlot(name, value, "button" if offered else "payload") for name, value in payload.values]
    name = payload.name
    if name not in turn.program.intents and name not in turn.engine.triggers:
        return None
    entities = [EntityMatch(key, value, str(value)) for key, value in payload.entities if key in turn.program.entities]
    intent = IntentMatch(name, payload.confidence)
    turn.dictate([intent], entities)
    starts = triggered_flows(TurnView(turn), intent, ignore_guard=offered)
    if name == "session_end":
        end_session(turn)
    elif name in _PATTERN_INTENTS and not starts:
        starts = [StartFlow(_PATTERN_INTENTS[name], ignore_guard=True)]
    return [*starts, *mapped_values(TurnView(turn), starts, from_payload=True)]
