"""python -m training DATA [PART...]: makes the weights again, from the public data in DATA and our own."""

import argparse
import sys
from pathlib import Path
from random import Random

import torch
from threadpoolctl import threadpool_limits

from flowc.runtime.understanding.encoders.onnx import WEIGHTS
from training.cases import DEVELOPMENT, LEFT_OUT, public_cases
from training.encoder import make_encoder
from training.examples import Example, examples
from training.fit import fit, save
from training.search import fit_search
from training.synthetic import synthetic_cases
from training.transplant import transplanted_cases
from training.written import ASSISTANTS, written_cases

SEED = 1
TRANSPLANTED_SHARE, SPELT_SHARE = 0.7, 0.08
PROJECTS, VARIANTS, EPOCHS = 1100, 4, 2
# The last pass has this many new projects from templates, and this share of all the earlier examples.
LAST_PROJECTS, LAST_SHARE = 700, 0.13
PARTS = ("encoder", "reader", "search")


def all_examples(data: Path, left_out: tuple[str, ...], random: Random) -> list[Example]:
    cases = list(public_cases(data, left_out, random))
    cases += list(transplanted_cases(cases, TRANSPLANTED_SHARE, random))
    cases += synthetic_cases(PROJECTS, random)
    # These avoid their flows' words, so by spelling alone they would teach that no request can be told.
    written = written_cases(sorted(ASSISTANTS.glob("*/*.yml")), VARIANTS, random)
    return [*examples(cases, SPELT_SHARE, random), *examples(written, 0, random)]


def last_examples(taught: list[Example], random: Random) -> list[Example]:
    """The terse and misleading messages of the templates would otherwise be outweighed."""
    fresh = examples(synthetic_cases(LAST_PROJECTS, random), SPELT_SHARE, random)
    return [*fresh, *random.sample(taught, int(len(taught) * LAST_SHARE))]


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
    if "encoder" in options.parts:
        make_encoder(WEIGHTS)
    if "reader" in options.parts:
        random = Random(SEED)
        taught = all_examples(options.data, LEFT_OUT + DEVELOPMENT * options.trial, random)
        print(f"{len(taught):,} examples", file=sys.stderr)
        net, random = fit(taught, EPOCHS, random), Random(SEED + 1)
        net = fit(last_examples(taught, random), 1, random, net)
        save(net, max(taught, key=lambda each: each.size), WEIGHTS / "reader.onnx.gz")
    if "search" in options.parts:
        fit_search(Random(SEED))


if __name__ == "__main__":
    main()
