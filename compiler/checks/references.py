"""Names that steps, triggers, mappings and invariants use, and that the project must declare."""

from flowc.compiler.checks.survey import Survey
from flowc.compiler.model import Action, Call, Collect, Flow, Link, Reference, State, Tool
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


def check_references(survey: Survey) -> None:
    program = survey.program
    for _, state in survey.states:
        _check_step(survey, state)
    for each in survey.sites.assignments:
        if each.scope == "slots":
            _need_slot(survey, Reference(each.name, each.span))
    for used in survey.sites.replies:
        if used.name not in program.responses:
            survey.undeclared("response", used, program.responses)
    for invariant in program.invariants:
        if invariant.subject:
            _need_action(survey, invariant.subject)
    for used in (each for action in program.actions.values() for each in action.sets or ()):
        _need_slot(survey, used)
    for flow in survey.flows:
        _check_triggers(survey, flow)
    _check_slots(survey)


def _check_step(survey: Survey, state: State) -> None:
    match step := state.step:
        case Action(tool=Tool() as tool):
            for used in tool.inputs.values():
                _need_slot(survey, used)
        case Action() if "{{" not in step.name:
            _need_action(survey, Reference(step.name, state.span))
        case Collect():
            _need_slot(survey, Reference(step.slot, state.span))
            _check_question(survey, step)
        case Call() | Link() if step.flow not in survey.program.flows:
            survey.undeclared("flow", Reference(step.flow, state.span), survey.program.flows)


def _check_question(survey: Survey, step: Collect) -> None:
    program, action = survey.program, asking_action(step.slot)
    if program.action_kind(step.utter.name) is None and step.utter.name != asking_response(step.slot):
        effect = f"only `{action}` asks" if action in program.actions else None
        survey.undeclared("response", step.utter, program.responses, effect)


def _need_slot(survey: Survey, used: Reference) -> None:
    # A program that declares no slot at all makes each as it is assigned.
    if survey.program.slots and used.name not in survey.program.slots:
        survey.undeclared("slot", used, survey.program.slots)


def _need_action(survey: Survey, used: Reference) -> None:
    program = survey.program
    if program.action_kind(used.name) is not None:
        return
    if used.name in program.flows:
        message = f"`{used.name}` is a flow, not an action"
        survey.report.error("undeclared-action", message, used.span, "run a flow with `call` or `link`")
    elif used.name in _STORY_ACTIONS:
        message = f"`{used.name}` belongs to Rasa's stories and forms, and is skipped"
        survey.report.warning("not-supported", message, used.span, "remove the step")
    elif used.name.startswith("utter"):
        survey.undeclared("response", used, program.responses)
    else:
        survey.undeclared("action", used, program.actions)


def _check_triggers(survey: Survey, flow: Flow) -> None:
    intents = survey.program.intents
    for trigger in flow.triggers:
        if trigger.intent not in intents:
            effect = f"only the payload `/{trigger.intent}` can trigger the flow"
            survey.undeclared("intent", Reference(trigger.intent, trigger.span), intents, effect)
        elif not intents[trigger.intent].declared:
            message = f"the intent `{trigger.intent}` has examples, but the domain does not list it"
            survey.report.warning("undeclared-intent", message, trigger.span, "list it under `intents:`")


def _check_slots(survey: Survey) -> None:
    program, never = survey.program, "this mapping never applies"
    for slot in program.slots.values():
        if slot.refill_utter:
            _need_action(survey, slot.refill_utter)
        for mapping in slot.mappings:
            if mapping.action and program.action_kind(mapping.action.name) is None:
                survey.undeclared("action", mapping.action, program.actions, "nothing runs on each turn")
            for flow in mapping.active_flows:
                if flow.name not in program.flows:
                    survey.undeclared("flow", flow, program.flows, "this condition never holds")
            if mapping.type == "controlled":
                continue
            for intent in mapping.intents:
                if intent not in program.intents:
                    survey.undeclared("intent", Reference(intent, mapping.span), program.intents, never)
            if mapping.entity and mapping.entity not in program.entities and mapping.entity not in BUILT_IN_ENTITIES:
                survey.undeclared("entity", Reference(mapping.entity, mapping.span), program.entities, never)
