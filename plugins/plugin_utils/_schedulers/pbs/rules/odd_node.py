"""A node that gives jobs less than the others do, and on which jobs die."""

import collections
import functools
from collections.abc import Iterator
from typing import Any

from .....module_utils._system.hosts_file import short
from ...._judge.finding import INFERRED, WARNING, Finding, impact
from ...._judge.rule import Addition, Case
from ...._model.answers import NotApplicable
from ...._model.flow import Flow
from ...._model.places import of_places
from ...._model.records import evidence
from ...._model.section import Section
from ...._model.words import counted, sentences, some
from ..influences import of_limits

_FEWEST_JOBS = 3
# MPI over InfiniBand fails with the 64 kB that a login shell often has.
_TOO_LITTLE_TO_PIN = 1 << 20


def _odd_node(case: Case) -> Iterator[Finding]:
    """One user's failures alone would not blame the node, and neither would the difference alone."""
    for mom in (own for own in case.host.schedulers.values() if own.get("mom_setup")):
        flow, limits = Flow.of(case.cluster, mom), mom.get("mom_setup")["limits"]
        lowest = case.cluster.once(("low limits", flow.server), functools.partial(_low_limits, case, flow.server))
        odd = [one for one in of_limits(limits) if 2 * lowest[one.shown] <= lowest[""]]
        by_node = case.cluster.once(("failures by node", flow.server), functools.partial(_failures, flow))
        failures = by_node.get(short(case.host.hostname), {})
        died = failures.get("counts", {}).get("died", 0)
        if not died or _may_be_the_jobs(flow, failures):
            continue
        if died >= _FEWEST_JOBS:
            odd += of_places(case.cluster, mom)
        elif limits.get("locked memory", _TOO_LITTLE_TO_PIN + 1) <= _TOO_LITTLE_TO_PIN:
            odd = [one for one in odd if "locked memory" in one.shown]
        else:
            continue
        if odd:
            yield Finding(
                kind="odd-node",
                severity=WARNING,
                title=f"{mom.product}: jobs die on a node that differs from the others",
                cause=sentences(
                    f"The last {counted(died, 'job')} here ended with an error within seconds. This node has "
                    f"{some([one.shown for one in odd], 3)}.",
                    odd[0].does,
                ),
                advice="Make it like the other nodes. The jobs' error files show whether that is the cause.",
                evidence=[evidence(one.source, one.shown) for one in odd],
                certainty=INFERRED,
                scheduler=mom.name,
                impact=impact(jobs=died),
            )
    raise NotApplicable


def _failures(flow: Flow) -> dict[str, dict[str, Any]]:
    history = flow.server.get("history", {}).get("nodes", {})
    return {short(name): own.get("since_then", {}) for name, own in history.items()}


def _may_be_the_jobs(flow: Flow, failures: dict[str, Any]) -> bool:
    """While other work flows, one user's failures count only if that user's jobs run well elsewhere."""
    users, first = failures["users"], failures["first"]
    return len(users) == 1 and flow.is_moving(first) and flow.last_ran_for(users) < first


def _low_limits(case: Case, server: Section) -> collections.Counter[str]:
    """How many MoMs have each low limit, and under the empty name how many there are."""
    setups = [one.get("mom_setup") for one in case.cluster.members(server) if one.get("mom_setup", {}).get("limits")]
    return collections.Counter(
        name for own in setups for name in ("", *(one.shown for one in of_limits(own["limits"])))
    )


ADDITIONS = (Addition(rule="job-launch-failure", checks=(_odd_node,)),)
