import click
import pytest

from flowc.compiler.diagnostics import Diagnostic
from flowc.compiler.model import Span
from flowc.compiler.reporting import MAX_SHOWN_CHARACTERS, render_github, render_text


def underlined(folder, line, word, encoding="utf-8"):
    (folder / "f.yml").write_text(f"first\r\n{line}\r\n", encoding=encoding, newline="")
    column = line.index(word) + 1
    diagnostic = Diagnostic("code", "error", "message", Span("f.yml", 2, column, 2, column + len(word)))
    return [row[4:] for row in click.unstyle(render_text([diagnostic], folder)).splitlines()[2:]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_underline_allows_for_wide_characters_accents_and_tabs(tmp_path, encoding):
    assert underlined(tmp_path, "漢e\u0301:\t字 x", "字", encoding) == ["漢e\u0301:    字 x", " " * 8 + "^^"]


def test_a_long_line_is_cut_around_the_place(tmp_path):
    text, marks = underlined(tmp_path, "a" * 5000 + "HERE" + "b" * 5000, "HERE")
    assert len(text) <= MAX_SHOWN_CHARACTERS + 6
    assert (text.index("HERE"), 4) == (marks.index("^"), marks.count("^"))


def test_an_authors_text_cannot_act_on_the_terminal_or_the_workflow(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    diagnostic = Diagnostic("code", "note", "100%\n::error::x \x1b[2J", Span("a,b:c.yml", 1, 2, 1, 5), "hint")
    assert "\x1b[2J" not in render_text([diagnostic], tmp_path)
    assert render_github([diagnostic], tmp_path) == (
        "::notice file=a%2Cb%3Ac.yml,line=1,col=2,endColumn=4,title=code::100%25%0A::error::x \ufffd[2J%0Ahint"
    )
