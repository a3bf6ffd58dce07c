"""How a step, and a whole turn, can fail."""

from flowc.compiler.model import Span
from flowc.runtime.engine.state.events import Fault


class StepFailure(Exception):
    """Stops the running flow. The user gets `pattern_internal_error`."""

    def __init__(self, code: str, message: str, span: Span) -> None:
        super().__init__(code, message, span)
        self.fault = Fault(code, message, span)


class TurnError(Exception):
    """The turn failed and changed nothing. Callers see it only if the program has no error pattern."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


class InvalidEvent(ValueError):
    """An outside event that cannot be applied. The turn has changed nothing."""
