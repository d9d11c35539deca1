"""Where Grid Engine is installed."""

import re
from types import MappingProxyType
from typing import Dict, List, Mapping, NamedTuple, Optional

from .._core import files
from .._system import login_profile
from .._system.site import Site

DAEMONS = ["sge_qmaster", "sge_execd", "sge_shadowd"]
_ROOTS = (
    *("/var/lib/gridengine", "/usr/share/gridengine", "/opt/sge", "/opt/gridengine", "/opt/uge", "/opt/ocs"),
    *("/opt/ge2011.11", "/usr/local/sge", "/gridware/sge", "/cm/shared/apps/sge/current"),
)
_MENTIONS = r"SGE_|settings\.sh|gridengine"
_PORTS = ("SGE_QMASTER_PORT", "SGE_EXECD_PORT")


class Install(NamedTuple):
    root: str
    cell: str
    folders: List[str]
    ports: Dict[str, str]
    # The SGE_ variables of a login shell and of Debian's init scripts, which may differ from a running daemon's.
    profile: Mapping[str, str] = MappingProxyType({})

    def common(self) -> str:
        return f"{self.root}/{self.cell}/common"

    def env(self) -> Dict[str, str]:
        # Without SGE_LONG_QNAMES, qstat cuts QUEUE@HOST at 30 characters, and hosts run together.
        # Its documented value -1 crashes qstat 8.1.9 when it lists only pending jobs.
        return dict(self.ports, SGE_ROOT=self.root, SGE_CELL=self.cell, SGE_SINGLE_LINE="1", SGE_LONG_QNAMES="255")


def login_variables() -> Dict[str, str]:
    """Without those of the init scripts, which a user's shell does not get."""
    return login_profile.variables(_MENTIONS, [])


def locate(site: Site) -> Optional[Install]:
    profile = login_profile.variables(_MENTIONS, ["/etc/default/gridengine"])

    def variable(name: str) -> Optional[str]:
        return site.processes.variable(DAEMONS, name) or profile.get(name)

    cell = site.paths.get("sge_cell") or variable("SGE_CELL") or "default"

    def root_of(name: str) -> Optional[str]:
        markers = [f"{name}/common/{file}" for file in ("bootstrap", "act_qmaster")]
        return site.choose("sge_root", [variable("SGE_ROOT"), *_ROOTS], markers)

    root = root_of(cell)
    if root is None and cell != "default" and not site.paths.get("sge_cell"):
        # A wrong SGE_CELL must not hide the installation.
        cell, root = "default", root_of("default")
    if root is None:
        return None
    settings = login_profile.variables(r"SGE_", [f"{root}/{cell}/common/settings.sh"])
    ports = {name: variable(name) or settings.get(name, "") for name in _PORTS}
    own = [f"{root}/bin/{name}" for name in files.names_in(f"{root}/bin") if re.match("lx|linux|ulx", name)]
    folders = site.folders([*own, *site.processes.folders(DAEMONS), "/usr/lib/gridengine"])
    numbers = {name: port for name, port in ports.items() if port.isdigit()}
    return Install(root.rstrip("/"), cell, folders, numbers, profile)
