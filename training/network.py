"""The reader's network. It reads a message with tuned copies of the encoder's upper layers, and scores all readings.

After the batch axis, T counts words, K flows, L a flow's tokens, S slots and O a slot's options. Padding is all zeros.
Most of what it sees of a project is likeness to the message, so what is learnt in one domain holds in another.
"""

from collections.abc import Mapping
from typing import TypeAlias

import torch
from torch import Tensor, nn
from torch.nn import functional

from flowc.runtime.understanding.encoders.sentences import DIMENSIONS
from flowc.runtime.understanding.reader.outcomes import ACTS, OUTCOMES
from training.minilm import LAYERS, SHARED_LAYERS, Layer

Inputs: TypeAlias = Mapping[str, Tensor]

IMPOSSIBLE = -1e4
_WORD, _SLOT, _FLOW, _MATCH = 128, 80, 64, 48
_GOVERNORS, _KEY = 4, 24


class Network(nn.Module):
    """Gives the scores of each slot's outcomes, of the acts, and of no flow and each flow."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.ModuleList(map(Layer, range(SHARED_LAYERS, LAYERS)))
        self.heads = nn.ModuleDict()

    def forward(self, given: Inputs) -> tuple[Tensor, Tensor, Tensor]:
        query = self._queries(given)
        meanings, words, said = self._read(given, query)
        flows, scores = self._match_flows(given, meanings, words, said)
        is_active, under_way = given["flow_features"][..., :1], given["situation"][:, :1]
        rival = (flows * (scores[..., None] + is_active * IMPOSSIBLE).softmax(1) * (1 - is_active)).sum(1)
        slots, found = self._score_slots(given, meanings, words, query, rival * under_way)
        # With no flow under way, the slots are those of the flow that was chosen, and must not help to choose it.
        seen = [self._drop(said, 0.2), rival, (flows * is_active).sum(1), found * under_way, given["situation"]]
        hidden = self._drop(self._linear("decide", seen, _WORD).relu(), 0.1)
        return slots, self._linear("act", hidden, len(ACTS)), torch.cat([self._linear("no_flow", hidden, 1), scores], 1)

    def _queries(self, given: Inputs) -> Tensor:
        """(S, _SLOT): what each slot is after."""
        meaning = self._drop(self._drop(given["slot_vectors"], 0.2), 0.1, whole=True) * 8
        return (self._linear("slot", meaning, _SLOT) + self._linear("kind", given["slot_features"], _SLOT)).relu()

    def _read(self, given: Inputs, query: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Each word as a unit vector in the encoder's space and as (T, _WORD), and the whole message."""
        tokens, pieces, features = given["tokens"], given["pieces"], given["word_features"]
        asked = (query * given["slot_features"][..., :1]).sum(1)
        context = self._linear("context", [asked, given["situation"]], DIMENSIONS)[:, None]
        shapes = pieces.transpose(1, 2) @ self._linear("shape", features, DIMENSIONS)
        bias = (1 - _present(tokens))[:, None, None, :, 0] * IMPOSSIBLE
        states = self._drop(tokens, 0.04, whole=True) + 0.1 * (context + shapes)
        for layer in self.layers:
            states = layer(states, bias)
        meanings, mask = functional.normalize(pieces @ states, dim=-1), _present(pieces)
        words = self._linear("word", self._drop(meanings, 0.1) * 12, _WORD) + self._linear("cue", features, _WORD)
        words = _norm(words) * mask
        first = self._linear("first", self._drop(states[:, 0], 0.1), _WORD).relu()
        return meanings, words, torch.cat([first, words.relu().amax(1)], -1)

    def _match_flows(self, given: Inputs, meanings: Tensor, words: Tensor, said: Tensor) -> tuple[Tensor, Tensor]:
        """(K, _FLOW) and a score: how well each flow explains the message's words, and how well they cover its own."""
        tokens, mask = given["flow_tokens"], _present(given["pieces"])[:, None]
        held, is_flow = _present(tokens), _present(given["flow_features"])
        # As (K, T, L), of the words as this network reads them and as the encoder does.
        tuned, plain = (each[:, None] @ tokens.transpose(2, 3) for each in (meanings, given["word_vectors"]))
        own = self._linear("flow_token", self._drop(tokens, 0.15) * 12, _MATCH).tanh()
        word = self._linear("match_word", self._drop(words, 0.15), _MATCH).tanh()[:, None]
        pairs = tuned * 10 + (1 - mask * held.transpose(2, 3)) * IMPOSSIBLE
        likeness = [torch.stack([tuned.amax(axis), plain.amax(axis)], -1) * 4 for axis in (3, 2)]
        of_words = [likeness[0], given["flow_words"] * 3]
        explained = self._compare("explained", word, pairs.softmax(3) @ own, of_words, mask)
        covered = self._compare("covered", own, pairs.softmax(2).transpose(2, 3) @ word, likeness[1:], held)
        gist = functional.normalize(tokens.sum(2), dim=-1)
        alike = gist @ functional.normalize(meanings.sum(1), dim=-1)[..., None]
        manner = self._linear("manner", self._drop(gist, 0.2) * 12, _MATCH).tanh()
        agreement = manner * self._linear("said", self._drop(said, 0.2), _MATCH).tanh()[:, None]
        seen = [explained, covered, agreement, given["flow_features"] * 3, alike * 8, (alike - alike.amax(1, True)) * 8]
        hidden = self._drop(self._linear("flow", seen, 2 * _FLOW).relu(), 0.1)
        flows = self._linear("flow2", hidden, _FLOW).relu() * is_flow
        return flows, (self._linear("flow_score", flows, 1) + alike * 10 + (1 - is_flow) * IMPOSSIBLE)[..., 0]

    def _compare(self, name: str, own: Tensor, aligned: Tensor, likeness: list[Tensor], mask: Tensor) -> Tensor:
        """Sums up how each part of one text differs from the part of the other that is most like it."""
        hidden = self._linear(name, [own * aligned, own - aligned, *likeness], _MATCH).relu() * mask
        attention = (self._linear(f"{name}_weight", own, 1) + (1 - mask) * IMPOSSIBLE).softmax(2)
        return torch.cat([(hidden * attention).sum(2), hidden.amax(2)], -1)

    def _score_slots(
        self, given: Inputs, meanings: Tensor, words: Tensor, query: Tensor, rival: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The scores of each slot's outcomes, and a summary of what the slots found."""
        present = given["possible"][..., :1]
        mask = _present(given["pieces"])[:, None] * present[..., None]
        query = query + self._linear("request", rival, _SLOT)[:, None]
        scale, shift = self._linear("query", query, 2 * _SLOT)[:, :, None].split(_SLOT, -1)
        sought = given["slot_vectors"].unflatten(-1, (2, DIMENSIONS)).transpose(2, 3)
        likeness = [each[:, None] @ sought * 4 for each in (meanings, given["word_vectors"])]
        states = self._linear("slot_word", words, _SLOT)[:, None] * (1 + scale) + shift
        signs = torch.cat([given["slot_words"] * 2, *likeness], -1)
        around = [each[:, None] @ signs for each in self._governors(given, words)]
        states = states + self._linear("likeness", [signs, *around], _SLOT)
        states = states + self._drop(self._convolve("slots0", states, mask), 0.1)
        # Each slot sees what the others make of a word, so that they compete for it.
        states = states + self._linear("claims", (_norm(states).relu() * mask).amax(1), _SLOT)[:, None]
        states = _norm(states + self._convolve("slots1", states, mask)) * mask

        pooled = self._linear("pool", [states.relu().amax(2), states[:, :, 0], query], _SLOT).relu() * present
        options = self._linear("option", [given["option_words"] @ states, given["option_features"] * 2], _MATCH)
        options = self._linear("option2", options.relu(), 1)[..., 0]
        scores = torch.cat([self._linear("outcome", pooled, len(OUTCOMES)), options], -1)
        scores = scores + (1 - given["possible"]) * IMPOSSIBLE
        scores = torch.cat([scores, self._score_spans(given, states, pooled)], -1)
        found = torch.cat([pooled, 3 - 3 * scores.softmax(-1)[..., :1].to(pooled.dtype)], -1) * present
        return scores, torch.cat([found.amax(1), (found * given["slot_features"][..., :1]).sum(1)], -1)

    def _governors(self, given: Inputs, words: Tensor) -> tuple[Tensor, ...]:
        """As (T, T), attention to the words that tell each word's role, such as "written" in "written by Ann".

        A word then sees how like a slot those are, which holds in any domain.
        """
        both = self._linear("governor", words, 2 * _GOVERNORS * _KEY)
        queries, keys = both.unflatten(-1, (-1, _KEY)).transpose(1, 2).split(_GOVERNORS, 1)
        places = torch.ones_like(words[0, :, 0]).float().cumsum(0)
        ahead = (places - places[:, None])[..., None]
        side, far = ahead.sign(), (1 + ahead.abs()).log()
        bias = self._linear("distance", 2 * torch.cat([side, far, side * far, 1 - side.abs()], -1), _GOVERNORS) - far
        barred = (1 - _present(given["pieces"]))[:, None, None, :, 0] * IMPOSSIBLE
        scores = queries @ keys.transpose(2, 3) / _KEY**0.5 + bias.permute(2, 0, 1) + barred
        return tuple(scores.softmax(-1).to(words.dtype).unbind(1))

    def _score_spans(self, given: Inputs, states: Tensor, pooled: Tensor) -> Tensor:
        """(S, T * T): a span scores its two ends and each word in it, and more if it is the whole message."""
        marks, barred = self._linear("span", states, 3).float(), (1 - given["span_ends"]) * IMPOSSIBLE
        before = marks[..., 2].cumsum(-1)
        starts, ends = marks[..., 0] - before + marks[..., 2] + barred[..., 0], marks[..., 1] + before + barred[..., 1]
        first, last = (given["word_features"][:, None, :, at] for at in (0, 1))
        whole = (self._linear("whole", pooled, 1) * first)[..., None] * last[:, :, None]
        backwards = torch.ones_like(whole).tril(-1) * IMPOSSIBLE
        return (starts[..., None] + ends[:, :, None] + whole + backwards).flatten(2)

    def _convolve(self, name: str, states: Tensor, mask: Tensor) -> Tensor:
        """Mixes each word with its neighbours, and with the whole message."""
        x = _norm(states) * mask
        edge = torch.zeros_like(x[:, :, :1])
        left, right = torch.cat([edge, x[:, :, :-1]], 2), torch.cat([x[:, :, 1:], edge], 2)
        whole = self._linear(f"{name}_whole", x.relu().amax(2), _SLOT)[:, :, None]
        return self._linear(f"{name}_out", (self._linear(name, [left, x, right], _SLOT) + whole).relu(), _SLOT)

    def _linear(self, name: str, parts: Tensor | list[Tensor], size: int) -> Tensor:
        """Each layer is made when it is first used."""
        x = torch.cat(parts, -1) if isinstance(parts, list) else parts
        if name not in self.heads:
            self.heads[name] = nn.Linear(x.shape[-1], size)
        return self.heads[name](x)

    def _drop(self, x: Tensor, rate: float, whole: bool = False) -> Tensor:
        """In training, zeroes whole vectors or single values. Random numbers are dear, so an example has one mask."""
        if not self.training:
            return x
        shape = (*x.shape[:-1], 1) if whole else (len(x), *[1] * (x.dim() - 2), x.shape[-1])
        return x * ((torch.rand(shape) > rate) / (1 if whole else 1 - rate)).to(x.dtype)


class Probabilities(nn.Module):
    """The network as it ships."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, given: Inputs) -> tuple[Tensor, ...]:
        return tuple(each.softmax(-1) for each in self.network(given))


def _present(x: Tensor) -> Tensor:
    """1 for each vector that is not padding, and 0 for the rest."""
    return (x.amax(-1, keepdim=True) > 0).to(x.dtype)


def _norm(x: Tensor) -> Tensor:
    return x * (x.square().mean(-1, keepdim=True) + 1e-5).rsqrt()
