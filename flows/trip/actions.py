from flowc.runtime.actions import ActionContext


def action_book_trip(context: ActionContext) -> dict[str, str]:
    """Stands in for an airline's API, which would be given `context.slots` and the idempotency key.

    If flowc dies after the booking and before storing the turn, this runs again with the same key.
    """
    return {"reference": context.idempotency_key[:6].upper()}
