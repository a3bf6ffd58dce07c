"""Two servers on one PostgreSQL are killed at random while reminders come due.

python -m tests.runtime.server.reminder_trials REMINDERS SEED
"""

import sys
import tempfile
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from random import Random

from flowc.compiler import compile_project
from flowc.runtime import Assistant
from flowc.runtime.conversations.inputs import checked_events
from flowc.runtime.stores import open_store
from tests.postgres import Postgres
from tests.runtime.reaching import receiving
from tests.runtime.server.processes import running_server, wait_until
from tests.support import write_project

KINDS = ("say", "keyed", "unkeyed")
FLOWS = """
    intents: [say, keyed, unkeyed]
    actions: [{action_keyed: {effect: true, idempotent: true}}, {action_unkeyed: {effect: true, idempotent: false}}]
    flows:
      say: {description: Say it., nlu_trigger: [{intent: say}], steps: [{action: utter_done}]}
      keyed: {description: Pay., nlu_trigger: [{intent: keyed}], steps: [{action: action_keyed}, {action: utter_done}]}
      unkeyed:
        description: Write a letter.
        nlu_trigger: [{intent: unkeyed}]
        steps: [{action: action_unkeyed}, {action: utter_done}]
    responses:
      utter_done: [{text: Done.}]
"""
ACTIONS = """
    import time
    from pathlib import Path

    def action_keyed(context):
        with Path(__file__).with_name("ledger").open("a") as file:
            file.write(f"{context.sender} {context.idempotency_key}\\n")
        time.sleep(0.4)

    def action_unkeyed(context):
        action_keyed(context)
"""


def trial(folder, url, count, seed, seconds, delivery=True):
    """What happened, and what went wrong. Waiting for `delivery` takes as long as a dead server's lease."""
    random = Random(seed)
    users = {f"user-{number}": KINDS[number % 3] for number in range(count)}
    with receiving() as receiver, closing(open_store(url)) as store:
        files = {"flows.yml": FLOWS, "actions.py": ACTIONS, "credentials.yml": receiver.credentials, "ledger": ""}
        bot, start = Assistant(compile_project(write_project(folder, files)), store), time.time() + 1
        for user, kind in users.items():
            due = datetime.fromtimestamp(start + random.uniform(0, seconds), UTC).isoformat()
            event = checked_events([{"event": "reminder", "intent": kind, "date_time": due}])
            request = bot.event_input(user, event, channel="callback")
            bot.work_on(user, lambda held, request=request: held.reply_to(request))

        def outcomes():
            told = defaultdict(set)
            for (_, key, text, _), user in zip(receiver.posts, receiver.recipients, strict=False):
                if text == "Done." or "gone through" in text:
                    told[user].add(key)
            return told

        def is_over():
            return not store.due(float("inf"), 1) and (not delivery or len(outcomes()) == count)

        def serve(random):
            kills = 0
            while True:
                with running_server(folder, store=url) as server:
                    if kills and time.time() > start + seconds:
                        wait_until(is_over, 120)
                        return kills
                    time.sleep(random.uniform(0.1, 1.5))
                    server.process.kill()
                    kills += 1

        with ThreadPoolExecutor(2) as pool:
            kills = sum(pool.map(serve, [Random(random.random()) for _ in range(2)]))
        calls, told, wrong = defaultdict(list), outcomes(), []
        for user, key in map(str.split, Path(folder, "ledger").read_text().splitlines()):
            calls[user].append(key)
        for user, kind in users.items():
            snapshot = bot.state(user).snapshot
            checks = {
                "its flow started once": snapshot.runs == 1 and not (snapshot.stack or snapshot.reminders),
                "its action had one key": kind != "keyed" or len(set(calls[user])) == 1,
                "its action was not repeated": kind != "unkeyed" or len(calls[user]) <= 1,
                "the outcome came under one id": len(told[user]) == 1 or not (delivery or told[user]),
            }
            wrong += [f"{user}: it is not true that {what}" for what, holds in checks.items() if not holds]
        seen = Counter(key for _, key, _, _ in receiver.posts)
        return {
            "kills": kills,
            "actions run again under their key": sum(len(each) > 1 for each in calls.values()),
            "told that it may have gone through": sum("gone through" in text for _, _, text, _ in receiver.posts),
            "messages delivered again": sum(times > 1 for times in seen.values()),
        }, wrong


if __name__ == "__main__":
    count, seed = map(int, sys.argv[1:])
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres:
        happened, wrong = trial(folder, postgres.new_store(), count, seed, seconds=count / 4)
    print(f"{count} reminders, {len(wrong)} faults: {happened}", *wrong, sep="\n")
    sys.exit(bool(wrong))
