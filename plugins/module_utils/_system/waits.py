"""`daemon_waits`: what a daemon waits for while it does not answer. Only /proc is read, so this cannot hang with it."""

import collections
import contextlib
import os
import re
import time
from typing import Any, Dict, Iterable, List, NamedTuple, Optional

from .._core import files
from . import mounts
from .process_tree import ProcessTree
from .processes import Process, read_proc, stat_fields

LOOKS = 30
_PAUSE_SECONDS, _MOST_THREADS, _MOST_MOUNTS, _LONGEST_PATH = 0.1, 200, 3, 120
# Where the kernel keeps a thread that waits for a file server, and for a child process.
_FOR_A_SERVER = re.compile("request_wait_answer|fuse_|rpc_wait|nfs_wait|ptlrpc|ldlm_|cxiWait|wait_for_response")
_FOR_A_CHILD = re.compile("do_wait|kernel_wait4|pipe_read|pipe_wait")
_OLD_CHILD_SECONDS = 2


class _Look(NamedTuple):
    """One thread's wait for files."""

    path: str
    is_remote: bool


def watch(daemons: Dict[str, Process]) -> Dict[str, Dict[str, Any]]:
    """Those that were in the same kind of wait at most of the looks."""
    table = mounts.table()
    for_files: Dict[str, List[_Look]] = collections.defaultdict(list)
    for_child: Dict[str, int] = collections.Counter()
    for _ in range(LOOKS):
        for name, daemon in daemons.items():
            looks = filter(None, (_look_at(daemon, thread) for thread in _threads(daemon)))
            for_files[name] += sorted(looks, key=lambda look: not look.path)[:1]
            for_child[name] += bool(_FOR_A_CHILD.search(read_proc(f"/proc/{daemon.pid}/wchan")))
        time.sleep(_PAUSE_SECONDS)
    found = {name: _only_child(daemons[name]) for name, count in for_child.items() if 2 * count > LOOKS}
    found.update((name, _summary(looks, table)) for name, looks in for_files.items() if 2 * len(looks) > LOOKS)
    return {name: facts for name, facts in found.items() if facts}


def _threads(daemon: Process) -> Iterable[str]:
    return (f"/proc/{daemon.pid}/task/{tid}" for tid in files.names_in(f"/proc/{daemon.pid}/task")[:_MOST_THREADS])


def _look_at(daemon: Process, thread: str) -> Optional[_Look]:
    is_remote = bool(_FOR_A_SERVER.search(read_proc(f"{thread}/wchan")))
    if not is_remote and stat_fields(f"{thread}/stat")[:1] != ["D"]:
        return None
    # A call on an open file has its descriptor as the first argument. A call that opens one shows no name.
    with contextlib.suppress(OSError, ValueError, IndexError):
        descriptor = int(read_proc(f"{thread}/syscall").split()[1], 16)
        path = os.readlink(f"/proc/{daemon.pid}/fd/{descriptor}")
        return _Look(path if path.startswith("/") else "", is_remote)
    return _Look("", is_remote)


def _summary(looks: List[_Look], table: List[mounts.Mount]) -> Dict[str, Any]:
    commonest = collections.Counter(look.path for look in looks if look.path).most_common(1)
    path = commonest[0][0] if commonest else ""
    remote = [mount for mount in table if mount.can_hang()] if any(look.is_remote for look in looks) else []
    possible = [mounts.holding(path, table)] if path else remote if len(remote) <= _MOST_MOUNTS else []
    places = [{"point": one.point[:_LONGEST_PATH], "type": one.type, "source": one.source[:60]} for one in possible]
    return {"looks": len(looks), "path": path[:_LONGEST_PATH], "mounts": places}


def _only_child(daemon: Process) -> Dict[str, Any]:
    """Only its name, since its arguments may hold a secret."""
    children = [Process(pid, "") for pid in ProcessTree().children.get(daemon.pid, ())]
    if len(children) != 1 or children[0].age() < _OLD_CHILD_SECONDS:
        return {}
    child = children[0]
    return {"child": read_proc(f"/proc/{child.pid}/comm").strip(), "pid": child.pid, "age": child.age()}
