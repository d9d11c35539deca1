"""The lab's Grid Engine shows its fault."""

import re


def test_common_is_on_fuse(on):
    assert on("sge-head").mount_point("/var/lib/gridengine/default/common").filesystem == "fuse.slowfs"


def test_cycles_wait_for_io(on):
    messages = on("sge-head").file("/var/spool/gridengine/qmaster/messages").content_string
    cycles = re.findall(r"PROF: scheduled in ([\d.]+) \(.*? = ([\d.]+)\)", messages)
    assert sum(float(wall) >= max(3, 10 * float(cpu)) for wall, cpu in cycles) >= 3
