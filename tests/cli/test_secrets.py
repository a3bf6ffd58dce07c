import pytest

from tests.support import flowc, write_project

FLOWS = """
    flows: {f: {description: d, steps: [action: utter_a]}}
    responses:
      utter_a:
        - text: The code is ${DOOR_CODE}
"""
TREE = {"bot.yaml": "dialog: [{condition: !ENV 'message.text != \"${DOOR_CODE}\"', response: !ENV '${DOOR_CODE}'}]"}


@pytest.mark.parametrize("files", [FLOWS, TREE], ids=["flows", "tree"])
def test_an_environment_variable_is_said_but_never_published(tmp_path, files):
    project, site = write_project(tmp_path / "project", files), tmp_path / "site"
    assert "s3cret" in flowc("chat", project, stdin="f", DOOR_CODE="s3cret").stdout
    assert flowc("compile", project, "-o", site, DOOR_CODE="s3cret").returncode == 0
    published = "".join(path.read_text(encoding="utf-8") for path in site.iterdir())
    assert "DOOR_CODE" in published
    assert "s3cret" not in published


QUOTING = {
    "dead-branch": {
        "bot.yaml": """
            dialog:
              - {condition: !ENV 'message.text == "${DOOR_CODE}"', response: In.}
              - {condition: !ENV 'message.text == "${DOOR_CODE}"', response: Again.}
        """
    },
    "unknown-placeholder": FLOWS,
}


@pytest.mark.parametrize("code", QUOTING)
def test_a_finding_that_would_quote_a_variable_is_published_without_it(tmp_path, code):
    project, site = write_project(tmp_path / "project", QUOTING[code]), tmp_path / "site"
    assert "s3cret" in flowc("check", project, DOOR_CODE="{s3cret}").stdout
    assert f"warning[{code}]" in flowc("compile", project, "-o", site, DOOR_CODE="{s3cret}").stdout
    assert not any("s3cret" in path.read_text(encoding="utf-8") for path in site.iterdir())
