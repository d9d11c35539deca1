"""A limit that the site has set, and that kills jobs."""

import collections
import signal
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from .....module_utils._gridengine import amounts
from ...._judge.causes import Edge
from ...._judge.finding import INFO, JOB, WARNING, Finding, about, impact
from ...._judge.rule import Addition, Case
from ...._model.answers import NotApplicable
from ...._model.known_messages import filled
from ...._model.records import evidence
from ...._model.words import counted, sentences, size, some
from ..influences import by_host
from ..policy import Policy, is_set

# By Linux's numbers, the limits that each signal enforces.
_ENFORCED_BY = {
    9: ("h_rt", "h_cpu", "h_vmem", "h_rss"),
    10: ("s_rt",),
    11: ("h_stack", "s_stack", "h_data", "s_data"),
    24: ("s_cpu", "h_cpu", "s_vmem"),
    25: ("s_fsize", "h_fsize"),
}
# Below these, ordinary jobs cannot work.
_TINY = {"rt": 300, "cpu": 300, "vmem": 256 << 20, "rss": 256 << 20, "data": 64 << 20, "fsize": 100 << 20}
_TINY["stack"] = 1 << 20
_TIMES = ("rt", "cpu")
# Some jobs reach an ordinary time limit on any day.
_ORDINARY_SECONDS = 3600
_RECENT_SECONDS, _NEARLY_ALL = 3600, 0.9
_REACHED = 0.9
# INT, KILL, USR2 and TERM, which -notify and a terminate_method may send.
_OF_A_DELETION = (2, 9, 12, 15)
_SIGNAL_NAMES = {int(one): one.name for one in signal.Signals}


@dataclass(frozen=True)
class _Limit:
    name: str
    text: str
    amount: float
    place: str
    advice: str

    @property
    def resource(self) -> str:
        return self.name.partition("_")[2]

    @property
    def is_tiny(self) -> bool:
        return self.amount < _TINY[self.resource]


def _sites_limit(policy: Policy, kill: dict[str, Any], name: str) -> _Limit | None:
    """None where the job chose its own."""
    asked, preset = amounts.number(kill["asked"].get(name, "")), policy.default_resources().get(name, "")
    if asked is not None:
        is_default = asked == amounts.number(preset)
        return (
            _Limit(name, preset, asked, "the cell's sge_request", "Correct common/sge_request.") if is_default else None
        )
    resource = policy.resources.get(name, {})
    if resource.get("consumable", "NO") != "NO" and (default := amounts.number(resource["default"])):
        return _Limit(
            name, resource["default"], default, "the complex", f"Correct the default of {name} with `qconf -mc`."
        )
    # Where the queue as a whole has no limit, some of its hosts may.
    values = [value for _, value in by_host(policy.queues.get(kill["queue"], {}).get(name, ""))]
    text = next((value for value in values if amounts.number(value) is not None), "")
    advice = filled(f"Correct {name} with `qconf -mq {{queue}}`.", {"queue": kill["queue"]})
    amount = amounts.number(text)
    return None if amount is None else _Limit(name, text, amount, f"the queue {kill['queue']}", advice)


def _used(limit: _Limit, kill: dict[str, Any]) -> float | None:
    used: float | None = kill["used"].get("vmem" if limit.resource == "rss" else limit.resource)
    return used


def _has_killed(limit: _Limit, kill: dict[str, Any]) -> bool:
    used = _used(limit, kill)
    # Only a limit sends SIGXFSZ, but any program can crash.
    return limit.resource == "fsize" or limit.is_tiny if used is None else used >= _REACHED * limit.amount


def _is_a_fault(policy: Policy, limit: _Limit, kills: list[dict[str, Any]]) -> bool:
    """A limit is there to stop some jobs. `kills` has the newest first."""
    for count, oldest in enumerate(kills, 1):
        is_half = 2 * count > oldest["later"] + 1
        is_general = count >= 3 and len({one["owner"] for one in kills[:count]}) > 1
        is_ordinary = limit.resource in _TIMES and limit.amount >= _ORDINARY_SECONDS
        is_inescapable = count >= 2 and limit.is_tiny and len(policy.queues) == 1
        if is_half and not is_ordinary and (is_general or is_inescapable):
            return True
    return False


def _killing_limits(case: Case) -> Iterator[Finding]:
    sge = case.host.section("gridengine", "server")
    policy, by_limit = Policy(sge), collections.defaultdict(list)
    for kill in sge.get("kills", ()):
        limits = (_sites_limit(policy, kill, name) for name in _ENFORCED_BY.get(kill["signal"], ()))
        if limit := next((one for one in limits if one and _has_killed(one, kill)), None):
            by_limit[limit].append(kill)
    for limit, kills in by_limit.items():
        newest, users, used = kills[0], sorted({one["owner"] for one in kills}), _used(limit, kills[0])
        amount = "" if used is None else f"{used:.0f} s" if limit.resource in _TIMES else size(used)
        ending = f"job {newest['job']} was ended by {signal.Signals(newest['signal']).name}"
        yield Finding(
            kind=f"site-limit/{limit.name}",
            subject=about(JOB, (one["job"] for one in kills)),
            severity=WARNING if _is_a_fault(policy, limit, kills) else INFO,
            title=f"Grid Engine: the site's limit {limit.name} kills jobs",
            cause=sentences(
                f"{limit.name} is {limit.text} in {limit.place}.",
                f"That has ended {counted(len(kills), 'job')} of {some(users)}, which asked for no such limit.",
                f"Job {newest['job']} had used {amount}." if amount else "",
                f"Job {newest['job']} tried to write a larger file." if limit.resource == "fsize" else "",
            ),
            advice=sentences("A plain number means seconds or bytes.", limit.advice),
            evidence=[evidence(limit.place, f"{limit.name} {limit.text}"), evidence(sge.source("kills"), ending)],
            impact=impact(jobs=len(kills), users=len(users)),
            scheduler="gridengine",
        )
    raise NotApplicable


def _all_killed(case: Case) -> Iterator[Finding]:
    """The last jobs of a queue, of several users, ended by the same signal and with no limit of their own in reach."""
    sge = case.host.section("gridengine", "server")
    policy = Policy(sge)
    by_queue: dict[str, list[dict[str, Any]]] = collections.defaultdict(list)
    # Unless the log lists deletions, a deleted job looks like one that was killed.
    is_logged = policy.cluster.get("loglevel") == "log_info"
    for kill in (one for one in sge.get("kills", ()) if is_logged or one["signal"] not in _OF_A_DELETION):
        row = by_queue[kill["queue"]]
        own = [_Limit(name, "", amounts.number(text) or 0, "", "") for name, text in kill["asked"].items()]
        is_own_doing = any(one.resource in _TINY and _has_killed(one, kill) for one in own)
        if kill["later"] == len(row) and not is_own_doing and all(one["signal"] == kill["signal"] for one in row):
            row.append(kill)
    for queue, kills in by_queue.items():
        users = sorted({one["owner"] for one in kills})
        is_early = all(one["used"]["rt"] < _ORDINARY_SECONDS for one in kills)
        if len(kills) >= 3 and len(users) > 1 and is_early and kills[0]["signal"] in _SIGNAL_NAMES:
            newest, name = kills[0], _SIGNAL_NAMES[kills[0]["signal"]]
            yield Finding(
                kind="killed",
                subject=about(JOB, (one["job"] for one in kills)),
                severity=WARNING,
                title="Grid Engine: a signal ends every job early",
                cause=f"The last {len(kills)} jobs in {queue}, of {some(users)}, were ended by {name}. Nobody had "
                f"deleted them. Job {newest['job']} had run for {newest['used']['rt']} s.",
                advice=f"`qacct -j {newest['job']}` names its node. There, read the execd's messages and `dmesg`, and "
                "look for a cron job or an epilog that ends users' processes.",
                evidence=[evidence(sge.source("kills"), f"job {newest['job']} was ended by {name}")],
                impact=impact(jobs=len(kills), users=len(users)),
                scheduler="gridengine",
                is_vague=True,
            )
            break
    raise NotApplicable


def _killed_by_the_epilog(case: Case) -> Iterator[Finding]:
    """A user may delete a job as another one ends, but hardly do several users at nearly every deletion."""
    sge = case.host.section("gridengine", "server")
    policy = Policy(sge)
    recent = [one for one in sge.get("kills", ()) if one.get("ended", 0) > case.host.now - _RECENT_SECONDS]
    kills = [one for one in recent if one.get("at_an_end")]
    users = sorted({one["owner"] for one in kills})
    named = (own.get("epilog") for own in (*(policy.queues.get(one["queue"], {}) for one in kills), policy.cluster))
    epilog = next(filter(is_set, named), "")
    if epilog and len(users) > 1 and len(kills) >= 3 and len(kills) >= _NEARLY_ALL * len(recent):
        yield Finding(
            kind="killed-by-epilogue",
            subject=about(JOB, (one["job"] for one in kills)),
            severity=WARNING,
            title="Grid Engine: the epilog seems to kill other jobs",
            cause=f"A signal has ended {counted(len(kills), 'job')} of {some(users)}. Each died just as another job of "
            f"its owner ended on the same node, which is when the epilog {epilog} runs.",
            advice="Make it spare the processes of the owner's other jobs.",
            evidence=[evidence(sge.source("kills"), f"job {one['job']} on {one['node']}") for one in kills[:3]],
            impact=impact(jobs=len(kills), users=len(users)),
            scheduler="gridengine",
        )
    raise NotApplicable


ADDITIONS = (
    Addition(rule="job-limit-reached", checks=(_killing_limits,)),
    Addition(rule="job-failed", checks=(_all_killed, _killed_by_the_epilog)),
)
CAUSES = (
    Edge(effect="job-failed:killed", causes=("jobs-fail-on-arrival", "nothing-can-run:tiny-memory")),
    Edge(effect="jobs-fail-on-arrival", causes=("job-limit-reached:site-limit",)),
    Edge(effect="job-limit-reached:site-limit/h_vmem", causes=("nothing-can-run:tiny-memory",)),
)
