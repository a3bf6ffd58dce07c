from flowc.compiler.yaml import watching


def test_it_wakes_for_a_saved_added_or_removed_file_and_for_nothing_else(tmp_path, monkeypatch):
    flows, other = tmp_path / "flows.yml", tmp_path / "data" / "other.yaml"
    flows.write_text("a")
    other.parent.mkdir()
    edits = [
        lambda: (tmp_path / "notes.txt").write_text("not YAML"),
        lambda: flows.write_text("ab"),
        lambda: other.write_text("c"),
        lambda: None,
        other.unlink,
    ]
    monkeypatch.setattr(watching.time, "sleep", lambda seconds: edits.pop(0)())
    changes = watching.changes([tmp_path])
    assert [(next(changes), len(edits))[1] for _ in range(4)] == [5, 3, 2, 0]
