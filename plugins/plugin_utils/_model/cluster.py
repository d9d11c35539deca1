"""All the hosts of a run, and which server each of them uses."""

import collections
import contextlib
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from ...module_utils._system.hosts_file import short
from .answers import CannotTell, NotApplicable
from .host import Host
from .section import Section

T = TypeVar("T")


def _is_one_machine(sections: list[Section]) -> bool:
    """An inventory may list a machine under several names."""
    machines = {(one.host.hostname, *(one.host.addresses() or [one.host.name])) for one in sections}
    return len(machines) == 1


class Cluster:
    def __init__(
        self,
        hosts: Iterable[Host],
        unaudited: Iterable[tuple[str, str]] = (),
        network: str | None = None,
        missed: Mapping[str, Mapping[str, str]] | None = None,
        sampled: int = 0,
    ) -> None:
        """`unaudited` are the inventory's other hosts, each as its name and its ansible_host."""
        self.hosts = {host.name: host for host in hosts}
        self.network = network
        # Hosts that the run tried and got no snapshot from, each with a status and a reason.
        self.missed = missed or {}
        # How many more hosts the run left out, after it had visited an even sample of them.
        self.sampled = sampled
        self._unaudited = unaudited
        self._memo: dict[Any, Any] = {}

    def once(self, key: Any, compute: Callable[[], T]) -> T:
        """For what is the same for every host, so that a rule's cost does not grow with the square of the cluster."""
        if key not in self._memo:
            self._memo[key] = compute()
        result: T = self._memo[key]
        return result

    def sections(self, scheduler: str, role: str | None = None) -> list[Section]:
        def select() -> list[Section]:
            found = (host.schedulers.get(scheduler) for host in self.hosts.values())
            return [section for section in found if section and (role is None or role in section.roles)]

        return self.once(("sections", scheduler, role), select)

    def left_out(self, name: str, asker: Host) -> str | None:
        """The inventory's host that `asker` knows by that name, if it was not audited."""
        known = self.once("left out", lambda: {short(one): names[0] for names in self._unaudited for one in names})
        return next(filter(None, map(known.get, (short(name), *asker.resolves(name)))), None)

    def servers_named(self, scheduler: str, name: str) -> list[Section]:
        return self.once(("servers", scheduler), lambda: self._servers(scheduler)).get(short(name), [])

    def server(self, scheduler: str, name: str, asker: Host) -> Section | None:
        """The audited server that `asker` means. Two clusters in one inventory may both call theirs `head`."""
        named = self.servers_named(scheduler, name)
        own = [section for section in named if section.host is asker]
        possible = [
            section
            for section in named
            if asker.reaches(section.host, name) or not (asker.resolves(name) and section.host.addresses())
        ]
        holding = [section for section in named if set(section.host.addresses()) & set(asker.resolves(name))]
        return next((choice[0] for choice in (own, possible, holding) if _is_one_machine(choice)), None)

    def server_of(self, section: Section) -> Section | None:
        if "server" in section.roles:
            return section
        return next(filter(None, (self.server(section.name, name, section.host) for name in section.servers)), None)

    def members(self, server: Section) -> list[Section]:
        def group() -> dict[Section | None, list[Section]]:
            groups = collections.defaultdict(list)
            for section in self.sections(server.name):
                groups[self.server_of(section)].append(section)
            return groups

        return self.once(("members", server.name), group)[server]

    def by_label(self, server: Section, role: str = "") -> dict[str, Section]:
        """The audited hosts under this server, or those with that role, by their short names."""

        def index() -> dict[str, Section]:
            return {short(one.host.hostname): one for one in self.members(server) if not role or role in one.roles}

        return self.once(("labels", server, role), index)

    def member(self, server: Section, name: str) -> Section | None:
        return self.by_label(server).get(short(name))

    def node(self, server: Section, name: str) -> Section | None:
        return self.by_label(server, "node").get(short(name))

    def known_hosts(self, server: Section) -> dict[str, set[str]]:
        """The hosts in a server's own records, by their short names."""

        def index() -> dict[str, set[str]]:
            by_label: dict[str, set[str]] = {}
            for name in server.known_hosts():
                by_label.setdefault(short(name), set()).add(name)
            return by_label

        return self.once(("known hosts", server), index)

    def silent_nodes(self, server: Section) -> set[str]:
        """The short names of the nodes that a server is known not to hear from."""

        def names() -> set[str]:
            with contextlib.suppress(NotApplicable, CannotTell):
                return {short(node.name) for node in server.nodes().records if node.is_silent}
            return set()

        return self.once(("silent nodes", server), names)

    def is_well(self, section: Section) -> bool:
        """Whether its daemons run, and its server has just answered and hears from it."""
        server = section.upstream(self)
        if server is None or server.status("server") != "ok":
            return False
        is_heard = short(section.host.hostname) not in self.silent_nodes(server)
        return is_heard and not section.dead_daemons() and not server.dead_daemons()

    def _servers(self, scheduler: str) -> dict[str, list[Section]]:
        by_name: dict[str, list[Section]] = {}
        for section in self.sections(scheduler, "server"):
            host = section.host
            for name in set(map(short, (host.hostname, host.name, *section.servers[:1], *host.addresses()))):
                by_name.setdefault(name, []).append(section)
        return by_name
