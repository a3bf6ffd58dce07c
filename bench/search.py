"""A turn that answers from the documents, as they grow"""

import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path

import numpy as np

from bench.harness import Row
from flowc.compiler import compile_project
from flowc.runtime import Assistant
from flowc.runtime.understanding.documents import load_index
from flowc.runtime.understanding.encoders.onnx import WEIGHTS

SIZES = (100, 10_000)
MAX_MILLISECONDS = 20
QUESTIONS = 100

FLOWS = """
settings: {documents: docs}
flows: {greet: {description: Say hello., steps: [{action: utter_acknowledge}]}}
"""


def write_pairs(folder: Path, count: int) -> list[str]:
    """Pairs of 70 words, drawn from the encoder's by Zipf's law. Gives the questions."""
    chance = random.Random(0)
    with np.load(WEIGHTS / "tokens.npz") as stored:
        words = [each for each in stored["tokens"].tobytes().decode().split() if each.isascii() and each.isalpha()]
    words = [each for each in words if len(each) > 1]
    shares = list(accumulate(1 / rank for rank in range(10, len(words) + 10)))

    def sentence(length: int) -> str:
        return " ".join(chance.choices(words, cum_weights=shares, k=length))

    questions = [f"how {sentence(9)}?" for _ in range(count)]
    (folder / "docs").mkdir()
    (folder / "flows.yml").write_text(FLOWS)
    for start in range(0, count, 50):
        pairs = (f"Q: {each}\nA: {'. '.join(map(sentence, [15] * 4))}.\n" for each in questions[start : start + 50])
        (folder / "docs" / f"{start}.txt").write_text("\n".join(pairs))
    return questions


def turn_times(bot: Assistant, questions: list[str]) -> tuple[float, float]:
    """The median and the 95th percentile, in milliseconds."""
    turns = []
    for question in questions:
        started = time.thread_time()
        reply = bot.send("ann", question.partition(" ")[2], commands=["provide info"])
        turns.append((time.thread_time() - started) * 1000)
        assert "Source:" in reply.texts[-1]
    return statistics.median(turns), statistics.quantiles(turns, n=20)[-1]


def measure(_: Path) -> Iterator[Row]:
    for size in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            questions = random.Random(0).sample(write_pairs(Path(folder), size), QUESTIONS)
            started = time.process_time()
            with Assistant(compile_project(folder)) as bot:
                loading = time.process_time() - started
                early, early_slow = turn_times(bot, questions)
                index = load_index(bot.program)
                assert index
                index.filling.join()
                filling, (median, slow) = time.process_time() - started, turn_times(bot, questions)
        figures = (
            f"{early:.1f} ms at first, and {early_slow:.1f} ms at the 95th percentile; {loading:.1f} s to start; "
            f"{median:.1f} and {slow:.1f} ms once all is encoded, after {filling:.0f} s"
        )
        yield Row(
            f"{size:,} passages", figures, f"under {MAX_MILLISECONDS} ms", max(early_slow, slow) < MAX_MILLISECONDS
        )
