import pytest

from tests.support import checked, compiled

FLOWS = "flows: {a: {description: A., steps: [{noop: true, next: END}]}}"


def test_given_settings_are_read_as_those_in_yaml_are():
    settings = compiled(FLOWS, session_timeout="60m", rasa_version="3.14.2", llm={"model": "m", "turns": 2}).settings
    assert (settings.session_timeout, settings.rasa_version, settings.llm.model) == (3600, "3.14", "m")


@pytest.mark.parametrize("given", [{"session_timeout": "soon"}, {"llm": {"modle": "m"}}, {"langauge": "de"}])
def test_a_wrong_one_is_an_error(given):
    (found,) = checked(FLOWS, **given).diagnostics
    assert (found.severity, next(iter(given)) in found.message) == ("error", True)


def test_a_broken_prompt_is_an_error_only_where_it_is_used():
    files = {"flows.yml": FLOWS, "p.jinja": "{% if %}"}
    assert checked(files, llm={"prompt": "p.jinja"}).ok
    assert not checked(files, llm={"prompt": "p.jinja"}, understanding="llm").ok
