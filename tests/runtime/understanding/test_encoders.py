from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from flowc.runtime.understanding.encoders.sentences import MAX_TOKENS, sentence_encoder
from flowc.runtime.understanding.encoders.threads import loaded_once


@pytest.mark.parametrize("way", ["encode", "rough"])
def test_texts_of_like_meaning_are_nearer(way):
    texts = ["I want my money back", "Give me a cash refund", "Change the Wi-Fi name"]
    asked, near, far = getattr(sentence_encoder(), way)(texts)
    assert asked @ near > asked @ far + 0.15


def test_case_and_accents_do_not_matter():
    one, other = sentence_encoder().encode(["Café OPENING hours", "cafe opening hours"])
    assert np.isclose(one @ other, 1)


def test_any_text_has_a_vector():
    vectors = sentence_encoder().encode(["", "?!", "x" * 500, "\ud800", "word " * 5000])
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1)


def test_a_long_text_is_cut():
    encoder = sentence_encoder()
    assert len(encoder.in_context(encoder.tokens("word " * 5000))) == MAX_TOKENS


def test_threads_share_one_load():
    loads = []
    get = loaded_once(lambda: loads.append(sum(range(300_000))) or object())
    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(lambda _: get(), range(8)))) == len(loads) == 1
