"""Each question is an `interrupt`, and each answer resumes the thread.

A third argument is the durability. "exit" saves once a turn, as the others do, and is the fastest.
"""

import sqlite3
import sys
from functools import partial
from typing import TypedDict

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


def build(store: str, durability: Durability) -> Send:
    saver = InMemorySaver() if store == "memory" else SqliteSaver(sqlite3.connect(store, check_same_thread=False))
    builder = StateGraph(Signup)
    builder.add_node("ask_name", lambda state: {"name": interrupt("What is your name?")})
    builder.add_node("ask_age", lambda state: {"age": float(interrupt("How old are you?"))})
    builder.add_node("ask_city", lambda state: {"city": interrupt("Where do you live?")})
    builder.add_node("welcome", lambda state: {"reply": f"Welcome, {state['name']} from {state['city']}."})
    builder.add_node("refuse", lambda state: {"reply": f"Sorry, {state['name']}, you are too young."})
    builder.add_edge(START, "ask_name").add_edge("ask_name", "ask_age").add_edge("ask_age", "ask_city")
    builder.add_conditional_edges("ask_city", lambda state: "welcome" if state["age"] >= 18 else "refuse")
    graph = builder.compile(checkpointer=saver)

    def send(user: str, slot: str | None, answer: str) -> str:
        given = Command(resume=answer) if slot else {"reply": ""}
        result = graph.invoke(given, {"configurable": {"thread_id": user}}, durability=durability)
        return str(result["__interrupt__"][0].value if "__interrupt__" in result else result["reply"])

    return send


if __name__ == "__main__":
    main(partial(build, durability=sys.argv[3] if sys.argv[3:] else "exit"))
