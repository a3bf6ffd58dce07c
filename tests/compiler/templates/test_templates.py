import logging
from datetime import UTC, date, datetime

import pytest

from flowc.compiler.model import Conventions
from flowc.compiler.templates import limits
from flowc.compiler.templates.environment import Templates
from flowc.compiler.templates.faults import TemplateFault

INCLUDES = {"hello.jinja": "Hi {{ slots.name }}", "log.jinja": "{% set seen = [] %}", "self": "{% include 'self' %}"}
TEMPLATES = Templates(
    Conventions(extensions={"datetime": {}, "babel": {"locale": "en_US", "currency": "USD"}}, includes=INCLUDES)
)


def render(source, text="", markup=True, **slots):
    scope = {"slots": slots, "user": {}, "text": text, "utc_today": date(2024, 3, 6)}
    return TEMPLATES.text(source, markup)(scope | {"utc_time": datetime(2024, 3, 6, 12, tzinfo=UTC)}).strip()


@pytest.mark.parametrize(
    ("source", "text", "expected"),
    [
        (r'{{ text|extract("\d+", 0) }}', "room 12 or 13", "12"),
        (r'{{ text|extract("(\d+)-(\d+)", 2) }}', "5-7", "7"),
        (r'{{ text|extract("\b[A-Z]{2}\b") }}', "ABC DE", "DE"),
        (r'[{{ text|extract("\d+") }}{{ missing|extract("a") }}]', "none", "[]"),
        ("{{ text|nl2br }}", "<end />\nR&D", "&lt;end /&gt;<br />R&amp;D"),
        ("{{ text }}", "{{ 1 + 1 }}\nslot a = 1", "{{ 1 + 1 }}\nslot a = 1"),
        ("  slot n = text|int + 1\n{{ slots.n }}", "4", "5"),
        ("The slot n = 1\nslot n == 1", "", "The slot n = 1\nslot n == 1"),
        ("{{ slots.items|default('none') }} {{ slots.items()|list }}", "", "none []"),
        ("{% set slots.a %}<br/>{% endset %}{{ slots.a }}", "", "<br/>"),
        ("{% set a = [] %}{% set slots.a = a %}{% do a.append(1) %}{{ slots.a }}", "", "[1]"),
        ("{% raw %}\nslot n = 1\n{% endraw %}", "", "slot n = 1"),
        (
            "{{ text|date }} {{ '5pm'|datetime }} {{ 0|time }}",
            "May 8",
            "2024-05-08 2024-03-06 17:00:00+00:00 00:00:00+00:00",
        ),
        ("{{ utc_time.astimezone('Asia/Tokyo'|tz).hour }}", "", "21"),
        (
            "{{ text|format_date('EEEE, MMMM d') }}, {{ text|format_date('long', 'de') }}",
            "2025-05-29",
            "Thursday, May 29, 29. Mai 2025",
        ),
        ("{{ utc_time|format_datetime('H:mm', tz='Asia/Tokyo') }} {{ '17:00'|format_time('h a') }}", "", "21:00 5 PM"),
        ("{{ 1234.5|format_currency }} {{ 2|format_currency('EUR') }}", "", "$1,234.50 €2.00"),
        ("{% set slots.name = text %}{% include 'hello.jinja' %}", "<b>", "Hi &lt;b&gt;"),
        ("{{ '%05.1f'|format(2) }} {{ '{:>3}|{x}'.format(1, x=2) }} {{ 2 ** 10 }}", "", "002.0   1|2 1024"),
        ("{% for n in [1, 2, 3] if n > 1 %}{{ loop.index }}/{{ loop.length }} {% endfor %}", "", "1/2 2/2"),
        ("{% set slots.a = 1 %}{{ 'a' in slots }} {{ slots.get('b', 2) }} {{ slots|length }}", "", "True 2 1"),
    ],
)
def test_what_templates_can_do(source, text, expected):
    assert render(source, text) == expected


def test_plain_text_is_lenient_except_about_user_variables():
    assert render("[{{ nothing }}{{ slots.nothing }}] <{{ text }}>", "&", markup=False) == "[] <&>"
    with pytest.raises(TemplateFault, match=r"`user\.name` is not set"):
        render("{{ user.name }}", markup=False)


def test_a_fault_names_its_line():
    with pytest.raises(TemplateFault, match=r"`slots\.x` is not set") as caught:
        render("one\n{% if true %}\n  {{ slots.x }}\n{% endif %}")
    assert caught.value.line == 3


def test_an_imported_list_is_not_shared_between_runs():
    source = "{% import 'log.jinja' as log %}{% do log.seen.append(text) %}{{ log.seen|join }}"
    assert [render(source, "a"), render(source, "b")] == ["a", "b"]


def test_log_tags_log_and_print_nothing(caplog):
    with caplog.at_level(logging.DEBUG, "flowc.templates"):
        assert render("{% debug 1, 'a' %}{% warning 2 %}") == ""
    assert [(each.levelname, each.message) for each in caplog.records] == [("DEBUG", "(1, 'a')"), ("WARNING", "2")]


@pytest.mark.parametrize(
    "source",
    [
        "{{ text.__class__.__mro__ }}",
        "{{ '{0.__class__}'.format(text) }}",
        "{{ text|attr('__class__') }}",
        "{{ slots._held }}",
        "{{ (slots|attr('keep_changes'))() }}",
        "{{ cycler.__init__.__globals__ }}",
        "{% include '../secret' %}",
        "{{ '/etc/localtime'|tz }}",
    ],
)
def test_templates_cannot_reach_python_or_files(source):
    with pytest.raises(TemplateFault):
        render(source)


@pytest.mark.parametrize(
    "source",
    [
        "{{ text|date }}",
        "{{ {}[text] }}",
        "{{ slots[text] }}",
        "{{ [1].index(text) }}",
        "{{ text|tz }}",
        "{{ 1|format_currency(locale=text) }}",
        "{{ text|format_currency }}",
        "{{ utc_time.strptime(text, '%Y') }}",
        "{% include text %}",
        "{{ text + 1 }}",
    ],
)
def test_a_fault_does_not_quote_the_user(source):
    with pytest.raises(TemplateFault) as caught:
        render(source, "hunter")
    assert "hunter" not in str(caught.value)


@pytest.mark.parametrize(
    "source",
    [
        "{{ 'a' * (text|int) }}",
        "{{ (text|int) * [0] }}",
        "{{ [[0] * 10000] * 10000 }}",
        "{{ 9 ** (text|int) }}",
        "{{ range(text|int)|list }}",
        "{{ 'a'|center(text|int) }}",
        "{{ 'a'|center(9999999999) }}",
        "{{ 'a'.zfill(text|int) }}",
        "{{ 'a\nb'|indent(width=text|int) }}",
        "{{ [1]|slice(text|int)|list }}",
        "{{ 1|round(-(text|int)) }}",
        "{{ ('%' ~ text ~ 'd') % 1 }}",
        "{{ '%*d'|format(text|int, 1) }}",
        "{{ ('{:' ~ text ~ '}').format(1) }}",
        "{{ '{:{}}'.format(1, text) }}",
        "{% set a = 'a' * 1000000 %}{{ a|replace('a', a) }}",
        "{% set a = 'a' * 1000000 %}{{ range(100000)|join(a) }}",
        "{% set a = 'a' * 1000000 %}{% set b %}{% for _ in range(9999) %}{{ a[1:] }}{% endfor %}{% endset %}",
        "{% set n = namespace(a='a') %}{% for _ in range(99) %}{% set n.a = n.a ~ n.a %}{% endfor %}",
        "{% set n = namespace(a=1) %}{% for _ in range(99) %}{% set n.a = [n.a, n.a] %}{% endfor %}",
        "{% set n = namespace(a=9) %}{% for _ in range(99) %}{% set n.a = n.a * n.a %}{% endfor %}",
        "{% set a = [0] * 1000 %}{% for _ in range(99) %}{% do a.extend(a) %}{% endfor %}",
        "{% for _ in range(99999) %}" + "a" * 100 + "{% endfor %}",
    ],
)
def test_a_template_that_would_make_too_much_is_stopped(source):
    with pytest.raises(TemplateFault, match=r"too much|Range too big|bits|its width"):
        render(source, "9999999999")


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("{% set r = range(99999) %}{% for a in r %}{% for b in r if false %}{% endfor %}{% endfor %}", "ran for"),
        ("{% macro m(n) %}{{ n and (m(n - 1) ~ m(n - 1))[:0] }}{% endmacro %}{{ m(40) }}", "ran for"),
        (r"{{ text|extract('(a|aa)+$') }}", "regular expression ran for"),
        ("{% include 'self' %}", "too deeply"),
    ],
)
def test_a_template_that_would_run_too_long_is_stopped(source, reason, monkeypatch):
    monkeypatch.setattr(limits, "MAX_TEMPLATE_SECONDS", 0.05)
    with pytest.raises(TemplateFault, match=reason):
        render(source, "a" * 60 + "!")


@pytest.mark.parametrize("source", ["{% if %}", "{% break %}", "{% delete x %}", "{{ " + "(" * 2000, "slot a = 1 +"])
def test_a_template_that_does_not_compile_is_a_fault(source):
    with pytest.raises(TemplateFault):
        TEMPLATES.text(source, True)
