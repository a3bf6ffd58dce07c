from tests.runtime.server.reminder_trials import trial


def test_each_reminder_starts_its_flow_once_though_both_servers_are_killed(tmp_path, postgres):
    happened, wrong = trial(tmp_path, postgres.new_store(), 18, seed=1, seconds=3, delivery=False)
    assert happened["kills"] >= 2
    assert wrong == []
