"""The few words in which metrics and traces say how work ended."""

from flowc.runtime.concurrency.tasks import Dropped
from flowc.runtime.engine import TurnError
from flowc.runtime.engine.core.requests import OutcomeUnknown, RequestError
from flowc.runtime.stores import ConversationBusy, StoreError

_OUTCOMES: dict[type[BaseException], str] = {
    OutcomeUnknown: "unknown",
    RequestError: "failed",
    TurnError: "failed",
    Dropped: "dropped",
    ConversationBusy: "busy",
    StoreError: "store_error",
}


def outcome_of(error: BaseException) -> str:
    return next((name for kind, name in _OUTCOMES.items() if isinstance(error, kind)), "error")
