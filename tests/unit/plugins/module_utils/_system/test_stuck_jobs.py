"""Which jobs count as not having read their script."""

import os
import time

from ansible_collections.hpcops.triage.plugins.module_utils._system import mounts, stuck_jobs


def test_a_job_counts_only_if_none_of_its_scripts_was_read(tmp_path, monkeypatch):
    monkeypatch.setattr(mounts, "table", lambda: mounts.parse_mountinfo("1 0 8:1 / / rw,relatime - ext4 disk rw"))
    written, read, now = time.time() - 300, time.time() - 299, time.time()
    times = {
        "7.head.SC": (written, written),
        "8.head.SC": (read, written),
        "9-1.head.SC": (read, written),
        "9-2.head.SC": (written, written),
        "10.head.SC": (now, now),
        "11.head.JB": (written, written),
    }
    for name, pair in times.items():
        (tmp_path / name).touch()
        os.utime(tmp_path / name, pair)
    assert stuck_jobs.unread_scripts(str(tmp_path), r".+\.SC") == {"7"}
