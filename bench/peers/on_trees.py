"""`python -m bench.peers.on_trees LIBRARY FOLDER ROUNDS`: plays a tree's stories, and prints each turn's seconds.

It runs in MaxBot's environment as well as in flowc's, so each library is imported only if it is asked for.
"""

import asyncio
import json
import os
import sys
import time
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any

import yaml

NOW = datetime(2024, 3, 6, 12, tzinfo=UTC)

# Takes a user and a text; gives the reply's texts.
Send = Callable[[str, str], Awaitable[list[str]]]


def on_maxbot(folder: Path) -> dict[str, Send]:
    os.environ["TELEGRAM_API_KEY"] = "unused"
    from maxbot import MaxBot
    from maxbot.context import StateVariables

    whole, tree = MaxBot.from_directory(folder), MaxBot.from_directory(folder)
    whole.dialog_manager.utc_time_provider = tree.dialog_manager.utc_time_provider = lambda: NOW
    recognise, recognised = tree.dialog_manager.nlu, {}
    state_of = cache(lambda user: StateVariables.empty())

    async def remembered(message: dict[str, Any], utc_time: datetime) -> Any:
        if message["text"] not in recognised:
            recognised[message["text"]] = await recognise(message, utc_time=utc_time)
        return recognised[message["text"]]

    tree.dialog_manager._nlu = remembered

    def texts(commands: list[dict[str, Any]]) -> list[str]:
        return [each["text"].render() for each in commands if "text" in each]

    async def whole_turn(user: str, text: str) -> list[str]:
        dialog = {"channel_name": "bench", "user_id": user}
        with whole.persistence_manager(dialog) as tracker:
            return texts(await whole.dialog_manager.process_message(text, dialog, tracker.get_state()))

    async def tree_alone(user: str, text: str) -> list[str]:
        dialog = {"channel_name": "bench", "user_id": user}
        return texts(await tree.dialog_manager.process_message(text, dialog, state_of(user)))

    return {"whole": whole_turn, "tree": tree_alone}


def on_flowc(folder: Path) -> dict[str, Send]:
    from flowc.compiler import compile_project
    from flowc.runtime import Assistant
    from flowc.runtime.conversations.driver import drive
    from flowc.runtime.engine import Engine, Input, Snapshot, take_turn
    from flowc.runtime.understanding.entities import Recognisers

    program, now = compile_project(folder), NOW.timestamp()
    bot, remembered, snapshots = Assistant(program, clock=lambda: now), Recognisers(program), {}
    remembered.intents, remembered.entities = cache(remembered.intents), cache(remembered.entities)
    engine = Engine(program, recogniser=remembered)

    async def whole_turn(user: str, text: str) -> list[str]:
        return bot.send(user, text).texts

    async def tree_alone(user: str, text: str) -> list[str]:
        result = drive(take_turn(engine, snapshots.get(user) or Snapshot(), Input(user, now, text)), lambda _: None)
        snapshots[user] = result.snapshot
        return [each.text for each in result.messages if each.text is not None]

    return {"whole": whole_turn, "tree": tree_alone}


async def play(send: Send, stories: list[list[str]], rounds: int) -> dict[str, Any]:
    """The first round warms up, and gives the replies."""
    seconds, replies = [], []
    for round_ in range(rounds + 1):
        for number, story in enumerate(stories):
            for text in story:
                start = time.process_time()
                texts = await send(f"{round_}-{number}", text)
                seconds += [time.process_time() - start] if round_ else []
                replies += [] if round_ else [texts]
    return {"seconds": seconds, "replies": replies}


def main(library: str, folder: Path, rounds: int) -> None:
    written = yaml.load((folder / "stories.yaml").read_bytes(), yaml.BaseLoader)
    stories = [[turn["message"] for turn in story["turns"]] for story in written]
    senders = {"maxbot": on_maxbot, "flowc": on_flowc}[library](folder)
    json.dump({name: asyncio.run(play(send, stories, rounds)) for name, send in senders.items()}, sys.stdout)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]))
