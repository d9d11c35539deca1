"""Which file system a path really lives on."""

import os
import re
from typing import Any, Dict, List, NamedTuple, Sequence

from .._core import budget, files, trust
from .._core.errors import from_os_error
from .processes import read_proc

_NETWORK_TYPES = {
    *("nfs", "nfs4", "lustre", "gpfs", "mmfs", "beegfs", "fhgfs", "panfs", "ceph", "cifs", "smb3", "afs", "9p"),
    *("glusterfs", "gfs2", "ocfs2", "wekafs", "dvs", "cvfs", "pvfs2", "virtiofs"),
}
_DRBD_MAJOR = "147"
_MAX_STACKING = 8


class Mount(NamedTuple):
    point: str
    type: str
    source: str
    device: str
    options: Sequence[str] = ()

    def can_hang(self) -> bool:
        return self.type in _NETWORK_TYPES or self.type.split(".")[0] == "fuse"

    def kind(self) -> str:
        """One of network, fuse, drbd, memory and local."""
        if self.type in _NETWORK_TYPES:
            return "network"
        if self.type.split(".")[0] == "fuse":
            return "fuse"
        if self.type in ("tmpfs", "ramfs"):
            return "memory"
        return "drbd" if _rests_on_drbd(self.device, _MAX_STACKING) else "local"


def parse_mountinfo(text: str) -> List[Mount]:
    r"""
    >>> parse_mountinfo(r"36 25 0:41 / /opt/my\040sge rw shared:1 - nfs4 filer:/sge rw")
    [Mount(point='/opt/my sge', type='nfs4', source='filer:/sge', device='0:41', options=['rw'])]
    """
    mounts = []
    for line in text.split("\n"):
        before, _, after = line.partition(" - ")
        fields, tail = before.split(" "), after.split(" ")
        if len(fields) > 4 and len(tail) > 1:
            # The mount has options of its own, and those of its file system.
            options = sorted({option for words in (*fields[5:6], *tail[2:3]) for option in words.split(",")})
            mounts.append(Mount(_unescape(fields[4]), tail[0], _unescape(tail[1]), fields[2], options))
    return mounts


def table() -> List[Mount]:
    return parse_mountinfo(read_proc("/proc/self/mountinfo"))


def is_within(path: str, folder: str) -> bool:
    return (path + "/").startswith(folder.rstrip("/") + "/")


def holding(real_path: str, mounts: List[Mount]) -> Mount:
    # Of two mounts on one point, the later hides the earlier.
    around = [mount for mount in reversed(mounts) if is_within(real_path, mount.point)]
    return max(around, key=lambda mount: len(mount.point), default=Mount("/", "unknown", "", "0:0"))


def locate(path: str) -> Dict[str, Any]:
    """Where `path` is, or would be if it were created."""
    real = trust.resolve(path)
    mount = holding(real, table())
    budget.waiting_on(path)
    return {"path": path, "real": real, "mount": mount.point, "type": mount.type, "kind": mount.kind()}


def space(path: str) -> Dict[str, Any]:
    budget.waiting_on(path)
    try:
        status = os.statvfs(path)
    except OSError as error:
        raise from_os_error(path, error) from None
    return {
        "path": path,
        "size": status.f_blocks * status.f_frsize,
        "free": status.f_bavail * status.f_frsize,
        "free_inodes": status.f_favail if status.f_files else None,
        "read_only": bool(status.f_flag & os.ST_RDONLY),
    }


def forbids_programs(path: str) -> bool:
    """Whether it is on a file system that is mounted noexec."""
    budget.waiting_on(path)
    try:
        return bool(os.statvfs(path).f_flag & os.ST_NOEXEC)
    except OSError as error:
        raise from_os_error(path, error) from None


def _rests_on_drbd(device: str, depth: int) -> bool:
    major = device.split(":")[0]
    if major in ("0", _DRBD_MAJOR) or not depth:
        return major == _DRBD_MAJOR
    folder = f"/sys/dev/block/{device}/slaves"
    below = (read_proc(f"{folder}/{name}/dev").strip() for name in files.names_in(folder))
    return any(_rests_on_drbd(lower, depth - 1) for lower in below)


def _unescape(text: str) -> str:
    return re.sub(r"\\([0-7]{3})", lambda match: chr(int(match.group(1), 8)), text)
