"""Why one daemon refuses another. Both log it in many ways, and the cause is on only one of the two hosts."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...._judge.causes import Edge, Scope
from ...._judge.finding import INFO, WARNING, Finding
from ...._judge.rule import Addition, Case
from ...._model.answers import NotApplicable
from ...._model.cluster import Cluster
from ...._model.flow import Flow
from ...._model.influences import Influence
from ...._model.records import Evidence, evidence
from ...._model.section import Section
from ...._model.words import sentences, some
from ..influences import knob_of, of_knobs, place_of
from ..pool import Pool, logged

_RULE = "authentication-failure"
_RECENT_SECONDS, _START_SECONDS = 900, 5
_CREDENTIAL = re.compile(r"/(passwords|tokens)\.d(/|$)|\.(crt|pem)$")
_OF_IDENTITY = re.compile(r"SEC_\w+|TRUST_DOMAIN|\w+_MAP_?FILE|AUTH_SSL_\w+")
_OF_ACCESS = re.compile(r"(HOST)?(ALLOW|DENY)_(WRITE|READ|DAEMON|NEGOTIATOR|ADVERTISE)\w*")


class _Refusal(NamedTuple):
    by: Section
    of: Section
    time: float
    line: Evidence
    # When a job last ran well with both of them.
    worked: float


def _refusals(cluster: Cluster, pool: Pool, flow: Flow) -> dict[Section, _Refusal]:
    """For each host, the newest in which it has a part. A stranger's knock on the door does not count."""
    found = []
    for member in pool.members:
        for address, line in member.get("log", {}).get("refusals", {}).items():
            other = pool.by_address.get(address)
            if other and other is not member and _does_harm(cluster, pool, flow, other):
                nodes = [one.host.hostname for one in (member, other) if one.roles == ["node"]]
                worked = (flow.last_ran_on(nodes) if nodes else flow.last_ran()) or _up_since(pool)
                seen = evidence(f"{member.host.hostname}:{line['source']}", line["text"])
                if line["time"] > max(worked, member.host.now - _RECENT_SECONDS):
                    found.append(_Refusal(member, other, line["time"], seen, worked))
    return {host: one for one in sorted(found, key=lambda one: one.time) for host in (one.by, one.of)}


def _does_harm(cluster: Cluster, pool: Pool, flow: Flow, refused: Section) -> bool:
    """A user's tool may lack a token, and that stops no job."""
    is_still = flow.job_counts.get("waiting") and not flow.job_counts.get("running")
    return bool(is_still or refused.is_unlisted(cluster, pool.server))


def _up_since(pool: Pool) -> float:
    """For a host without history. What was set before the pool came up is no news."""
    starts = (one.started for one in pool.server.daemons() if one.name == "condor_master" and one.started)
    return next(starts, pool.server.host.now) + _START_SECONDS


def _changes(refusal: _Refusal, condor: Section) -> list[Influence]:
    """An access list counts only on the host that refuses, and only for a caller whom it knows."""
    said = refusal.line["text"]
    is_denied = condor is refusal.by and "PERMISSION DENIED" in said and "unauthenticated" not in said
    knobs = [
        one
        for one in of_knobs(condor)
        if _OF_IDENTITY.fullmatch(knob_of(one)) or (is_denied and _OF_ACCESS.fullmatch(knob_of(one)))
    ]
    keys = [
        Influence(shown=one["path"], source=one["path"], changed=one["changed"])
        for one in condor.get("changed_files", [])
        if _CREDENTIAL.search(one["path"])
    ]
    return [one for one in knobs + keys if refusal.worked < one.changed <= refusal.time + 1]


def _newest_change(case: Case) -> Iterator[Finding]:
    condor = case.host.section("htcondor")
    pool, flow = Pool.of(case.cluster, condor), Flow.of(case.cluster, condor)
    refusal = case.cluster.once(("refusals", pool.server), lambda: _refusals(case.cluster, pool, flow)).get(condor)
    if refusal:
        newest = max((one.changed for host in (refusal.by, refusal.of) for one in _changes(refusal, host)), default=0)
        new = [one for one in _changes(refusal, condor) if one.changed == newest]
        if new:
            yield _since_the_change(condor, refusal, new)
    raise NotApplicable


def _since_the_change(condor: Section, refusal: _Refusal, new: list[Influence]) -> Finding:
    is_key, when = new[0].shown == new[0].source, condor.host.clock(new[0].changed)
    shown = some([one.shown for one in new], 3)
    return Finding(
        kind="new-key" if is_key else "new-setting",
        severity=WARNING,
        title=f"HTCondor: daemons refuse each other since a {'credential' if is_key else 'security setting'} changed",
        cause=sentences(
            f"{refusal.by.host.hostname} refuses {refusal.of.host.hostname}.",
            f"Here, {shown} was changed at {when}." if is_key else f"This host has {shown}, in a file of {when}.",
            "No job has run with both hosts since.",
        ),
        advice="Put the earlier file back with its owner and mode, or give the hosts tokens that fit the pool's key. "
        "After a new certificate, remove this host's old line from the known_hosts of the others."
        if is_key
        else f"Compare {place_of(new[0])} with the other host's settings. After a change, send condor_master a SIGHUP, "
        "since `condor_reconfig` may be refused too.",
        evidence=[*(evidence(one.source, one.shown, one.line) for one in new[:3]), refusal.line],
        scheduler="htcondor",
    )


def _ignored_key(case: Case) -> Iterator[Finding]:
    condor = case.host.section("htcondor")
    lines = logged(condor, "ignored_keys", case.host.now - _RECENT_SECONDS)
    paths = [path for path in lines if condor.changed_at(path) <= condor.get("log")["ignored_keys"][path]["time"]]
    if paths:
        pool, flow = Pool.of(case.cluster, condor), Flow.of(case.cluster, condor)
        refusals = case.cluster.once(("refusals", pool.server), lambda: _refusals(case.cluster, pool, flow))
        if condor in refusals:
            yield Finding(
                kind="ignored-key",
                severity=WARNING,
                title="HTCondor: daemons refuse each other because a key or token is ignored",
                cause=f"HTCondor does not use {some(paths)}, because it has the wrong owner or others can read it.",
                advice="Give the file to root with mode 600. If others could read it, replace it.",
                evidence=list(lines.values()),
                scheduler="htcondor",
            )
    raise NotApplicable


def _expired_certificate(case: Case) -> Iterator[Finding]:
    """Many pools have a certificate that nothing uses."""
    condor = case.host.section("htcondor")
    expired = {path: one for path, one in condor.get("certificates", {}).items() if one["expires"] < case.host.now}
    if expired:
        path, one = next(iter(expired.items()))
        pool, flow = Pool.of(case.cluster, condor), Flow.of(case.cluster, condor)
        refusal = case.cluster.once(("refusals", pool.server), lambda: _refusals(case.cluster, pool, flow)).get(condor)
        is_felt = bool(refusal and "SSL" in refusal.line["text"])
        yield Finding(
            kind="certificate",
            severity=WARNING if is_felt else INFO,
            title="HTCondor: this host's certificate has expired",
            cause=f"{path}, which {one['knob']} names, expired at {case.host.clock(one['expires'])}. "
            + ("Authentication by SSL fails between the hosts." if is_felt else "Nobody can use it for SSL."),
            advice="Put a new certificate there, and run `condor_reconfig` here.",
            evidence=[evidence(path, f"notAfter={case.host.clock(one['expires'])}")],
            scheduler="htcondor",
        )
    raise NotApplicable


ADDITIONS = (Addition(rule=_RULE, checks=(_newest_change, _ignored_key, _expired_certificate)),)
_EXPLAINED = tuple(
    Edge(
        effect=effect,
        causes=(f"{_RULE}:new-setting", f"{_RULE}:ignored-key", f"{_RULE}:certificate"),
        scope=Scope.MEMBER,
    )
    for effect in (
        f"{_RULE}:message",
        "jobs-stalled:daemon-refused",
        "jobs-stalled:unexplained",
        "nothing-can-run:no-nodes",
        "node-down:unlisted",
    )
)
CAUSES = (
    *_EXPLAINED,
    Edge(effect=f"{_RULE}:new-key", causes=(f"{_RULE}:ignored-key", f"{_RULE}:token")),
    Edge(effect=f"{_RULE}:new-setting", causes=(f"{_RULE}:token/expiry", f"{_RULE}:certificate"), scope=Scope.MEMBER),
)
