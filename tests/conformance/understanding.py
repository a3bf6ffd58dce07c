"""People's messages from left-out domains, the recorded cases from raw text, and messages in other words."""

import json
import re
import runpy
import sys
from pathlib import Path

import yaml

from flowc.compiler import CompileError, compile_project
from flowc.compiler.model.domain import BOOLEAN_WORDS
from flowc.grammar.commands import StartFlow
from flowc.runtime import Assistant
from flowc.verify.scripted import Recording, run_tests
from flowc.verify.scripted.cases import case_id
from tests.conformance import Count
from tests.support import SIGNED_IN
from training.cases import LEFT_OUT, domain

# The projects whose failures have been read. The others are kept out of tuning.
TUNED_ON = (
    "RasaHQ__rasa-calm-demo",
    "RasaHQ__rasa-rime-voice-demo",
    "Satvik1769__vaniBot",
    "alexanderdfree__compsci390-proj",
    "souvikg10__test-agent",
    "eman-code__rasa-assistant",
    "rasa-customers__rasa-ws-msg-uc01-help-desk",
    "rasa-customers__starterpack-insurance-en",
)
SHARE_TO_PASS = 0.92
SHARE_RIGHT, SHARE_HARMLESS = 0.87, 0.96
MESSAGES = Path(__file__).with_name("messages.yml")
EXAMPLES = Path(__file__).parents[2]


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


def measure_recorded(shared, understanding):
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


def effects(program, reply):
    """The commands that change anything, with each value as the engine stores it."""
    collected = {step.slot for flow in program.flows.values() for step in flow.collects()}
    for command in reply.played.commands:
        if command.startswith("set slot"):
            name, text = command.split(" ", 3)[2:]
            if name in collected and (value := stored(program.slots[name], text, reply)) is not None:
                yield f"set slot {name} {value}"
        elif command.startswith(("start", "cancel", "hand", "skip", "repeat")):
            yield command


def stored(slot, text, reply):
    """None for a value of the wrong type, which has the question asked again."""
    if text == "null" or slot.type in ("text", "any"):
        return text
    if slot.type == "float":
        return text.removesuffix(".0") if re.fullmatch(r"-?[\d.]+", text) else None
    if slot.type == "list":
        return reply.slots.get(slot.name)
    return BOOLEAN_WORDS.get(text.lower()) if slot.type == "bool" else slot.category(text)


def spellings(command):
    head, *values = command.lstrip("?").split(" ~ ")
    return {head, *(" ".join([*head.split()[:3], value]) for value in values)}


def judge(given, label):
    """Whether the commands are all that some reading wants, and whether they are at least nothing else."""
    readings = [[each for each in reading.split("; ") if each != "nothing"] for reading in label.split(" | ")]
    harmless = [each for each in readings if given <= {"repeat message"}.union(*map(spellings, each))]
    return any(all(each[0] == "?" or given & spellings(each) for each in reading) for reading in harmless), harmless


def measure_messages(shared, understanding):
    counts = {
        (kind, outcome): Count(f"{understanding}: {kind} {outcome}", floor=1)
        for kind in ("opening requests", "replies to a question")
        for outcome in ("read rightly", "that do nothing wrong")
    }
    for project, situations in yaml.safe_load(MESSAGES.read_bytes()).items():
        program = compile_project((EXAMPLES if project.startswith("flows/") else shared / "corpus") / project)
        stubs = dict.fromkeys(program.actions, lambda: None)
        presets = SIGNED_IN | {"balance": 1000} if project == "flows/bank" else None
        with Assistant(
            program, actions=stubs, understanding=understanding, clock=lambda: 0.0, check_invariants=True
        ) as bot:
            for before, messages in situations.items():
                for text, label in messages.items():
                    for command in filter(None, before.split("; ")):
                        bot.send("user", commands=[command], presets=presets)
                    verdicts = judge(set(effects(program, bot.send("user", text, presets=presets))), label)
                    bot.delete("user")
                    kind = "replies to a question" if before else "opening requests"
                    for outcome, ok in zip(("read rightly", "that do nothing wrong"), verdicts, strict=True):
                        counts[kind, outcome].record(ok, f"{project}: {text}")
    return counts.values()


def measure_left_out(shared, understanding, plain):
    """With the data's own scorer."""
    folder = shared / "understanding"
    run_case = runpy.run_path(str(folder / "score.py"))["run"]
    cases = map(json.loads, (folder / "open" / "cases.jsonl").read_text(encoding="utf-8").splitlines())
    cases = [each for each in cases if domain(each["project"]) in LEFT_OUT]
    name = f"{understanding}: messages from left-out domains{' in lower case' * plain}"
    right = Count(f"{name} read rightly", floor=round(len(cases) * SHARE_RIGHT))
    harmless = Count(f"{name} that do nothing wrong", floor=round(len(cases) * SHARE_HARMLESS))
    no_false_yes = Count(f"{name} that give no false yes")
    for project in dict.fromkeys(each["project"] for each in cases):
        program = compile_project(folder / "open" / "projects" / f"{project}.yml")
        with Assistant(program, understanding=understanding) as bot:
            for user, case in enumerate(each for each in cases if each["project"] == project):
                text = case["text"].lower().rstrip(".?! ") if plain else case["text"]
                result = run_case(bot, str(user), case | {"text": text})
                # The texts stay unnamed, so that nobody is tempted to tune to them.
                right.record(result["verdict"] == "right", case["kind"])
                harmless.record(result["verdict"] != "wrong", case["kind"])
                no_false_yes.record(
                    case["kind"] == "yes" or "set slot confirmed True" not in result["got"], case["kind"]
                )
    return right, harmless, no_false_yes


def measure(shared):
    for plain in (False, True):
        yield from measure_left_out(shared, "builtin", plain)
    yield from measure_recorded(shared, "builtin")
    yield from measure_messages(shared, "builtin")
    try:
        yield from measure_left_out(shared, "embeddings", plain=False)
    except CompileError as error:
        print(f"embeddings: not measured: {error}", file=sys.stderr)
