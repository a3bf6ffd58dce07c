import numpy as np

from flowc.runtime.understanding.encoders.static import static_encoder


def test_texts_of_like_meaning_are_nearer():
    asked, near, far = static_encoder().encode(["I want my money back", "Ask for a refund", "Change the Wi-Fi name"])
    assert asked @ near > asked @ far + 0.15


def test_case_and_accents_do_not_matter():
    one, other = static_encoder().encode(["Café OPENING hours", "cafe opening hours"])
    assert np.isclose(one @ other, 1)


def test_a_text_with_no_known_word_is_near_nothing():
    assert not static_encoder().encode(["", "?!", "x" * 500]).any()
    assert static_encoder().encode([]).shape == (0, 256)
