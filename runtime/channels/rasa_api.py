"""The parts of Rasa's HTTP API that front ends and back ends call."""

from functools import cache, partial
from importlib.metadata import version
from math import inf
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from starlette.exceptions import HTTPException
from starlette.responses import PlainTextResponse, Response

from flowc.runtime import Assistant
from flowc.runtime.actions.tracker import domain_of, parse, stored_tracker
from flowc.runtime.channels.rasa_rest import RasaMessage, rest_items
from flowc.runtime.conversations.case_writer import dump_yaml
from flowc.runtime.conversations.inputs import UnknownIntent, checked_events, checked_input, checked_trigger
from flowc.runtime.engine import Snapshot
from flowc.runtime.web.endpoints import Endpoint, HttpRequest
from flowc.runtime.web.wire import JsonResponse, decode_json

MAX_TRACKER_TURNS = 1000

_own_version = cache(partial(version, "flowc"))


class RasaError(Struct):
    """`code` is the HTTP status, and `reason` its name."""

    version: str
    message: str
    reason: str = ""
    code: int = 0
    status: Literal["failure"] = "failure"
    details: dict[str, Any] = {}
    help: None = None


class RasaVersion(Struct):
    """`version` is the Rasa whose behaviour the project asks for."""

    version: str
    minimum_compatible_version: str
    flowc_version: str


class RasaStatus(Struct):
    """There is no trained model. `model_id` changes when the flows do."""

    model_file: str
    model_id: str
    num_active_training_jobs: int = 0


class ParseRequest(Struct):
    text: str


class IntentRequest(Struct):
    name: str
    entities: dict[str, Any] | list[dict[str, Any]] | None = None


class Triggered(Struct, omit_defaults=True):
    """`messages` is left out if they are pushed."""

    tracker: dict[str, Any]
    messages: list[RasaMessage] | None = None


class _TrackerQuery(Struct):
    include_events: Literal["AFTER_RESTART", "ALL", "APPLIED", "NONE"] = "AFTER_RESTART"
    until: float = inf
    execute_side_effects: bool = False
    output_channel: str | None = None


async def hello(call: HttpRequest) -> Response:
    """Say that the server is up."""
    return PlainTextResponse(f"Hello from flowc: {_own_version()}")


async def rasa_version(call: HttpRequest) -> Response:
    """Give the versions."""
    return JsonResponse(
        RasaVersion(f"{call.service.assistant.program.settings.rasa_version}.0", "3.0.0", _own_version())
    )


async def rasa_status(call: HttpRequest) -> Response:
    """Say which flows are loaded."""
    engine = call.service.assistant.engine
    digest = await call.service.in_thread(lambda: sum(engine.plans[each].digest for each in engine.program.flows))
    return JsonResponse(RasaStatus("flowc", f"{digest:x}"))


async def rasa_domain(call: HttpRequest) -> Response:
    """Give the domain as actions get it, in JSON or, if that is accepted, YAML."""
    domain = await call.service.in_thread(domain_of, call.service.assistant.program)
    if call.request.headers.get("accept", "").endswith(("yaml", "yml")):
        text = await call.service.in_thread(dump_yaml, msgspec.json.decode(msgspec.json.encode(domain)))
        return Response(text, media_type="application/x-yaml")
    return JsonResponse(domain)


async def parse_text(call: HttpRequest) -> Response:
    """Find a text's intents and entities. No conversation is touched."""
    assistant = call.service.assistant
    request = checked_input(assistant.program, "parse", assistant.clock(), decode_json(call.body, ParseRequest).text)
    return JsonResponse(await call.service.in_thread(parse, assistant.engine, request.text, request.now))


async def read_tracker(call: HttpRequest) -> Response:
    """Give the conversation as Rasa's tracker, with secrets masked."""
    return JsonResponse(await _tracker(call, _query(call)))


async def append_events(call: HttpRequest) -> Response:
    """Apply an event, or a list of them. Only with `execute_side_effects` are messages sent and reminders set."""
    given: Any = decode_json(call.body, dict[str, Any] | list[dict[str, Any]])  # type: ignore[arg-type]
    query, events = _query(call), given if isinstance(given, list) else [given]
    if not query.execute_side_effects:
        events = [each for each in events if each.get("event") not in ("reminder", "cancel_reminder")]
    if events:
        event = replace(checked_events(events), sends=query.execute_side_effects)
        channel = query.output_channel if query.output_channel in call.service.channels else None
        await call.service.send(call.sender(), None, call.request, event=event, pushed=True, channel=channel)
    return JsonResponse(await _tracker(call, query))


async def trigger_intent(call: HttpRequest) -> Response:
    """Start the flow that an intent triggers. Its messages come back, unless `output_channel` can push them."""
    service, sender, query, request = call.service, call.sender(), _query(call), decode_json(call.body, IntentRequest)
    try:
        event = checked_trigger(service.assistant.program, request.name, request.entities)
    except UnknownIntent as error:
        raise HTTPException(404, str(error)) from None
    channel = query.output_channel
    if channel == "latest":
        state = await service.in_thread(service.assistant.state, sender)
        channel = state.snapshot.channel if state else None
    pushed = channel in service.channels
    reply = await service.send(sender, None, call.request, event=event, pushed=pushed, channel=channel)
    items = None if pushed else [item for message in reply.messages for item in rest_items(sender, message)]
    return JsonResponse(Triggered(await _tracker(call, query), items))


def _query(call: HttpRequest) -> _TrackerQuery:
    given = call.query()
    if "include_events" in given:
        given["include_events"] = given["include_events"].upper()
    try:
        return msgspec.convert(given, _TrackerQuery, strict=False)
    except msgspec.ValidationError as error:
        raise HTTPException(400, f"the parameters do not fit: {error}") from None


async def _tracker(call: HttpRequest, query: _TrackerQuery) -> dict[str, Any]:
    return await call.service.in_thread(_load_tracker, call.service.assistant, call.sender(), query)


def _load_tracker(assistant: Assistant, sender: str, query: _TrackerQuery) -> dict[str, Any]:
    state = assistant.state(sender)
    records = [each for each in assistant.history(sender, MAX_TRACKER_TURNS) if each.time <= query.until]
    tracker = stored_tracker(assistant.engine, sender, state.snapshot if state else Snapshot(), records)
    events = tracker["events"]
    if query.include_events == "NONE":
        return tracker | {"events": None}
    restarts = [
        at for at, each in enumerate(events) if (each["event"], each.get("name")) == ("action", "action_restart")
    ]
    return tracker | {"events": events[restarts[-1] + 1 :]} if restarts and query.include_events != "ALL" else tracker


def _refusal(message: str) -> RasaError:
    return RasaError(_own_version(), message)


_endpoint = partial(Endpoint, refusal=_refusal)
_PATH = "/conversations/{sender}"
ENDPOINTS = (
    _endpoint("GET", "/", hello, "anyone", gives=str),
    _endpoint("GET", "/version", rasa_version, "anyone", gives=RasaVersion),
    _endpoint("GET", "/status", rasa_status, "guests", gives=RasaStatus),
    _endpoint("GET", "/domain", rasa_domain, "token", gives=dict[str, Any]),
    _endpoint("POST", "/model/parse", parse_text, "guests", takes=ParseRequest, gives=dict[str, Any]),
    _endpoint("GET", f"{_PATH}/tracker", read_tracker, "token", gives=dict[str, Any]),
    _endpoint(
        "POST", f"{_PATH}/tracker/events", append_events, "token", takes=list[dict[str, Any]], gives=dict[str, Any]
    ),
    _endpoint("POST", f"{_PATH}/trigger_intent", trigger_intent, "token", takes=IntentRequest, gives=Triggered),
)
