"""A host's snapshot: facts, and no verdicts."""

import functools
import os
from typing import Any, Dict, List, Optional

from .._core import masking, timestamps
from .._core.errors import TriageError
from .._core.isolation import run_isolated
from .._core.logs import Reader
from .._core.probes import Section
from .._system import accounts
from .._system import collect as system
from .._system.site import Site
from .._system.survey import SETBACK, Survey
from . import size_limit
from .catalogue import COLLECTORS
from .snapshot_format import empty

MAX_TIMEOUT = 3600


def check(log_since: str, timeout: float) -> None:
    timestamps.span_seconds(log_since)
    if not 2 <= timeout <= MAX_TIMEOUT:
        raise TriageError(f"timeout: {timeout:g} is not between 2 and {MAX_TIMEOUT} seconds")


def take(
    schedulers: Optional[List[str]],
    paths: Optional[Dict[str, Any]],
    log_since: str,
    timeout: float,
    messages: Dict[str, str],
    readers: Optional[Dict[str, Reader]] = None,
    salt: str = "",
) -> Any:
    """`readers` gives a further reader of each scheduler's logs."""
    check(log_since, timeout)
    return run_isolated(lambda: _survey(schedulers, paths, log_since, timeout, messages, readers or {}, salt), timeout)


def _survey(
    schedulers: Optional[List[str]],
    paths: Optional[Dict[str, Any]],
    log_since: str,
    timeout: float,
    messages: Dict[str, str],
    readers: Dict[str, Reader],
    salt: str,
) -> Section:
    snapshot = empty()
    survey = Survey(Site(paths), timeout, timestamps.span_seconds(log_since), messages)
    survey.further_readers, survey.salt = readers, salt
    snapshot.update(uid=os.geteuid(), timeout=timeout, logs_from=survey.since)
    system.collect(survey, snapshot["system"])
    survey.probes.start(snapshot["system"], "accounts", accounts.describe, survey.stall_seconds)
    sections: Dict[str, Section] = {name: {} for name in schedulers or COLLECTORS}
    discovery: Section = {}
    for name, section in sections.items():
        survey.probes.start(discovery, name, functools.partial(COLLECTORS[name], survey, section))
    survey.probes.finish()
    setbacks = {name: section.pop(SETBACK) for name, section in sections.items() if SETBACK in section}
    snapshot["schedulers"] = {name: _finished(section) for name, section in sections.items() if "roles" in section}
    snapshot["undiscovered"] = {name: outcome for name, outcome in discovery.items() if outcome["status"] != "ok"}
    snapshot["undiscovered"].update(setbacks)
    snapshot.update(masking.everywhere(snapshot))
    # A host that keeps jobs is no compute node, even while its daemon is down.
    if not any({"server", "submit"} & set(section["roles"]) for section in snapshot["schedulers"].values()):
        size_limit.shorten(snapshot)
    return snapshot


def _finished(section: Section) -> Section:
    """Whole even where a collector was cut off by the deadline."""
    return {
        "version": None,
        "servers": [],
        "daemons": {},
        "expected": {},
        **section,
        "roles": section["roles"] or ["client"],
    }
