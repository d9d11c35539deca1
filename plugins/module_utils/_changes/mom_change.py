"""pbs_mom_config: `mom_priv/config` of Torque or OpenPBS."""

import os
import signal
import socket
import time
from typing import Any, Dict, List, Optional, Sequence

from .._core import budget, files, values
from .._core.change import Change, Edit, Plan, Step, Values
from .._core.errors import TriageError, from_os_error
from .._pbs import daemons, mom_config, mom_directives
from .._system.processes import Process
from .._system.site import Site
from . import pbs_products

_WATCH_SECONDS = 1.5
_POLLING_DEFAULTS = {"$min_check_poll": "10", "$max_check_poll": "120"}


class MomChange(Change):
    module = "pbs_mom_config"
    daemon = "pbs_mom"

    def __init__(self, args: Values) -> None:
        super().__init__(args)
        self._site = Site(args["paths"])
        self._path: str = args["path"] or pbs_products.installed(self._site, args["product"]).home + "/mom_priv/config"
        if not os.path.isabs(self._path):
            raise TriageError(f"path: {self._path!r} is not an absolute path")
        self._home = os.path.dirname(os.path.dirname(self._path))
        self._product: str = args["product"] or self._product_at_home()
        self._text = files.read_optional(self._path)
        if self._text is None and not files.exists(os.path.dirname(self._path)):
            raise TriageError(f"path: the folder {os.path.dirname(self._path)} does not exist")
        self._settings: Dict[str, Any] = {self._key(name): value for name, value in args["settings"].items()}
        values.refuse_repeats("settings", map(self._key, args["settings"]))

    def _product_at_home(self) -> str:
        if files.exists(f"{self._home}/pbs_version") or files.exists(f"{self._home}/server_name"):
            return "openpbs" if files.exists(f"{self._home}/pbs_version") else "torque"
        try:
            return pbs_products.product_of(pbs_products.installed(self._site, None))
        except TriageError:
            raise TriageError(
                f"product: nothing shows whether {self._path} is Torque's or OpenPBS's; say which"
            ) from None

    def _key(self, name: Any) -> str:
        key = mom_config.key_of(values.check_name("settings", name, r"\$?[A-Za-z]\w*"))
        # Without its $, a directive would silently become a static resource.
        return f"${key.lower()}" if f"${key.lower()}" in mom_directives.known(self._product) else key

    def read(self) -> Values:
        self._text = files.read_optional(self._path)
        found = {key: mom_config.values_of(self._text or "", key) for key in self._settings}
        return {key: (own if key in mom_config.REPEATABLE else own[0]) if own else None for key, own in found.items()}

    def wanted(self, current: Values) -> Values:
        return {key: self._checked(key, value, current[key]) for key, value in self._settings.items()}

    def _checked(self, key: str, value: Any, current: Any) -> Any:
        if value is None or value == []:
            return None
        option, known = f"settings.{key}", mom_directives.known(self._product)
        if key not in known and current is None and (key.startswith("$") or mom_directives.intended(key)):
            raise values.unknown_name(
                "settings",
                f"${key.lstrip('$')}",
                known,
                f"a directive of {self._product}'s MoM, which an unknown one can kill",
            )
        repeats = key in mom_config.REPEATABLE
        texts = [values.text_of(option, one) for one in (value if repeats and isinstance(value, list) else [value])]
        for text in texts:
            objection = (
                "must not hold #, which starts a comment"
                if "#" in text
                else mom_directives.objection(self._product, key, text)
            )
            if objection:
                raise TriageError(f"{option}: {objection}")
            longest = mom_directives.LONGEST_LINE[self._product]
            if len(f"{key} {text}".encode("utf-8", "replace")) > longest and text not in _as_list(current):
                raise TriageError(f"{option}: {self._product}'s MoM cuts a line of more than {longest} bytes in two")
        return list(dict.fromkeys(texts)) if repeats else texts[0]

    def same(self, name: str, wanted: Any, current: Any) -> bool:
        first, second = (
            [mom_directives.meaning(self._product, name, one) for one in _as_list(value)] for value in (wanted, current)
        )
        # The first $usecp that fits is used; of the other lists, the order means nothing.
        return (
            list(dict.fromkeys(first)) == list(dict.fromkeys(second)) if name == "$usecp" else set(first) == set(second)
        )

    def plan(self, current: Values, changes: Values) -> Plan:
        if not changes:
            return Plan()
        text = self._text or ""
        for key, value in changes.items():
            text = mom_config.with_values(text, key, _as_list(value))
        if not self.undoing:
            self._refuse_harm(text, changes)
        edits = [Edit(self._path, self._text, text)]
        return self.after_edits(changes, edits)._replace(edits=edits)

    def _refuse_harm(self, text: str, changes: Values) -> None:
        if self._product == "openpbs" and set(changes) & set(_POLLING_DEFAULTS):
            least, most = (
                (mom_config.values_of(text, key) or [default])[0] for key, default in _POLLING_DEFAULTS.items()
            )
            if least.isdigit() and most.isdigit() and int(least) > int(most):
                raise TriageError(f"settings: $min_check_poll ({least}) must not exceed $max_check_poll ({most})")
        danger = self._danger(text) if self.args["reload"] and self._mom() else None
        if danger:
            raise TriageError(f"{danger}. A SIGHUP could kill the MoM, so correct that too")

    def _danger(self, text: str) -> Optional[str]:
        for directive in mom_config.parse(text):
            objection = mom_directives.danger(self._product, directive) or self._unusable(directive)
            if objection:
                return f"{self._path}, line {directive.line}: {directive.name} {objection}"
        return None

    def _unusable(self, directive: mom_config.Directive) -> Optional[str]:
        """OpenPBS counts a folder or a host that it cannot find as a bad value."""
        if self._product != "openpbs":
            return None
        if directive.name == "$tmpdir" and not files.exists(directive.value):
            return f"names {directive.value}, which does not exist"
        if directive.name == "$clienthost":
            budget.waiting_on(f"the resolver about $clienthost {directive.value}")
            try:
                socket.gethostbyname(directive.value)
            except (OSError, UnicodeError):
                return f"names {directive.value}, which does not resolve"
        return None

    def after_edits(self, changes: Values, edits: Sequence[Edit]) -> Plan:
        mom = self._mom()
        if mom is None:
            if self._site.processes.named("pbs_mom"):
                self.note(f"pbs_mom runs, but holds no mom.lock beside {self._path}, so it was not sent SIGHUP.")
            return Plan()
        if not self.args["reload"]:
            return Plan(restart_required=True)
        text = (edits[0].new if edits else self._text) or ""
        # An undo can bring back the very line that the change corrected.
        danger = self._danger(text)
        if danger:
            self.note(f"{danger}. The MoM was not sent SIGHUP, which could kill it.")
            return Plan(restart_required=True)
        if mom.state in "Tt":
            self.note("pbs_mom is stopped by a signal, and reads the file only when it continues.")
        # A MoM adds what it reads to the lists that it has, and drops nothing until it is restarted.
        lists = {key: mom_config.values_of(text, key) for key in changes if key in mom_config.REPEATABLE}
        drops = not all(
            self.same(key, mom_config.values_of(self._text or "", key) + new, new) for key, new in lists.items()
        )
        return Plan(steps=[Step(f"kill -HUP {mom.pid}", lambda: self._reload(mom))], restart_required=drops)

    def _mom(self) -> Optional[Process]:
        """The one that holds this folder's lock file, whose number alone may be stale."""
        locked = (files.read_optional(f"{os.path.dirname(self._path)}/mom.lock") or "").strip()
        running = daemons.running(self._site.processes, "pbs_mom", self._home)
        return next((mom for mom in running if str(mom.pid) == locked and mom.alive()), None)

    def _reload(self, mom: Process) -> None:
        try:
            os.kill(mom.pid, signal.SIGHUP)
        except OSError as error:
            raise from_os_error(f"pbs_mom ({mom.pid})", error) from None
        watch = budget.Budget(_WATCH_SECONDS)
        while mom.alive() and watch.remaining():
            time.sleep(0.05)
        if not mom.alive():
            raise TriageError(
                f"pbs_mom exited after SIGHUP; its log in {self._home}/mom_logs says why. Start it with `pbs_mom "
                "-p`, which keeps the jobs"
            )


def _as_list(value: Any) -> List[str]:
    return [] if value is None else value if isinstance(value, list) else [value]
