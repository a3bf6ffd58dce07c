"""The recorded cases from their raw text, and how often the first request starts the recorded flow."""

import sys

from flowc.compiler import CompileError, compile_project
from flowc.grammar.commands import StartFlow
from flowc.verify.scripted import Recording, run_tests
from flowc.verify.scripted.cases import case_id
from tests.conformance import Count

# Every other project, by name, of those that have recorded cases. The others are kept out of tuning.
TUNED_ON = (
    "RasaHQ__rasa-calm-demo",
    "Satvik1769__vaniBot",
    "eman-code__rasa-assistant",
    "rasa-customers__starterpack-insurance-en",
)
SHARE_TO_PASS = 0.65


def started(commands):
    return {each.flow for each in commands or () if isinstance(each, StartFlow)}


def first_requests(recording, results):
    """For each different opening message that asks for a flow: the recorded flows, and those that were started."""
    found = {}
    for result in results:
        turns = zip(recording.cases[case_id(result.case)], result.exchanges, strict=False)
        recorded, exchange = next(((turn, each) for turn, each in turns if turn.commands), (None, None))
        if recorded and started(recorded.commands):
            found[exchange.sent.text] = started(recorded.commands), started(exchange.commands)
    return found


def run(shared, path, recording, understanding):
    settings = {"understanding": understanding, "rasa_version": recording.rasa_version or "3.13"}
    return run_tests(compile_project(shared / "corpus" / path.stem, settings=settings), replay=path, understand=True)


def measure_one(shared, understanding):
    whole = Count(f"{understanding}: recorded cases pass from raw text")
    halves = {
        tuned: Count(f"{understanding}: ... in the projects {'' if tuned else 'not '}tuned on", floor=1)
        for tuned in (True, False)
    }
    choices = []
    for path in sorted((shared / "conformance" / "rasa").glob("*.yml")):
        recording, tuned = Recording.load(path), path.stem in TUNED_ON
        if not recording.cases:
            continue
        results = run(shared, path, recording, understanding)
        for result in results:
            whole.record(result.status == "passed", path.stem)
            halves[tuned].record(result.status == "passed", f"{path.stem}: {case_id(result.case)}")
        count = Count(f"{understanding}: first flow in {path.stem}{' (tuned on)' * tuned}", floor=1)
        for text, (wanted, got) in first_requests(recording, results).items():
            count.record(wanted == got, f"{text!r} started {sorted(got)}, not {sorted(wanted)}")
        choices.append(count)
    whole.floor = round(whole.total * SHARE_TO_PASS + 0.5)
    return [whole, *halves.values(), *(count for count in choices if count.total)]


def measure(shared):
    yield from measure_one(shared, "builtin")
    try:
        yield from measure_one(shared, "embeddings")
    except CompileError as error:
        print(f"embeddings: not measured: {error}", file=sys.stderr)
