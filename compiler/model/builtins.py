"""Names that the runtime provides: what conditions and templates can read, and the built-in patterns."""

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
)

# What `context` holds in any flow, and what each pattern adds to that.
FRAME_CONTEXT = ("flow_id", "step_id", "collect", "utter")
PATTERN_CONTEXT: dict[str, tuple[str, ...]] = {
    "pattern_cancel_flow": ("canceled_name", "canceled_frames"),
    "pattern_cannot_handle": ("reason",),
    "pattern_chitchat": (),
    "pattern_clarification": ("names", "clarification_options"),
    "pattern_code_change": (),
    "pattern_collect_information": ("collect_action", "rejections"),
    "pattern_completed": ("previous_flow_name",),
    "pattern_continue_interrupted": (
        "previous_flow_name",
        "interrupted_flow_names",
        "interrupted_flow_ids",
        "interrupted_flow_options",
        "multiple_flows_interrupted",
    ),
    "pattern_correction": ("corrected_slots", "new_slot_values", "is_reset_only", "reset_flow_id", "reset_step_id"),
    "pattern_correction_declined": ("action",),
    "pattern_customer_satisfaction": (),
    "pattern_human_handoff": (),
    "pattern_internal_error": ("error_type", "info"),
    "pattern_repeat_bot_messages": (),
    "pattern_restart": (),
    "pattern_resume_session": ("previous_flow_name",),
    "pattern_search": (),
    "pattern_session_start": (),
    "pattern_skip_question": (),
    "pattern_user_silence": (),
    "pattern_validate_slot": ("validate", "refill_utter", "refill_action", "rejections"),
}
