"""Settings that refuse some users or some jobs, while the server takes others."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from .....module_utils._system.hosts_file import short
from ...._judge.causes import Edge
from ...._judge.finding import INFERRED, REPRODUCED, WARNING, Finding, impact
from ...._judge.rule import Addition, Case
from ...._model.answers import NotApplicable
from ...._model.flow import Flow
from ...._model.known_messages import filled
from ...._model.records import evidence
from ...._model.words import sentences, some
from ..access_lists import denials_of
from ..adapter import PbsSection, is_true
from ..influences import changed_by_qmgr
from ..limits import Scope
from ..refusals import RECENT_SECONDS, attributes_behind, limits_reached
from .entrance import servers_on

Refusal = dict[str, Any]

_OF_ACCESS_LISTS = {"torque": (15007, 15010, 15041), "openpbs": (15007, 15008, 15039)}
_BAD_USER = 15023
# Up to so many jobs, a limit is too low for one user, and for several.
_TOO_FEW_FOR_ONE, _TOO_FEW_FOR_SEVERAL = 2, 10
_NEW_SECONDS = 24 * 3600


def _recent(case: Case, refusals: Sequence[Refusal]) -> list[Refusal]:
    return [one for one in refusals if one["at"] >= case.host.now - RECENT_SECONDS and one["user"] != "root"]


def _standing(case: Case, pbs: PbsSection) -> list[Refusal]:
    refusals = _recent(case, pbs.get("turned_away", {}).get("refusals", []))
    if pbs.name == "openpbs":
        return refusals
    # Torque does not log whose job it has taken.
    flow, groups = Flow.of(case.cluster, pbs), pbs.get("workload", {}).get("groups", [])
    return [
        one
        for one in refusals
        if flow.last_ran_for([one["user"]]) <= one["at"]
        and not any(one["user"] in group["owners"] and group["since"] > one["at"] for group in groups)
    ]


def _finding(pbs: PbsSection, refusals: Sequence[Refusal], *, title: str, why: str, **more: Any) -> Finding:
    users = sorted({one["user"] for one in refusals})
    lines = [
        f"{one['user']}@{one['host']}: {one['words'] or one['code'] or 'no answer in the log'}" for one in refusals
    ]
    return Finding(
        severity=WARNING,
        title=f"{pbs.product}: {title}",
        cause=f"The server has refused jobs of {some(users)}. {why}",
        evidence=[evidence(pbs.source("submissions"), line) for line in list(dict.fromkeys(lines))[:4]],
        scheduler=pbs.name,
        impact=impact(users=len(users)),
        **more,
    )


def _kept_out(case: Case) -> Iterator[Finding]:
    for pbs in servers_on(case):
        refusals = [one for one in _standing(case, pbs) if one["code"] in _OF_ACCESS_LISTS[pbs.name]]
        denied = [(one, clauses) for one in refusals if (clauses := denials_of(pbs, one))]
        if denied:
            # One user is example enough for each list.
            clauses = list({clause.partition(" = ")[0]: clause for _, own in denied for clause in own}.values())
            yield _finding(
                pbs,
                [one for one, _ in denied],
                kind="access-list",
                title="an access list keeps users out of the default queue",
                why=sentences(*(f"The {clause}." for clause in clauses[:2])),
                advice="Unless that is meant, add them to that list with qmgr. A list with only entries that begin "
                "with a minus admits nobody, and a host needs its full name.",
                certainty=REPRODUCED,
            )
    raise NotApplicable


def _bad_users(case: Case) -> Iterator[tuple[PbsSection, list[Refusal], dict[str, Any]]]:
    """OpenPBS has one code for a user whom it does not know, and for one from a host that it does not trust."""
    for pbs in servers_on(case):
        if pbs.name == "openpbs" and (refusals := [one for one in _standing(case, pbs) if one["code"] == _BAD_USER]):
            yield pbs, refusals, pbs.need("turned_away")


def _unknown_user(case: Case) -> Iterator[Finding]:
    for pbs, refusals, known in _bad_users(case):
        unknown = [one for one in refusals if known["groups"].get(one["user"], []) is None]
        # With flatuid, the server's host needs no accounts.
        if unknown and not is_true(pbs.need("server").get("flatuid")):
            yield _finding(
                pbs,
                unknown,
                kind="unknown-on-server",
                title="the server's host does not know a user who submits jobs",
                why=f'They get "Bad UID for job execution", since {case.host.name} has no such account.',
                advice=filled("Add the account here. `getent passwd {user}` must show it.", unknown[0]),
                certainty=REPRODUCED,
            )
    raise NotApplicable


def _untrusted_host(case: Case) -> Iterator[Finding]:
    for pbs, refusals, known in _bad_users(case):
        server = pbs.need("server")
        trusted = {short(name) for name in (*known["equiv"], server.get("server_host", ""))}
        remote = [one for one in refusals if short(one["host"]) not in trusted and known["groups"].get(one["user"])]
        # A + or a netgroup may hold any host.
        if remote and not is_true(server.get("flatuid")) and not any(name.startswith("+") for name in known["equiv"]):
            yield _finding(
                pbs,
                remote,
                kind="not-equivalent",
                title="the server does not trust a host on which users submit jobs",
                why=f'They get "Bad UID for job execution" on {some(sorted({one["host"] for one in remote}))}, since '
                "flatuid of the server is not True, and /etc/hosts.equiv here does not list that host.",
                advice="If it is a host of yours, add it to /etc/hosts.equiv here. Or run `qmgr -c 'set server flatuid "
                "= True'`, which trusts the user names of every host that may call the server.",
                certainty=REPRODUCED,
            )
    raise NotApplicable


def _few_jobs_allowed(case: Case) -> Iterator[Finding]:
    """OpenPBS logs no code at these limits."""
    for pbs in servers_on(case):
        refusals = [one for one in _standing(case, pbs) if not one["code"]]
        is_several = len({one["user"] for one in refusals}) > 1
        blamed = [
            (one, limit.scope.shown(limit.attribute))
            for one in refusals
            for limit in limits_reached(pbs, one["user"])
            if limit.allows <= (_TOO_FEW_FOR_SEVERAL if is_several or limit.is_overall else _TOO_FEW_FOR_ONE)
        ]
        if blamed:
            yield _finding(
                pbs,
                [one for one, _ in blamed],
                kind="few-jobs-allowed",
                title="a low limit on the number of jobs refuses further ones",
                why=f"It holds as many jobs as this allows: {some(list(dict.fromkeys(one for _, one in blamed)))}.",
                advice="Unless that is meant, raise it with qmgr.",
                certainty=INFERRED,
            )
    raise NotApplicable


def _new_limit(case: Case) -> Iterator[Finding]:
    """On any day, somebody asks for too much. So only a limit counts that several have met since it was changed."""
    for pbs in servers_on(case):
        queues = [Scope(name=f"queue {name}", settings=own) for name, own in pbs.need("queues").items()]
        refusals, blamed = _recent(case, pbs.get("submissions", {}).get("lately", [])), {}
        for scope in (*pbs.scopes(""), *queues) if refusals else ():
            for name in scope.settings:
                changed = changed_by_qmgr(pbs, scope.name, name)
                since = [
                    one
                    for one in refusals
                    if changed <= one["at"] < changed + _NEW_SECONDS and re.fullmatch(attributes_behind(pbs, one), name)
                ]
                if len({one["user"] for one in since}) > 1 and 2 * len(since) >= len(refusals):
                    blamed[f"{scope.shown(name)}, set at {case.host.clock(changed)}"] = since
        if blamed:
            yield _finding(
                pbs,
                [one for since in blamed.values() for one in since],
                kind="new-limit",
                title="jobs of several users are refused since a limit was changed",
                why=f"They met a limit, and this one is new: {some(list(blamed), 3)}.",
                advice="Unless that is meant, correct it with qmgr.",
                certainty=INFERRED,
            )
    raise NotApplicable


ADDITIONS = (
    Addition(rule="submission-refused", checks=(_kept_out, _few_jobs_allowed, _new_limit)),
    Addition(rule="user-lookup-failure", checks=(_unknown_user,)),
    Addition(rule="submit-host-not-trusted", checks=(_untrusted_host,)),
)
_KINDS = ("access-list", "few-jobs-allowed", "new-limit")
CAUSES = (
    Edge(effect="submission-refused:all-refused", causes=tuple(f"submission-refused:{kind}" for kind in _KINDS)),
    Edge(effect="submission-refused:new-limit", causes=("submission-refused:tight-limit",)),
    Edge(effect="submission-refused:few-jobs-allowed", causes=("hook-failure",)),
)
