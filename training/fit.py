"""Trains the network with PyTorch."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import TypeAlias

import numpy as np
import torch
from torch.nn import functional

from flowc.runtime.understanding.reader import network
from flowc.runtime.understanding.reader.network import IMPOSSIBLE, Inputs, Layers, Tensor
from training.examples import Example

Weights: TypeAlias = dict[str, Tensor]

BATCH, LEARNING_RATE, WEIGHT_DECAY = 64, 3e-3, 0.05
_FLOW_WEIGHT, _ACT_WEIGHT = 1.0, 0.5


class Trainable(Layers):
    """Each layer is made when the network first asks for it."""

    xp = torch

    def __init__(self) -> None:
        self.layers = torch.nn.ModuleDict()

    def linear(self, name: str, x: Tensor, size: int) -> Tensor:
        if name not in self.layers:
            self.layers[name] = torch.nn.Linear(x.shape[-1], size)
        return self.layers[name](x)

    def relu(self, x: Tensor) -> Tensor:
        return x.relu()

    def norm(self, x: Tensor) -> Tensor:
        return x * (x.square().mean(-1, keepdim=True) + 1e-5).rsqrt()

    def softmax(self, x: Tensor) -> Tensor:
        return x.softmax(-1)

    def drop(self, x: Tensor, rate: float, axes: int = 0) -> Tensor:
        # Random numbers are dear, so the words of one message share their mask.
        shape = (*x.shape[:-axes], *[1] * axes) if axes else (len(x), *[1] * (x.dim() - 2), x.shape[-1])
        return x * ((torch.rand(shape) > rate) / (1 if axes else 1 - rate))

    def load(self, stored: Weights) -> None:
        """Inputs that the stored network did not have start with no weight."""
        with torch.no_grad():
            for name, each in self.layers.named_parameters():
                each.zero_()
                each.t()[: len(stored[name])] = torch.from_numpy(stored[name])

    def weights(self) -> Weights:
        return {name: each.detach().t().half().contiguous().numpy() for name, each in self.layers.named_parameters()}


def save_members(members: Sequence[Weights], path: Path) -> None:
    stacked = {name: np.stack([each[name] for each in members]) for name in members[0]}
    np.savez_compressed(path, allow_pickle=False, **stacked)


def load_members(path: Path) -> list[Weights]:
    with np.load(path) as stored:
        return [dict(zip(stored, each, strict=True)) for each in zip(*stored.values(), strict=True)]


def fit(examples: Sequence[Example], epochs: int, random: Random, start: Weights | None = None) -> Weights:
    torch.manual_seed(random.getrandbits(32))
    net = Trainable()
    _losses(net, _batch(examples[:2]))
    if start:
        net.load(start)
    rate = LEARNING_RATE / (3 if start else 1)
    optimiser = torch.optim.AdamW(net.layers.parameters(), rate, weight_decay=WEIGHT_DECAY, fused=True)
    steps = -(-len(examples) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, epochs * steps, pct_start=0.1)
    for epoch in range(epochs):
        total = torch.zeros(3)
        for batch in _batches(examples, random):
            losses = _losses(net, batch)
            optimiser.zero_grad()
            (losses @ torch.tensor([1, _FLOW_WEIGHT, _ACT_WEIGHT])).backward()
            torch.nn.utils.clip_grad_norm_(net.layers.parameters(), 2.0, foreach=True)
            optimiser.step()
            schedule.step()
            total += losses.detach() / steps
        print("epoch {}: slots {:.3f}, flows {:.3f}, acts {:.3f}".format(epoch + 1, *total), file=sys.stderr)
    return net.weights()


def _losses(net: Layers, given: Inputs) -> Tensor:
    words = network.encode_words(net, given)
    flows = network.match_flows(net, given, words)
    slots, found = network.score_slots(net, given, words, flows)
    acts, choices = network.decide(net, given, words, flows, found)
    right = torch.cat([given["right_outcomes"], given["right_spans"].flatten(-2)], -1)
    wanted = given["right_flows"]
    evenly = -(choices.log_softmax(-1) * wanted).sum(-1) / wanted.sum(-1).clamp(min=1)
    of_flows = torch.where(given["is_ambiguous"][:, 0] > 0, evenly, _any_of(choices, wanted))
    each = [_any_of(slots, right).sum(-1), of_flows, _any_of(acts, given["right_acts"])]
    return torch.stack(each).mean(-1)


def _any_of(scores: Tensor, right: Tensor) -> Tensor:
    """The negative log of the probability that the outcome is among the right ones, if there are any."""
    # Clamping spares the processor the slow path that it takes for numbers too small to hold.
    logs = functional.log_softmax(scores, -1).clamp(min=-50)
    return -((logs.exp() * right).sum(-1) + (1 - right.amax(-1))).log()


def _batches(examples: Sequence[Example], random: Random) -> Iterator[Inputs]:
    """Examples of about one size go together, which saves padding."""
    order = sorted(
        examples, key=lambda each: (each.size[1] * random.uniform(1, 1.3) // 4, each.size[0] + 3 * random.random())
    )
    starts = list(range(0, len(order), BATCH))
    random.shuffle(starts)
    return (_batch(order[start : start + BATCH]) for start in starts)


def _batch(examples: Sequence[Example]) -> Inputs:
    batch = {}
    for name in examples[0].arrays:
        arrays = [each.arrays[name] for each in examples]
        shape = np.max([each.shape for each in arrays], axis=0)
        padded = np.full((len(arrays), *shape), IMPOSSIBLE * (name == "outcome_mask"), arrays[0].dtype)
        for row, each in enumerate(arrays):
            padded[row][tuple(slice(size) for size in each.shape)] = each
        batch[name] = torch.from_numpy(padded).float()
    return batch
