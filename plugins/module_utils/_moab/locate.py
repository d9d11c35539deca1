"""Where Moab or Maui is installed."""

import os
import re
from typing import Dict, List, NamedTuple, Optional

from .._core import files
from .._system import login_profile
from .._system.site import Site

DAEMONS = ["moab", "maui"]
_HOMES = ("/opt/moab", "/usr/local/maui", "/var/spool/maui", "/opt/maui", "/var/spool/moab")
# In the order in which Moab looks.
_CONFIGS = ("moab.cfg", "etc/moab.cfg", "maui.cfg", "etc/maui.cfg")


class Install(NamedTuple):
    home: str
    config: str
    folders: List[str]

    def env(self) -> Dict[str, str]:
        return {"MOABHOMEDIR": self.home, "MAUIHOMEDIR": self.home}


def locate(site: Site) -> Optional[Install]:
    profile = login_profile.variables("moab|maui", [])
    redirected = re.findall(r"(?m)^[ \t]*MOABHOMEDIR[ \t=]+(/\S+)", files.read_optional("/etc/moab.cfg") or "")
    variables = ("MOABHOMEDIR", "MAUIHOMEDIR")
    named = [site.processes.variable(DAEMONS, name) or profile.get(name) for name in variables]
    home = site.choose("moab_home", [*named, *redirected, *_HOMES, "/etc"], _CONFIGS)
    if home is None:
        return None
    config = next(path for path in (os.path.join(home, name) for name in _CONFIGS) if files.exists(path))
    return at(site, config, login_profile.path_folders(profile))


def at(site: Site, config: str, more_folders: List[str]) -> Install:
    folder = os.path.dirname(config)
    home = os.path.dirname(folder) if os.path.basename(folder) == "etc" else folder
    home = home if home != "/" else _HOMES[0]
    return Install(home, config, site.folders([f"{home}/bin", *site.processes.folders(DAEMONS), *more_folders]))
