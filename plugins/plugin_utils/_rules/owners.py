"""What the owners of recent and waiting jobs need on every host: the same ids, a home, and a login that works."""

import collections
from collections.abc import Iterator, Mapping
from typing import Any

from ...module_utils._system.hosts_file import short
from .._judge.causes import Edge, Scope
from .._judge.finding import INFERRED, INFO, NODE, REPRODUCED, USER, WARNING, Finding, about, impact
from .._judge.rule import Addition, Case
from .._model.answers import NotApplicable
from .._model.cluster import Cluster
from .._model.flow import Flow
from .._model.known_messages import filled
from .._model.records import evidence
from .._model.section import Section
from .._model.words import sentences, some

_SHOWN = 5
_RECENT_SECONDS = 3600
_LOGIN = "job-launch-failure:login"
# For each problem: what is wrong, and what to do.
_PROBLEMS = {
    "closed": ("belongs to {facts}, so {user} cannot use it", "Correct its owner or mode. `ls -ld {path}` shows them."),
    "full": ("is on a full file system", "Free some room. `df {path}` and `df -i {path}` show what is short."),
    "read-only": ("is on a read-only file system", "Read `dmesg` for errors, and see `findmnt -T {path}`."),
    "missing": ("does not exist", "Make it, or mount its file system. `getent passwd {user}` shows the account."),
    "shell": ("is missing, or lets nobody in", "Install it, or give the account another shell."),
}


class _Owners:
    """Those of one server's jobs."""

    def __init__(self, cluster: Cluster, server: Section) -> None:
        members = cluster.members(server) or [server]
        groups = [group for one in members for group in one.get("workload", {}).get("groups", ())]
        histories = [one.get("history") for one in members if one.get("history")]
        self.failed_on: dict[str, set[str]] = collections.defaultdict(set)
        for node, facts in (item for history in histories for item in history["nodes"].items()):
            self.failed_on[short(node)].update(map(_account, facts.get("since_then", {}).get("users", ())))
        self.keep_failing_on = {
            short(node): _still_failing(facts, server.host.now)
            for history in histories
            for node, facts in history["nodes"].items()
        }
        self.failing = {name for names in self.failed_on.values() for name in names}
        stranded = (group for group in groups if group["state"] in ("held", "error") and group["reasons"])
        self.stranded = {_account(name) for group in stranded for name in group["owners"]}
        stranded_ids = {job for group in groups if group["state"] == "error" for job in group["ids"]}
        places = (item for history in histories for item in history.get("path_failures", {}).items())
        self.stranded_on = {short(node) for job, node in places if job in stranded_ids}
        ran = (name for history in histories for name in history["last_ran_by_user"])
        self.all = {*self.failing, *map(_account, [*ran, *(name for group in groups for name in group["owners"])])}
        self.all.update(*self.keep_failing_on.values())
        nodes = [one.host.system.get("accounts") for one in members if "node" in one.roles]
        self.node_accounts: list[dict[str, Any]] = list(filter(None, nodes))
        self.problems = collections.Counter(
            (name, trouble["problem"]) for one in self.node_accounts for name, trouble in one["by_user"].items()
        )
        memberships = collections.Counter(
            (own["group"], user)
            for one in self.node_accounts
            for own in one.get("groups") or ()
            for user in own["users"]
        )
        # For a node that lacks one, most of the others have it.
        self.usual_memberships = [pair for pair, count in memberships.items() if 2 * count >= len(self.node_accounts)]
        ids = collections.Counter(
            (name, *own) for one in self.node_accounts for name, own in one["local"].items() if name in self.all
        )
        # The ids on which all nodes agree. A few suspects may share a fault, so they must be most of the cluster.
        listed = sum(len(alike["names"]) for alike in server.get("capacity", {}).get("nodes", ()))
        self.agreed = {
            name: own for (name, *own), count in ids.items() if count == len(self.node_accounts) > max(1, listed / 2)
        }

    def is_harmed_on(self, section: Section, name: str) -> bool:
        on_node = "node" in section.roles and "server" not in section.roles
        return name in (self.failed_on.get(short(section.host.hostname), ()) if on_node else self.failing)


def _still_failing(node: Mapping[str, Any], now: float) -> set[str]:
    """An account whose jobs failed long ago may have been locked on purpose since."""
    times = node.get("last_by_user", {})
    return {_account(user) for user in node.get("by_user", ()) if times.get(user, now) > now - _RECENT_SECONDS}


def _account(owner: str) -> str:
    return owner.partition("@")[0]


def _served(case: Case) -> Iterator[tuple[Section, Section, _Owners]]:
    """Each scheduler of this host that accepts or runs jobs, with its server."""
    for section in case.host.schedulers.values():
        server = case.cluster.server_of(section)
        if server and case.host.system.get("accounts") and {"node", "server", "submit"} & set(section.roles):
            yield section, server, _owners_under(case.cluster, server)


def _owners_under(cluster: Cluster, server: Section) -> _Owners:
    return cluster.once(("owners", server), lambda: _Owners(cluster, server))


def _difference(name: str, here: Mapping[str, Any], there: Mapping[str, Any], other: str) -> str:
    own, theirs = here["local"].get(name), there["local"].get(name)
    if theirs and not own and here["is_complete"]:
        return f"{name} does not exist here, and has the uid {theirs[0]} on {other}"
    pairs = zip(("uid", "gid"), own or (), theirs or (), strict=False)
    return next(
        (f"{name} has the {kind} {one} here, and {two} on {other}" for kind, one, two in pairs if one != two), ""
    )


def _lost_accounts(case: Case, server: Section, owners: _Owners) -> Iterator[tuple[str, str]]:
    """Some servers need no accounts, and users leave. So they must have been at work as /etc/passwd changed."""
    here, flow = case.host.system.get("accounts"), Flow.of(case.cluster, server)
    changes = case.host.system.get("changed_files", [])
    changed = next((one["changed"] for one in changes if one["path"] == "/etc/passwd"), 0)
    has_others = not owners.all.isdisjoint(here["local"])
    for name in sorted(owners.agreed.keys() - here["local"].keys()) if has_others and here["is_complete"] else ():
        if case.host.now - _RECENT_SECONDS < flow.last_ran_for([name]) < changed:
            yield name, _difference(name, here, {"local": owners.agreed}, "the nodes")


def _ids(case: Case) -> Iterator[Finding]:
    for section, server, owners in _served(case):
        here, there = case.host.system.get("accounts"), server.host.system.get("accounts")
        if not there or section.compares_own_users:
            continue
        faults = {}
        for name in sorted(owners.all & set(there["local"])):
            if name not in owners.agreed:
                faults[name] = _difference(name, here, there, server.host.name)
            elif section is server:
                faults[name] = _difference(name, here, {"local": owners.agreed}, "the nodes")
        if section is server:
            faults |= dict(_lost_accounts(case, server, owners))
        faults = {
            name: text
            for name, text in faults.items()
            if text and (section.runs_jobs_as_owner or owners.is_harmed_on(section, name))
        }
        if faults:
            yield Finding(
                kind="ids-differ",
                subject=about(USER, faults),
                severity=WARNING,
                title=f"{section.product}: a user is not the same as on the other hosts",
                cause=f"The user {some(list(faults.values()), 3)}. Jobs then cannot start, or cannot use their files.",
                advice="Give each user the same uid and gid on every host.",
                evidence=[evidence("/etc/passwd", text) for text in list(faults.values())[:_SHOWN]],
                certainty=REPRODUCED,
                scheduler=section.name,
                impact=impact(users=len(faults)),
            )
    # Only local accounts are compared, so this never shows that all is well.
    raise NotApplicable


def _groups(case: Case) -> Iterator[Finding]:
    """Hosts may differ in their groups, so it counts only on a node where jobs keep failing."""
    for section, _, owners in _served(case):
        own = case.host.system.get("accounts").get("groups")
        label, names = short(case.host.hostname), [one["group"] for one in own or ()]
        failing = (owners.keep_failing_on.get(label, set()) & owners.failed_on.get(label, set())) | (
            owners.stranded if label in owners.stranded_on else set()
        )
        lost = [(group, user) for group, user in owners.usual_memberships if user in failing and group not in names]
        if lost and own is not None and section.roles == ["node"]:
            lacking, users = sorted({group for group, _ in lost}), {user for _, user in lost}
            yield Finding(
                kind="group-missing",
                subject=about(NODE, [case.host.hostname]),
                severity=WARNING,
                title=f"{section.product}: a node lacks a group that the others have",
                cause=f"Jobs of {some(sorted(users))} keep failing here. On other nodes they are in the group "
                f"{some(lacking)}, which is missing or empty here. Without it, jobs cannot use that group's files.",
                advice="Copy that line of /etc/group from another node. The jobs' error files show whether that is "
                "the cause.",
                evidence=[evidence("/etc/group", f"no members in {name}") for name in lacking[:_SHOWN]],
                scheduler=section.name,
            )
    raise NotApplicable


def _matters(section: Section, owners: _Owners, name: str, problem: str) -> bool:
    """Sites do give nodes no homes, or read-only ones, and give users no shell on the server."""
    is_node = "node" in section.roles
    if problem == "shell" and not (is_node and "profile_exits" in section.data):
        return False
    keeps_failing = name in owners.keep_failing_on.get(short(section.host.hostname), ())
    if problem == "shell" and section.uses_owners_shell and keeps_failing:
        return True
    if problem == "missing" and (section.compares_own_users or not is_node):
        return False
    if problem in ("closed", "full"):
        return section.runs_jobs_as_owner or name in owners.failing | owners.stranded
    is_odd_node = is_node and 2 * owners.problems[name, problem] <= len(owners.node_accounts)
    return owners.is_harmed_on(section, name) or (is_odd_node and section.runs_jobs_as_owner)


def _troubled(case: Case, problems: tuple[str, ...]) -> Iterator[Finding]:
    for section, _, owners in _served(case):
        troubles = section.get("owners", {}).get("by_user", {}) | case.host.system.get("accounts")["by_user"]
        for problem in problems:
            found = {
                name: trouble
                for name, trouble in troubles.items()
                if trouble["problem"] == problem and name in owners.all and _matters(section, owners, name, problem)
            }
            if found:
                yield _trouble(section, problem, found)
    raise NotApplicable


def _trouble(section: Section, problem: str, found: Mapping[str, Mapping[str, str]]) -> Finding:
    what, (wrong, advice) = "shell" if problem == "shell" else "home", _PROBLEMS[problem]
    values = [{"user": name, "facts": "", **trouble} for name, trouble in found.items()]
    lines = [filled(f"The {what} of {{user}} cannot be used here: {{path}} {wrong}.", one) for one in values]
    return Finding(
        kind="login/shell" if problem == "shell" else f"home/{problem}",
        subject=about(USER, found),
        severity=WARNING,
        title=f"{section.product}: a job's owner cannot use their {what}",
        cause=sentences(*lines),
        advice=filled(advice, values[0]),
        evidence=[evidence(one["path"], filled(wrong, one)) for one in values],
        certainty=REPRODUCED,
        scheduler=section.name,
        impact=impact(users=len(found)),
    )


def _homes(case: Case) -> Iterator[Finding]:
    return _troubled(case, ("closed", "full", "read-only", "missing"))


def _shells(case: Case) -> Iterator[Finding]:
    return _troubled(case, ("shell",))


def _profile(case: Case) -> Iterator[Finding]:
    """An exit under a condition that cannot be worked out counts only once every job since its edit has died here."""
    for section in case.host.schedulers.values():
        for one in section.get("profile_exits", [])[:1]:
            flow = Flow.of(case.cluster, section)
            failures = flow.failures(flow.server) if flow.server.get("history") else []
            died = sum(own.died for own in failures if short(own.node) == short(case.host.hostname))
            is_suspect = died >= case.thresholds["jobs-fail-on-arrival"]["jobs"]
            if one["is_certain"] or is_suspect:
                is_untried = flow.last_ran_on([case.host.hostname]) < one["changed"]
                yield Finding(
                    kind="login/profile",
                    subject=about("path", [one["path"]]),
                    severity=WARNING if one["is_certain"] or is_untried else INFO,
                    title=f"{section.product}: the login profile ends the shell of each job",
                    cause=f"Line {one['line']} of {one['path']} {'ends' if one['is_certain'] else 'can end'} a login "
                    "shell. A job runs in one, so it ends before its script starts, and its output is empty.",
                    advice="Write `return` there in place of `exit`, since the shell reads this file itself.",
                    evidence=[evidence(one["path"], one["text"], one["line"])],
                    certainty=REPRODUCED if one["is_certain"] else INFERRED,
                    scheduler=section.name,
                )
    raise NotApplicable


ADDITIONS = (
    Addition(rule="user-lookup-failure", checks=(_ids, _groups)),
    Addition(rule="job-io-path-error", checks=(_homes,)),
    Addition(rule="job-launch-failure", checks=(_shells, _profile)),
)
CAUSES = (
    Edge(effect="job-io-path-error:home", causes=("user-lookup-failure:ids-differ",)),
    Edge(effect="job-io-path-error:message", causes=("job-io-path-error:home",)),
    Edge(
        effect="job-io-path-error:undelivered",
        causes=("job-io-path-error:home/full", "job-io-path-error:home/read-only"),
    ),
    Edge(
        effect="spool-disk-full:message",
        causes=("job-io-path-error:home/full", "job-io-path-error:home/read-only"),
        scope=Scope.MEMBER,
    ),
    Edge(effect="job-launch-failure:message", causes=(_LOGIN,)),
    Edge(effect="user-lookup-failure:message", causes=("user-lookup-failure:ids-differ",)),
)
