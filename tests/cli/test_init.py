from tests.support import flowc


def test_the_new_project_is_clean_passes_its_test_and_verifies(tmp_path):
    project = tmp_path / "new café"
    assert flowc("init", project).returncode == 0
    assert flowc("check", project, "--format", "json").stdout.replace(" ", "").replace("\n", "") == '{"diagnostics":[]}'
    assert "1 passed" in flowc("test", project).stdout
    assert flowc("verify", project).returncode == 0


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / "flows.yml").write_text("mine")
    assert flowc("init", tmp_path).returncode == 1
    assert [path.name for path in tmp_path.iterdir()] == ["flows.yml"]
    assert (tmp_path / "flows.yml").read_text() == "mine"
