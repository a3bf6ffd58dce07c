"""The environment as front ends read it. Its values may be secrets, which no diagram or `machine.json` may hold."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar


class Environment:
    """With `concealed`, a variable that is set has its own name for a value."""

    def __init__(self, concealed: bool = False) -> None:
        self.concealed = concealed
        self.was_read = False


_current: ContextVar[Environment] = ContextVar("environment")


@contextmanager
def reading(environment: Environment) -> Iterator[None]:
    token = _current.set(environment)
    try:
        yield
    finally:
        _current.reset(token)


def variable(name: str) -> str | None:
    if name not in os.environ:
        return None
    environment = _current.get(Environment())
    environment.was_read = True
    return name if environment.concealed else os.environ[name]
