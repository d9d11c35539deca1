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
    # PBS_MOM_HOME moves the whole home, for the MoM alone.
    mom_home: str

    def home_of(self, daemon: str) -> str:
        return self.mom_home if daemon == "pbs_mom" else self.home

    def env(self) -> Dict[str, str]:
        return {"PBS_CONF_FILE": self.conf_path}


def locate(site: Site) -> Optional[Install]:
    named = site.processes.variable(["pbs_server.bin", *DAEMONS], "PBS_CONF_FILE")
    profile = login_profile.variables("PBS_CONF_FILE", []).get("PBS_CONF_FILE")
    path = site.choose("pbs_conf", [named, profile, "/etc/pbs.conf"])
    if path is None and not any(map(site.processes.named, ("pbs_server.bin", "pbs_comm"))):
        return None
    # Daemons that only OpenPBS has go on after the file was removed, while every command fails.
    conf = pbs_conf.parse(files.read_text(path) if path else "")

    def folder(name: str, default: str) -> str:
        value = conf.values.get(name, "").split("#")[0].strip("\"' ")
        return value if value.startswith("/") else default

    home = folder("PBS_HOME", "/var/spool/pbs")
    # A daemon's environment overrules the file.
    moved = site.processes.variable(["pbs_mom"], "PBS_MOM_HOME") or ""
    mom_home = moved if moved.startswith("/") else folder("PBS_MOM_HOME", home)
    return Install(
        path or "/etc/pbs.conf", conf, home, site.folders([folder("PBS_EXEC", "/opt/pbs") + "/bin"]), mom_home
    )
