"""A Moab install that follows the vendor's advice on timeouts."""

from . import config, programs
from .config import HOME

VERSIONS = ("9.0.2",)
PROGRAMS = {
    "opt/moab/bin/mdiag": (None, "moab.programs:mdiag"),
    "opt/moab/bin/mschedctl": (None, "moab.programs:mschedctl"),
    "opt/moab/bin/showq": (None, "moab.programs:showq"),
    "opt/moab/sbin/moab": ("server", "moab.programs:moab"),
}
CONFIG = """# Moab Workload Manager configuration

SCHEDCFG[Moab]    SERVER={name}:42559
ADMINCFG[1]       USERS=root
LOGLEVEL          3
RMPOLLINTERVAL    30,60

# Torque runs the jobs.
RMCFG[torque]     TYPE=PBS SUBMITCMD=/usr/local/bin/qsub TIMEOUT=300

# Floating licences.
RMCFG[licenses]   TYPE=NATIVE RESOURCETYPE=LICENSE
RMCFG[licenses]   CLUSTERQUERYURL=exec:///opt/moab/tools/license.mon.flexLM.pl
"""


def lay_out(host, nodes):
    host.state.update(managers={}, jobs=0)
    host.mkdir(HOME + "/etc")
    host.write(config.PATH, CONFIG.format(name=host.name))
    if host.has("server"):
        # Here so that a test can show that nothing reads it.
        host.write(HOME + "/etc/moab-private.cfg", "CLIENTCFG[RM:torque] KEY=stand-in-secret\n", 0o600)
        host.mkdir(HOME + "/log")
        programs.load(host)
