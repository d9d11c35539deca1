"""pbs_qmgr: attributes of a Torque or OpenPBS server, queue, node or scheduler."""

import functools
from typing import Any, Dict, List, Optional, Set

from .._core import commands, values
from .._core.change import Change, Plan, Step, Values
from .._core.errors import TriageError
from .._pbs import attributes, summaries
from .._system.site import Site
from . import pbs_products

_OPTIONS = ("attributes", "add", "remove")


class QmgrChange(Change):
    module = "pbs_qmgr"

    def __init__(self, args: Values) -> None:
        super().__init__(args)
        self._kind: str = args["object"]
        self._name: str = args["name"] or ("default" if self._kind == "sched" else "")
        if bool(self._name) == (self._kind == "server"):
            raise TriageError("name: " + ("the server takes none" if self._name else f"a {self._kind} needs one"))
        if self._name:
            values.check_name("name", self._name, r"\w[\w.\[\]-]*")
        self._given: Dict[str, Values] = {
            option: {self._attribute(option, name): value for name, value in (args[option] or {}).items()}
            for option in _OPTIONS
        }
        for option in _OPTIONS:
            values.refuse_repeats(
                option, [*map(str, args[option] or {}), *(self._given["attributes"] if option != "attributes" else ())]
            )
        self._client = pbs_products.client_of(pbs_products.installed(Site(args["paths"]), args["product"]))
        if self._kind == "sched" and self._client.product == "torque":
            raise TriageError("object: Torque has no sched object")
        self._listed: Dict[str, str] = {}

    @staticmethod
    def _attribute(option: str, name: Any) -> str:
        """Torque takes names only in lower case, but for one. The name of a site's own resource keeps its case."""
        base, dot, resource = values.check_name(option, name, r"[A-Za-z]\w*(\.[\w-]+)?").partition(".")
        return ("Priority" if base.lower() == "priority" else base.lower()) + dot + resource

    def read(self) -> Values:
        listed = self._client.list(self._kind, self._name)
        if not listed:
            raise TriageError(f"name: the server has no {self._kind} {self._name}")
        self._listed = {name.lower(): value for name, value in next(iter(listed.values())).items()}
        if self._kind == "node":
            # The other states are the server's own to set.
            self._listed["state"] = "offline" if "offline" in summaries.states_of(self._listed) else "free"
        return {name: self._listed.get(name.lower()) for given in self._given.values() for name in given}

    def wanted(self, current: Values) -> Values:
        wanted = {
            name: attributes.normal(name, value, current[name]) for name, value in self._given["attributes"].items()
        }
        for name in {**self._given["add"], **self._given["remove"]}:
            wanted[name] = self._edited_list(name, current[name])
        if self._kind == "node" and wanted.get("state", "free") not in ("free", "offline"):
            raise TriageError("attributes.state: must be offline or free")
        return wanted

    def _edited_list(self, name: str, current: Optional[str]) -> Optional[str]:
        added, removed = (
            attributes.items(values.text_of(f"{option}.{name}", self._given[option].get(name, [])))
            for option in ("add", "remove")
        )
        if not (attributes.is_list(name) or "." in name or attributes.is_set(name, "".join(added + removed))):
            raise TriageError(f"add, remove: {name} is not a list; set it in attributes")
        gone = {attributes.subject(name, item) for item in removed}
        new = {attributes.subject(name, item): item for item in added}
        if gone & set(new):
            raise TriageError(f"add, remove: both name the same item of {name}")
        listed = {attributes.subject(name, item): item for item in attributes.items(current)}
        return ",".join(item for subject, item in {**listed, **new}.items() if subject not in gone) or None

    def same(self, name: str, wanted: Any, current: Any) -> bool:
        if wanted is None or current is None:
            default = attributes.DEFAULTS.get((self._client.product, self._kind), {}).get(name)
            return wanted is None and current in (None, default)
        return attributes.same(name, wanted, current)

    def is_halfway(self, name: str, before: Any, after: Any, current: Any) -> bool:
        if not attributes.is_set(name, None):
            return after is None and current is not None and current == self._reset(name)
        old, new, now = (_members(name, one) for one in (before, after, current))
        return old & new <= now <= old | new

    def _reset(self, name: str) -> Optional[str]:
        return attributes.TORQUE_RESETS.get(name) if self._client.product == "torque" else None

    def plan(self, current: Values, changes: Values) -> Plan:
        route = self._listed.get("queue_type") == "Route"
        if (
            changes.get("kill_delay") is not None
            and self._client.product == "openpbs"
            and (route or self._kind != "queue")
        ):
            raise TriageError("attributes.kill_delay: OpenPBS has it only on execution queues")
        if "tcp_timeout" in changes:
            self.note("Torque takes up a new tcp_timeout at the next job start.")
        # An ACL that is switched on before it is filled shuts everyone out, and it may be us.
        ordered = sorted(changes, key=lambda name: name.endswith("_enable") * (1 if changes[name] == "True" else -1))
        directives = [
            (name, directive) for name in ordered for directive in self._directives(name, current[name], changes[name])
        ]
        for _, directive in directives:
            # With -n, qmgr contacts no host and checks the attribute's name.
            checked = self._client.run("qmgr", "-n", "-c", directive)
            if checked.rc != 0:
                raise TriageError(f"attributes: {checked.complaint()}")
        return Plan(
            steps=[
                Step(commands.describe(["qmgr", "-c", directive]), functools.partial(self._send, name, directive))
                for name, directive in directives
            ]
        )

    def _directives(self, name: str, current: Optional[str], wanted: Optional[str]) -> List[str]:
        target = f"{self._kind} {self._name}".strip()

        def assign(operator: str, value: Any) -> str:
            return f"set {target} {name} {operator} {attributes.quoted(name, str(value))}"

        if wanted is None:
            reset = self._reset(name)
            return [assign("=", reset)] * bool(reset) + [f"unset {target} {name}"]
        if name == "state" and self._kind == "node":
            return [assign("+=" if wanted == "offline" else "-=", "offline")]
        if current is None or not attributes.is_set(name, None):
            return [assign("=", wanted)]
        old, new = _members(name, current), _members(name, wanted)
        # Item by item, and additions first, so that nobody who stays in an ACL is ever out of it.
        return [
            assign("+=", item) for item in attributes.items(wanted) if attributes.identity(name, item) not in old
        ] + [assign("-=", item) for item in attributes.items(current) if attributes.identity(name, item) not in new]

    def _send(self, name: str, directive: str) -> None:
        result = self._client.qmgr(directive)
        if "Unauthorized" in result.stderr:
            raise TriageError(f"{result.complaint()}. Run as a manager of the server, which root on its host is")
        if result.rc == 0:
            return
        self.complaints.append(result.complaint())
        # OpenPBS also fails some that it applies. After a real failure, nothing more is sent: it may be a removal.
        earlier = self._listed.get(name.lower())
        now = self.read()[name]
        added = directive.partition(" += ")[2].strip("\"'")
        if now == earlier or (added and attributes.identity(name, added) not in _members(name, now)):
            raise TriageError(result.complaint())


def _members(name: str, value: Optional[str]) -> Set[str]:
    return {attributes.identity(name, item) for item in attributes.items(value)}
