"""Where OpenPBS is installed."""

from typing import Dict, List, NamedTuple, Optional

from .._core import files
from .._system import login_profile
from .._system.site import Site
from . import pbs_conf

DAEMONS = ["pbs_server", "pbs_sched", "pbs_comm", "pbs_mom"]


class Install(NamedTuple):
    conf_path: str
    conf: pbs_conf.Conf
    home: str
    folders: List[str]

    def env(self) -> Dict[str, str]:
        return {"PBS_CONF_FILE": self.conf_path}


def locate(site: Site) -> Optional[Install]:
    named = site.processes.variable(["pbs_server.bin", *DAEMONS], "PBS_CONF_FILE")
    profile = login_profile.variables("PBS_CONF_FILE", []).get("PBS_CONF_FILE")
    path = site.choose("pbs_conf", [named, profile, "/etc/pbs.conf"])
    if path is None:
        return None
    conf = pbs_conf.parse(files.read_text(path))

    def folder(name: str, default: str) -> str:
        value = conf.values.get(name, "").split("#")[0].strip("\"' ")
        return value if value.startswith("/") else default

    return Install(
        path, conf, folder("PBS_HOME", "/var/spool/pbs"), site.folders([folder("PBS_EXEC", "/opt/pbs") + "/bin"])
    )
