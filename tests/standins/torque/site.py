"""A stock Torque install, as `make install` and `torque.setup` leave it."""

import time

from . import dialect, files, schema, usage
from .files import HOME, PRIVATE

VERSIONS = ("6.0.2", "6.1.3")
PROGRAMS = {
    "usr/local/bin/qmgr": (None, "pbs.qmgr:main"),
    "usr/local/bin/qstat": (None, "torque.qstat:main"),
    "usr/local/bin/pbsnodes": (None, "torque.pbsnodes:main"),
    "usr/local/bin/qterm": (None, "torque.daemons:qterm"),
    "usr/local/bin/qsub": (None, "torque.jobs:qsub"),
    "usr/local/bin/qrun": (None, "torque.jobs:qrun"),
    "usr/local/bin/qdel": (None, "torque.jobs:qdel"),
    "usr/local/sbin/pbs_server": ("server", "torque.daemons:pbs_server"),
    "usr/local/sbin/pbs_mom": ("node", "torque.daemons:pbs_mom"),
}


def stock_node():
    return dialect.new_node(np="24", gpus="2", _numa=usage.fresh_layout(with_gpus=True))


def lay_out(host, nodes):
    admin = f"root@{host.name}"
    server = dict(schema.DEFAULTS, acl_hosts=[host.name], managers=[admin], operators=[admin])
    server.update(default_queue="batch", keep_completed="300")
    if not files.is_old(host):
        server["note_append_on_error"] = "True"
    host.state.update(server={"": server}, queue={"batch": dict(schema.BATCH, mtime=str(int(time.time())))})
    host.state.update(node={name: stock_node() for name in nodes}, jobs={}, next_job=0)
    host.state.update(starts=0, reported=0, stopping=False, terminating=False, active_timeout="300")

    host.mkdir(HOME)
    host.write(HOME + "/server_name", host.name + "\n")
    host.write(HOME + "/pbs_environment", "PATH=/bin:/usr/bin\n")
    host.mkdir(HOME + "/spool", 0o1777)
    if host.has("server"):
        for folder in ("", "/node_usage", "/jobs", "/queues"):
            host.mkdir(PRIVATE + folder, 0o750)
        host.mkdir(PRIVATE + "/accounting")
        host.mkdir(HOME + "/server_logs")
        host.write(PRIVATE + "/server.lock", "", 0o600)
        files.save_serverdb(host)
        files.save_nodes(host)
        files.log(
            host, "02;Svr;Log;Log opened", f"06;Svr;PBS_Server;Server {host.name} started, initialization type = 4"
        )
    if host.has("node"):
        host.mkdir(HOME + "/mom_priv", 0o751)
        host.mkdir(HOME + "/mom_logs")
        host.mkdir(HOME + "/mom_priv/jobs", 0o751)
        host.mkdir(HOME + "/aux")
        host.mkdir(HOME + "/undelivered", 0o1777)
        host.write(HOME + "/mom_priv/config", f"$pbsserver {host.name}\n$usecp *:/home /home\n")
        host.write(HOME + "/mom_priv/mom.lock", "")
