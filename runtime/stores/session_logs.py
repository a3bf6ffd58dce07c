"""A conversation's history, as one log for each session."""

from collections.abc import Iterator
from itertools import groupby

from msgspec import Struct

from flowc.runtime.history import TurnRecord
from flowc.runtime.stores.base import Store


class SessionLog(Struct, frozen=True):
    """Pre-logging has not yet seen a session that is `open`."""

    sender: str
    session: int
    open: bool
    turns: list[TurnRecord]


def session_logs(store: Store, sender: str) -> Iterator[SessionLog]:
    if (saved := store.load(sender)) is None:
        return
    first_open = saved.snapshot.session + (saved.snapshot.status != "open")
    for session, turns in groupby(store.turns(sender), lambda record: record.session):
        yield SessionLog(sender, session, session >= first_open, list(turns))
