"""Three questions and a branch. Answers arrive already understood, and differ from user to user."""

import json
import sys
import time
from collections.abc import Callable

# Takes a user, the slot that is being answered (None to start) and the answer; gives the reply.
Send = Callable[[str, str | None, str], str]

WARM_UP_USERS = 50


def script(number: int) -> list[tuple[str | None, str, str]]:
    name, age, city = f"Name{number}", 10 + number % 20, f"City{number}"
    return [
        (None, "", "What is your name?"),
        ("name", name, "How old are you?"),
        ("age", str(age), "Where do you live?"),
        ("city", city, f"Welcome, {name} from {city}." if age >= 18 else f"Sorry, {name}, you are too young."),
    ]


def main(build: Callable[[str], Send]) -> None:
    send, seconds = build(sys.argv[1]), []
    for number in range(WARM_UP_USERS + int(sys.argv[2])):
        for slot, answer, expected in script(number):
            start = time.perf_counter()
            reply = send(f"user{number}", slot, answer)
            seconds.append(time.perf_counter() - start)
            assert reply == expected, (reply, expected)
    json.dump(seconds[WARM_UP_USERS * len(script(0)) :], sys.stdout)
