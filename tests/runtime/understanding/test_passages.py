import pytest
from hypothesis import given
from hypothesis import strategies as st

from flowc.runtime.understanding.documents.passages import MAX_CHARACTERS, split_document


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (
            "1. Loans\nQ: How long?\nA: A month.\n\nOr two.\n\n2. Fees\nQ: Cost?\nA: None.",
            [("How long?", "A month.\n\nOr two."), ("Cost?", "None.")],
        ),
        (
            "**Q1: How long?**\n**A:** Choose:\na) a week\nQuestion: Cost? Answer: None.",
            [("How long?", "Choose:\na) a week"), ("Cost?", "None.")],
        ),
        ("Q: How long\nmay I keep it?\n\nA: A month.", [("How long may I keep it?", "A month.")]),
        (
            "How long?\n\nA month.\n\nWhat does it cost?\nNothing.",
            [("How long?", "A month."), ("What does it cost?", "Nothing.")],
        ),
        (
            "---\ntitle: x\n---\n<!-- note -->\n# Wifi\n```\n# no heading\n```\n\nFees\n----\nNone.",
            [("Wifi", "```\n# no heading\n```"), ("Fees", "None.")],
        ),
        ("HOURS\n\nWeekdays:\n9 to 6\n\nA towel costs 2.", [("Weekdays", "9 to 6\n\nA towel costs 2.")]),
        (
            "We open at six\n\nParking is free\n\nTowels cost 2",
            [("", "We open at six"), ("Parking is free", "Towels cost 2")],
        ),
        (
            "Fees:\n\nShares are free\n\nOptions cost more\n\nHours:\n\nNine to six",
            [("Fees", "Shares are free\n\nOptions cost more"), ("Hours", "Nine to six")],
        ),
        ("# Only a heading", [("", "# Only a heading")]),
        (" \n", []),
    ],
)
def test_documents_are_cut_at_questions_and_headings(content, expected):
    assert [(each.title, each.text) for each in split_document("a.md", content)] == expected


@given(st.lists(st.sampled_from(["Q: ", "A: ", "# ", "- ", "```", "\n", "\n\n", "why?", "It is. " * 150, "x" * 3000])))
def test_no_passage_is_empty_or_too_long(pieces):
    assert all(0 < len(each.text) <= MAX_CHARACTERS for each in split_document("a.txt", "".join(pieces)))


def test_a_quotation_says_what_its_heading_is_part_of():
    (passage,) = split_document("health.md", "## Flu\n### Severe symptoms\n- High fever")
    assert passage.quotation == "Flu\nSevere symptoms\n- High fever"
