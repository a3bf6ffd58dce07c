"""Reads a slot and its mappings."""

from typing import cast, get_args

from msgspec.structs import replace

from flowc.compiler.diagnostics import Report, did_you_mean
from flowc.compiler.frontends.common.rules import Rules
from flowc.compiler.frontends.rasa.format import MAPPING, MAPPING_CONDITION, SLOT, VALIDATION
from flowc.compiler.model import Slot, SlotMapping
from flowc.compiler.model.domain import MappingType, SlotType
from flowc.compiler.model.locales import currency_of, locale_of
from flowc.compiler.yaml.fields import Fields, read_optional
from flowc.compiler.yaml.nodes import Node, Scalar

_TYPES = get_args(SlotType)
_OTHER_NAMES = {
    "text": "str string",
    "bool": "boolean",
    "float": "decimal double int integer number",
    "money": "amount currency price",
    "date": "datetime day",
    "categorical": "choice enum",
    "list": "array",
}
_KEYS_OF_SOME_TYPES = {
    "values": ("categorical",),
    "min_value": ("float", "money"),
    "max_value": ("float", "money"),
    "currency": ("money",),
}


def read_slot(key: Scalar, node: Node, report: Report, language: str) -> Slot:
    fields = read_optional(node, SLOT, report)
    if fields is None or "type" not in fields:
        message = f"the slot `{key.text}` has no `type`, so it takes any value"
        report.warning("untidy", message, key.span, SLOT.keys["type"].doc)
    if fields is None:
        return Slot(key.text, "any", key.span)
    kind = _type(fields)
    if len(fields.nodes) == 1 and "type" in fields and kind != "money":
        return Slot(key.text, kind, key.span)
    _drop_keys_of_other_types(fields, kind)
    slot = Slot(
        name=key.text,
        type=kind,
        span=key.span,
        initial_value=fields.value("initial_value"),
        values=tuple(fields.value("values") or ()),
        examples=fields.texts("examples"),
        min_value=fields.number("min_value"),
        max_value=fields.number("max_value"),
        currency=_currency(fields, language) if kind == "money" else None,
        mappings=tuple(map(_mapping, fields.children("mappings", MAPPING))),
        shared_for_coexistence=fields.flag("shared_for_coexistence"),
        sensitive=fields.flag("sensitive") if "sensitive" in fields else None,
    )
    if validation := fields.child("validation", VALIDATION):
        rejections = Rules(report, {slot.name: slot}).rejections(validation)
        return replace(slot, rejections=rejections, refill_utter=validation.reference("refill_utter"))
    return slot


def _type(fields: Fields) -> SlotType:
    written = fields.scalar("type")
    if written is None:
        return "any"
    if written.text in _TYPES:
        return cast(SlotType, written.text)
    message = f"`{written.text}` is not a slot type, so the slot takes any value"
    meant = next((kind for kind, names in _OTHER_NAMES.items() if written.text.lower() in names.split()), None)
    hint = f"write `{meant}`" if meant else did_you_mean(written.text, _TYPES) or SLOT.keys["type"].doc
    fields.report.warning("unknown-slot-type", message, written.span, hint)
    return "any"


def _currency(fields: Fields, language: str) -> str:
    from babel.numbers import is_currency  # Slow to import.

    written = fields.scalar("currency")
    if written and is_currency(written.text.upper()):
        return written.text.upper()
    if written:
        hint = "write its ISO 4217 code, such as `EUR` or `USD`"
        fields.report.error("schema", f"`{written.text}` is not a currency", written.span, hint)
    return currency_of(locale_of(language)) or "USD"


def _drop_keys_of_other_types(fields: Fields, kind: SlotType) -> None:
    """No answer is held to them, so no check may count on them."""
    for key, owners in _KEYS_OF_SOME_TYPES.items():
        if kind not in owners and fields.nodes.pop(key, None) is not None:
            message = f"`{key}` has no effect on a slot of the type `{kind}`"
            fields.report.warning("no-effect", message, fields.keys[key].span, f"make it `{owners[0]}`, or remove this")


def _mapping(fields: Fields) -> SlotMapping:
    action = fields.reference("run_action_every_turn") or fields.reference("action")
    kind = fields.text("type") or _implied_type(fields)
    if kind == "custom":
        # Before Rasa 3.9 a bare `custom` was also how a slot for the LLM was declared.
        kind = "controlled" if action else "from_llm"
    conditions = fields.children("conditions", MAPPING_CONDITION)
    flows = tuple(filter(None, (each.reference("active_flow") for each in conditions)))
    forms, requested = ([each.value(key) for each in conditions] for key in ("active_loop", "requested_slot"))
    is_open = not all(form or each.reference("active_flow") for form, each in zip(forms, conditions, strict=True))
    return SlotMapping(
        type=cast(MappingType, kind),
        span=fields.span,
        entity=fields.text("entity"),
        role=fields.text("role"),
        group=fields.text("group"),
        intents=fields.texts("intent"),
        not_intents=fields.texts("not_intent"),
        value=fields.value("value"),
        active_flows=flows,
        action=action,
        allow_nlu_correction=fields.flag("allow_nlu_correction"),
        forms=() if is_open else tuple(map(str, filter(None, forms))),
        requested_slots=tuple(map(str, requested)) if all(requested) else (),
    )


def _implied_type(fields: Fields) -> str:
    clues = {"entity": "from_entity", "value": "from_intent", "run_action_every_turn": "custom", "action": "custom"}
    kind = next((kind for key, kind in clues.items() if key in fields), "from_llm")
    if "type" not in fields.keys:
        message = f"this mapping has no `type`, so it is taken for `{kind}`"
        fields.report.warning("untidy", message, fields.span, f"add `type: {kind}`")
    return kind
