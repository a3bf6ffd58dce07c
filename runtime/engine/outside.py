"""A turn that the user did not ask for: a reminder, a triggered intent, or what an agent's program says and does.

None of these is read as a message, so none can answer a question.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from flowc.compiler.model import Flow
from flowc.compiler.model.slot_types import Misfit, coerce
from flowc.compiler.model.source import literal_truth
from flowc.grammar.commands import Command, SetSlot, StartFlow
from flowc.runtime.engine.commands.apply import apply_commands
from flowc.runtime.engine.commands.mappings import mapped_values
from flowc.runtime.engine.core.requests import Work
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.engine.slots.pending import hold
from flowc.runtime.engine.slots.routing import has_question
from flowc.runtime.engine.stack.confirmations import step_aside
from flowc.runtime.engine.stack.reminders import schedule, take_first
from flowc.runtime.engine.stack.resuming import resume_if_allowed
from flowc.runtime.engine.stack.rewinding import step_back_in
from flowc.runtime.engine.stack.runs import cancel_with_patterns, is_over, patterns_of, user_runs
from flowc.runtime.engine.state.events import Stage
from flowc.runtime.engine.state.faults import InvalidEvent
from flowc.runtime.engine.state.messages import EXTERNAL, Input, Intervention, Trigger, Wake
from flowc.runtime.engine.state.parsed_message import EntityMatch, IntentMatch
from flowc.runtime.engine.state.snapshot import Reminder, Run, Snapshot
from flowc.runtime.engine.steps.action_results import apply_posted_events
from flowc.runtime.engine.steps.settling import drop_acting_run, give_up, settled

# How long an event waits for a flow that is in its way, in a project whose sessions never time out.
_LONGEST_WAIT_SECONDS = 86_400.0


def resolve(snapshot: Snapshot, request: Input) -> tuple[Snapshot, Input]:
    """A reminder is taken out before its turn begins, so that it is spent even if the turn is undone."""
    event = request.event
    if isinstance(event, Wake) and snapshot.begun is None:
        snapshot, reminder = take_first(snapshot)
        event = Trigger(reminder.intent, reminder.entities)
    request = replace(request, event=event, channel=request.channel or snapshot.channel)
    if isinstance(event, Trigger):
        metadata = (request.metadata or {}) | {"is_external": True}
        request = replace(request, text=EXTERNAL + event.intent, metadata=metadata)
    return snapshot, request


def take_event(turn: Turn) -> Work[Sequence[Command]]:
    """Leaves the turn halted, unless flows are to run."""
    event, begun = turn.input.event, turn.snapshot.begun
    if isinstance(event, Trigger):
        return _trigger(turn, event)
    if isinstance(event, Intervention):
        _intervene(turn, event)
    elif begun is not None:  # An event's own turn was lost.
        turn.asks_again = True
        if not (yield from settled(turn, begun)):
            drop_acting_run(turn, begun)
            give_up(turn, begun)
    return ()


def conclude_event(turn: Turn) -> None:
    """Notes whether the open question is one that the user has not seen."""
    before, snapshot, question = turn.before, turn.snapshot, turn.question()
    # An agent hands back at a question that the user has seen, though other flows may have come between.
    earlier = [each for each in before.stack if each.frames[-1].waiting] if before.paused else before.stack[-1:]
    snapshot.channel = snapshot.channel or turn.input.channel
    is_new = bool(snapshot.stack) and _place(snapshot.stack[-1]) not in map(_place, earlier)
    if question and question.confirms:
        is_new |= before.paused or (before.slots, before.user) != (snapshot.slots, snapshot.user)
    if snapshot.paused or (turn.asks_again and turn.input.seen and turn.messages):
        snapshot.unasked = False
    elif is_new and turn.program.conventions.takes_commands:
        snapshot.unasked = True
    # An event keeps no session, and so no sign-in, alive by itself. An agent who talks to the user does.
    is_active = is_new or snapshot.paused or before.paused or snapshot.session != before.session
    snapshot.last_seen = turn.input.now if is_active else before.last_seen
    if not turn.messages:
        snapshot.said = before.said if snapshot.session == before.session else []
    elif not (is_new or snapshot.paused or turn.asks_again):
        snapshot.said = [*(each for each in before.said if each.name), *turn.messages]  # Its buttons stay on offer.


def _place(run: Run) -> list[tuple[int, str, str]]:
    return [(run.number, frame.flow, frame.state) for frame in run.frames]


def _trigger(turn: Turn, event: Trigger) -> Sequence[Command]:
    snapshot, now = turn.snapshot, turn.input.now
    entities = [EntityMatch(name, value, str(value)) for name, value in event.entities]
    turn.dictate([IntentMatch(event.intent, 1.0)], entities)
    turn.events.append(Stage("matching"))
    turn.halted = True
    later = Reminder(event.intent, now, event.entities)
    if snapshot.paused or snapshot.begun is not None:
        schedule(turn, later)
        return ()
    if (flow := _triggered_flow(turn, event.intent)) is None:
        turn.refuse(f"intent {event.intent}", "it triggers no flow whose guard holds")
        return ()
    start = StartFlow(flow.id, ignore_guard=True)
    for run in [run for run in user_runs(turn) if run.flow == flow.id and run.status == "expired"]:
        cancel_with_patterns(turn, run)
    values = mapped_values(TurnView(turn), [start], from_payload=True)
    values = [each for each in values if not turn.engine.questions.is_confirmed(each.name)]
    if rival := _in_the_way(turn, flow, values, bool(entities)):
        wait = turn.program.settings.session_timeout or _LONGEST_WAIT_SECONDS
        schedule(turn, replace(later, due=max(snapshot.last_seen + wait, now) + 1, behind=rival.number))
        return ()
    runs, turn.halted, turn.asks_again = snapshot.runs, False, True
    apply_commands(turn, [start], None)
    turn.owes_reply = False
    for each in values if snapshot.runs > runs else ():
        _give(turn, turn.stack[-1], each)
    return [start]


def _triggered_flow(turn: Turn, intent: str) -> Flow | None:
    """`if: false` keeps users out of a flow, and leaves it to events."""
    flows = (flow for flow, _ in turn.engine.triggers.get(intent, ()))
    return next((each for each in flows if literal_truth(each.guard) is False or turn.holds(each.guard)), None)


def _in_the_way(turn: Turn, flow: Flow, values: list[SetSlot], has_entities: bool) -> Run | None:
    """A flow under way that would take the event's values for answers, or whose yes could go to the event's flow."""
    questions, question = turn.engine.questions, turn.question()
    awaits_yes = question is not None and (question.confirms or turn.program.slots[question.slot].type == "bool")
    active = (
        turn.active_run() if awaits_yes and any(map(questions.confirms, questions.asked(flow.id).values())) else None
    )
    if active and active.status == "running" and active.flow != flow.id:
        return active
    for run in user_runs(turn):
        is_same = has_entities and any(frame.flow == flow.id for frame in run.frames)
        asks = any(has_question(turn, run.flow, each.name) for each in values)
        if (is_same or asks) and run.status != "expired" and not is_over(turn, run):
            return run
    return None


def _give(turn: Turn, run: Run, command: SetSlot) -> None:
    name = command.name
    try:
        value = coerce(turn.program.slots[name], command.value)
    except Misfit:
        turn.refuse(f"set slot {name}", "the value does not fit the slot's type")
        return
    if any(has_question(turn, each.flow, name) for each in user_runs(turn) if each is not run):
        turn.refuse(f"set slot {name}", "a waiting flow asks for it")
    elif has_question(turn, run.flow, name):
        hold(turn, run, name, value)
    else:
        if name in turn.engine.questions.by_slot and name not in turn.slots.held:
            run.leftover += (name,)  # It must not answer another flow's question later.
        turn.overwrite(name, value)


def _intervene(turn: Turn, event: Intervention) -> None:
    snapshot, run, question = turn.snapshot, turn.active_run(), turn.question()
    was_paused = snapshot.paused
    for name in (each.get("name") for each in event.events if each.get("event") == "slot"):
        if isinstance(name, str) and ((question and question.slot == name) or turn.engine.questions.is_confirmed(name)):
            raise InvalidEvent(f"`{name}` is the user's to answer; to answer for them, send `commands`")
    steps_aside = run is not None and run.status == "running" and snapshot.begun is None
    if run is not None and steps_aside:
        step_aside(turn, run)
    apply_posted_events(turn, event.events)
    if run is not None and steps_aside and run is turn.active_run():
        step_back_in(turn, run)
    # After anything else has been said, a yes would be for that.
    must_ask = bool(turn.messages and question and question.confirms)
    if not event.sends:
        turn.messages.clear()
    can_ask = turn.program.conventions.takes_commands and not snapshot.paused and snapshot.begun is None
    is_listening = bool(turn.stack) and turn.stack[-1].frames[-1].waiting and turn.question() is None
    turn.asks_again = can_ask and (was_paused or must_ask) and not is_listening
    turn.halted = not turn.asks_again
    if turn.asks_again and was_paused and (run := turn.active_run()) and run.status == "expired":
        for each in patterns_of(turn, run):
            each.status = "running"
        resume_if_allowed(turn, run)
