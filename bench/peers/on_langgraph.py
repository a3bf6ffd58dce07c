"""Each question is an `interrupt`, and each answer resumes the thread.

A third argument is the durability. "exit" saves once a turn, as the others do, and is the fastest.
"""

import sqlite3
import sys
from collections.abc import Callable
from functools import partial
from typing import Any, TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command, Durability, interrupt

from bench.peers.conversation import Send, main


class Signup(TypedDict, total=False):
    name: str
    age: float
    city: str
    reply: str


def graph_on(saver: Any, wrap: Callable[[Any], Any] = lambda function: function) -> Any:
    nodes = {
        "ask_name": lambda state: {"name": interrupt("What is your name?")},
        "ask_age": lambda state: {"age": float(interrupt("How old are you?"))},
        "ask_city": lambda state: {"city": interrupt("Where do you live?")},
        "welcome": lambda state: {"reply": f"Welcome, {state['name']} from {state['city']}."},
        "refuse": lambda state: {"reply": f"Sorry, {state['name']}, you are too young."},
    }
    builder = StateGraph(Signup)
    for name, node in nodes.items():
        builder.add_node(name, wrap(node))
    builder.add_edge(START, "ask_name").add_edge("ask_name", "ask_age").add_edge("ask_age", "ask_city")
    builder.add_conditional_edges("ask_city", wrap(lambda state: "welcome" if state["age"] >= 18 else "refuse"))
    return builder.compile(checkpointer=saver)


def request_of(user: str, slot: str | None, answer: str) -> tuple[Any, dict[str, Any]]:
    return Command(resume=answer) if slot else {"reply": ""}, {"configurable": {"thread_id": user}}


def reply_of(result: dict[str, Any]) -> str:
    return str(result["__interrupt__"][0].value if "__interrupt__" in result else result["reply"])


def build(store: str, durability: Durability) -> Send:
    saver = InMemorySaver() if store == "memory" else SqliteSaver(sqlite3.connect(store, check_same_thread=False))
    graph = graph_on(saver)

    def send(user: str, slot: str | None, answer: str) -> str:
        return reply_of(graph.invoke(*request_of(user, slot, answer), durability=durability))

    return send


if __name__ == "__main__":
    main(partial(build, durability=sys.argv[3] if sys.argv[3:] else "exit"))
