from pathlib import Path

from bench.peers.conversation import Send, main
from flowc.compiler import compile_project
from flowc.runtime import Assistant

PROJECT = Path(__file__).with_name("signup.yml")


def build(store: str) -> Send:
    bot = Assistant(compile_project(PROJECT), store="memory:" if store == "memory" else f"sqlite:///{store}")

    def send(user: str, slot: str | None, answer: str) -> str:
        return bot.send(user, commands=[f"set slot {slot} {answer}" if slot else "start flow signup"]).texts[0]

    return send


if __name__ == "__main__":
    main(build)
