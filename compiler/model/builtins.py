"""What the runtime provides: the names that conditions and templates can read, the patterns and the actions."""

from msgspec import Struct

NAMESPACES = (
    "slots",
    "user",
    "context",
    "message",
    "intents",
    "entities",
    "rpc",
    "params",
    "dialog",
    "utc_time",
    "utc_today",
    "today",
)

SESSION_START = "action_session_start"
SILENCE_SLOT = "consecutive_silence_timeouts"
# The response that a language model writes freely.
FREE_CHITCHAT = "utter_free_chitchat_response"
SEARCH_ACTION = "action_trigger_search"
# The response that quotes a document, and the name of every answer from one.
SEARCH_ANSWER = "utter_search_answer"

# What `context` holds in any flow.
FRAME_CONTEXT = ("flow_id", "step_id", "collect", "utter")


class Pattern(Struct, frozen=True):
    """`context` has the keys that it adds to `FRAME_CONTEXT`.

    `small_talk` asks what to do next, which a user who asks for something has answered.
    """

    context: tuple[str, ...] = ()
    small_talk: bool = False


_CORRECTION = (
    "corrected_slots",
    "new_slot_values",
    "is_reset_only",
    "reset_flow_id",
    "reset_step_id",
    "untested",
    "secret_slots",
)
_DONE = ("actions", "done")

PATTERNS = {
    "pattern_already_done": Pattern(_DONE),
    "pattern_cancel_flow": Pattern(("canceled_name", "canceled_frames")),
    "pattern_cannot_handle": Pattern(("reason", "suggestions"), small_talk=True),
    "pattern_chitchat": Pattern(small_talk=True),
    "pattern_clarification": Pattern(("names", "clarification_options"), small_talk=True),
    "pattern_code_change": Pattern(("partly_done",)),
    "pattern_collect_information": Pattern(("collect_action", "rejections")),
    "pattern_completed": Pattern(("previous_flow_name",), small_talk=True),
    "pattern_continue_interrupted": Pattern(
        (
            "previous_flow_name",
            "interrupted_flow_names",
            "interrupted_flow_ids",
            "interrupted_flow_options",
            "multiple_flows_interrupted",
        ),
        small_talk=True,
    ),
    "pattern_correction": Pattern(_CORRECTION),
    "pattern_correction_declined": Pattern(("action", *_DONE)),
    "pattern_customer_satisfaction": Pattern(small_talk=True),
    "pattern_human_handoff": Pattern(),
    "pattern_internal_error": Pattern(("error_type", "info", "partly_done")),
    "pattern_not_allowed": Pattern(("flow_name", "has_begun")),
    "pattern_repeat_action": Pattern((*_CORRECTION, *_DONE)),
    "pattern_repeat_bot_messages": Pattern(),
    "pattern_restart": Pattern(),
    "pattern_resume_session": Pattern(("previous_flow_name",), small_talk=True),
    "pattern_search": Pattern(small_talk=True),
    "pattern_session_start": Pattern(),
    "pattern_skip_question": Pattern(),
    "pattern_undo_effect": Pattern((*_CORRECTION, *_DONE, "stays_done")),
    "pattern_unknown_outcome": Pattern(("action", "done", "will_check", "is_final")),
    "pattern_user_silence": Pattern(),
    "pattern_validate_slot": Pattern(("validate", "refill_utter", "refill_action", "rejections")),
}
SMALL_TALK = frozenset(name for name, pattern in PATTERNS.items() if pattern.small_talk)


class BuiltInAction(Struct, frozen=True):
    """Unless it is `harmless`, it may change any slot and the stack.

    With `resets_slots` or `reorders_flows`, it does so to flows that wait below the one that runs it.
    """

    harmless: bool = False
    waits: bool = False
    resets_slots: bool = False
    reorders_flows: bool = False


BUILT_IN_ACTIONS = {
    "action_cancel_flow": BuiltInAction(),
    "action_cancel_interrupted_flows": BuiltInAction(),
    "action_clarify_flows": BuiltInAction(),
    "action_clean_stack": BuiltInAction(),
    "action_continue_interrupted_flow": BuiltInAction(reorders_flows=True),
    "action_correct_flow_slot": BuiltInAction(),
    "action_count_silence": BuiltInAction(),
    "action_default_fallback": BuiltInAction(harmless=True),
    "action_handoff_metric": BuiltInAction(harmless=True),
    "action_hangup": BuiltInAction(),
    "action_listen": BuiltInAction(waits=True),
    "action_repeat_bot_messages": BuiltInAction(),
    "action_reset_routing": BuiltInAction(resets_slots=True),
    "action_restart": BuiltInAction(),
    "action_resume_session": BuiltInAction(),
    "action_run_slot_rejections": BuiltInAction(),
    "action_send_text": BuiltInAction(harmless=True),
    "action_session_start": BuiltInAction(),
    "action_start_over": BuiltInAction(),
    "action_trigger_chitchat": BuiltInAction(harmless=True),
    "action_trigger_search": BuiltInAction(harmless=True),
    "action_undo_effects": BuiltInAction(),
}
