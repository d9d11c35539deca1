"""What acts on jobs from outside the scheduler: changed files, packet filters, and how its daemons were started."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import netaddr

from ...module_utils._system.hosts_file import short
from .cluster import Cluster
from .influences import Influence, Step
from .places import of_places
from .section import Section
from .words import counted, sentences, some

_NO_CONNECTION = r"(?i)connect|unreachable|no route|timed? ?out|no answer|does not hear|has lost|firewall|socket"
_REFUSED = r"(?i)not permitted|permission denied|set[er]*[ug]id|Exit_status=-\d"
# How a shell ends that may not run the job's script, and the folders in which schedulers keep those.
_NOT_RUN, _OF_SCRIPTS = r"|(?i:exit_status[= ]126)\b", ("/jobs", "/job_scripts")
_STUCK_COPY = r"|in state E\b|copy a job's output"
_ANY_STEP = tuple(Step)
_ANY_SYMPTOM = "."
_USUAL_MTU, _DAY_SECONDS = 1500, 86400
_SHOWS_AS = {
    "/etc/hosts": r"admit the host|resolv|address that|unknown host",
    "/etc/profile": "login shell",
    "/etc/ssh/": r"\b(ssh|scp)\b",
}
_ODD_PATHS = {
    "missing": "does not exist, nor does its folder",
    "pipe": "is a named pipe, which may block",
}
BLOCKED_ON = {"pipe": "a pipe that nothing reads or writes", "lock": "a file's lock", "disk": "a disk or a file server"}


def of(cluster: Cluster, section: Section) -> list[Influence]:
    of_the_network = (*_own_name(section), *_filters(section), *_packet_sizes(cluster, section))
    return [*of_places(cluster, section), *_no_programs(section), *of_the_network, *_confinement(section)]


def with_its_path(section: Section, influence: Influence) -> Influence:
    for path, trouble in section.get("odd_paths", {}).items():
        if path in influence.shown:
            return replace(influence, does=sentences(influence.does, f"{path} {_ODD_PATHS[trouble]}."), is_broken=True)
    return influence


def _no_programs(section: Section) -> Iterator[Influence]:
    facts = (one["value"] for one in section.data.get("needs", {}).values() if one.get("value", {}).get("no_exec"))
    for path in dict.fromkeys(one["path"] for one in facts):
        yield Influence(
            shown=f"the noexec mount that holds {path}",
            does="No program or script can be run from there.",
            source="the mounts",
            shows_as=rf"{re.escape(path)}/.*Permission denied" + (_NOT_RUN if path.endswith(_OF_SCRIPTS) else ""),
        )


def _packet_sizes(cluster: Cluster, section: Section) -> Iterator[Influence]:
    """Jumbo frames are usual, as long as all hosts of a network have them."""

    def sizes_of(member: Section) -> dict[str, int]:
        own = member.host.system.get("addresses", [])
        return {
            str(netaddr.IPNetwork(f"{one['address']}/{one['prefix']}").cidr): one.get("mtu", _USUAL_MTU) for one in own
        }

    server = cluster.server_of(section)
    if not (server and any("mtu" in one for one in section.host.system.get("addresses", []))):
        return
    used = cluster.once(
        ("mtus", server), lambda: {pair for one in cluster.members(server) for pair in sizes_of(one).items()}
    )
    for network, size in sizes_of(section).items():
        others = sorted(other for same, other in used if same == network and other != size)
        if others and size != _USUAL_MTU:
            does = f"Other hosts of {network} have {others[0]}. Large messages may then be lost."
            yield Influence(
                shown=f"the MTU of {size}", does=does, steps=_ANY_STEP, source="ip link", shows_as=_NO_CONNECTION
            )


def _own_name(section: Section) -> Iterator[Influence]:
    """Many servers are called by an alias, so this is only a lead."""
    own = section.host.hostname
    if "server" in section.roles and section.servers and short(own) not in map(short, section.servers):
        does = f"The cluster calls this server {section.servers[0]}, and its daemons go by the host's own name."
        yield Influence(shown=f"the host name {own}", does=does, steps=_ANY_STEP, source="hostname")


def changed_files(section: Section) -> Iterator[Influence]:
    """Those that steer the scheduler come first."""
    system = section.host.system
    for one in (*section.get("changed_files", []), *system.get("changed_files", []), *system.get("other_changes", [])):
        path, is_recent = one["path"], one["changed"] > section.host.now - _DAY_SECONDS
        shows_as = next((words for start, words in _SHOWS_AS.items() if is_recent and path.startswith(start)), "")
        yield Influence(shown=path, does=_state_of(one), source=path, changed=one["changed"], shows_as=shows_as)


def _state_of(file: dict[str, Any]) -> str:
    if file.get("lost"):
        return f"It lacks {some(file['lost'])}, which a package has installed there."
    if file.get("is_dangling"):
        return "It is a link to a file that does not exist."
    if file.get("is_empty"):
        return "It is empty."
    return f"It now belongs to uid {file['uid']} with mode {file['mode']}." if "mode" in file else ""


def _filters(section: Section) -> Iterator[Influence]:
    for command, rules in section.host.system.get("filters", {}).items():
        # Most hosts have a firewall that drops something, so that counts only where a connection fails.
        steps = () if command == "iptables-save" else _ANY_STEP
        for rule in rules:
            does = f"It blocks network traffic. `{command}` shows it."
            shown = f'the rule "{rule}"'
            shows_as = _NO_CONNECTION + (_STUCK_COPY if re.search(r"port (22|ssh)\b", rule) else "")
            yield Influence(shown=shown, does=does, steps=steps, source=command, shows_as=shows_as)


def _confinement(section: Section) -> Iterator[Influence]:
    for daemon, facts in section.get("confinement", {}).items():
        for shown, does, steps, shows_as in _confinements(daemon, facts):
            # A daemon that starts no jobs passes nothing on to them.
            if steps is _ANY_STEP or not steps or "node" in section.roles:
                yield Influence(
                    shown=shown,
                    does=does,
                    steps=steps,
                    source="the daemon's process",
                    shows_as=shows_as,
                )


def _confinements(daemon: str, facts: dict[str, Any]) -> Iterator[tuple[str, str, tuple[Step, ...], str]]:
    origin = "It comes from the unit or the shell that started the daemon."
    inherited, in_jobs = f"Jobs inherit it. {origin}", (Step.RUN, Step.END)
    if "open_files" in facts:
        used, most = facts["open_files"]
        does = f"The daemon has {used} open, and each connection takes one. {origin}"
        yield f"{daemon}'s limit of {most} open files", does, _ANY_STEP, _ANY_SYMPTOM
    if "blocked_on" in facts:
        does = "It was seen in that wait, and can do nothing else meanwhile."
        yield f"{daemon}'s wait for {BLOCKED_ON[facts['blocked_on']]}", does, (), "did not answer"
    if "lacks" in facts:
        does = f"Without that it cannot act for other users. {origin}"
        yield f"{daemon}'s lack of {some(facts['lacks'])}", does, _ANY_STEP, _REFUSED
    if "no_new_privileges" in facts:
        yield f"{daemon}'s NoNewPrivileges", f"No setuid program works under it. {origin}", in_jobs, _REFUSED
    if "proxy" in facts:
        does = f"Transfers by URL go through that proxy. {origin}"
        yield f"{daemon}'s variable {facts['proxy']}", does, in_jobs, "(?i)plugin|https?://"
    for name in facts.get("variables", ()):
        yield f"{daemon}'s variable {name}", f"What it starts may inherit it. {origin}", in_jobs, ""
    if "umask" in facts:
        yield f"{daemon}'s umask of {facts['umask']}", f"Others cannot read what it writes. {origin}", (), _REFUSED
    if "cpus" in facts:
        yield f"{daemon}'s binding to {counted(facts['cpus'][0], 'CPU')}", inherited, in_jobs, ""
    if "nice" in facts:
        yield f"{daemon}'s nice value of {facts['nice']}", inherited, (), ""
    if "own_mounts" in facts:
        does = f"Its jobs may not see the host's /tmp or its newer mounts. {origin}"
        yield f"{daemon}'s own mount namespace", does, in_jobs, "(?i)no such file|read-only|not found"
    if "cwd" in facts.get("deleted", ()):
        does = "It was removed or replaced after the daemon had started. Restart the daemon."
        yield f"{daemon}'s deleted working folder", does, _ANY_STEP, "(?i)no such file"
    if "exe" in facts.get("deleted", ()):
        does = "It was replaced, as by an update, and the daemon still runs the old one."
        yield f"{daemon}'s deleted program", does, (), "(?i)version|protocol"
