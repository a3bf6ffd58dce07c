"""The graph is built once and the application for each request. A turn is one action, and so one save."""

from typing import Any

from burr.core import ApplicationBuilder, State, action, expr
from burr.core.graph import GraphBuilder
from burr.core.persistence import InMemoryPersister, SQLitePersister

from bench.peers.conversation import Send, main


@action(reads=[], writes=["reply"])
def start(state: State, answer: str) -> State:
    return state.update(reply="What is your name?")


@action(reads=[], writes=["name", "reply"])
def take_name(state: State, answer: str) -> State:
    return state.update(name=answer, reply="How old are you?")


@action(reads=[], writes=["age", "reply"])
def take_age(state: State, answer: str) -> State:
    return state.update(age=float(answer), reply="Where do you live?")


@action(reads=["name"], writes=["city", "reply"])
def welcome(state: State, answer: str) -> State:
    return state.update(city=answer, reply=f"Welcome, {state['name']} from {answer}.")


@action(reads=["name"], writes=["city", "reply"])
def refuse(state: State, answer: str) -> State:
    return state.update(city=answer, reply=f"Sorry, {state['name']}, you are too young.")


GRAPH = (
    GraphBuilder()
    .with_actions(start, take_name, take_age, welcome, refuse)
    .with_transitions(
        ("start", "take_name"),
        ("take_name", "take_age"),
        ("take_age", "welcome", expr("age >= 18")),
        ("take_age", "refuse"),
    )
    .build()
)


def builder(user: str, persister: Any) -> ApplicationBuilder:
    return (
        ApplicationBuilder()
        .with_graph(GRAPH)
        .with_identifiers(app_id=user, partition_key="")
        .initialize_from(persister, resume_at_next_action=True, default_state={}, default_entrypoint="start")
        .with_state_persister(persister)
    )


def build(store: str) -> Send:
    persister = InMemoryPersister() if store == "memory" else SQLitePersister.from_values(db_path=store)
    if isinstance(persister, SQLitePersister):
        persister.initialize()

    def send(user: str, slot: str | None, answer: str) -> str:
        _, _, state = builder(user, persister).build().step(inputs={"answer": answer})
        return str(state["reply"])

    return send


if __name__ == "__main__":
    main(build)
