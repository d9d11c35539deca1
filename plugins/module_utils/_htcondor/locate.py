"""Where HTCondor is installed."""

from typing import List, NamedTuple, Optional

from .._system import login_profile
from .._system.site import Site

DAEMONS = ["condor_master", "condor_collector", "condor_negotiator", "condor_schedd", "condor_startd"]
_ROOT_FILES = ("/etc/condor/condor_config", "/usr/local/etc/condor_config")


class Install(NamedTuple):
    root_file: str
    folders: List[str]


def locate(site: Site) -> Optional[Install]:
    profile = login_profile.variables("condor", [])
    named = site.processes.variable(DAEMONS[:1], "CONDOR_CONFIG")
    # An HTCondor-CE beside the pool has a master of its own, so the usual file goes first.
    root_file = site.choose("condor_config", [profile.get("CONDOR_CONFIG"), *_ROOT_FILES, named])
    if root_file is None:
        return None
    return Install(root_file, site.folders([*site.processes.folders(DAEMONS), *login_profile.path_folders(profile)]))
