"""The graph is built once and the application for each request. A turn is one action, and so one save."""

from collections.abc import Callable
from typing import Any

from burr.core import ApplicationBuilder, State, action, expr
from burr.core.graph import Graph, GraphBuilder
from burr.core.persistence import InMemoryPersister, SQLitePersister

from bench.peers.conversation import Send, main


def start(state: State, answer: str) -> State:
    return state.update(reply="What is your name?")


def take_name(state: State, answer: str) -> State:
    return state.update(name=answer, reply="How old are you?")


def take_age(state: State, answer: str) -> State:
    return state.update(age=float(answer), reply="Where do you live?")


def welcome(state: State, answer: str) -> State:
    return state.update(city=answer, reply=f"Welcome, {state['name']} from {answer}.")


def refuse(state: State, answer: str) -> State:
    return state.update(city=answer, reply=f"Sorry, {state['name']}, you are too young.")


def graph_of(wrap: Callable[[Any], Any] = lambda function: function) -> Graph:
    actions = {
        "start": action(reads=[], writes=["reply"])(wrap(start)),
        "take_name": action(reads=[], writes=["name", "reply"])(wrap(take_name)),
        "take_age": action(reads=[], writes=["age", "reply"])(wrap(take_age)),
        "welcome": action(reads=["name"], writes=["city", "reply"])(wrap(welcome)),
        "refuse": action(reads=["name"], writes=["city", "reply"])(wrap(refuse)),
    }
    transitions = [
        ("start", "take_name"),
        ("take_name", "take_age"),
        ("take_age", "welcome", expr("age >= 18")),
        ("take_age", "refuse"),
    ]
    return GraphBuilder().with_actions(**actions).with_transitions(*transitions).build()


def builder(graph: Graph, user: str, persister: Any) -> ApplicationBuilder:
    return (
        ApplicationBuilder()
        .with_graph(graph)
        .with_identifiers(app_id=user, partition_key="")
        .initialize_from(persister, resume_at_next_action=True, default_state={}, default_entrypoint="start")
        .with_state_persister(persister)
    )


def build(store: str) -> Send:
    persister = InMemoryPersister() if store == "memory" else SQLitePersister.from_values(db_path=store)
    if isinstance(persister, SQLitePersister):
        persister.initialize()
    graph = graph_of()

    def send(user: str, slot: str | None, answer: str) -> str:
        _, _, state = builder(graph, user, persister).build().step(inputs={"answer": answer})
        return str(state["reply"])

    return send


if __name__ == "__main__":
    main(build)
