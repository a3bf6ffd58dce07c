"""Trains the network with PyTorch."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import torch
from torch import Tensor
from torch.nn import functional
from torch.optim.lr_scheduler import OneCycleLR

from flowc.runtime.understanding.reader.features import stacked
from training.examples import Example
from training.export import export
from training.network import Inputs, Network, Probabilities

BATCH, WEIGHT_DECAY = 48, 0.05
# The layers that come from the encoder know much already.
LAYERS_RATE, HEADS_RATE, MATRICES_RATE = 1.1e-4, 2e-3, 3e-3
SLOWER = 0.25
_LEAST_SIDE = 16
_LOSS_WEIGHTS = torch.tensor([1.0, 1.0, 0.5])
_REPORTS = 20


def fit(examples: Sequence[Example], epochs: int, random: Random, trained: Network | None = None) -> Network:
    """One that is `trained` goes on at a slower pace."""
    torch.manual_seed(random.getrandbits(32))
    net, pace = (trained.train(), SLOWER) if trained else (Network(), 1)
    net(_batch([each.inputs for each in examples[:2]]))
    optimisers = _optimisers(net)
    batches = [batch for _ in range(epochs) for batch in _batches(examples, random)]
    schedules = [
        OneCycleLR(each, [group["lr"] * pace for group in each.param_groups], len(batches), pct_start=0.06)
        for each in optimisers
    ]
    recent, interval = torch.zeros(3), max(len(batches) // _REPORTS, 1)
    for step, batch in enumerate(batches, 1):
        with torch.autocast("cpu", torch.bfloat16):
            scores = net(_batch([each.inputs for each in batch], torch.bfloat16))
        losses = _losses([each.float() for each in scores], _batch([each.labels for each in batch]))
        net.zero_grad()
        (losses @ _LOSS_WEIGHTS).backward()
        torch.nn.utils.clip_grad_norm_(net.parameters(), 2.0, foreach=True)
        for each in (*optimisers, *schedules):
            each.step()
        recent += losses.detach() / interval
        if step % interval == 0:
            print(
                "{:.0%}: slots {:.3f}, flows {:.3f}, acts {:.3f}".format(step / len(batches), *recent), file=sys.stderr
            )
            recent.zero_()
    return net


def save(net: Network, example: Example, path: Path) -> None:
    export(Probabilities(net), _batch([example.inputs]), ("slots", "acts", "flows"), path)


def _optimisers(net: Network) -> tuple[torch.optim.Optimizer, ...]:
    """Muon finds better values than AdamW for matrices that start from nothing."""
    heads = list(net.heads.parameters())
    matrices = {each for each in heads if each.dim() == 2 and min(each.shape) >= _LEAST_SIDE}
    groups = [
        {"params": net.layers.parameters(), "lr": LAYERS_RATE},
        {"params": [each for each in heads if each not in matrices], "lr": HEADS_RATE},
    ]
    return torch.optim.AdamW(groups, weight_decay=WEIGHT_DECAY, fused=True), torch.optim.Muon(
        [each for each in heads if each in matrices], MATRICES_RATE, WEIGHT_DECAY, adjust_lr_fn="match_rms_adamw"
    )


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
