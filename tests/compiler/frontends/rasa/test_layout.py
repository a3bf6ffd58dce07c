import pytest

from flowc.compiler import check_project
from tests.support import write_project

FLOWS = "flows: {main: {description: Main., steps: [{action: utter_a}]}}\n"
DOMAIN = "responses: {utter_a: [{text: Found.}]}\n"
BROKEN = "a: ["


def text_of(result):
    assert result.diagnostics == []
    return result.program.responses["utter_a"].variations[0].text


@pytest.mark.parametrize(
    "files",
    [
        {"everything.yml": FLOWS + DOMAIN},
        {"everything.yml": f"{FLOWS}---\n{DOMAIN}"},
        {"flows.yml": FLOWS, "domain.yml": DOMAIN, "docker-compose.yml": BROKEN, "tests/a.yml": BROKEN},
        {"flows/a.yml": FLOWS, "domain.yaml": DOMAIN, ".git/a.yml": BROKEN, "env/pyvenv.cfg": "", "env/a.yml": BROKEN},
        {"flows/models/a.yml": FLOWS, "domain/config/a.yml": DOMAIN, "models/a.yml": BROKEN, "build/a.yml": BROKEN},
        {"data/flows.yml": FLOWS, "domain.YAML": DOMAIN, "other/a.yml": BROKEN},
        {"data/a b/é.YML": FLOWS, "domain/x/y.yaml": DOMAIN, "data/empty.yml": "", "data/.a.yml": BROKEN},
        {"data/flows.yml": FLOWS, "data/responses.yml": DOMAIN, "data/e2e.yml": "test_cases: []"},
    ],
)
def test_layouts(tmp_path, files):
    assert text_of(check_project(write_project(tmp_path / "my prøject", files))) == "Found."


def test_other_paths(tmp_path):
    write_project(tmp_path, {"data/a.yml": BROKEN, "domain.yml": BROKEN, "a/b.yml": FLOWS, "c/d.yml": DOMAIN})
    assert text_of(check_project(tmp_path, data=[tmp_path / "a"], domain=tmp_path / "c")) == "Found."


def test_a_lone_file_is_read_alone(tmp_path):
    write_project(tmp_path, {"flows.yml": FLOWS, "domain.yml": DOMAIN})
    assert [each.code for each in check_project(tmp_path / "flows.yml").diagnostics] == ["no-domain"]
    assert text_of(check_project(tmp_path / "flows.yml", domain=tmp_path / "domain.yml")) == "Found."


def test_links_are_followed_once(tmp_path):
    write_project(tmp_path, {"data/flows.yml": FLOWS, "elsewhere/a.yml": DOMAIN})
    (tmp_path / "domain").symlink_to("elsewhere")
    (tmp_path / "data/loop").symlink_to(".")
    (tmp_path / "data/twin.yml").symlink_to("flows.yml")
    assert text_of(check_project(tmp_path)) == "Found."
    (tmp_path / "data/self.yml").symlink_to("self.yml")
    (only,) = check_project(tmp_path).diagnostics
    assert (only.code, only.span.file) == ("unreadable-file", "data/self.yml")


@pytest.mark.parametrize(
    ("files", "codes"),
    [
        ({}, ["no-flows"]),
        ({"flows.yml": "", "domain.yml": DOMAIN}, ["no-flows"]),
        ({"flows.yml": FLOWS.replace("flows", "flow")}, ["no-flows", "unknown-key"]),
        ({"flows.yml": BROKEN}, ["yaml-syntax"]),
        # What an unreadable file declares is not also reported as missing, or inferred.
        ({"flows.yml": FLOWS, "domain.yml": DOMAIN + BROKEN}, ["yaml-syntax"]),
        ({"data/flows.yml": FLOWS, "domain/a.yml": "slots: {}", "domain/b.yml": DOMAIN + BROKEN}, ["yaml-syntax"]),
        ({"data/flows.yml": FLOWS + DOMAIN, "rules.yml": "invariants: {}\n" + BROKEN}, ["yaml-syntax"]),
    ],
)
def test_what_cannot_be_read_is_reported_once(tmp_path, files, codes):
    assert [each.code for each in check_project(write_project(tmp_path, files)).diagnostics] == codes
