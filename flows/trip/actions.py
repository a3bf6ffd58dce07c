from flowc.runtime.actions import ActionContext


def action_book_trip(context: ActionContext) -> dict[str, str]:
    """Stands in for an airline's API, which would be given `context.slots` and the idempotency key.

    If flowc dies after the booking and before storing the turn, this runs again with the same key.
    """
    return {"reference": context.idempotency_key[:6].upper()}


def action_find_rooms() -> dict[str, list[dict[str, str | float]]]:
    """Stands in for a hotel's search, which would be given the city and the night."""
    return {"rooms": [{"title": "Single", "price": 89.5}, {"title": "Double", "price": 120.0}]}


def action_reserve_room(context: ActionContext) -> dict[str, str]:
    """Each round of the loop has a key of its own."""
    return {"reference": context.idempotency_key[:6].upper()}
