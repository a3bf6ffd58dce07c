import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from flowc.compiler.diagrams.dot import to_dot
from flowc.compiler.diagrams.file_names import file_stems
from flowc.compiler.diagrams.layout import laid_out_svg
from flowc.compiler.diagrams.mermaid import to_mermaid
from flowc.compiler.diagrams.picture import Arrow, Label, Node, Picture
from flowc.compiler.diagrams.wording import columns, one_line, without_code, wrapped
from tests.compiler.diagrams.reading import SVG, XLINK, shown

PIECES = [
    *"<>&\"'\\{}|#;:%`\n\0 a",
    "\\N",
    "\\l",
    "&amp;",
    "&x;",
    "&#1;",
    "<b>",
    "-->",
    ' id="a"',
    "</noscript>",
    "字",
    "ب",
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=4).map("".join) | st.text(max_size=12)


def picture_with(text):
    nodes = [Node(text, "say", text=text, tooltip=f"tip {text}"), Node("<end>", "end", text="End")]
    return Picture(text, text, nodes, [Arrow(text, "<end>", [Label(text)])])


def plain(text):
    return text.strip("\u202b\u202c")


@settings(max_examples=300)
@given(TEXTS)
def test_any_text_stays_text_in_svg(text):
    svg = laid_out_svg(to_dot(picture_with(text), str))
    assert [plain(each) for each in shown(svg, "say") + shown(svg, "edge")] == [one_line(text)] * 2
    [anchor] = ElementTree.fromstring(svg).iter(f"{SVG}a")
    assert anchor.get(f"{XLINK}title") == one_line(f"tip {text}")


@given(TEXTS)
def test_any_text_stays_text_in_mermaid(text):
    _, node, *_ = to_mermaid(picture_with(text), str).split("\n")
    label = re.fullmatch(r' +n0\["((?:[^"<&#%`]|#\d+;)+)"\]:::say_node', node)[1]
    assert re.sub(r"#(\d+);", lambda code: chr(int(code[1])), label).strip() == one_line(text)


def test_wide_letters_wrap_at_half_as_many():
    lines = wrapped("欢迎使用我们的银行服务" * 4, width=36, most=5)
    assert "".join(lines) == "欢迎使用我们的银行服务" * 4
    assert max(map(columns, lines)) <= 36


def test_each_line_of_right_to_left_text_keeps_its_direction():
    lines = wrapped("שלום " + "Visa card " * 6, width=20, most=5)
    assert len(lines) > 1
    assert all(line[0] == "\u202b" and line[-1] == "\u202c" for line in lines)


def test_a_long_text_keeps_its_closing_question():
    lines = wrapped("Words of welcome. " * 20 + "Which menu?", width=30, most=5)
    assert len(lines) == 5
    assert "…" in lines[2]
    assert " ".join(lines).endswith("Which menu?")


@pytest.mark.parametrize(
    ("template", "reading"),
    [
        ("Pay {{ '%.2f'|format(slots.total) }}", "Pay {total}"),
        ("{{ slots.a + slots.b }}", "{slots.a + slots.b}"),
        ("{# why #}{% if late %}Sorry{% else %}Hi{% endif %}", "[if late] Sorry [else] Hi"),
    ],
)
def test_templates_read_as_words(template, reading):
    assert one_line(without_code(template)) == reading


@given(st.lists(st.sampled_from(["../a", "/a", "a", "A", "", ".", "..", "con", "字" * 200]) | st.text(), unique=True))
def test_file_names_are_safe_and_distinct(names):
    stems = file_stems(names)
    assert len({stem.casefold() for stem in stems}) == len(names)
    assert all(re.fullmatch(r"[\w-]+(\.[0-9a-f]+)?", stem) and len(stem.encode()) < 240 for stem in stems)
    assert "con" not in stems
