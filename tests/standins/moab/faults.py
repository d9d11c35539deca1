"""`standin moab ...`"""

import re
import time

from . import config, programs


def declare(command):
    command(end_of_file)


def end_of_file(host):
    """drop TIMEOUT from moab.cfg and from the running Moab, and log failed job starts"""
    with open(host.path(config.PATH), "rb") as stream:
        host.write(config.PATH, re.sub(rb"[ \t]+TIMEOUT=\S*", b"", stream.read()))
    host.state["managers"] = config.managers(host)
    for index in range(4):
        job = f"6541378[{10 + index}]"
        text = f"job:{job} Cannot start job {job}. (cannot start job {job} - RM failure, rc: 15033, msg: 'End of File')"
        programs.log(host, "WARN", "MBF.c:MBFFirstFit:792 0x1100a785", text, time.time() - 1 + index * 0.005)


def populate(host, node_count, job_count):
    """add --jobs idle jobs to showq; the nodes are Torque's"""
    host.state["jobs"] += job_count
