"""What flows refer to: slots, responses, actions and the vocabulary."""

import math
from typing import Any, Literal, TypeAlias

from flowc.compiler.model.code import ActionCode
from flowc.compiler.model.source import Condition, Data, Reference, Rejection, Span

SlotType: TypeAlias = Literal["text", "bool", "float", "categorical", "list", "any", "date", "time", "money"]
MappingType: TypeAlias = Literal[
    "from_llm", "controlled", "from_entity", "from_intent", "from_text", "from_trigger_intent"
]

# Rasa's coexistence router sets this slot, so where a project declares it, the engine does.
ROUTING_SLOT = "route_session_to_calm"

BOOLEAN_WORDS = dict.fromkeys(("true", "yes", "1", "1.0"), True) | dict.fromkeys(("false", "no", "0", "0.0"), False)


class SlotMapping(Data, frozen=True):
    """Who may fill a slot, and when. `action` runs on every turn."""

    type: MappingType
    span: Span
    entity: str | None = None
    role: str | None = None
    group: str | None = None
    intents: tuple[str, ...] = ()
    not_intents: tuple[str, ...] = ()
    value: Any = None
    active_flows: tuple[Reference, ...] = ()
    action: Reference | None = None
    allow_nlu_correction: bool = False
    forms: tuple[str, ...] = ()
    requested_slots: tuple[str, ...] = ()  # With any, it applies only while one of them is asked for.

    @property
    def reads_message(self) -> bool:
        """Whether an intent, an entity or the text fills the slot. `from_trigger_intent` is for forms, so never."""
        return self.type in ("from_entity", "from_intent", "from_text")


class Slot(Data, frozen=True):
    """With no `mappings`, language understanding fills it. `examples` are answers, as a user would type them."""

    name: str
    type: SlotType
    span: Span
    initial_value: Any = None
    values: tuple[Any, ...] = ()
    min_value: float | None = None
    max_value: float | None = None
    currency: str | None = None  # The ISO 4217 code, which a `money` slot has and no other.
    mappings: tuple[SlotMapping, ...] = ()
    rejections: tuple[Rejection, ...] = ()
    refill_utter: Reference | None = None
    shared_for_coexistence: bool = False
    examples: tuple[str, ...] = ()
    sensitive: bool | None = None

    @property
    def is_number(self) -> bool:
        return self.type in ("float", "money")

    @property
    def mapped(self) -> bool:
        return any(each.reads_message for each in self.mappings)

    def in_range(self, number: float) -> bool:
        low, high = self.min_value, self.max_value
        return math.isfinite(number) and (low is None or number >= low) and (high is None or number <= high)

    def category(self, value: object) -> Any:
        """The declared value that `value` spells, ignoring case, or None."""
        spelling = str(value).casefold()
        matching = [each for each in self.values if str(each).casefold() == spelling]
        return value if value in matching else next(iter(matching), None)


class Button(Data, frozen=True):
    title: str
    payload: str
    span: Span
    translations: dict[str, dict[str, str]] = {}


class Variation(Data, frozen=True):
    """`content` holds `image`, `custom` and the like. `span` is the text, if there is one."""

    span: Span
    text: str | None = None
    buttons: tuple[Button, ...] = ()
    content: dict[str, Any] = {}
    jinja: bool = False
    condition: Condition | None = None
    channel: str | None = None
    translations: dict[str, str] = {}
    metadata: dict[str, Any] = {}


class Response(Data, frozen=True):
    name: str
    span: Span
    variations: tuple[Variation, ...]
    # Whether it takes the place of a built-in one.
    overrides: bool = False


class CustomAction(Data, frozen=True):
    """`sets` lists the slots that it may set, if the author has said so. `code` is None if no Python was found."""

    name: str
    span: Span
    sets: tuple[Reference, ...] | None = None
    effect: bool | None = None
    succeeded_if: Condition | None = None
    undo: Reference | None = None
    idempotent: bool = False
    code: ActionCode | None = None


class Form(Data, frozen=True):
    """A Rasa form. `flow` asks its questions, if any step names it."""

    name: str
    span: Span
    required_slots: tuple[str, ...] = ()
    ignored_intents: tuple[str, ...] = ()
    flow: str | None = None


class Annotation(Data, frozen=True):
    entity: str
    start: int
    end: int
    value: str
    role: str | None = None
    group: str | None = None


class Example(Data, frozen=True):
    text: str
    annotations: tuple[Annotation, ...] = ()


class Intent(Data, frozen=True):
    """`declared` is false for an intent that has examples but that the domain does not list."""

    name: str
    span: Span
    examples: tuple[Example, ...] = ()
    declared: bool = True


class EntityValue(Data, frozen=True):
    """With no `name`, the value of a match is the matched text."""

    name: str | None
    phrases: tuple[str, ...] = ()
    regexps: tuple[str, ...] = ()


class Entity(Data, frozen=True):
    name: str
    span: Span
    values: tuple[EntityValue, ...] = ()
    declared: bool = True


class Method(Data, frozen=True):
    """An RPC method. `params` says of each parameter whether it is required."""

    name: str
    span: Span
    params: dict[str, bool] = {}
