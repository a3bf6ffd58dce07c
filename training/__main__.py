"""python -m training DATA [PART...]: makes the weights again, from the public data in DATA and from templates."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from random import Random

import torch
from threadpoolctl import threadpool_limits

from flowc.runtime.understanding.embeddings import TransformerEmbedder
from flowc.runtime.understanding.encoders.static import WEIGHTS
from flowc.runtime.understanding.encoders.transformer import ENGLISH, Transformer
from flowc.runtime.understanding.reader.embedder import Embedder
from training.cases import DEVELOPMENT, LEFT_OUT, public_cases
from training.distil import distil
from training.examples import examples
from training.fit import fit, load_members, save_members
from training.synthetic import synthetic_cases
from training.transplant import transplanted_cases

SEED = 1
TRANSPLANTED_SHARE, PROJECTS, MEMBERS, EPOCHS = 1.0, 1100, 2, 4
# The transformer's reader starts from the static one, and needs less.
TUNING_SHARE, TUNING_EPOCHS = 0.45, 1
PARTS = ("words", "reader", "transformer_reader")
# The share of projects that are read as if they were in a language that the static embeddings do not know.
FOREIGN_SHARE = 0.08


def embedders(part: str, random: Random) -> Callable[[], Embedder]:
    """Gives the embedder for each next project."""
    english, foreign = [Embedder(is_english=True)], Embedder(is_english=False)
    if part == "transformer_reader":
        model = Transformer(ENGLISH, Path.cwd())
        english = [*[TransformerEmbedder(model, True, is_known=True)] * 11, TransformerEmbedder(model, True, False)]
        foreign = TransformerEmbedder(model, False, is_known=False)
    return lambda: foreign if random.random() < FOREIGN_SHARE else random.choice(english)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with train.jsonl and projects/")
    parser.add_argument("parts", nargs="*", default=PARTS, help=f"of {', '.join(PARTS)}; by default, all")
    parser.add_argument("--trial", action="store_true", help="leave the development domains out too")
    options = parser.parse_args()
    # One thread makes the result repeatable.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    threadpool_limits(1)
    for part in options.parts:
        if part == "words":
            distil(WEIGHTS / "words.npz")
            continue
        random = Random(SEED)
        cases = list(public_cases(options.data, LEFT_OUT + DEVELOPMENT * options.trial, random))
        cases += list(transplanted_cases(cases, TRANSPLANTED_SHARE, random))
        cases += synthetic_cases(PROJECTS, random)
        starts = [] if part == "reader" else load_members(WEIGHTS / "reader.npz")
        kept = [each for each in cases if not starts or random.random() < TUNING_SHARE]
        taught = list(examples(kept, embedders(part, random), random))
        print(f"{part}: {len(taught):,} examples", file=sys.stderr)
        tuned = [fit(taught, TUNING_EPOCHS, random, each) for each in starts]
        save_members(tuned or [fit(taught, EPOCHS, random) for _ in range(MEMBERS)], WEIGHTS / f"{part}.npz")


if __name__ == "__main__":
    main()
