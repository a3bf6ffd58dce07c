"""Names that steps, triggers, mappings and invariants use, and that the project must declare."""

from flowc.compiler.analysis.effects import Effects
from flowc.compiler.checks.context import CheckContext
from flowc.compiler.diagnostics import did_you_mean
from flowc.compiler.model import Collect, Flow, Reference, State
from flowc.compiler.model.names import asking_action, asking_response
from flowc.compiler.model.topics import BUILT_IN_ENTITIES

# Rasa has these without their being declared.
_STORY_ACTIONS = (
    "action_back",
    "action_deactivate_loop",
    "action_default_ask_affirmation",
    "action_default_ask_rephrase",
    "action_extract_slots",
    "action_revert_fallback_events",
    "action_two_stage_fallback",
    "action_unlikely_intent",
)


def check_references(context: CheckContext) -> None:
    program = context.program
    for _, state, does in context.index.steps:
        _check_step(context, state, does)
    for each in context.index.assignments:
        if each.scope == "slots":
            _need_slot(context, Reference(each.name, each.span))
    for used in context.index.replies:
        if used.name not in program.responses:
            context.undeclared("response", used, program.responses)
    for invariant in program.invariants:
        if invariant.subject:
            _need_subject(context, invariant.subject)
    for used in (each for action in program.actions.values() for each in action.sets or ()):
        _need_slot(context, used)
    for undo in (action.undo for action in program.actions.values()):
        if undo and undo.name not in program.actions:
            context.undeclared("action", undo, program.actions)
    for flow in context.index.flows:
        _check_triggers(context, flow)
        if (sign_in := flow.requires and flow.requires.otherwise) and sign_in.name not in program.flows:
            context.undeclared("flow", sign_in, program.flows)
    _check_slots(context)


def _check_step(context: CheckContext, state: State, does: Effects) -> None:
    for used in does.reads:
        _need_slot(context, used)
    if does.question:
        _need_slot(context, Reference(does.question.slot, state.span))
        _check_question(context, does.question)
    elif does.runs is not None and does.opaque and "{{" not in does.runs:
        _need_action(context, Reference(does.runs, state.span))
    if (entered := does.enters) is not None and entered not in context.program.flows:
        context.undeclared("flow", Reference(entered, state.span), context.program.flows)


def _check_question(context: CheckContext, step: Collect) -> None:
    program, action = context.program, asking_action(step.slot)
    if program.action_kind(step.utter.name) is None and step.utter.name != asking_response(step.slot):
        effect = f"only `{action}` asks" if action in program.actions else None
        context.undeclared("response", step.utter, program.responses, effect)


def _need_slot(context: CheckContext, used: Reference) -> None:
    # A program that declares no slot at all makes each as it is assigned.
    if context.program.slots and used.name not in context.program.slots:
        context.undeclared("slot", used, context.program.slots)


def _need_action(context: CheckContext, used: Reference) -> None:
    program = context.program
    if program.action_kind(used.name) is not None:
        return
    if used.name in program.flows:
        message = f"`{used.name}` is a flow, not an action"
        context.report.error("undeclared-action", message, used.span, "run a flow with `call` or `link`")
    elif used.name in _STORY_ACTIONS:
        message = f"`{used.name}` belongs to Rasa's stories and forms, and is skipped"
        context.report.warning("not-supported", message, used.span, "remove the step")
    elif used.name.startswith("utter") or _misspells_response(context, used.name):
        context.undeclared("response", used, program.responses)
    else:
        context.undeclared("action", used, program.actions)


def _need_subject(context: CheckContext, used: Reference) -> None:
    """Declaring an action that no step runs would leave the invariant with nothing to say."""
    program = context.program
    longer = (each for each in program.actions if each.startswith(f"{used.name}_"))
    if program.action_kind(used.name) is None and (meant := next(longer, None)):
        message = f"there is no action `{used.name}`"
        context.report.error("undeclared-action", message, used.span, f"did you mean `{meant}`?")
    else:
        _need_action(context, used)


def _misspells_response(context: CheckContext, name: str) -> bool:
    is_near = did_you_mean(name.partition("_")[0], ["utter"])
    return bool(is_near and context.report.suggest(name, context.program.responses))


def _check_triggers(context: CheckContext, flow: Flow) -> None:
    intents = context.program.intents
    for trigger in flow.triggers:
        if trigger.intent not in intents:
            effect = f"only the payload `/{trigger.intent}` can trigger the flow"
            context.undeclared("intent", Reference(trigger.intent, trigger.span), intents, effect)
        elif not intents[trigger.intent].declared:
            message = f"the intent `{trigger.intent}` has examples, but the domain does not list it"
            context.report.note("undeclared-intent", message, trigger.span, "list it under `intents:`")


def _check_slots(context: CheckContext) -> None:
    program, never = context.program, "this mapping never applies"
    for slot in program.slots.values():
        if slot.refill_utter:
            _need_action(context, slot.refill_utter)
        for mapping in slot.mappings:
            if mapping.action and program.action_kind(mapping.action.name) is None:
                context.undeclared("action", mapping.action, program.actions, "nothing runs on each turn")
            for flow in mapping.active_flows:
                if flow.name not in program.flows:
                    context.undeclared("flow", flow, program.flows, "this condition never holds")
            if mapping.type == "controlled":
                continue
            for intent in mapping.intents:
                if intent not in program.intents:
                    context.undeclared("intent", Reference(intent, mapping.span), program.intents, never)
            if mapping.entity and mapping.entity not in program.entities and mapping.entity not in BUILT_IN_ENTITIES:
                context.undeclared("entity", Reference(mapping.entity, mapping.span), program.entities, never)
