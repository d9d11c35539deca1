"""Whom the access lists of a server or a queue let in."""

import fnmatch
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from ..._model.words import some
from .adapter import PbsSection, is_true
from .limits import Scope

# A snapshot cuts a longer list short, and its end may hold the name.
_LONGEST_WHOLE_LIST = 299


def _admits(entries: str, fits: Callable[[str], bool]) -> bool:
    """The first entry that fits decides. A bare + or - is for all others.

    >>> [_admits(entries, "bob".__eq__) for entries in ("alice,bob", "-bob,+", "-alice", "+,-alice")]
    [True, False, False, True]
    """
    others = False
    for entry in entries.split(","):
        if entry in ("+", "-"):
            others = entry == "+"
        elif entry and fits(entry.lstrip("+-")):
            return not entry.startswith("-")
    return others


def _is_host(pattern: str, host: str) -> bool:
    return fnmatch.fnmatchcase(host.lower(), pattern.lower())


def _is_user(entry: str, user: str, host: str) -> bool:
    name, _, hosts = entry.partition("@")
    return name in (user, "*") and _is_host(hosts or "*", host)


def _denials(pbs: PbsSection, scope: Scope, user: str, host: str, groups: Sequence[str] | None) -> Iterator[str]:
    # Torque goes by the job's own group, which is the primary one unless the job names another.
    if groups and pbs.name == "torque" and not is_true(scope.settings.get("acl_group_sloppy")):
        groups = groups[:1]
    lists: dict[str, tuple[Callable[[str], bool], str]] = {
        "user": (lambda entry: _is_user(entry, user, host), f"{user}@{host}"),
        "group": (lambda entry: entry in (groups or ()), f"{user}, who is in {some(groups or [])}"),
        "host": (lambda entry: _is_host(entry, host), f"the host {host}"),
    }
    is_own_host = host.lower() == pbs.need("server").get("server_host", "").lower()
    for entity, (fits, who) in lists.items():
        entries = scope.settings.get(f"acl_{entity}s", "")
        is_in_force = is_true(scope.settings.get(f"acl_{entity}_enable")) and len(entries) <= _LONGEST_WHOLE_LIST
        if entity == "host":
            is_in_force &= not (is_own_host and (scope.name == "server" or not entries))
        else:
            is_in_force &= not is_true(scope.settings.get("acl_logic_or"))
        # The user's groups may not have been looked up.
        is_known = entity != "group" or groups or not entries
        if is_in_force and is_known and not _admits(entries, fits):
            yield f"{scope.shown(f'acl_{entity}s')} is in force, and does not admit {who}"


def denials_of(pbs: PbsSection, refusal: Mapping[str, Any]) -> list[str]:
    """The lists that keep this user out of the default queue, each as a clause. Other queues may well be closed."""
    groups = pbs.get("turned_away", {}).get("groups", {}).get(refusal["user"])

    def at(scope: Scope) -> list[str]:
        return list(_denials(pbs, scope, refusal["user"], refusal["host"], groups))

    scopes = pbs.scopes(pbs.need("server").get("default_queue", ""))
    behind = [at(scope) for scope in destinations(pbs)]
    return [clause for clauses in (*map(at, scopes), *(behind if all(behind) else ())) for clause in clauses]


def destinations(pbs: PbsSection) -> list[Scope]:
    """The queues to which the default queue routes jobs."""
    queues = pbs.get("queues", {})
    names = queues.get(pbs.need("server").get("default_queue"), {}).get("route_destinations", "").split(",")
    return [pbs.scopes(name)[0] for name in names if name in queues]
