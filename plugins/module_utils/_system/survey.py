"""One audit of one host: what every scheduler's collector shares."""

import threading
import time
from typing import Any, Callable, Dict, Iterable, List, Optional, Sequence, Tuple, TypeVar

from .._core import budget, files, logs, signatures, timestamps
from .._core.probes import Probe, Probes, Section
from .._core.tally import Tally
from . import confinement, hosts_file, mounts, needs, new_lines, processes, resolver, shared_cpus
from .site import Site

T = TypeVar("T")

# Where a section keeps the first thing that its collector had to do without.
SETBACK = "setback"
_MAX_SERVER_NAMES = 4
_START_SECONDS, _SLOW_ANSWER_SECONDS = 120, 2


class Survey:
    def __init__(self, site: Site, timeout: float, span: Optional[int], messages: Dict[str, str]) -> None:
        """`messages` has each scheduler's signatures, packed."""
        self.site = site
        self._messages = messages
        # For digests of secrets that must be the same on all hosts. Without it, none is made.
        self.salt = ""
        self.since = 0 if span is None else max(0, int(time.time()) - span)
        self.probes = Probes(max(timeout - 1, timeout * 0.7))
        # Long enough to prove a stall, and short enough to leave time for what depends on the answer.
        self.stall_seconds = timeout * 0.4
        self.query_seconds = timeout * 0.6
        self.further_readers: Dict[str, logs.Reader] = {}
        self.lookups: Section = {}
        self.daemon_waits: Section = {}
        self._running: Dict[str, processes.Process] = {}
        self._asked: Dict[str, Probe] = {}
        self._lock = threading.Lock()

    def signatures(self, scheduler: str) -> List[signatures.Signature]:
        return signatures.unpack(self._messages[scheduler]) if scheduler in self._messages else []

    def look_up(self, name: str) -> Probe:
        with self._lock:
            if name not in self._asked:
                self._asked[name] = self.probes.start(
                    self.lookups, name, lambda: resolver.look_up(name), self.stall_seconds
                )
            return self._asked[name]

    def attempt(self, section: Section, work: Callable[[], T], default: T) -> T:
        """For what a collector needs before it can ask anything. A bad file or a hang must not cost all the rest."""
        outcome = Probe(work, min(self.stall_seconds, self.probes.remaining())).outcome()
        if outcome["status"] != "ok":
            section.setdefault(SETBACK, outcome)
        value: T = outcome.get("value", default)
        return value

    def last_written(self, section: Section, places: Dict[str, Tuple[str, str]]) -> Dict[str, Optional[int]]:
        """When each daemon last wrote its log, given as a folder and a name pattern."""
        return self.attempt(
            section, lambda: {name: logs.last_written(*place) for name, place in places.items()}, dict.fromkeys(places)
        )

    def served_from(self, section: Section, names: Iterable[str]) -> None:
        """Record which hosts the scheduler is served from, and how their names resolve here."""
        section["servers"] = list(dict.fromkeys(name[:255] for name in names if name))[:_MAX_SERVER_NAMES]
        for name in section["servers"]:
            self.look_up(name)

    def daemons(
        self, section: Section, running: Dict[str, List[processes.Process]], expected: Dict[str, Optional[int]]
    ) -> None:
        """`expected` gives, for each daemon that is configured here, when it last wrote its log, if ever."""
        section["daemons"] = processes.describe(running)
        self._running.update((name, alike[0]) for name, alike in running.items() if alike)
        if section["daemons"]:
            self.probes.start(section, "confinement", lambda: confinement.inspect(running), self.stall_seconds)
        if section["daemons"] and "node" in section["roles"]:
            own = [one for alike in running.values() for one in alike]
            self.probes.start(section, "shared_cpus", lambda: shared_cpus.inspect(own), self.stall_seconds)
        section["expected"] = {name: written for name, written in expected.items() if written}
        # Every daemon logs its start, so an older log is no longer the one that it writes.
        unlogged = [
            name
            for name, written in expected.items()
            if running.get(name) and (written or 0) < time.time() - running[name][0].age() - _START_SECONDS
        ]
        if unlogged:
            section["unlogged"] = unlogged

    def ask_server(self, section: Section, key: str, work: Callable[[], Any], tools: Optional[Probe] = None) -> Probe:
        if tools:
            # Time spent on finding the client programs is not the server's.
            tools.outcome()
        asked = self.probes.start(section, key, work, self.query_seconds)
        self.probes.start({}, "", lambda: self._watch_if_slow(asked), self.query_seconds)
        return asked

    def _watch_if_slow(self, asked: Probe) -> None:
        if not asked.ends_within(_SLOW_ANSWER_SECONDS):
            from . import waits  # a healthy host need not compile it

            self.daemon_waits.update(waits.watch(dict(self._running)))

    def then(self, first: Probe, section: Section, key: str, work: Callable[[], Any]) -> Probe:
        """Ask only once `first` has its answer, so that a struggling server gets one query and not ten."""

        def follow() -> Any:
            first.require()
            budget.waiting_on(first.outcome()["source"])
            return work()

        return self.probes.start(section, key, follow)

    def scan_logs(
        self,
        section: Section,
        places: Sequence[Tuple[str, str]],
        scheduler: str,
        readers: Sequence[logs.Reader] = (),
        time_of: timestamps.Dating = timestamps.time_of,
    ) -> Probe:
        known = self.signatures(scheduler)

        def scan() -> Dict[str, Any]:
            logged = [signature for signature in known if signature.in_logs]
            tally = Tally(logged, self.since, brief="server" not in section["roles"], time_of=time_of)
            further = [self.further_readers[scheduler]] if scheduler in self.further_readers else []
            found = logs.scan(places, self.since, [tally, *readers, *further], time_of)
            if not logged:
                found["gaps"].append("the controller sent no messages to look for")
            return found

        self.probes.start(
            section, "new_lines", lambda: new_lines.inspect(places, self.since, known, time_of), self.stall_seconds
        )
        return self.probes.start(section, "log", scan)

    def measure_spool(self, section: Section, path: str) -> None:
        self.probes.start(section, "spool", lambda: mounts.space(path), self.stall_seconds)

    def need(self, section: Section, setting: str, path: str, kind: str, account: str = "") -> None:
        """Look at a program or folder that jobs depend on. `setting` is what the scheduler calls it."""
        self.probes.start(
            section.setdefault("needs", {}), setting, lambda: needs.inspect(path, kind, account), self.stall_seconds
        )

    def need_if_there(self, section: Section, setting: str, path: str, kind: str, account: str = "") -> None:
        """For a file that the scheduler can do without, but must be able to use where it exists."""
        if self.attempt({}, lambda: files.exists(path), False):
            self.need(section, setting, path, kind, account)

    def own_hosts_lines(self) -> List[Dict[str, Any]]:
        entries = hosts_file.entries_for(self.site.hostname, files.read_optional(hosts_file.PATH) or "")
        return [dict(entry._asdict(), names=entry.names[:8]) for entry in entries[:8]]


def roles(**has: bool) -> List[str]:
    return [role for role, has_it in has.items() if has_it]
