"""Where Torque is installed."""

import os
from typing import List, NamedTuple, Optional

from .._core import files
from .._system import login_profile
from .._system.site import Site

DAEMONS = ["pbs_server", "pbs_mom", "pbs_sched", "trqauthd"]
_HOMES = ("/var/spool/torque", "/var/lib/torque", "/opt/torque", "/var/spool/pbs", "/var/spool/PBS", "/usr/spool/PBS")


class Install(NamedTuple):
    home: str
    folders: List[str]


def locate(site: Site) -> Optional[Install]:
    profile = login_profile.variables("torque", [])
    inside = [found.link("cwd") for name in DAEMONS[:2] for found in site.processes.named(name)]
    # A MoM's helper works in a user's folder, which must not pass for the home.
    working = [os.path.dirname(folder) for folder in inside if folder.endswith(("/server_priv", "/mom_priv"))]
    named = [profile.get(name) for name in ("TORQUE_HOME", "TORQUEHOME", "PBS_SERVER_HOME", "PBS_HOME")]
    # OpenPBS's home looks much the same, but has a pbs_version file.
    homes = (home for home in [*working, *named, *_HOMES] if home and not files.exists(f"{home}/pbs_version"))
    home = site.choose("torque_home", homes, ("server_name", "server_priv/serverdb", "server_priv/node_usage"))
    home = home or next((home for home in _HOMES[:2] if any(_parts(home))), None)
    if home is None:
        return None
    likely = [*site.processes.folders(DAEMONS), *login_profile.path_folders(profile), f"{home}/bin"]
    return Install(home, site.folders([*likely, "/opt/torque/bin", "/usr/local/torque/bin"]))


def _parts(home: str) -> List[bool]:
    return [files.exists(f"{home}/{part}") for part in ("mom_priv", "server_logs", "mom_logs")]
