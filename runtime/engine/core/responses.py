"""Picks a variation of a response and fills it in."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from flowc.compiler.model import Response, Template, Variation
from flowc.compiler.templates.payloads import fill_holes, hole
from flowc.compiler.templates.placeholders import fill_placeholders, placeholder_names
from flowc.runtime.engine.core.requests import Rephrase
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.state.events import ActionRan, BotSaid
from flowc.runtime.engine.state.faults import StepFailure
from flowc.runtime.engine.state.messages import Message

# Rasa's REST channel picks responses under the name `collector`, though its docs say `rest`.
_REST_CHANNELS = ("rest", "collector")


def say(turn: Turn, name: str, arguments: Mapping[str, Any] | None = None) -> None:
    """Sends a response that the program has."""
    if turn.repeated and name in [each.name for each in turn.repeated]:
        return
    if (events := turn.engine.fixed_replies.get(name)) is None:
        response = turn.program.responses[name]
        events = ActionRan(name), BotSaid(compose(turn, response, arguments))
        if _is_fixed(response) and Rephrase not in turn.engine.offers:
            turn.engine.fixed_replies[name] = events
    turn.events.extend(events)
    turn.messages.append(events[1].message)


def _is_fixed(response: Response) -> bool:
    """Whether it is the same plain text for everybody."""
    first = response.variations[0]
    varies = "{" in (first.text or "") or first.condition or first.channel or first.translations
    return not (varies or first.buttons or first.content) and len(response.variations) == 1


def refuse(turn: Turn, slot: str, name: str, arguments: Mapping[str, Any] | None) -> None:
    """The reply can print the refused value, but follows the clearing in the trace, as Rasa's tests expect."""
    message = compose(turn, turn.program.responses[name], arguments)
    turn.slots.put(slot, None)
    turn.tell(name, BotSaid(message))


def compose(turn: Turn, response: Response, arguments: Mapping[str, Any] | None = None) -> Message:
    best: Sequence[Variation] = response.variations
    if len(best) != 1 or best[0].condition or best[0].channel:
        best = _best_variations(turn, response)
    for each in best if turn.engine.check_invariants else ():
        _watch_for_empty_slots(turn, each, arguments)
    variation = best[0] if len(best) == 1 else turn.engine.random.choice(best)
    text = variation.translations.get(turn.language, variation.text) if variation.translations else variation.text
    if text is not None and "{" in text:
        text = _fill_text(text, turn, variation, arguments)
    if Rephrase in turn.engine.offers and text:
        turn.variations[response.name, text] = variation
    if not variation.buttons and not variation.content:
        return Message(text, response.name)
    buttons = tuple(_fill(_buttons(variation, turn.language), turn, variation, arguments))
    return Message(text, response.name, buttons, **_fill(variation.content, turn, variation, arguments))


def _buttons(variation: Variation, language: str) -> list[dict[str, str]]:
    return [{"title": b.title, "payload": b.payload, **b.translations.get(language, {})} for b in variation.buttons]


def _best_variations(turn: Turn, response: Response) -> Sequence[Variation]:
    """Those for this channel first, and then those with a condition."""
    channel = turn.input.channel
    for channels in (_REST_CHANNELS if channel in _REST_CHANNELS else (channel or "",), (None,)):
        offered = [each for each in response.variations if each.channel in channels]
        best = [each for each in offered if each.condition and turn.holds(each.condition)]
        if best := best or [each for each in offered if each.condition is None]:
            return best
    raise StepFailure("no-variation", f"no variation of `{response.name}` can be used", response.span)


def _fill(value: Any, turn: Turn, variation: Variation, arguments: Mapping[str, Any] | None, key: str = "") -> Any:
    if isinstance(value, list):
        return [_fill(item, turn, variation, arguments) for item in value]
    if isinstance(value, dict):
        return {key: _fill(item, turn, variation, arguments, key) for key, item in value.items()}
    if not isinstance(value, str) or "{" not in value:
        return value
    # A channel's own buttons, in `custom` and the like, hold payloads too.
    is_payload = key == "payload" or value.startswith("/SetSlots(")
    return (_fill_payload if is_payload else _fill_text)(value, turn, variation, arguments)


def _fill_payload(value: str, turn: Turn, variation: Variation, arguments: Mapping[str, Any] | None) -> str:
    if variation.jinja:
        skeleton = turn.render(Template(value, variation.span), arguments, holes=True)
    else:
        skeleton = fill_placeholders(value, lambda name: hole(_any_value(turn, variation, arguments or {}, name)))
    # A button on offer may pass a guard, which a user must not bring about by naming the intent.
    return fill_holes(skeleton, lambda name: all(flow.guard is None for flow, _ in turn.engine.triggers.get(name, ())))


def _fill_text(value: str, turn: Turn, variation: Variation, arguments: Mapping[str, Any] | None) -> str:
    if variation.jinja:
        return turn.render(Template(value, variation.span), arguments)
    is_plain = not arguments and "{user." not in value
    lookup = turn.slots.__getitem__ if is_plain else partial(_any_value, turn, variation, arguments or {})
    return fill_placeholders(value, lookup, turn.program.slots, turn.language)


def _any_value(turn: Turn, variation: Variation, arguments: Mapping[str, Any], name: str) -> Any:
    if name in arguments:
        return arguments[name]
    if not name.startswith("user.") or "user" in turn.slots:
        return turn.slots[name]
    if (value := turn.user.get(name.removeprefix("user."))) is None:
        raise StepFailure("template-error", f"the reply prints `{name}`, which is not set", variation.span)
    return value


def _watch_for_empty_slots(turn: Turn, variation: Variation, arguments: Mapping[str, Any] | None) -> None:
    """A Jinja variation watches for itself, as it runs."""
    text = variation.translations.get(turn.language, variation.text) or ""
    shown = () if variation.jinja else (text, variation.content.get("image", ""), *(b.title for b in variation.buttons))
    for name in (name for each in shown for name in placeholder_names(str(each))):
        if name not in (arguments or ()) and turn.slots.get(name, "") is None:
            turn.report_empty(name, variation.span)
