"""condor_config: knobs in a drop-in of our own, or in a named file."""

import os
import re
import time
from typing import Any, Dict, List, Optional

from .._core import files, values
from .._core.change import Change, Edit, Plan, Step, Values
from .._core.errors import Absent, TriageError
from .._system.processes import ProcessTable
from .._system.site import Site
from . import editing, locate, validation
from .sources import Sources
from .tools import Tools

DROP_IN = "99-hpcops-triage.conf"
_NEEDS_RESTART = re.compile(
    r"(\w+\.)?(NETWORK_(HOSTNAME|INTERFACE)|ENABLE_IPV[46]|BIND_ALL_INTERFACES|USE_SHARED_PORT|SHARED_PORT_PORT"
    r"|PROCD_ADDRESS|MEMORY|NUM_CPUS|NUM_SLOTS\w*|SLOT_TYPE_\w+|MACHINE_RESOURCE_\w+|COUNT_HYPERTHREAD_CPUS)"
)
_WATCH_SECONDS = 2.0


class ConfigChange(Change):
    module = "condor_config"

    def __init__(self, args: Values) -> None:
        super().__init__(args)
        site = Site(args["paths"])
        install = locate.locate(site)
        if install is None:
            raise Absent("No HTCondor was found; name its root file as paths.condor_config")
        self._install, self._hostname = install, site.hostname
        pattern = r"(?!(?i:use|include|if|elif|else|endif|error|warning)$)[A-Za-z_][\w.]*"
        self._settings = {
            values.check_name("settings", name, pattern): value for name, value in args["settings"].items()
        }
        values.refuse_repeats("settings", self._settings)
        folders = [folder for folder in self._sources({}).folders if files.exists(folder)]
        if not args["path"] and not folders:
            raise TriageError("path: LOCAL_CONFIG_DIR names no folder that exists, so name the file to change")
        self._path: str = os.path.normpath(args["path"] or os.path.join(folders[-1], DROP_IN))
        self._text: Optional[str] = None

    def _sources(self, instead: Dict[str, Optional[str]]) -> Sources:
        return Sources(self._install.root_file, self._hostname, instead)

    def _tools(self, sources: Sources) -> Tools:
        return Tools(self._install, [path for path in sources.texts if files.exists(path)], self._hostname)

    def read(self) -> Values:
        self._text = files.read_optional(self._path)
        return {name: editing.value_in(self._text or "", name) for name in self._settings}

    def wanted(self, current: Values) -> Values:
        wanted = {
            name: None if value is None else values.text_of(f"settings.{name}", value, separator=", ")
            for name, value in self._settings.items()
        }
        for name, text in wanted.items():
            if text and text.endswith("\\"):
                raise TriageError(f"settings.{name}: a trailing backslash would swallow the next line")
        return wanted

    def same(self, name: str, wanted: Any, current: Any) -> bool:
        def meaning(text: Optional[str]) -> Any:
            if text is None or '"' in text:
                return text
            return text.lower() if text.lower() in ("true", "false") else re.sub(r"\s*,\s*", ",", text).split()

        return bool(meaning(wanted) == meaning(current))

    def plan(self, current: Values, changes: Values) -> Plan:
        text = self._text or ""
        for name, value in changes.items():
            text = editing.with_value(text, name, value)
        emptied = not text.strip() and os.path.basename(self._path) == DROP_IN
        sources = self._sources({self._path: text})
        if self._path not in sources.texts:
            raise TriageError(f"path: HTCondor does not read {self._path}")
        if not self.undoing:
            self._refuse_overrides(
                sources, {name: value for name, value in dict(current, **changes).items() if value is not None}
            )
        if not changes:
            return Plan()
        validation.validate(self._tools(sources), sources, self._path, {} if self.undoing else changes)
        follow_up = self.after_edits(changes)
        confirm = Step(f"condor_config_val -verbose {' '.join(changes)}", lambda: self._confirm(changes))
        return follow_up._replace(
            edits=[Edit(self._path, self._text, None if emptied else text)], steps=[confirm, *follow_up.steps]
        )

    def _refuse_overrides(self, sources: Sources, wanted: Values) -> None:
        for name, value in wanted.items():
            last = sources.last(name)
            # One under an `if` may not apply; HTCondor's own answer settles that after the change.
            if (
                last
                and last.path != self._path
                and not last.statement.conditional
                and not self.same(name, value, last.statement.value)
            ):
                raise TriageError(
                    f"settings.{name}: {last.path}, line {last.statement.line} sets it later, and wins. Change it "
                    "there, with path"
                )
            for found in sources.statements:
                if found.statement.kind == "set" and found.statement.name.upper().endswith(f".{name.upper()}"):
                    self.note(
                        f"{found.statement.name} in {found.path}, line {found.statement.line} wins over {name} "
                        "for that daemon."
                    )
            if name.upper() == "NETWORK_HOSTNAME" and self._path != sources.root_file:
                self.note(
                    "Outside the root file, NETWORK_HOSTNAME saves only one of the two lookups that each tool makes."
                )

    def _confirm(self, changes: Values) -> None:
        # Our own wrapper sets NETWORK_HOSTNAME, so HTCondor's answer for that one says nothing.
        names = [name for name, value in changes.items() if value and name.upper() != "NETWORK_HOSTNAME"]
        effective = self._tools(self._sources({})).values(names or ["LOG"])
        for name in names:
            found = effective.get(name.upper())
            own_lines = [
                f"{self._path}, line {line}"
                for one in editing.assignments(files.read_text(self._path), name)[-1:]
                for line in (one.line, one.last_line)
            ]
            if (
                found
                and found.origin.startswith("/")
                and found.origin not in own_lines
                and not self.same(name, changes[name], found.text)
            ):
                raise TriageError(f"settings.{name}: {found.origin} sets it later, to {found.text!r}, and wins")

    def after_edits(self, changes: Values) -> Plan:
        needs_restart = any(_NEEDS_RESTART.fullmatch(name.upper()) for name in changes)
        running = self._running()
        reconfigures = self.args["reconfig"] and "condor_master" in running
        return Plan(
            steps=[Step("condor_reconfig", lambda: self._reconfig(running))] * reconfigures,
            restart_required=needs_restart,
        )

    @staticmethod
    def _running() -> List[str]:
        table = ProcessTable()
        return [name for name in locate.DAEMONS if table.named(name)]

    def _reconfig(self, running: List[str]) -> None:
        self._tools(self._sources({})).run_unstalled("condor_reconfig").checked()
        # It exits 0 whatever the daemons make of their configuration.
        time.sleep(_WATCH_SECONDS)
        died = set(running) - set(self._running())
        if died and "DAEMON_LIST" not in map(str.upper, self._settings):
            raise TriageError(
                f"{', '.join(sorted(died))} exited on reading the configuration; its log says why, and the "
                "master restarts it"
            )
