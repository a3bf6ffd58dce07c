"""The interfaces that actions are written against: `ActionContext`, and `rasa_sdk`'s tracker, dispatcher and events."""

from flowc.compiler.model import Reference
from flowc.compiler.model.code import Remark, Scope, Send
from flowc.compiler.python import containers, library
from flowc.compiler.python.execution import Execution
from flowc.compiler.python.guards import NEVER
from flowc.compiler.python.operators import is_null
from flowc.compiler.python.values import KEY, NONE, Api, Arguments, Const, Opaque, Place, Value, text_of

_PARTS: dict[tuple[str, str], Api] = {
    ("context", "slots"): Api("slots"),
    ("context", "user"): Api("user"),
    ("tracker", "slots"): Api("slots"),
    ("tracker", "latest_message"): Api("message"),
    ("message", "user_variables"): Api("user"),
}
_KEYS = (("context", "idempotency_key"), ("message", "idempotency_key"))
# These tell of the message alone. All else on a tracker may tell of any slot.
_SLOTLESS = frozenset(
    {"sender_id", "get_latest_entity_values", "get_intent_of_latest_message", "get_latest_input_channel", "active_loop"}
)
# Each event's name, and the fields that its first parameters give.
_EVENTS: dict[str, tuple[str, dict[str, str]]] = {
    "SlotSet": ("slot", {"key": "name", "value": "value"}),
    "FollowupAction": ("followup", {"name": "name"}),
    "AllSlotsReset": ("reset_slots", {}),
    "ActionExecuted": ("action", {}),
    "ActiveLoop": ("active_loop", {}),
    "BotUttered": ("bot", {}),
    "UserUttered": ("user", {}),
    "UserUtteranceReverted": ("rewind", {}),
    "ActionReverted": ("undo", {}),
}


def part(run: Execution, api: Api, name: str) -> Value:
    """An attribute, or a key of the latest message."""
    if (api.role, name) in _KEYS:
        return Opaque("text", frozenset({KEY}))
    if known := _PARTS.get((api.role, name)):
        return known
    if api.role == "dispatcher" or (api.role, name) == ("context", "responses"):
        run.sends_exact = False
    elif (api.role == "tracker" and name not in _SLOTLESS) or name == "history":
        run.reads_exact = False
    return Opaque("text" if name in ("sender", "sender_id") else None)


def item(run: Execution, api: Api, key: Value, place: Place, default: Value | None = None) -> Value:
    def one(option: Value) -> Value:
        if not isinstance(option, Const) or (name := text_of(option)) is None:
            return run.derived(None, [api, option, *filter(None, [default])])
        if api.role not in ("slots", "user"):
            found = part(run, api, name)
            return found if found.kind or isinstance(found, Api) or not default else run.derived(None, [default])
        scope: Scope = "user" if api.role == "user" else "slots"
        held = run.read(scope, name, option.place or place)
        if default is None or (scope == "slots" and name in run.program.slots):
            return held  # A declared slot is there even while it is empty.
        missing = is_null(run, held)
        return run.choice([(missing, default), (run.guards.negated(missing), held)])

    return run.each(key, one)


def call_method(run: Execution, api: Api, name: str, arguments: Arguments) -> Value:
    first = arguments.get(0, "key")
    match api.role, name:
        case "tracker", "get_slot" if first:
            return item(run, Api("slots"), first, arguments.place)
        case "tracker", "current_slot_values":
            return Api("slots")
        case "slots" | "user" | "message", "get" if first:
            return item(run, api, first, arguments.place, arguments.get(1) or NONE)
        case "slots" | "user" | "message", "items" | "keys" | "values" | "copy":
            return run.derived(None, [api])
        case ("slots" | "user" | "message", _) | ("tracker", "add_slots"):
            run.mutate(api, arguments.all())
        case "context", "remind":
            _remind(run, arguments.get(0, "intent"), arguments)
        case "context", "respond":
            _send(run, arguments.get(0), arguments, True)
        case "dispatcher", "utter_message":
            _send(run, arguments.get(4, "response") or arguments.get(3, "template"), arguments, False)
        case "dispatcher", "utter_template":
            _send(run, arguments.get(0, "template"), arguments, False)
        case ("context", "say") | ("dispatcher", _):
            _say(run, arguments)
        case _:
            part(run, api, name)
    return Opaque()


def _say(run: Execution, arguments: Arguments) -> None:
    run.sources(arguments.all())
    run.speaks = True
    if words := text_of(arguments.get(0, "text") or arguments.named.get("response")):
        run.survived = NEVER
        run.remarks.append((run.guard, Remark(words, arguments.place[0].span(arguments.place[1]))))


def _send(run: Execution, response: Value | None, arguments: Arguments, sees_sets: bool) -> None:
    _say(run, arguments)
    passed = None if arguments.more else tuple(arguments.named)
    for _, option in run.options(response) if response else ():
        if not isinstance(option, Const):
            run.sends_exact = False
        elif name := text_of(option):
            module, node = option.place or arguments.place
            run.sends.append(Send(name, module.span(node), passed, sees_sets))


def _remind(run: Execution, intent: Value | None, arguments: Arguments) -> None:
    for _, option in run.options(intent) if intent else ():
        if isinstance(option, Const) and (name := text_of(option)):
            module, node = option.place or arguments.place
            run.reminders.append(Reference(name, module.span(node)))


def call_function(run: Execution, name: str, arguments: Arguments) -> Value:
    """An event is a map, as it is in `rasa_sdk`."""
    if not name.startswith(("rasa_sdk.events.", "rasa.shared.core.events.")):
        return library.call_function(run, name, arguments)
    called = name.rpartition(".")[2]
    if called == "ReminderScheduled":
        _remind(run, arguments.get(0, "intent_name"), arguments)
    event, parameters = _EVENTS.get(called, (called, {}))
    fields = {field: arguments.get(index, each) or NONE for index, (each, field) in enumerate(parameters.items())}
    return containers.record(run, {"event": Const(event, arguments.place), **fields})
