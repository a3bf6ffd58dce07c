import os

import pytest

from flowc.compiler.diagnostics import Report
from flowc.compiler.model import Span
from flowc.compiler.yaml import places
from flowc.compiler.yaml.loader import MAX_NESTING, load_bytes, load_file
from flowc.compiler.yaml.places import line_of, part_of


def values(content):
    report = Report()
    documents = load_bytes(content if isinstance(content, bytes) else content.encode(), "f.yml", report)
    assert report.diagnostics == []
    return [each.value() for each in documents]


def problem(content):
    report = Report()
    load_bytes(content if isinstance(content, bytes) else content.encode(), "f.yml", report)
    (only,) = report.diagnostics
    return only


def scalar(text):
    return load_bytes(text.encode(), "f.yml", Report())[0].values["a"]


def test_scalars_follow_yaml_1_2():
    written = "[yes, No, on, 12:30, 2024-01-02, 1_000, true, False, ~, 7, -1.5, 1e3, '7', !!str 8, 1e999]"
    texts = ["yes", "No", "on", "12:30", "2024-01-02", "1_000"]
    assert values(written) == [[*texts, True, False, None, 7, -1.5, 1000.0, "7", "8", "1e999"]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_as_editors_save_it(encoding, newline):
    text = "# Café\n\na: |\n  größe\n  漢\nb:\t[1]  \n".replace("\n", newline)
    assert values(text.encode(encoding)) == [{"a": "größe\n漢\n", "b": [1]}]


@pytest.mark.parametrize("separator", ["\x85", "\u2028", "\u2029"])
def test_a_word_processors_line_break_is_text(separator):
    assert values(f"# a{separator}b\na: x{separator}y\nb: 'x{separator}y'") == [dict.fromkeys("ab", f"x{separator}y")]


def test_documents_and_empty_files():
    assert values("a: 1\n---\n---\nb: 2\n...\n") == [{"a": 1}, {"b": 2}]
    assert values("") == values("# only this\n") == []


def test_anchors_and_merges():
    merged = values("a: &a {x: 1, y: 1}\nb: {<<: *a, y: 2}\nc: {<<: [*a, {x: 3, z: 3}]}")[0]
    assert (merged["b"], merged["c"]) == ({"x": 1, "y": 2}, {"x": 1, "y": 1, "z": 3})


@pytest.mark.parametrize(
    ("content", "code", "line", "words"),
    [
        ("a: 1\na: 2", "duplicate-key", 2, "line 1"),
        ("a:\n\tb: 1", "yaml-syntax", 2, "replace the tab"),
        ("a:\n\tb: 1".encode("utf-16"), "yaml-syntax", 2, "replace the tab"),
        ("a: x\u2028y\nb: c: d", "yaml-syntax", 2, "quotes"),
        ("a: 1\nb: é".encode("cp1252") + b"t", "yaml-syntax", 2, "save it as UTF-8"),
        ("a: 1\nb: \x07", "yaml-syntax", 2, "control character"),
        ("a:\n  - text:\xa0Hi\n  - text:\xa0Ho", "no-break-space", 2, "ordinary spaces"),
        ("a:\n\xa0\xa0b: 1", "no-break-space", 2, "ordinary spaces"),
        ("```yaml\na: 1\n```", "yaml-syntax", 1, "Markdown fence"),
        (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 200}]", "limit", 2, "aliases"),
        ("a: b: c", "yaml-syntax", 1, "quotes"),
        ("a: {{ b }}", "yaml-syntax", 1, "starts with `{`"),
        ("a: &a [*a]", "yaml-syntax", 1, "no finished anchor"),
        ("[" * 300, "limit", 1, f"{MAX_NESTING} levels"),
        ("- " * 100_000, "limit", 1, f"{MAX_NESTING} levels"),
        ("a0: &a0 x\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}]\n" for i in range(300)), "limit", 201, "levels"),
        ("a0: &a0 x\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(40)), "limit", 18, "aliases"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_refusal_names_the_line_and_the_cause(content, code, line, words):
    found = problem(content)
    assert (found.code, found.span.line) == (code, line)
    assert words in str(found)


def test_files_that_cannot_be_read(tmp_path, monkeypatch):
    monkeypatch.setattr(places, "MAX_FILE_BYTES", 3)
    (tmp_path / "large").write_text("a: 1")
    os.mkfifo(tmp_path / "pipe")
    report = Report()
    assert [load_file(tmp_path / name, name, report) for name in ("large", "pipe", "missing")] == [[], [], []]
    assert [each.code for each in report.diagnostics] == ["limit", "unreadable-file", "unreadable-file"]


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("a: one two", (1, 8, 1, 11)),
        ("a: 'one two'", (1, 9, 1, 12)),
        ("a: |\n  one\n  two\n\nb: 1", (3, 1, 3, 1)),
        ("a: |\n  one\n  two", (3, 1, 3, 1)),
        ("a: |\n  one two\n", (2, 1, 2, 1)),
        # Escapes and folding hide the place, so it is the whole scalar.
        ('a: "\\tone two"', (1, 4, 1, 15)),
        ("a: one\n  two", (1, 4, 2, 6)),
        ("a: >\n  one\n  two\n", (1, 4, 4, 1)),
    ],
)
def test_the_place_of_a_word(text, place):
    node = scalar(text)
    assert part_of(node.span, node.text, node.text.index("two"), 3) == Span("f.yml", *place)


def test_a_line_past_the_end_of_a_block_is_its_last():
    node = scalar("a: |\n  one\n  two\n")
    assert line_of(node.span, node.text, 9).line == 3


@pytest.mark.parametrize("start", ["", "\ufeff", "# é 🙂\r\n"])
def test_a_pair_of_escapes_is_one_character_only_in_double_quotes(start):
    pair = r"\ud83c\uDF89"
    found = values(f"""{start}a: "é {pair}{pair}"\nb: '{pair}'\nc: {pair}\nd: "\\\\{pair}"\n""")
    assert found == [{"a": "é 🎉🎉", "b": pair, "c": pair, "d": "\\🎉"}]


def test_half_of_a_pair_of_escapes_is_an_error():
    assert problem('a: "\\ud83c\\udf89"\nb: "\\ud83c"').span.line == 2
