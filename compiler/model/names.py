"""The names by which a project's responses and actions attach themselves to a slot."""

# Vets the values of each message, whatever their slots.
VALIDATE_MAPPINGS = "action_validate_slot_mappings"
# The slot that a form is asking for.
REQUESTED_SLOT = "requested_slot"


def asking_response(slot: str) -> str:
    return f"utter_ask_{slot}"


def asking_action(slot: str) -> str:
    return f"action_ask_{slot}"


def validating_action(slot: str) -> str:
    return f"validate_{slot}"
