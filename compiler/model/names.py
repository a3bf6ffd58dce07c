"""The names by which a project's responses and actions attach themselves to a slot."""


def asking_response(slot: str) -> str:
    return f"utter_ask_{slot}"


def asking_action(slot: str) -> str:
    return f"action_ask_{slot}"


def validating_action(slot: str) -> str:
    return f"validate_{slot}"
