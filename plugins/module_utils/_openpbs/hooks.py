"""The site's hooks. They are read from their files, since a slow hook keeps the server from answering."""

import re
from typing import Any, Dict, List

from .._core import files
from .._system import site_scripts
from .._system.processes import read_proc


def enabled(folder: str) -> Dict[str, Any]:
    hooks = {}
    for name in (name[: -len(".HK")] for name in files.list_folder(folder) if name.endswith(".HK")):
        settings = dict(re.findall(r"(?m)^(\w+)=(.*?)\r?$", files.read_optional(f"{folder}/{name}.HK") or ""))
        script = files.status(f"{folder}/{name}.PY")
        if script and settings.get("enabled") != "false" and settings.get("type") != "pbs":
            # A hook changes also when it is enabled, or gets a new configuration file.
            others = filter(None, (files.status(f"{folder}/{name}.{end}") for end in ("HK", "CF")))
            hooks[name] = {
                "events": settings.get("event", "").split(","),
                "alarm": settings.get("alarm", "")[:10],
                "changed": int(max(one.st_mtime for one in (script, *others))),
            }
    return hooks


def running(programs: str) -> List[Dict[str, Any]]:
    """The hooks of jobs that a MoM waits for. A periodic one holds no job up."""
    found = []
    for one in site_scripts.running(["pbs_mom"], lambda mom: {f"{programs}/bin/pbs_python": "hook"}):
        words = read_proc(f"/proc/{one['pid']}/cmdline").split("\0")
        script = next((word for word in words if word.endswith(".PY")), "")
        if script and any("/hook_execjob_" in word for word in words):
            found.append(dict(one, path=script[:200]))
    return found
