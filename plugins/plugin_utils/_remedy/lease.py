"""Who is at work on a host, and whether that run still lives."""

import os
import secrets
import socket
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from .._run.workspace import Workspace


def new_run_id(started: str) -> str:
    return f"{started.replace('-', '').replace(':', '')}-{secrets.token_hex(2)}"


def owner_of(workspace: Workspace) -> dict[str, Any]:
    """A task runs in a worker, whose parent is ansible-playbook itself."""
    return {"controller": socket.gethostname(), "pid": os.getppid(), "workspace": workspace.path.name}


def is_dead(held: Mapping[str, Any]) -> bool:
    """One that was started elsewhere counts as alive until its lease runs out."""
    owner = held["owner"]
    if held["seconds_left"] <= 0:
        return True
    if owner["controller"] != socket.gethostname():
        return False
    try:
        os.kill(int(owner["pid"]), 0)
    except ProcessLookupError:
        return True
    except PermissionError:
        return False
    status = Path(f"/proc/{int(owner['pid'])}/stat")
    return status.exists() and status.read_text().rpartition(")")[2].split()[0] == "Z"
