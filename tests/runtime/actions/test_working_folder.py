"""Projects in one process take turns at its working folder."""

import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from flowc.runtime.actions.working_folder import working_in


def test_each_call_stays_in_its_own_folder(tmp_path):
    folders, home = [tmp_path / name for name in "ab" * 10], Path.cwd()

    def seen_from(folder):
        folder.mkdir(exist_ok=True)
        with working_in(str(folder), None):
            time.sleep(0.002)
            return Path.cwd()

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(seen_from, folders)) == folders
    assert Path.cwd() == home


def test_a_call_that_has_timed_out_holds_up_nobody(tmp_path):
    home = Path.cwd()
    with working_in(str(tmp_path), 0.01), working_in(str(tmp_path.parent), None):
        assert Path.cwd() == tmp_path.parent
    assert Path.cwd() == home
