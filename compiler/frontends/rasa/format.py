"""The keys of the flow format. Those of a step are in `steps.py`, beside the code that reads them."""

from typing import get_args

from flowc.compiler.frontends.common.rules import INVARIANTS_KEY, LISTENERS_KEY, REJECTION
from flowc.compiler.frontends.common.settings import SETTINGS_KEY
from flowc.compiler.frontends.rasa.steps import STEP, UNUSED
from flowc.compiler.model.domain import SlotType
from flowc.compiler.yaml.shapes import (
    ANYTHING,
    FLAG,
    NUMBER,
    TEXT,
    TEXTS,
    Key,
    ListOf,
    MapOf,
    Record,
    choice,
    either,
)

_MAP = MapOf(ANYTHING)
_NAMES = either(TEXT, TEXTS)

TRIGGER_INTENT = Record(
    "a trigger's intent",
    {
        "name": Key(TEXT, "The intent.", required=True),
        "confidence_threshold": Key(NUMBER, "The least confidence that starts the flow."),
    },
)
TRIGGER = Record("a trigger", {"intent": Key(either(TEXT, TRIGGER_INTENT), "The intent.", required=True)})
PROMPT_TRIGGER = Record(
    "a prompt trigger",
    {"if": Key(TEXT, "When to start; always by default."), "once": Key(FLAG, "Only once in a session.")},
)
FLOW_TRANSLATION = Record("a flow's translation", {"name": Key(TEXT, "The display name.")})
REQUIREMENT = Record(
    "`requires`",
    {
        "if": Key(TEXT, "What must hold.", required=True),
        "else": Key(TEXT, "A flow to run if it does not, before it is tested once more."),
    },
)
FLOW = Record(
    "a flow",
    {
        "description": Key(TEXT, "What the user wants when this flow should start."),
        "name": Key(TEXT, "The display name."),
        "steps": Key(ListOf(STEP), "The steps, starting with the first."),
        "if": Key(TEXT, "The guard: when a user may start the flow."),
        "requires": Key(either(TEXT, REQUIREMENT), "What must hold on every way into the flow."),
        "nlu_trigger": Key(ListOf(TRIGGER), "Intents that start the flow."),
        "prompt_trigger": Key(PROMPT_TRIGGER, "Start the flow unasked when no other is left."),
        "listeners": LISTENERS_KEY,
        "persisted_slots": Key(TEXTS, "Slots that keep their values when the flow ends."),
        "run_pattern_completed": Key(FLAG, 'False leaves out the closing "anything else?".'),
        "always_include_in_prompt": Key(FLAG, "Always show the flow to the LLM."),
        "resume": Key(choice("ask", "silent", "never"), "What happens to the flow after a timeout."),
        "resume_prompt": Key(TEXT, "The response that asks when a question is resumed."),
        "translation": Key(MapOf(FLOW_TRANSLATION), "The display name by language."),
    },
)

MAPPING_CONDITION = Record(
    "a mapping's condition",
    {
        "active_flow": Key(TEXT, "A flow that must be running."),
        "active_loop": Key(ANYTHING, "A form that must be running."),
        "requested_slot": Key(ANYTHING, "The slot that the form must be asking for."),
    },
)
MAPPING = Record(
    "a slot mapping",
    {
        "type": Key(
            choice(
                "from_llm",
                "controlled",
                "custom",
                "from_entity",
                "from_intent",
                "from_text",
                "from_trigger_intent",
            ),
            "Who fills the slot.",
        ),
        "entity": Key(TEXT, "The entity that supplies the value."),
        "role": Key(TEXT, "The entity's role."),
        "group": Key(TEXT, "The entity's group."),
        "intent": Key(_NAMES, "Only with these intents."),
        "not_intent": Key(_NAMES, "Not with these intents."),
        "value": Key(ANYTHING, "The value that the intent gives."),
        "conditions": Key(ListOf(MAPPING_CONDITION), "Only while one of these holds."),
        "run_action_every_turn": Key(TEXT, "A custom action to run on each message."),
        "action": Key(TEXT, "The older name of `run_action_every_turn`."),
        "allow_nlu_correction": Key(FLAG, "The LLM may change a value that a mapping set."),
        "coexistence_system": UNUSED,
    },
)
VALIDATION = Record(
    "a slot's validation",
    {
        "rejections": Key(ListOf(REJECTION), "Values to refuse, in any flow."),
        "refill_utter": Key(TEXT, "The response that asks again; `utter_ask_<slot>` by default."),
    },
)
SLOT = Record(
    "a slot",
    {
        "type": Key(
            either(TEXT, choice(*get_args(SlotType))),
            "`text`, `bool`, `float`, `money`, `date`, `time`, `categorical`, `list` or `any`.",
        ),
        "initial_value": Key(ANYTHING, "The value at the start and after a reset."),
        "values": Key(ListOf(ANYTHING), "What a categorical slot can hold."),
        "examples": Key(ListOf(TEXT), "Answers as a user would type them, for `verify` and for understanding."),
        "min_value": Key(NUMBER, "The least that a float or money slot takes."),
        "max_value": Key(NUMBER, "The most that a float or money slot takes."),
        "currency": Key(TEXT, "A money slot's currency, such as `EUR`; by default that of the project's language."),
        "mappings": Key(ListOf(MAPPING), "Who may fill the slot."),
        "validation": Key(VALIDATION, "Values to refuse as soon as they are given."),
        "shared_for_coexistence": Key(FLAG, "Survives `action_reset_routing`."),
        "sensitive": Key(FLAG, "Whether it holds a secret, which is kept out of history, logs and models."),
        "influence_conversation": UNUSED,
    },
)

BUTTON = Record(
    "a button",
    {
        "title": Key(TEXT, "What it shows.", required=True),
        "payload": Key(TEXT, "What it sends; its title by default."),
        "translation": Key(MapOf(MapOf(TEXT)), "`title` and `payload` by language."),
        "type": UNUSED,
        "url": UNUSED,
    },
)
SLOT_TEST = Record(
    "a response's condition",
    {
        "type": Key(choice("slot"), "Always `slot`."),
        "name": Key(TEXT, "The slot.", required=True),
        "value": Key(ANYTHING, "The value that it must have."),
    },
)
CONTENT = {
    "image": Key(TEXT, "An image's URL."),
    "custom": Key(ANYTHING, "Any JSON for the channel."),
    "attachment": Key(ANYTHING, "An attachment for the channel."),
    "elements": Key(ANYTHING, "Elements for the channel."),
    "quick_replies": Key(ANYTHING, "Quick replies for the channel."),
}
VARIATION = Record(
    "a response variation",
    {
        "text": Key(TEXT, "What to say; `{slot}` is replaced."),
        "buttons": Key(ListOf(BUTTON), "Choices to offer."),
        **CONTENT,
        "condition": Key(either(TEXT, ListOf(SLOT_TEST)), "When to use this variation."),
        "channel": Key(TEXT, "Use it only on this channel."),
        "translation": Key(MapOf(TEXT), "The text by language."),
        "metadata": Key(_MAP, "`template: jinja` makes it a Jinja template."),
        "id": UNUSED,
        "allow_interruptions": UNUSED,
    },
)
ACTION = Record(
    "an action",
    {
        "sets": Key(TEXTS, "The slots that it may set."),
        "effect": Key(FLAG, "True if it changes the world, and false if it only looks something up."),
        "succeeded_if": Key(TEXT, "When the effect has taken place. If not, it may be tried again."),
        "undo": Key(TEXT, "The action that takes the effect back."),
        "idempotent": Key(FLAG, "True if a second call with the same idempotency key does nothing more."),
        "send_domain": UNUSED,
    },
)
SESSION_CONFIG = Record(
    "`session_config`",
    {
        "session_expiration_time": Key(NUMBER, "Minutes of silence that end a session; 0 is never."),
        "carry_over_slots_to_new_session": Key(FLAG, "Whether slots and flows outlive a session."),
        "start_session_after_expiry": UNUSED,
    },
)
NLU_BLOCK = Record(
    "an NLU block",
    {
        "intent": Key(TEXT, "The intent that the examples show."),
        "synonym": Key(TEXT, "The value that the examples stand for."),
        "regex": Key(TEXT, "The entity that the patterns match."),
        "lookup": Key(TEXT, "The entity whose values are listed."),
        "examples": Key(either(TEXT, ListOf(ANYTHING)), "One `- ` line for each."),
        "metadata": UNUSED,
    },
)

FORM = Record(
    "a form",
    {
        "required_slots": Key(either(TEXTS, _MAP), "The slots that it asks for, in order."),
        "ignored_intents": Key(_NAMES, "Intents whose messages fill none of them."),
    },
)

NLU_DIALOGUE_KEYS = ("stories", "rules")
DOMAIN_KEYS = ("slots", "responses", "actions")
DOCUMENT = Record(
    "a project file",
    {
        "flows": Key(MapOf(FLOW), "Flows by id."),
        "slots": Key(MapOf(SLOT), "Slots by name."),
        "responses": Key(MapOf(ListOf(VARIATION)), "Responses by name, each a list of variations."),
        "actions": Key(ListOf(either(TEXT, MapOf(ACTION))), "Custom actions."),
        "intents": Key(ListOf(either(TEXT, _MAP)), "Intents."),
        "entities": Key(ListOf(either(TEXT, _MAP)), "Entities."),
        "nlu": Key(ListOf(NLU_BLOCK), "Examples, synonyms, patterns and lookup tables."),
        "forms": Key(ANYTHING, "Rasa's forms by name. An `action` step can name one."),
        "session_config": Key(SESSION_CONFIG, "Rasa's session settings."),
        "settings": SETTINGS_KEY,
        "listeners": LISTENERS_KEY,
        "invariants": INVARIANTS_KEY,
        **dict.fromkeys(("version", "config", "e2e_actions", *NLU_DIALOGUE_KEYS), UNUSED),
    },
)
