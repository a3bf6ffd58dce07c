"""Burr as a web service: an async application on an async persister, with a pool of connections for PostgreSQL."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

import asyncpg
from burr.core import State
from burr.integrations.persisters.b_aiosqlite import AsyncSQLitePersister
from burr.integrations.persisters.b_asyncpg import AsyncPostgreSQLPersister

from bench.peers.on_burr import builder, graph_of
from bench.peers.serving import Send, main


def as_async(function: Callable[[State, str], State]) -> Callable[[State, str], Awaitable[State]]:
    async def step(state: State, answer: str) -> State:
        return function(state, answer)

    return step


@asynccontextmanager
async def opened(url: str) -> AsyncIterator[Send]:
    if url.startswith("sqlite"):
        persister = await AsyncSQLitePersister.from_values(url.removeprefix("sqlite:///"))
        # As flowc and LangGraph keep theirs. It is as durable as the default journal, and syncs less often.
        await persister.connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
    else:
        persister = AsyncPostgreSQLPersister(pool=await asyncpg.create_pool(url))
    await persister.initialize()
    graph = graph_of(as_async)

    async def send(user: str, slot: str | None, answer: str) -> str:
        application = await builder(graph, user, persister).abuild()
        _, _, state = await application.astep(inputs={"answer": answer})
        return str(state["reply"])

    yield send


if __name__ == "__main__":
    main(opened)
