"""Which jobs count as not having read their script."""

import os
import time

from ansible_collections.hpcops.triage.plugins.module_utils._system import stuck_jobs


def test_a_job_counts_only_if_none_of_its_scripts_was_read(tmp_path, monkeypatch):
    point = stuck_jobs.mounts.holding(str(tmp_path), stuck_jobs.mounts.table()).point
    monkeypatch.setattr(stuck_jobs, "read_proc", lambda path: f"disk {point} ext4 rw,relatime 0 0")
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
