"""What the hosts of one pool have to say about it: settings, negotiators, and errors in their logs."""

import difflib
import functools
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ..._model.cluster import Cluster
from ..._model.host import is_loopback
from ..._model.records import Evidence, evidence
from ..._model.section import Section


@dataclass(frozen=True)
class Setting:
    name: str
    text: str
    # The file and the line.
    source: str
    host: str

    def __str__(self) -> str:
        return f"{self.name} = {self.text}"

    @property
    def number(self) -> float | None:
        return float(self.text) if self.text.replace(".", "", 1).isdecimal() else None

    @property
    def evidence(self) -> Evidence:
        return evidence(f"{self.host}:{self.source}", str(self))

    @property
    def advice(self) -> str:
        return f"On {self.host}, correct {self.name} in {self.source}. Then run `condor_reconfig` there."


def settings_of(*sections: Section) -> dict[str, Setting]:
    """Those that the site has set."""
    return {
        name: Setting(name, one["text"], one["source"], section.host.hostname)
        for section in sections
        for name, one in section.get("policy", {}).items()
        if one["text"]
    }


def logged(section: Section, kind: str, since: float) -> dict[str, Evidence]:
    """The newest `errors` by log, `refusals` or `unreached` by address, or `ignored_keys` by path."""
    lines = section.get("log", {}).get(kind, {})
    return {
        key: evidence(f"{section.host.hostname}:{line['source']}", line["text"])
        for key, line in sorted(lines.items(), key=lambda item: -item[1]["time"])
        if line["time"] >= since
    }


def misspelt(written: str, known: Iterable[str]) -> str:
    """The known attribute, in lower case, that an undefined one nearly is."""
    name, names = written.lower().rpartition(".")[2], list(known)
    return "" if name in names else "".join(difflib.get_close_matches(name, names, 1, 0.85))


def runs(section: Section, daemon: str) -> bool:
    return bool(section.data.get("daemons", {}).get(daemon))


class Pool:
    def __init__(self, cluster: Cluster, server: Section) -> None:
        self.server = server
        self.members = cluster.members(server) or [server]
        self.by_label = cluster.by_label(server)
        self.negotiating = [member for member in self.members if runs(member, "condor_negotiator")]
        self.settings = settings_of(*self.negotiating)
        self.matchmaking: dict[str, Any] = server.get("matchmaking", {})

    @classmethod
    def of(cls, cluster: Cluster, section: Section) -> "Pool":
        server = section.upstream(cluster) or section
        return cluster.once(("pool", server), lambda: cls(cluster, server))

    @functools.cached_property
    def by_address(self) -> dict[str, Section]:
        return {address: one for one in self.members for address in one.host.addresses() if not is_loopback(address)}

    def refusals_among_daemons(self, since: float) -> list[Evidence]:
        """A stranger's knock on the door explains nothing."""
        own = {address for member in self.members for address in member.host.addresses()}
        lines = (item for member in self.members for item in logged(member, "refusals", since).items())
        return [line for address, line in lines if address in own and "QMGMT" not in line["text"]]
