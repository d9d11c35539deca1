"""A stock OpenPBS install."""

from . import dialect, logs, schema
from .logs import HOME

VERSIONS = ("23.06.06",)
PROGRAMS = {
    "opt/pbs/bin/qmgr": (None, "pbs.qmgr:main"),
    "opt/pbs/bin/qstat": (None, "openpbs.qstat:main"),
    "opt/pbs/bin/pbsnodes": (None, "openpbs.pbsnodes:main"),
    "opt/pbs/bin/qsub": (None, "openpbs.jobs:qsub"),
    "opt/pbs/bin/qdel": (None, "openpbs.jobs:qdel"),
    "opt/pbs/sbin/pbs_comm": ("server", "openpbs.daemons:pbs_comm"),
    "opt/pbs/sbin/pbs_sched": ("server", "openpbs.daemons:pbs_sched"),
    "opt/pbs/sbin/pbs_server": ("server", "openpbs.daemons:pbs_server"),
    "opt/pbs/sbin/pbs_mom": ("node", "openpbs.daemons:pbs_mom"),
}
CONF = """PBS_SERVER={name}
PBS_START_SERVER={server:d}
PBS_START_SCHED={server:d}
PBS_START_COMM={server:d}
PBS_START_MOM={node:d}
PBS_EXEC={root}/opt/pbs
PBS_HOME={root}/var/spool/pbs
PBS_CORE_LIMIT=unlimited
PBS_SCP=/usr/bin/scp
"""


def lay_out(host, nodes):
    workq = {"queue_type": "Execution", "enabled": "True", "started": "True"}
    host.state.update(server={"": dict(schema.SERVER)}, sched={"default": dict(schema.SCHED, sched_host=host.name)})
    host.state.update(queue={"workq": workq}, node={name: dialect.new_node(name) for name in nodes}, resource={})
    host.state.update(jobs={}, next_job=0, polling=logs.DEFAULT_POLLING)

    server, node = host.has("server"), host.has("node")
    for folder in ("etc", HOME):
        host.mkdir(folder)
    host.write("etc/pbs.conf", CONF.format(name=host.name, server=server, node=node, root=host.root.rstrip("/")))
    host.write(HOME + "/pbs_version", host.state["version"] + "\n")
    host.write(HOME + "/pbs_environment", "PATH=/bin:/usr/bin\n")
    host.mkdir(HOME + "/spool", 0o1777)
    if server:
        for folder in ("server_priv", "sched_priv", "server_logs", "sched_logs", "comm_logs"):
            host.mkdir(f"{HOME}/{folder}", 0o750 if folder.endswith("_priv") else 0o755)
        for folder in ("jobs", "accounting", "hooks", "hooks/tmp"):
            host.mkdir(f"{HOME}/server_priv/{folder}")
        host.write(HOME + "/sched_priv/sched_config", 'resources: "ncpus, mem, arch, host, vnode, aoe, eoe"\n')
        logs.server(host, "0002;Svr;Log;Log opened")
    if node:
        host.mkdir(HOME + "/mom_priv", 0o751)
        host.mkdir(HOME + "/mom_logs")
        host.mkdir(HOME + "/mom_priv/jobs", 0o751)
        for folder in ("aux", "mom_priv/hooks", "mom_priv/hooks/tmp"):
            host.mkdir(f"{HOME}/{folder}")
        host.write(HOME + "/mom_priv/config", f"$clienthost {host.name}\n$restrict_user_maxsysid 999\n")
        host.write(HOME + "/mom_priv/mom.lock", "")
        logs.mom(host, "0002;Svr;Log;Log opened")
