import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markupsafe import escape

from flowc.compiler.templates.maxml import Command, MarkupError, Said, parse_markup


@pytest.mark.parametrize(
    ("markup", "parts"),
    [
        (" \n ", []),
        ("a \n\n b\u00a0c", [Said("a b c")]),
        ("a <br /> b<br/><br/>c", [Said("a\nb\n\nc")]),
        ("a <text>b</text> <text /> c", [Said("a"), Said("b"), Said(""), Said("c")]),
        ("<text>a <b>x</b> y <end /></text>", [Said("a x y")]),
        ("&lt;&#65;&amp; <!-- no --> <![CDATA[<b>]]>", [Said("<A& <b>")]),
        ('<image url="https://x.org/a"> <caption>a<br/>b</caption> </image>', [Said("a\nb", "https://x.org/a")]),
        ("a <end /> b", [Said("a"), Command("end"), Said("b")]),
        ('<jump_to transition="listen" node="x" />', [Command("jump_to", "x", "listen")]),
    ],
)
def test_markup_becomes_messages_and_commands(markup, parts):
    assert parse_markup(markup) == parts


@pytest.mark.parametrize(
    ("markup", "reason"),
    [
        ("R&D", "&amp;"),
        ("a&nbsp;b", "undefined entity"),
        ("<text>a", "mismatched tag"),
        ("<b>a</b>", "neither a message nor a command"),
        ("<end>a</end>", "cannot hold text"),
        ('<end now="1" />', "no attributes"),
        ('<jump_to node="x" />', "`node` and `transition`"),
        ('<jump_to node="x" transition="later" />', "must be `response`"),
        ('<image url="javascript:alert(1)" />', "not a web address"),
        ('<image url="https://x.org"><end /></image>', "cannot hold"),
        ('<!DOCTYPE a [<!ENTITY b "c">]>&b;', "not well-formed"),
    ],
)
def test_bad_markup_is_refused_with_its_cause(markup, reason):
    with pytest.raises(MarkupError, match=reason):
        parse_markup(markup)


@given(st.text())
def test_escaped_text_comes_back_as_it_was_typed(text):
    assert parse_markup(f"<text>{escape(text)}</text>") == [Said(" ".join(text.split()))]


PIECES = [
    "<text>",
    "</text>",
    "<br/>",
    "<end/>",
    "<caption>",
    "</caption>",
    "</image>",
    "</maxml>",
    "<maxml>",
    "&",
    "]]>",
]
PIECES += [
    '<image url="http://a">',
    "<![CDATA[",
    "<!--",
    "-->",
    "<?character ",
    "?>",
    "99999999",
    "\x01",
    "\ud800",
    " ",
    "a",
]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_markup_is_read_or_refused(markup):
    try:
        parts = parse_markup(markup)
    except MarkupError as error:
        assert str(error)
    else:
        assert all(isinstance(part, Said | Command) for part in parts)
