"""What an audit asks of a Slurm host."""

import functools
import itertools
import os
import re
import time
from typing import Any, Dict, List, Optional

from .._core import files
from .._core.errors import TriageError
from .._core.probes import Probe, Section
from .._system import changed_files
from .._system.survey import Survey, roles
from . import conf_keys, keys, node, reach, requirements, services, settings, users
from .client import Client
from .conf import Conf
from .locate import DAEMONS, Install

_DATABASES = ("mariadbd", "mysqld")
# Before this release, a daemon logs an error for a connection that sends nothing.
_TAKES_KNOCKS = (24, 11)
_NO_CONTACT = re.compile(r"Unable to (?:contact|register|resolve)|onnect")


class Collector:
    def __init__(self, survey: Survey, install: Install, section: Section) -> None:
        self.survey, self.install, self.section = survey, install, section
        self.start = functools.partial(survey.probes.start, section)
        self.tools = survey.probes.start({}, "", lambda: Client(install), survey.stall_seconds)
        self.version: Optional[str] = self._quickly(lambda: self.tools.require().version()).value()
        self.release = conf_keys.version_of(self.version or "")
        self.reading = self._quickly(lambda: Conf(install.conf, self.release))
        self.conf: Optional[Conf] = self.reading.value()
        self.slurm_user = self.conf.get("SlurmUser", "root") if self.conf else "root"
        named = survey.site.processes.named
        self.running = {name: named(name, self.slurm_user) for name in DAEMONS}
        self.running.update(munged=named("munged", "munge"))
        self.node_name: str = self._quickly(lambda: settings.node_name(self.reading.require(), survey.site)).value("")
        # Each daemon that belongs on this host, with its log file if it has one.
        self.logs: Dict[str, str] = {}

    def _quickly(self, work: Any) -> Probe:
        return self.survey.probes.start({}, "", work, self.survey.stall_seconds)

    def setting(self, key: str, default: str = "") -> str:
        text = self.conf.get(key, default) if self.conf else default
        return requirements.for_host(text, self.survey.site.hostname, self.node_name)

    def _has(self, path: str) -> bool:
        return bool(self._quickly(lambda: files.exists(path)).value(True))

    def find_roles(self) -> None:
        section, is_self = self.section, self.survey.site.is_self
        controllers = settings.controllers(self.conf) if self.conf else []
        ranks = [rank for rank, one in enumerate(controllers) if is_self(one["name"])]
        # A node's file may say localhost by mistake.
        has_served = bool(ranks) and (controllers[ranks[0]]["name"] != "localhost" or self._has_state())
        is_controller = bool(self.running["slurmctld"]) or has_served
        standby = is_controller and bool(ranks) and ranks[0] > 0
        # Packages enable slurmd on hosts that are no nodes, and it has never worked there.
        has_worked = not is_controller and self._has(f"{self.spool()}/cred_state")
        lacks_file = not self.conf and self._has("/var/log/slurm/slurmd.log")
        is_node = bool(self.running["slurmd"] or self.node_name or self.install.conf_server) or has_worked or lacks_file
        section["roles"] = roles(server=is_controller and not standby, standby=standby, node=is_node)
        section.update(home=self.install.conf, version=self.version, node_name=self.node_name)
        section["is_configless"] = self.install.is_fetched()
        fetched_from = [place.partition(":")[0] for place in self.install.conf_server.split(",")]
        self.survey.served_from(section, [one["address"] for one in controllers] or fetched_from)
        if is_controller:
            self.logs["slurmctld"] = self.setting("SlurmctldLogFile")
        if is_node:
            self.logs["slurmd"] = self.setting("SlurmdLogFile", "/var/log/slurm/slurmd.log" if lacks_file else "")

    def _has_state(self) -> bool:
        return self._has(f"{self.setting('StateSaveLocation', '/var/spool')}/node_state")

    def spool(self) -> str:
        return self.setting("SlurmdSpoolDir", "/var/spool/slurmd")

    def look_at_database(self) -> None:
        path, site = self.install.beside("slurmdbd.conf"), self.survey.site
        is_used = not self.conf or "slurmdbd" in self.setting("AccountingStorageType")
        if not self.running["slurmdbd"] and not (is_used and self._has(path)):
            return
        from . import accounting  # a thousand nodes need not compile it

        read = self._quickly(lambda: accounting.settings(path))
        found = read.value({})
        if not self.running["slurmdbd"] and not site.is_self(found.get("DbdHost", "")):
            return
        self.section["roles"].append("database")
        self.start("database", read.require)
        self.logs["slurmdbd"] = found.get("LogFile", "")
        storage = found.get("StorageHost", "localhost")
        if found and (site.is_self(storage) or storage == "127.0.0.1") and self._has("/var/lib/mysql"):
            self.running.update({name: site.processes.named(name, "mysql") for name in _DATABASES})
            usual = "mariadbd" if self._has("/usr/sbin/mariadbd") else "mysqld"
            self.logs[next((name for name in _DATABASES if self.running[name]), usual)] = ""

    def look_at_daemons(self) -> Probe:
        survey, section = self.survey, self.section
        own = dict(self.logs)
        if keys.uses_munge(self.conf) and (own or self._has(keys.MUNGE_LOG)):
            self.logs["munged"] = keys.MUNGE_LOG
        places = {name: (os.path.dirname(log), re.escape(os.path.basename(log))) for name, log in own.items() if log}
        written = survey.last_written(section, places)
        survey.daemons(section, self.running, written)
        last_seen = {name: written.get(name) or self._last_seen(name) for name in self.logs}
        section["expected"] = {name: when for name, when in last_seen.items() if when}
        unfiled = [name for name in own if name in DAEMONS and not written.get(name)]
        if len(unfiled) < len(own.keys() & set(DAEMONS)):
            survey.scan_logs(section, [place for name, place in places.items() if name not in unfiled], "slurm")
            if any(self.running[name] for name in unfiled):
                section["unlogged"] = unfiled
        elif unfiled:
            section.pop("unlogged", None)
            known, brief = survey.signatures("slurm"), "server" not in section["roles"]
            self.start("log", lambda: services.search_journal(unfiled, known, survey.since, brief))
        return self.start("services", lambda: services.describe(self.running, self.logs, survey.since))

    def _last_seen(self, daemon: str) -> int:
        """For a daemon without a log file. What Slurm needs is due for as long as Slurm runs."""
        if self.running[daemon] or (daemon not in DAEMONS and any(self.running[name] for name in DAEMONS)):
            return int(time.time())
        lines = self._quickly(lambda: services.journal(daemon, 1)).value([])
        return max(map(services.time_of, lines), default=0)

    def look_at_keys(self) -> None:
        path, salt = keys.path_of(self.install, self.conf, self.running["munged"]), self.survey.salt
        if path:
            self.start("key", lambda: keys.describe(path, self.running["munged"]), self.survey.stall_seconds)
        if path and salt:
            self.start("digest", lambda: keys.digest(path, salt), self.survey.stall_seconds)
        if keys.uses_munge(self.conf) and self.running["munged"]:
            self.start("munge", lambda: keys.ask_munged(self.conf, self.install.folders))

    def look_at_configuration(self) -> Probe:
        """Returns a probe that gives the client, if that can read the file."""
        survey = self.survey
        if self.conf or not (self.install.is_fetched() or self.section["roles"] == ["database"]):
            self.start("config", lambda: settings.summary(self.reading.require(), self.node_name), survey.stall_seconds)
        self.start("users", lambda: users.describe(self.slurm_user), survey.stall_seconds)
        if not self.conf:
            return self.reading
        conf = self.conf
        parser = self.start("objection", lambda: settings.objection(self.tools.require(), conf), survey.stall_seconds)
        self.start("plugins", lambda: requirements.missing_plugins(conf, self.install, self.section["roles"]))

        def ready() -> Any:
            if parser.require():
                raise TriageError("Slurm's commands cannot read slurm.conf, so nothing could be asked")
            return self.tools.require()

        return survey.probes.start({}, "", ready)

    def _need(self, listing: Any) -> None:
        needed: List[requirements.Need] = self.survey.attempt(self.section, lambda: list(listing), [])
        for setting, path, kind, account in needed:
            self.survey.need(self.section, setting, path, kind, account)

    def look_at_node(self, conf: Conf, ready: Probe) -> None:
        self._need(requirements.of_node(conf, self.spool(), self.running["slurmd"]))
        if "server" not in self.section["roles"]:
            self.survey.measure_spool(self.section, self.spool())
        self.start("hardware", lambda: node.hardware(ready.require()))
        self.start("devices", lambda: node.devices(self.install, self.node_name), self.survey.stall_seconds)
        if self.running["slurmd"]:
            self.survey.ask_server(self.section, "slurmd", lambda: node.status(ready.require()), ready)

    def look_at_controller(self, conf: Conf) -> None:
        self._need(requirements.of_controller(conf, self.install))
        self.survey.measure_spool(self.section, requirements.state_folder(conf))
        self.start("saved_state", lambda: requirements.saved_state(conf), self.survey.stall_seconds)

    def look_at_scripts(self, conf: Conf) -> None:
        named = (*requirements.ROOT_SCRIPTS, *requirements.TASK_SCRIPTS, *requirements.CONTROLLER_SCRIPTS)
        scripts = (path for _, path in requirements.scripts(conf, named))
        changed_files.watch(self.survey, self.section, itertools.chain([os.path.dirname(self.install.conf)], scripts))
        if any(map(conf.get, named)):
            self.start("scripts", lambda: node.running_scripts(list(requirements.scripts(conf, named))))
            self.start("drain_reasons", lambda: requirements.drain_reasons(conf), self.survey.stall_seconds)

    def look_as_a_user(self, conf: Conf) -> None:
        paths = {"slurm.conf": conf.path}
        if keys.uses_munge(conf):
            paths["munged's socket"] = keys.socket_of(conf) or keys.MUNGE_SOCKET
        if "node" in self.section["roles"]:
            paths["SlurmdSpoolDir"] = self.spool()
        self.start("closed", lambda: requirements.closed_to_users(paths), self.survey.stall_seconds)

    def knock(self, conf: Conf, described: Probe) -> None:
        """On the controller's port, or from the controller on slurmdbd's."""
        key, name, port = (
            "controller_port",
            "".join(self.section["servers"][:1]),
            settings.number(conf, "SlurmctldPort", 6817),
        )
        if "server" in self.section["roles"]:
            is_used = "slurmdbd" in conf.get("AccountingStorageType")
            key, name = "database_port", conf.get("AccountingStorageHost", "localhost") if is_used else ""
            port = settings.number(conf, "AccountingStoragePort", 6819)
        said = (line["text"] for daemon in described.value({}).values() for line in daemon.get("errors", ()))
        if name and ((self.release or (0, 0)) >= _TAKES_KNOCKS or any(map(_NO_CONTACT.search, said))):
            self.start(key, lambda: reach.knock(name, port), self.survey.stall_seconds)


def collect(survey: Survey, install: Install, section: Section) -> None:
    host = Collector(survey, install, section)
    host.find_roles()
    host.look_at_database()
    described = host.look_at_daemons()
    host.look_at_keys()
    ready, conf, own = host.look_at_configuration(), host.conf, section["roles"]
    if conf is None:
        return
    if "server" in own:
        from . import server

        age = next((process.age() for process in host.running["slurmctld"]), None)
        server.ask(survey, section, install, conf, ready, age)
    if "server" in own or "standby" in own:
        host.look_at_controller(conf)
    if "node" in own:
        host.look_at_node(conf, ready)
    host.look_at_scripts(conf)
    host.look_as_a_user(conf)
    host.knock(conf, described)
