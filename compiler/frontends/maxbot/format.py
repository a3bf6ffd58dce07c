"""What the YAML of a dialog tree may hold."""

from flowc.compiler.frontends.common.rules import INVARIANTS_KEY, LISTENERS_KEY
from flowc.compiler.frontends.common.settings import SETTINGS_KEY
from flowc.compiler.yaml.shapes import ANYTHING, FLAG, TEXT, TEXTS, Key, ListOf, MapOf, Record, choice, either

INTENT = Record(
    "an intent",
    {
        "name": Key(TEXT, "What conditions call it: `intents.NAME`.", required=True),
        "examples": Key(TEXTS, "Messages that mean it.", required=True),
    },
)
ENTITY_VALUE = Record(
    "an entity's value",
    {
        "name": Key(TEXT, "The `value` of its matches.", required=True),
        "phrases": Key(TEXTS, "Whole words, in any letter case."),
        "regexps": Key(TEXTS, "Python regular expressions, found anywhere in the message."),
    },
)
ENTITY = Record(
    "an entity",
    {
        "name": Key(TEXT, "What conditions call it: `entities.NAME`.", required=True),
        "values": Key(ListOf(ENTITY_VALUE), "What it can be, and how each is said."),
    },
)
PARAMETER = Record(
    "a parameter",
    {
        "name": Key(TEXT, "What templates call it: `params.NAME`.", required=True),
        "required": Key(FLAG, "Whether a request without it is refused."),
    },
)
METHOD = Record(
    "an RPC method",
    {
        "method": Key(TEXT, "What conditions call it: `rpc.METHOD`.", required=True),
        "params": Key(ListOf(PARAMETER), "What a request may carry."),
    },
)
FIELD = Record(
    "a slot",
    {
        "name": Key(TEXT, "The value goes to `slots.NAME`.", required=True),
        "check_for": Key(TEXT, "An expression; a true result is captured.", required=True),
        "value": Key(TEXT, "An expression to store in place of that result."),
        "condition": Key(TEXT, "The slot is skipped while this is false."),
        "prompt": Key(TEXT, "Asks for it. A slot with no prompt is optional."),
        "found": Key(TEXT, "Said when it is captured."),
        "not_found": Key(TEXT, "Said when the answer is not understood."),
        "sensitive": Key(FLAG, "Whether it holds a secret, which is kept out of history and logs."),
    },
)
HANDLER = Record(
    "a slot handler",
    {
        "condition": Key(TEXT, "Tested when a message fills no slot.", required=True),
        "response": Key(TEXT, "What to say then.", required=True),
    },
)
NODE_SETTINGS = Record(
    "a node's settings",
    {
        "after_digression_followup": Key(
            choice("allow_return", "never_return"), "Whether to come back to the followup after a digression."
        )
    },
)
SUBTREE_USE = Record("a use of a subtree", {"subtree": Key(TEXT, "The name of a subtree.", required=True)})
NODE = Record("a node", {})
NODES = ListOf(either(NODE, SUBTREE_USE))
NODE.keys |= {
    "condition": Key(TEXT, "A Jinja expression; `true` catches everything.", required=True),
    "response": Key(TEXT, "A Jinja template that yields MaxML.", required=True),
    "label": Key(TEXT, "A name for jumps, needed with `followup` or `slot_filling`."),
    "followup": Key(NODES, "The nodes that get the next message."),
    "slot_filling": Key(ListOf(FIELD), "What to gather before the response."),
    "slot_handlers": Key(ListOf(HANDLER), "Answers to messages that fill no slot."),
    "settings": Key(NODE_SETTINGS, "How the node behaves."),
}
SUBTREE = Record(
    "a subtree",
    {
        "name": Key(TEXT, "What `subtree:` calls it.", required=True),
        "guard": Key(TEXT, "Its nodes are passed over while this expression is false."),
        "nodes": Key(NODES, "They act as if written where the subtree is used.", required=True),
    },
)
BABEL = Record(
    "the `babel` extension",
    {
        "locale": Key(TEXT, "Such as `en_US`; by default the project's language."),
        "tz": Key(TEXT, "A time zone, such as `Europe/Paris`."),
        "currency": Key(TEXT, "A code, such as `EUR`."),
    },
)
REST_LOGIN = Record(
    "a login", {"user": Key(TEXT, "The name.", required=True), "password": Key(TEXT, "The password.", required=True)}
)
_TIMEOUT = Key(ANYTHING, "Seconds to wait for a reply; 5 by default.")
_UNUSED = Key(ANYTHING, "Accepted for MaxBot's sake; flowc has no use for it.")
REST_SERVICE = Record(
    "a REST service",
    {
        "name": Key(TEXT, "What stands before `://` in a call.", required=True),
        "base_url": Key(TEXT, "What the rest of a call's URL is joined to."),
        "method": Key(choice("get", "post", "put", "patch", "delete"), "For a call that names none."),
        "auth": Key(REST_LOGIN, "For basic authentication."),
        "headers": Key(MapOf(TEXT), "Sent with every call."),
        "parameters": Key(MapOf(TEXT), "Added to every call's query."),
        "timeout": _TIMEOUT,
        "limits": _UNUSED,
        "cache": _UNUSED,
    },
)
REST = Record(
    "the `rest` extension",
    {
        "services": Key(ListOf(REST_SERVICE), "Servers that calls can name."),
        "timeout": _TIMEOUT,
        "limits": _UNUSED,
        "garbage_collector_timeout": _UNUSED,
    },
)
RASA = Record(
    "the `rasa` extension",
    {"data": Key(TEXT, "The file or folder of Rasa's NLU examples."), "url": _UNUSED, "threshold": _UNUSED},
)
MESSAGE_TYPES = Record(
    "`message_types`",
    {
        "sent": Key(TEXTS, "Tags of the bot's own, which replies may use."),
        "received": Key(TEXTS, "Types of its own, which conditions read as `message.NAME`."),
    },
)
BOT = Record(
    "a dialog tree",
    {
        "intents": Key(ListOf(INTENT), "What users may want."),
        "entities": Key(ListOf(ENTITY), "What messages may mention."),
        "dialog": Key(NODES, "The root nodes, tried in order."),
        "rpc": Key(ListOf(METHOD), "Requests that other systems may send."),
        "extensions": Key(MapOf(ANYTHING), "`datetime`, `babel`, `jinja_loader`, `rest` or `rasa`, with settings."),
        "message_types": Key(MESSAGE_TYPES, "Types of message beyond text and images."),
        "channels": Key(ANYTHING, "Ignored: `flowc serve` is the channel."),
        "settings": SETTINGS_KEY,
        "listeners": LISTENERS_KEY,
        "invariants": INVARIANTS_KEY,
    },
)
