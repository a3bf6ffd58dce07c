"""Longer runs than the tests make: python -m tests.guarantees conversations|sqlite|postgres COUNT SEED"""

import logging
import sys

from hypothesis import Phase

from tests.guarantees.test_hostile_user import hold_conversations
from tests.guarantees.test_kills import run_trials

kind, count, seed = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
logging.disable()
if kind == "conversations":
    tally = hold_conversations(count, seed, phases=[Phase.generate])
else:
    tally = run_trials(kind, count, seed)
for outcome, times in sorted(tally.items()):
    print(f"{times:8,}  {outcome}")
