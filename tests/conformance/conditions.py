"""The condition language against pypred's answers."""

import json

from flowc.grammar.conditions import parse_condition
from flowc.grammar.evaluation import compile_condition
from flowc.grammar.operators import ConditionError
from flowc.grammar.parsers import GrammarError
from tests.conformance import Count

# Where pypred raises and flowc has an answer: null makes a comparison false, and numeric text is a number.
ANSWERED = {
    ("slots.age < 18", None): False,
    ("slots.age >= 18", None): False,
    ("not slots.age > 3", None): True,
    ("slots.back < slots.out", None): False,
    ("slots.age < 18 or slots.age is null", None): True,
    ('slots.user.tier = "gold"', None): False,
    ("slots.age < 18", "17"): True,
    ('slots.age < "18"', 17.0): True,
}


def answer(row):
    try:
        return compile_condition(parse_condition(row["condition"]))({"slots": row["slots"], "context": row["context"]})
    except GrammarError:
        return "invalid"
    except ConditionError:
        return "error"


def measure(shared):
    for name, file in (("conditions agree with pypred", "conditions"), ("condition traps", "conditions-traps")):
        count = Count(name)
        for line in (shared / "conformance" / f"{file}.jsonl").read_text(encoding="utf-8").splitlines():
            row = json.loads(line)
            expected = row["result"]
            if expected == "error":
                expected = ANSWERED.get((row["condition"], row["slots"].get("age")), "error")
            count.record(answer(row) == expected, line)
        yield count
