"""Output that a MoM could not copy back. It logs nothing of that, and keeps the files and the copy's complaint."""

import contextlib
import os
import re
import stat
from typing import Any, Dict, Iterator, Tuple

from .._core import files
from .._core.errors import TriageError
from .._pbs import mom_config
from .._system import needs

_OUTPUT = re.compile(r"([0-9]{1,12})([\w.\[\]-]{0,100})\.(?:OU|ER)", re.ASCII)
_COMPLAINT = re.compile(r"rcperr\.([0-9]{1,12})")
_MAX_LOOKED_AT, _MAX_JOBS, _MAX_COMPLAINTS, _HEAD_BYTES = 400, 8, 5, 4096
# Users own these files, so only a word of ours leaves the host. A wrong path is none of these.
_REASONS = {
    "not-let-in": re.compile(r"Permission denied \(|Permission denied, please try again"),
    "unknown-host-key": re.compile("Host key verification failed"),
    "no-connection": re.compile("ssh: connect to host|Could not resolve hostname"),
    "no-scp": re.compile("scp: (?:command )?not found|subsystem request failed"),
    "chatty-login": re.compile("Received message too long|protocol error: "),
}


def inspect(home: str, config: str, since: int) -> Dict[str, Any]:
    """`config` is the text of mom_priv/config."""
    jobs: Dict[str, Dict[str, Any]] = {}
    for name, status in _newest(f"{home}/undelivered", _OUTPUT, since):
        if len(jobs) < _MAX_JOBS:
            jobs.setdefault(name[:-3], {"owner": needs.owner_name(status.st_uid), "at": int(status.st_ctime)})
    if not jobs:
        return {}
    reasons: Dict[str, int] = {}
    for name, status in list(_newest(f"{home}/spool", _COMPLAINT, since))[:_MAX_COMPLAINTS]:
        with contextlib.suppress(TriageError), files.open_regular(f"{home}/spool/{name}") as stream:
            text = stream.read(_HEAD_BYTES).decode("utf-8", "replace")
            for reason in (word for word, pattern in _REASONS.items() if pattern.search(text)):
                reasons.setdefault(reason, int(status.st_mtime))
    shared = [value.split()[-1] for value in mom_config.values_of(config, "$usecp") if value.split()]
    missing = [path[:100] for path in shared[:_MAX_JOBS] if not files.may_exist(path)]
    has_scp = bool(mom_config.values_of(config, "$rcpcmd")) or files.may_exist("/usr/bin/scp")
    return {"jobs": jobs, "reasons": reasons, "has_usecp": bool(shared), "missing": missing, "has_scp": has_scp}


def _newest(folder: str, pattern: Any, since: int) -> Iterator[Tuple[str, os.stat_result]]:
    """Nothing prunes these folders, so only the files with the highest numbers are looked at."""
    numbered = sorted(
        (int(match.group(1)), match.string) for match in map(pattern.fullmatch, files.names_in(folder)) if match
    )
    found = []
    for _, name in numbered[-_MAX_LOOKED_AT:]:
        with contextlib.suppress(OSError):
            found.append((name, os.lstat(f"{folder}/{name}")))
    for name, status in sorted(found, key=lambda one: -one[1].st_ctime):
        if stat.S_ISREG(status.st_mode) and status.st_ctime >= since:
            yield name, status
