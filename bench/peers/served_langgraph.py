"""LangGraph as a web service: async nodes and an async checkpointer, saving once a turn, which is its fastest."""

from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from psycopg.rows import dict_row
from psycopg_pool import AsyncConnectionPool

from bench.peers.on_langgraph import Signup, graph_on, reply_of, request_of
from bench.peers.serving import Send, main


def on_the_loop(function: Callable[[Signup], Any]) -> Callable[[Signup], Any]:
    """A sync node would be sent to a thread."""

    async def node(state: Signup) -> Any:
        return function(state)

    return node


@asynccontextmanager
async def opened(url: str) -> AsyncIterator[Send]:
    async with AsyncExitStack() as stack:
        if url.startswith("sqlite"):
            saver = await stack.enter_async_context(AsyncSqliteSaver.from_conn_string(url.removeprefix("sqlite:///")))
        else:
            options = {"autocommit": True, "prepare_threshold": 0, "row_factory": dict_row}
            pool = AsyncConnectionPool(url, min_size=10, kwargs=options, open=False)
            saver = AsyncPostgresSaver(await stack.enter_async_context(pool))
        await saver.setup()
        graph = graph_on(saver, on_the_loop)

        async def send(user: str, slot: str | None, answer: str) -> str:
            return reply_of(await graph.ainvoke(*request_of(user, slot, answer), durability="exit"))

        yield send


if __name__ == "__main__":
    main(opened)
