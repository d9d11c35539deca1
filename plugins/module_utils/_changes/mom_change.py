"""pbs_mom_config: `mom_priv/config` of Torque or OpenPBS."""

import difflib
import os
import signal
import time
from typing import Any, Dict, List, Optional

from .._core import files, values
from .._core.change import Change, Edit, Plan, Step, Values
from .._core.errors import TriageError, from_os_error
from .._pbs import daemons, mom_config, mom_directives
from .._system.processes import Process
from .._system.site import Site
from . import pbs_products

_WATCH_SECONDS = 1.5
_LIKELY_TYPO = 0.88
_POLLING_DEFAULTS = {"$min_check_poll": "10", "$max_check_poll": "120"}


class MomChange(Change):
    module = "pbs_mom_config"

    def __init__(self, args: Values) -> None:
        super().__init__(args)
        self._site = Site(args["paths"])
        self._path: str = args["path"] or pbs_products.installed(self._site, args["product"]).home + "/mom_priv/config"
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
        if key.startswith("$") and key not in known and current is None:
            raise values.unknown_name(
                "settings", key, known, f"a directive of {self._product}'s MoM, which an unknown one can kill"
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
        return list(dict.fromkeys(texts)) if repeats else texts[0]

    def same(self, name: str, wanted: Any, current: Any) -> bool:
        kind = mom_directives.known(self._product).get(name)

        def meaning(value: Any) -> Any:
            if value is None or isinstance(value, list):
                return value and {" ".join(one.split()) for one in value}
            if kind == "boolean" and not mom_directives.objection(self._product, name, value):
                return value.lower() in ("true", "yes", "on", "1")
            if kind in ("positive", "whole", "mask", "number") and not mom_directives.objection(
                self._product, name, value
            ):
                return int(value, 16) if "x" in value.lower() else float(value)
            return value.split()

        return bool(meaning(wanted) == meaning(current))

    def plan(self, current: Values, changes: Values) -> Plan:
        if not changes:
            return Plan()
        text = self._text or ""
        for key, value in changes.items():
            text = mom_config.with_values(text, key, _as_list(value))
        self._check_whole(text, changes)
        # A MoM keeps the entries of a list until it is restarted.
        drops = any(
            set(_as_list(current[key])) - set(_as_list(value))
            for key, value in changes.items()
            if key in mom_config.REPEATABLE
        )
        follow_up = self.after_edits(changes)
        return follow_up._replace(
            edits=[Edit(self._path, self._text, text)], restart_required=follow_up.restart_required or drops
        )

    def _check_whole(self, text: str, changes: Values) -> None:
        if self._product == "openpbs" and set(changes) & set(_POLLING_DEFAULTS):
            least, most = (
                (mom_config.values_of(text, key) or [default])[0] for key, default in _POLLING_DEFAULTS.items()
            )
            if least.isdigit() and most.isdigit() and int(least) > int(most):
                raise TriageError(f"settings: $min_check_poll ({least}) must not exceed $max_check_poll ({most})")
        known = mom_directives.known(self._product)
        for directive in mom_config.parse(text) if self.args["reload"] and self._mom() else ():
            key = directive.key()
            misspelt = (
                key.startswith("$") and key not in known and difflib.get_close_matches(key, known, 1, _LIKELY_TYPO)
            )
            objection = (
                f"looks like a misspelt {misspelt[0]}"
                if misspelt
                else key in known and mom_directives.objection(self._product, key, directive.value)
            )
            if objection:
                raise TriageError(
                    f"{self._path}, line {directive.line}: {key} {objection}. A SIGHUP could kill the MoM, so "
                    "correct that too"
                )

    def after_edits(self, changes: Values) -> Plan:
        mom = self._mom()
        if mom is None or not self.args["reload"]:
            return Plan(restart_required=mom is not None)
        unloads = any(key in mom_config.REPEATABLE for key in changes) and self.undoing
        return Plan(steps=[Step(f"kill -HUP {mom.pid}", lambda: self._reload(mom))], restart_required=unloads)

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
        time.sleep(_WATCH_SECONDS)
        if not mom.alive():
            raise TriageError(
                f"pbs_mom exited after SIGHUP; its log in {self._home}/mom_logs says why. Start it with `pbs_mom "
                "-p`, which keeps the jobs"
            )


def _as_list(value: Any) -> List[str]:
    return [] if value is None else value if isinstance(value, list) else [value]
