"""The qmaster's settings and queue instances, as the rules look them up."""

import fnmatch
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ....module_utils._gridengine import amounts, config
from ..._model.section import Section


@dataclass(frozen=True, kw_only=True)
class Instances:
    """One queue's instances that are in the same state, and are all in use or all unused."""

    queue: str
    state: str
    nodes: Sequence[str]
    slots: int
    used: int
    reserved: int
    note: str


def is_set(value: str | None) -> bool:
    return bool(value) and str(value).lower() != "none"


def names_in(value: str | None) -> list[str]:
    return [name for name, _ in config.entries(value)]


class Policy:
    """What could not be read is empty."""

    def __init__(self, section: Section) -> None:
        self._read: Mapping[str, Any] = section.get("policy", {})
        self.scheduler: Mapping[str, str] = section.get("server", {})
        self.cluster: Mapping[str, str] = section.get("global", {})
        self.queues: Mapping[str, Mapping[str, str]] = self._read.get("queues", {})
        self.resources: Mapping[str, Mapping[str, str]] = self._read.get("complex", {})
        self.quotas: Mapping[str, Sequence[str]] = self._read.get("quotas", {})
        self.global_host: Mapping[str, str] = self._read.get("global_host", {})
        self.parallel_environments: Mapping[str, Mapping[str, str]] = self._read.get("parallel_scripts", {})
        self.reservations: Sequence[str] = self._read.get("reservations", ())
        self.default_request: Sequence[Sequence[str]] = self._read.get("default_request", ())
        self.instances = [Instances(**group) for group in section.get("capacity", {}).get("instances", ())]

    def instances_for(self, wanted: Sequence[str]) -> list[Instances]:
        """Those that `-q` allows. A host group's members are not known, so it counts as every host."""

        def matches(group: Instances, request: str) -> bool:
            queue, _, host = request.partition("@")
            on_host = not host or host.startswith("@") or fnmatch.filter(group.nodes, host)
            return fnmatch.fnmatchcase(group.queue, queue) and bool(on_host)

        return [one for one in self.instances if not wanted or any(matches(one, request) for request in wanted)]

    def queue_settings(self, queue: str, keys: Iterable[str]) -> list[str]:
        own = self.queues.get(queue, {})
        return [f"{key} {own[key]}" for key in keys if is_set(own.get(key))]

    def why_disabled(self, queue: str) -> str:
        is_by_default = "disabled" in self.queues.get(queue, {}).get("initial_state", "").lower()
        return "The queue has initial_state disabled, so each start of an execd disables it." if is_by_default else ""

    def members(self, settings: Iterable[str]) -> list[str]:
        """A sentence for each access list that these settings name."""
        lists = self._read.get("access_lists", {})
        named = dict.fromkeys(word for setting in settings for word in re.findall(r"[\w.-]+", setting) if word in lists)
        return [f"The list {name} has {', '.join(lists[name]) or 'no members'}." for name in named]

    def quota_rule(self, label: str) -> str:
        """`label` is SET/NUMBER or SET/NAME."""
        name, _, which = label.partition("/")
        rules = enumerate(self.quotas.get(name, ()), 1)
        return next((rule for place, rule in rules if which == str(place) or rule.startswith(f"name {which} ")), "")

    def default_resources(self) -> dict[str, str]:
        """What sge_request asks for on behalf of every job, by the resources' full names."""
        full_names = {own["shortcut"]: name for name, own in self.resources.items()}
        asked = amounts.pairs(",".join(value for option, value in self.default_request if option == "-l"))
        return {full_names.get(name, name): value for name, value in asked.items()}


def split_quota(rule: str) -> tuple[dict[str, str], dict[str, str]]:
    """Its filters and its limits.

    >>> split_quota("name a users {*} hosts n1, n2 to slots=0")
    ({'users': '{*}', 'hosts': 'n1,n2'}, {'slots': '0'})
    """
    scope, _, limits = f" {rule}".rpartition(" to ")
    words = re.sub(r",\s+", ",", scope).split()
    filters = {key: value for key, value in zip(words[::2], words[1::2], strict=False) if key != "name"}
    return filters, amounts.pairs(limits)
