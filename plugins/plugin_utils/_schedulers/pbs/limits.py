"""The limits that a server or a queue of Torque or OpenPBS sets, and what they allow one job."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ....module_utils._pbs.amounts import amount

ON_RUNNING = re.compile(r"max_running|max_(?:user|group)_run|max_run|max_(?:run|user|group)_res\.(\w+)")
ON_QUEUED = re.compile(r"max_(?:user_)?queuable|max_queued|queued_jobs_threshold|max_queued_res\.(\w+)")
_ENTRY = re.compile(r"\[\s*([ugpo]):([^=\]\s]+)\s*=\s*([^\]\s]+)\s*\]")


@dataclass(frozen=True, kw_only=True)
class Scope:
    """The server, or one queue."""

    # As qmgr calls it: "server", or "queue batch".
    name: str
    settings: Mapping[str, str]

    def shown(self, attribute: str) -> str:
        return f"{self.name} {attribute} = {self.settings.get(attribute, '(not set)')}"


@dataclass(frozen=True, kw_only=True)
class Limit:
    scope: Scope
    attribute: str
    # Empty where it counts jobs.
    resource: str
    allows: float
    # Whom it holds for: u, g or p for each user, group or project, and o for all together.
    entity: str

    @property
    def is_overall(self) -> bool:
        return self.entity == "o"


def limits_for(scope: Scope, kind: re.Pattern[str], names: Mapping[str, str]) -> Iterator[Limit]:
    """`names` has the user, group and project under u, g and p. An entry for a name replaces the generic one."""
    for attribute, value in scope.settings.items():
        if match := kind.fullmatch(attribute):
            entries = {(entity, name): allows for entity, name, allows in _ENTRY.findall(value)}
            applying = {one: entries.get((one, names.get(one, "")), entries.get((one, "PBS_GENERIC"))) for one in "ugp"}
            applying["o"] = entries.get(("o", "PBS_ALL"))
            if not entries:
                applying["o" if attribute in ("max_running", "max_queuable") else "u"] = value
            for entity, text in applying.items():
                allows = amount(text or "")
                if not isinstance(allows, str):
                    yield Limit(scope=scope, attribute=attribute, resource=match[1] or "", allows=allows, entity=entity)
