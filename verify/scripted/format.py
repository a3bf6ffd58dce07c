"""The keys of end-to-end test files and of recordings."""

from flowc.compiler.yaml.shapes import ANYTHING, FLAG, NUMBER, TEXT, TEXTS, Key, ListOf, MapOf, Record, choice, either

ANY_MAP = MapOf(ANYTHING)
NAMED_MAPS = either(ListOf(ANY_MAP), ANY_MAP)
SLOT_NAMES = either(ListOf(either(TEXT, ANY_MAP)), TEXT, ANY_MAP)

FAULTS = """
    action-failed collect-without-question condition-error endless-loop hook-failed invalid-regexp invariant limit
    no-branch no-variation repeated-action rephrasing-failed search-failed template-error understanding-failed
    unknown-response unknown-slot unset-slot unsupported-event
""".split()  # noqa: SIM905

OUTCOME = Record(
    "an action's reply",
    {
        "events": Key(ANYTHING, "Events, as an action server returns them."),
        "responses": Key(ANYTHING, "Messages, as an action server returns them."),
        "error": Key(TEXT, "Makes the action fail, for this reason."),
    },
)
COMMAND = Record(
    "a command",
    {
        "set_slot": Key(TEXT, "A slot to set to `value`, which keeps its type."),
        "value": Key(ANYTHING, "The value for `set_slot`."),
        "source": Key(TEXT, "Makes it a user's value: `llm`, `payload`, `button` or `nlu`."),
        "trigger": Key(TEXT, "A flow or pattern to start, whatever its guard says."),
        "cannot_handle": Key(TEXT, "The reason that `pattern_cannot_handle` gets."),
    },
)
COMMANDS_KEY = Key(ListOf(either(TEXT, COMMAND)), "What the message means, so that it need not be understood.")
ACTIONS_KEY = Key(MapOf(either(OUTCOME, ListOf(OUTCOME))), "What custom actions return in this turn.")

FLOW_CHOICE = Record(
    "a choice of flows",
    {
        "operator": Key(choice("any", "all"), "Whether one of the flows is enough.", required=True),
        "flow_ids": Key(either(TEXTS, TEXT), "The flows.", required=True),
    },
)
FLOW_END = Record(
    "the end of a flow",
    {"flow_id": Key(TEXT, "The flow.", required=True), "flow_step_id": Key(TEXT, "The step that it was at.")},
)
VARIABLE = Record(
    "a name and value",
    {
        "name": Key(TEXT, "Write it as in `[{name: amount, value: 20}]`.", required=True),
        "value": Key(ANYTHING, "Any value, by default."),
    },
)
BUTTON = Record("a button", {"title": Key(TEXT, "Its label."), "payload": Key(TEXT, "What it sends.")})
UTTERANCE = Record(
    "a message",
    {
        "utter_name": Key(TEXT, "The response that it comes from."),
        "text": Key(TEXT, "Its exact text."),
        "text_matches": Key(TEXT, "A regular expression to find in its text."),
        "buttons": Key(ListOf(BUTTON), "All of its buttons, in order."),
    },
)
JUDGED = Record(
    "a judged assertion",
    {
        "threshold": Key(NUMBER, "The least score, from 0 to 1.", required=True),
        "utter_name": Key(TEXT, "The response to judge."),
        "utter_source": Key(TEXT, "What wrote it, such as `EnterpriseSearchPolicy`, or a custom action."),
        "ground_truth": Key(TEXT, "What is true; by default the passages, or the text before rephrasing."),
    },
)
ASSERTION = Record(
    "an assertion",
    {
        "flow_started": Key(either(TEXT, FLOW_CHOICE), "The flow or pattern started."),
        "flow_completed": Key(either(TEXT, FLOW_END), "The flow ran to its end."),
        "flow_cancelled": Key(either(TEXT, FLOW_END), "The flow was cancelled."),
        "pattern_clarification_contains": Key(either(TEXTS, FLOW_CHOICE), "These flows were offered."),
        "slot_was_set": Key(ListOf(VARIABLE), "Each slot was set in this turn."),
        "slot_was_not_set": Key(ListOf(VARIABLE), "None of the slots was set in this turn."),
        "user_variable_was_set": Key(ListOf(VARIABLE), "Each user variable was set in this turn."),
        "action_executed": Key(TEXT, "The action ran."),
        "bot_uttered": Key(UTTERANCE, "A message matches."),
        "bot_did_not_utter": Key(UTTERANCE, "No message matches."),
        "bot_replied": Key(ListOf(either(TEXT, UTTERANCE)), "These are all the messages, in order."),
        "fault": Key(choice(*FAULTS), "A fault of this code was reported."),
        "no_fault": Key(choice(*FAULTS, "silent-turn", "true"), "No fault of this code was reported, or none at all."),
        "generative_response_is_relevant": Key(JUDGED, "The judge finds that the reply answers the message."),
        "generative_response_is_grounded": Key(JUDGED, "The judge finds the reply supported."),
    },
)

RPC = Record("a request", {"method": Key(TEXT, "The method.", required=True), "params": Key(ANY_MAP, "Its values.")})
USER_STEP = Record(
    "a user step",
    {
        "user": Key(ANYTHING, "What the user types."),
        "trigger_intent": Key(TEXT, "An intent that comes from outside, in place of a message."),
        "entities": Key(ANY_MAP, "The entities of `trigger_intent`."),
        "hand_back": Key(FLAG, "An agent hands the paused conversation back, in place of a message."),
        "commands": COMMANDS_KEY,
        "image": Key(MapOf(ANYTHING), "An image to send, such as `{url: ...}`."),
        "rpc": Key(RPC, "A request to send in place of a message."),
        "actions": ACTIONS_KEY,
        "after": Key(TEXT, "The time that passes first, such as `15m`. Reminders fire in it."),
        "channel": Key(TEXT, "The channel that the message comes from."),
        "metadata": Key(either(TEXT, ANY_MAP), "The message's metadata, or its name."),
        "assertions": Key(ListOf(ASSERTION), "What must be true of this turn."),
        "assertion_order_enabled": Key(FLAG, "Whether the assertions must come true in order."),
    },
)
EXPECTATION = Record(
    "a step",
    {
        "utter": Key(TEXT, "This response was sent."),
        "bot": Key(TEXT, "A message has exactly this text."),
        "action": Key(TEXT, "This action ran."),
        "slot_was_set": Key(SLOT_NAMES, "Each slot was set, to its value if one is given."),
        "slot_was_not_set": Key(SLOT_NAMES, "None of the slots was set, or not to that value."),
    },
)
CASE = Record(
    "a test case",
    {
        "test_case": Key(TEXT, "Its name.", required=True),
        "steps": Key(ListOf(either(USER_STEP, EXPECTATION)), "The conversation.", required=True),
        "fixtures": Key(either(TEXTS, TEXT), "The fixtures whose slots are set first."),
        "metadata": Key(either(TEXT, ANY_MAP), "Every message's metadata, or its name."),
        "now": Key(TEXT, "The time at its start, such as `2024-03-06T12:00Z`."),
    },
)
TEST_FILE = Record(
    "a test file",
    {
        "version": Key(TEXT, "Has no effect."),
        "test_cases": Key(ListOf(CASE), "The cases."),
        "fixtures": Key(NAMED_MAPS, "Named sets of slot values."),
        "metadata": Key(NAMED_MAPS, "Named metadata for messages."),
        "stub_custom_actions": Key(ACTIONS_KEY.shape, "Replies by `action`, or by `case::action`."),
        "llm_judge": Key(ANYTHING, "In a `conftest.yml`: the judge's `llm` and `embeddings`."),
    },
)

RECORDED_TURN = Record("a recorded turn", {"commands": COMMANDS_KEY, "actions": ACTIONS_KEY})
RECORDING = Record(
    "a recording",
    {
        "rasa_version": Key(TEXT, "Whose default patterns the cases expect."),
        "cases": Key(MapOf(ListOf(RECORDED_TURN)), "The turns of each `path::case`."),
        "skipped": Key(MapOf(TEXT), "Why a case was not recorded."),
        "checksums": Key(MapOf(TEXT), "Of each recorded message, to notice that a case has changed."),
    },
)
