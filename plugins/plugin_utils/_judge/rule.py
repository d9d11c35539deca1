"""A rule, and the case that it is given to judge."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from .finding import WARNING, Finding
from .hosts import Cluster, Host


@dataclass(frozen=True)
class Case:
    host: Host
    cluster: Cluster
    rule: "Rule"
    # For every rule, with the site's overrides.
    thresholds: Mapping[str, Mapping[str, float]]
    # The failed findings of the rules that stand earlier in the catalogue, by rule and host.
    earlier: Mapping[tuple[str, str], list[Finding]]

    def limit(self, name: str) -> float:
        return self.thresholds[self.rule.id][name]

    def fails(self, rule: str, host: Host | None = None) -> bool:
        return (rule, (host or self.host).name) in self.earlier


# Yields nothing to pass. Raises NotApplicable or CannotTell otherwise. Does no I/O.
Check = Callable[[Case], Iterable[Finding]]


@dataclass(frozen=True)
class Rule:
    id: str
    # What it finds, as a clause: "a daemon is not running".
    finds: str
    checks: tuple[Check, ...]
    thresholds: Mapping[str, float] = field(default_factory=dict)
    # Each fix's name, and whether it is safe, opt-in or either.
    fixes: Mapping[str, str] = field(default_factory=dict)
    # Rules that account for this one when they fail on the same host.
    explained_by: tuple[str, ...] = ()
    # Of a finding that rests on a message alone.
    severity: str = WARNING
