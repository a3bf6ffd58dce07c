"""The reader's network. It is written once, over `Layers`, so numpy runs it and PyTorch trains it.

Arrays may have leading batch axes. In the shapes below, T counts words, K flows, S slots and O a slot's options.
Most inputs are similarities and their margins over rivals, so what is learnt in one domain holds in another.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

Tensor: TypeAlias = Any
Inputs: TypeAlias = Mapping[str, Tensor]

ACTS = ("inform", "question", "remark", "cancel", "handover", "repeat", "skip", "help", "request")
# A slot's outcomes begin with these. Its options follow, and then each span as start * T + end.
OUTCOMES = ("none", "clear", "no", "yes")
IMPOSSIBLE = -1e4

_WORD, _SLOT, _FLOW, _MATCH = 112, 64, 64, 32


class Layers:
    """Trained layers, by name. Their first axis, and that of every input, counts the members of an ensemble."""

    xp: Any = np

    def __init__(self, path: Path) -> None:
        with np.load(path) as stored:
            self._weights = {name: stored[name].astype(np.float32) for name in stored.files}
        self.members = len(self._weights["word.bias"])

    def linear(self, name: str, x: Tensor, size: int) -> Tensor:
        flat = x.reshape(self.members, -1, x.shape[-1]) @ self._weights[f"{name}.weight"]
        flat += self._weights[f"{name}.bias"][:, None]
        return flat.reshape(*x.shape[:-1], size)

    def relu(self, x: Tensor) -> Tensor:
        return np.maximum(x, 0)

    def norm(self, x: Tensor) -> Tensor:
        return x / np.sqrt(np.square(x).sum(-1, keepdims=True) / x.shape[-1] + 1e-5)

    def softmax(self, x: Tensor) -> Tensor:
        powers = np.exp(x - x.max(-1, keepdims=True))
        return powers / powers.sum(-1, keepdims=True)

    def drop(self, x: Tensor, rate: float, axes: int = 0) -> Tensor:
        """In training, zeroes single values, or whole blocks of the last `axes` axes."""
        return x


def encode_words(net: Layers, given: Inputs) -> Tensor:
    """(T, _WORD): each word in its context."""
    mask = given["word_mask"][..., None]
    vectors = net.drop(net.drop(given["word_vectors"], 0.15), 0.1, axes=1)
    states = net.linear("word", vectors * 8, _WORD) + net.linear("shape", given["word_features"], _WORD)
    for layer, reach in enumerate((1, 2, 1)):
        states = states + net.drop(_convolve(net, f"words{layer}", states, mask, reach), 0.15)
    return net.norm(states) * mask


def match_flows(net: Layers, given: Inputs, words: Tensor) -> Tensor:
    """(K, _FLOW): how well each flow explains the message, and how much of it is left unexplained."""
    mask = given["word_mask"][..., None, :, None]
    manner = net.linear("manner", net.drop(net.drop(given["flow_vectors"], 0.25), 0.15, axes=1) * 8, 24)
    word = net.linear("match_word", net.drop(words, 0.2), _MATCH + 25)[..., None, :, :]
    pairs = net.linear("match", given["flow_words"] * 3, _MATCH) + word[..., :_MATCH]
    pairs = net.relu(net.linear("match2", net.relu(pairs), _MATCH)) * mask
    attention = net.softmax(word[..., -1] + (1 - mask[..., 0]) * IMPOSSIBLE)[..., None]
    agreement = net.xp.tanh(manner) * net.xp.amax(net.relu(word[..., _MATCH:-1]) * mask, -2)
    seen = _join(net, [(pairs * attention).sum(-2), net.xp.amax(pairs, -2), agreement, given["flow_features"] * 3])
    hidden = net.drop(net.relu(net.linear("flow", seen, 2 * _FLOW)), 0.1)
    return net.relu(net.linear("flow2", hidden, _FLOW)) * given["flow_mask"][..., None]


def score_slots(net: Layers, given: Inputs, words: Tensor, flows: Tensor) -> tuple[Tensor, Tensor]:
    """The scores of each slot's outcomes, and a summary of what the slots found."""
    xp, present = net.xp, given["slot_mask"][..., None]
    mask = given["word_mask"][..., None, :, None] * present[..., None]
    meaning = net.linear("slot", net.drop(net.drop(given["slot_vectors"], 0.3), 0.2, axes=1) * 8, _SLOT)
    request = net.linear("request", _best_rival(net, given, flows) * given["under_way"][..., :1], _SLOT)
    query = net.relu(meaning + net.linear("kind", given["slot_features"], _SLOT) + request[..., None, :])
    scale, shift = (net.linear(name, query, _SLOT)[..., None, :] for name in ("scale", "shift"))
    states = net.linear("slot_word", words, _SLOT)[..., None, :, :] * (1 + scale) + shift
    states = states + net.linear("likeness", given["slot_words"] * 2, _SLOT)
    states = states + net.drop(_convolve(net, "slots0", states, mask, 1), 0.1)
    # Each slot sees what the others make of a word, so that they compete for it.
    claims = net.relu(net.norm(states)) * mask
    states = states + net.linear("claims", xp.amax(claims, -3), _SLOT)[..., None, :, :]
    states = net.norm(states + _convolve(net, "slots1", states, mask, 1)) * mask

    pooled = _join(net, [xp.amax(net.relu(states), -2), states[..., 0, :], query])
    pooled = net.relu(net.linear("pool", pooled, _SLOT)) * present
    options = _join(net, [given["option_words"] @ states, given["option_features"] * 2])
    options = net.linear("option2", net.relu(net.linear("option", options, _MATCH)), 1)[..., 0]
    scores = _join(net, [net.linear("outcome", pooled, len(OUTCOMES)), options]) + given["outcome_mask"]
    scores = _join(net, [scores, _score_spans(net, given, states, pooled)])

    found = _join(net, [pooled, 3 - 3 * net.softmax(scores)[..., :1]]) * present
    return scores, _join(net, [xp.amax(found, -2), (found * given["slot_features"][..., :1]).sum(-2)])


def decide(net: Layers, given: Inputs, words: Tensor, flows: Tensor, found: Tensor) -> tuple[Tensor, Tensor]:
    """The scores of the acts, and those of no flow and of each flow."""
    xp, under_way = net.xp, given["under_way"]
    said = _join(net, [xp.amax(net.relu(words), -2), words[..., 0, :]])
    active = (flows * given["flow_features"][..., :1]).sum(-2)
    seen = [net.drop(said, 0.3), _best_rival(net, given, flows), active, found * under_way[..., :1], under_way]
    hidden = net.drop(net.relu(net.linear("decide", _join(net, seen), _WORD)), 0.1)
    scores = net.linear("flow_score", flows, 1)[..., 0] + (1 - given["flow_mask"]) * IMPOSSIBLE
    return net.linear("act", hidden, len(ACTS)), _join(net, [net.linear("no_flow", hidden, 1), scores])


def _score_spans(net: Layers, given: Inputs, states: Tensor, pooled: Tensor) -> Tensor:
    """(S, T * T): a span scores its two ends and each word in it, and more if it is the whole message."""
    marks, allowed = net.linear("span", states, 3), given["span_ends"]
    before = marks[..., 2].cumsum(-1)
    starts = marks[..., 0] - before + marks[..., 2] + (1 - allowed[..., 0]) * IMPOSSIBLE
    ends = marks[..., 1] + before + (1 - allowed[..., 1]) * IMPOSSIBLE
    first, last = (given["word_features"][..., None, :, at] for at in (0, 1))
    whole = (net.linear("whole", pooled, 1) * first)[..., None] * last[..., None, :]
    backwards = net.xp.tril(net.xp.ones_like(whole), -1) * IMPOSSIBLE
    spans = starts[..., None] + ends[..., None, :] + whole + backwards
    return spans.reshape(*spans.shape[:-2], -1)


def _convolve(net: Layers, name: str, states: Tensor, mask: Tensor, reach: int) -> Tensor:
    """Mixes each word with the words `reach` before and after it, and with the whole message."""
    xp, size = net.xp, states.shape[-1]
    x = net.norm(states) * mask
    edge = xp.zeros_like(x[..., :reach, :])
    left, right = xp.concatenate([edge, x[..., :-reach, :]], -2), xp.concatenate([x[..., reach:, :], edge], -2)
    whole = net.linear(f"{name}_whole", xp.amax(net.relu(x), -2), size)[..., None, :]
    mixed = net.relu(net.linear(name, _join(net, [left, x, right]), size) + whole)
    return net.linear(f"{name}_out", mixed, size)


def _best_rival(net: Layers, given: Inputs, flows: Tensor) -> Tensor:
    """The flows other than the active one, weighted by their scores."""
    is_rival = given["flow_mask"] * (1 - given["flow_features"][..., 0])
    weights = net.softmax(net.linear("flow_score", flows, 1)[..., 0] + (1 - is_rival) * IMPOSSIBLE) * is_rival
    return (flows * weights[..., None]).sum(-2)


def _join(net: Layers, parts: Sequence[Tensor]) -> Tensor:
    return net.xp.concatenate(parts, -1)
