"""Joins the flows to the back end. Slots hold dollars, and the back end cents."""

from typing import Any

from flowc.runtime.actions import ActionContext

from . import ledger


def action_send_code(email: str, context: ActionContext) -> None:
    ledger.send_code(email.lower(), context.now)


def action_check_code(email: str, verification_code: str, context: ActionContext) -> dict[str, str]:
    return {"code_result": ledger.check_code(email.lower(), verification_code, context.now)}


def action_get_balance(customer: str) -> dict[str, float]:
    return {"balance": ledger.balance(customer) / 100}


def action_transfer(customer: str, recipient: str, amount: float, context: ActionContext) -> dict[str, Any]:
    """After a crash or a timeout this runs again with the same key, and the money still moves only once."""
    cents = round(round(amount, 2) * 100)  # Rounded as the confirmation printed it.
    sent = ledger.transfer(context.idempotency_key, customer, recipient, cents)
    return {"transfer_sent": sent, "balance": ledger.balance(customer) / 100}


def action_open_account(first_name: str, last_name: str, age: float, account_type: str, context: ActionContext) -> None:
    ledger.open_account(context.idempotency_key, f"{first_name} {last_name}", age, account_type)
