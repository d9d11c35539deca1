"""What is asked of every host, with or without a scheduler."""

import collections
import contextlib
import functools
import os
from typing import Any, Dict, List

from .._core import budget, files
from .._core.journal_folder import DEFAULT_FOLDER
from .._core.probes import Section
from . import addresses, changed_files, filters, mounts, other_changes, places, resolver
from .survey import Survey

_MAX_MOUNTS = 32
_MOUNT_SECONDS = 5.0
# For what only gives leads, and is not worth a long wait.
_LEAD_SECONDS = 3.0


def collect(survey: Survey, system: Section) -> None:
    start = survey.probes.start
    system.update(hostname=survey.site.hostname, lookups=survey.lookups, nameservers={}, mounts={})
    system["daemon_waits"] = survey.daemon_waits
    system["processes_hidden"] = not survey.site.processes.complete
    system["cpus"] = os.cpu_count() or 1
    own = survey.look_up(survey.site.hostname)
    start(system, "reverse", lambda: _reverse(own.require()), survey.stall_seconds + 1)
    start(system, "addresses", addresses.own_addresses)
    start(system, "hosts_lines", survey.own_hosts_lines)
    start(system, "resolver", lambda: _resolver(survey, system["nameservers"]))
    start(system, "journal", _journal)
    changed_files.watch(survey, system, changed_files.OF_THE_HOST)
    start(system, "other_changes", other_changes.newest, min(_LEAD_SECONDS, survey.stall_seconds))
    start(system, "filters", filters.inspect, min(_LEAD_SECONDS, survey.stall_seconds))
    start(system, "unmounted", places.unmounted, survey.stall_seconds)
    for mount in worth_touching(mounts.table()):
        start(
            system["mounts"], mount.point, functools.partial(_touch, mount), min(_MOUNT_SECONDS, survey.stall_seconds)
        )


def worth_touching(table: List[mounts.Mount]) -> List[mounts.Mount]:
    """One of each server's mounts before the second of any, and a site's main mounts before automounted homes."""
    remote = {mount.point: mount for mount in table if mount.can_hang()}
    taken: Dict[str, int] = collections.Counter()
    ranked = []
    for mount in sorted(remote.values(), key=lambda mount: len(mount.point)):
        # Users name their own FUSE mounts' sources, and must not crowd out the rest.
        server = mount.source.partition(":/")[0] if mount.kind() == "network" else ""
        taken[server] += 1
        ranked.append((taken[server], mount))
    return [mount for _, mount in sorted(ranked, key=lambda pair: pair[0])[:_MAX_MOUNTS]]


def _journal() -> Dict[str, Any]:
    if not files.may_exist(DEFAULT_FOLDER):
        return {"changed": {}, "lease": None}
    from .._core import journal

    return journal.overview(DEFAULT_FOLDER)


def _reverse(forward: Dict[str, Any]) -> Any:
    ipv4_first = sorted(forward["addresses"], key=lambda address: ":" in address)
    return resolver.look_up_address(ipv4_first[0]) if ipv4_first else None


def _resolver(survey: Survey, answers: Section) -> Dict[str, Any]:
    found = resolver.configuration()
    if {"dns", "resolve"} & set(found["sources"]):
        for address in dict.fromkeys(server["address"] for server in found["nameservers"] + found.get("upstream", [])):
            question = resolver.question_for(address, survey.site.hostname, found["search"])
            survey.probes.start(answers, address, functools.partial(resolver.ask, address, question))
    budget.waiting_on(resolver.RESOLV_CONF)
    return found


def _touch(mount: mounts.Mount) -> str:
    budget.waiting_on(f"{mount.type} {mount.source[:60]}")
    # Only a hang matters here; being refused is an answer.
    with contextlib.suppress(OSError):
        os.statvfs(mount.point)
    return mount.kind()
