"""Trains the network with PyTorch."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import torch
from torch import Tensor
from torch.nn import functional

from flowc.runtime.understanding.reader.features import stacked
from training.examples import Example
from training.export import export
from training.network import Inputs, Network, Probabilities

BATCH, WEIGHT_DECAY = 48, 0.05
# The layers that come from the encoder know much already.
LAYERS_RATE, HEADS_RATE = 1.5e-4, 2e-3
_LOSS_WEIGHTS = torch.tensor([1.0, 1.0, 0.5])
_REPORTS = 20


def fit(examples: Sequence[Example], epochs: int, random: Random) -> Network:
    torch.manual_seed(random.getrandbits(32))
    net = Network()
    net(_batch([each.inputs for each in examples[:2]]))
    groups = [{"params": each.parameters()} for each in (net.layers, net.heads)]
    optimiser = torch.optim.AdamW(groups, weight_decay=WEIGHT_DECAY, fused=True)
    batches = [batch for _ in range(epochs) for batch in _batches(examples, random)]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, [LAYERS_RATE, HEADS_RATE], len(batches), pct_start=0.06)
    recent, interval = torch.zeros(3), max(len(batches) // _REPORTS, 1)
    for step, batch in enumerate(batches, 1):
        with torch.autocast("cpu", torch.bfloat16):
            scores = net(_batch([each.inputs for each in batch], torch.bfloat16))
        losses = _losses([each.float() for each in scores], _batch([each.labels for each in batch]))
        optimiser.zero_grad()
        (losses @ _LOSS_WEIGHTS).backward()
        torch.nn.utils.clip_grad_norm_(net.parameters(), 2.0, foreach=True)
        optimiser.step()
        schedule.step()
        recent += losses.detach() / interval
        if step % interval == 0:
            print(
                "{:.0%}: slots {:.3f}, flows {:.3f}, acts {:.3f}".format(step / len(batches), *recent), file=sys.stderr
            )
            recent.zero_()
    return net


def save(net: Network, example: Example, path: Path) -> None:
    export(Probabilities(net), _batch([example.inputs]), ("slots", "acts", "flows"), path)


def _losses(scores: Sequence[Tensor], right: Inputs) -> Tensor:
    slots, acts, choices = scores
    outcomes, wanted = torch.cat([right["outcomes"], right["spans"].flatten(-2)], -1), right["flows"]
    evenly = -(choices.log_softmax(-1) * wanted).sum(-1) / wanted.sum(-1).clamp(min=1)
    of_flows = torch.where(right["is_ambiguous"][:, 0] > 0, evenly, _any_of(choices, wanted))
    return torch.stack([_any_of(slots, outcomes).sum(-1), of_flows, _any_of(acts, right["acts"])]).mean(-1)


def _any_of(scores: Tensor, right: Tensor) -> Tensor:
    """The negative log of the probability that the outcome is among the right ones, if there are any."""
    # Clamping spares the processor the slow path that it takes for numbers too small to hold.
    logs = functional.log_softmax(scores, -1).clamp(min=-50)
    return -((logs.exp() * right).sum(-1) + (1 - right.amax(-1))).log()


def _batches(examples: Sequence[Example], random: Random) -> Iterator[Sequence[Example]]:
    """Examples of about one size go together, which saves padding."""
    order = sorted(
        examples, key=lambda each: (each.size[1] * random.uniform(1, 1.2) // 3, each.size[0] + 4 * random.random())
    )
    starts = list(range(0, len(order), BATCH))
    random.shuffle(starts)
    return (order[start : start + BATCH] for start in starts)


def _batch(examples: Sequence[Inputs], kind: torch.dtype = torch.float32) -> Inputs:
    return {name: torch.from_numpy(stacked([each[name] for each in examples])).to(kind) for name in examples[0]}
