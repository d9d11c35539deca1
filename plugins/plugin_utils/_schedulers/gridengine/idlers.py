"""Settings that let a few jobs run, and then keep the rest out of a cluster that is mostly idle."""

import re
from collections.abc import Iterator, Sequence

from ....module_utils._gridengine import amounts, config
from ..._model.flow import Flow
from ..._model.known_messages import filled
from ..._model.words import size
from ..._model.workload import Job, Obstacle
from .blocks import LIMITED
from .policy import Instances, Policy, split_quota

# One busy process on each core gives an np_load_avg of 1.
_LOW_LOAD = 0.5
_VERY_FEW_SLOTS, _FAR_LESS = 2, 4
_MEMORY = ("h_vmem", "mem_free", "virtual_free")


def settings_that_idle(
    job: Job, policy: Policy, flow: Flow, groups: Sequence[Instances], said: str
) -> Iterator[Obstacle]:
    """`said` is the qmaster's verdict. Queues on one host share its cores, so only a job's largest queue counts."""
    serving = [one for one in groups if not set(one.state) - {"a"}]
    sizes = {name: sum(one.slots for one in serving if one.queue == name) for name in {one.queue for one in serving}}
    queue = max(sorted(sizes), key=sizes.__getitem__, default="")
    total, used = sizes.get(queue, 0), sum(one.used for one in policy.instances)
    interval = config.seconds(policy.scheduler.get("schedule_interval", "")) or 15
    # Where the qmaster names what is lacking, no further cycle will change that.
    is_considered = flow.server.host.now - job.since > 2 * interval or bool(
        re.search(r"default request|offers only [hq]c:(?!slots)|\bPE\b", said)
    )
    if not (used and is_considered and 2 * used <= total and total - used >= job.cores):
        return
    is_alarmed = any(one.state for one in serving if one.queue == queue)
    found = (
        *_load(job, policy, queue, is_alarmed, said),
        *_default(job, policy, said),
        *_exclusive_default(policy, said),
        *_little_memory(job, said),
        *_little_memory_of_queue(job, policy, queue, said),
        *_parallel_slots(job, policy, total, said),
        *_global_slots(policy, total, said),
        *_quota(policy, said),
    )
    for kind, cause, advice in found:
        yield Obstacle(
            kind=f"idles/{kind}",
            title="a setting leaves much of the cluster idle",
            cause=f"{cause} So job {job.id} waits, while {total - used} of the {total} slots of {queue} are idle.",
            advice=f"Unless that is meant, {advice}.",
            rule=LIMITED,
            is_certain=False,
        )


def outweighed_queues(policy: Policy, groups: Sequence[Instances]) -> list[Instances]:
    """Those that are suspended for the jobs of another queue, which use at most half as many slots on their nodes."""
    suspended = [one for one in groups if one.state == "S"]
    nodes = {node for one in suspended for node in one.nodes}
    working = sum(one.used for one in policy.instances if "S" not in one.state and not nodes.isdisjoint(one.nodes))
    # Queues on one host share its cores.
    queues = {one.queue for one in suspended}
    room = max((sum(one.slots for one in suspended if one.queue == queue) for queue in queues), default=0)
    in_all = sum(one.slots for one in groups if one.queue in queues)
    is_most = 2 * sum(one.slots for one in suspended) > in_all
    return suspended if is_most and 0 < 2 * working <= room else []


def _load(job: Job, policy: Policy, queue: str, is_alarmed: bool, said: str) -> Iterator[tuple[str, str, str]]:
    """The adjustment of a value per core is what a full node gets, so above the threshold no node can fill."""
    thresholds = amounts.pairs(policy.queues.get(queue, {}).get("load_thresholds", "").partition("[")[0])
    added = amounts.pairs(policy.scheduler.get("job_load_adjustments", ""))
    is_of_load = "overloaded" in said or job.details.get("now", {}).get("fits")
    for name, text in thresholds.items():
        threshold = amounts.number(text) if name.startswith("np_load") else None
        if threshold is not None and is_alarmed and is_of_load and threshold < _LOW_LOAD:
            cause = f"The queue has load_thresholds {name}={text}, and a fully used node has a load of 1."
            yield "load-threshold", cause, filled("raise it with `qconf -mq {queue}`", {"queue": queue})
        elif threshold is not None and is_of_load and (amounts.number(added.get(name, "")) or 0) > threshold:
            cause = (
                f"job_load_adjustments is {name}={added[name]}, and the queue's load_thresholds is {name}={text}. "
                f"New jobs count as that much load for {policy.scheduler.get('load_adjustment_decay_time')}."
            )
            yield "load-adjustment", cause, "lower it with `qconf -msconf`. The default is np_load_avg=0.50"


def _default(job: Job, policy: Policy, said: str) -> Iterator[tuple[str, str, str]]:
    """A few jobs that ask for much may also use it up, so the default alone must account for that."""
    for level, name in dict.fromkeys(re.findall(r"offers only ([gh])c:(\w+)=", said)):
        own = policy.resources.get(name, {})
        default = amounts.number(own.get("default", ""))
        holder = policy.global_host if level == "g" else job.details.get("host_settings", {})
        offered = amounts.pairs(holder.get("complex_values", "")).get(name, "")
        is_taken_unasked = name != "slots" and name not in job.request and default
        if is_taken_unasked and offered and (amounts.number(offered) or 0) // (default or 1) <= _VERY_FEW_SLOTS:
            cause = (
                f"A job that does not ask for {name} takes the default of {own['default']}, and "
                f"{'the whole cluster' if level == 'g' else 'a node'} has {name}={offered}."
            )
            yield "default", cause, f"lower the default of {name} with `qconf -mc`, or raise it in complex_values"


def _exclusive_default(policy: Policy, said: str) -> Iterator[tuple[str, str, str]]:
    for name, value in policy.default_resources().items():
        if f"hc:{name}=false" in said and policy.resources.get(name, {}).get("relop") == "EXCL" and config.is_on(value):
            cause = f"The cell's sge_request makes every job ask for {name}={value}, and so for a whole host."
            yield "exclusive", cause, "take that out of common/sge_request"
    for name in re.findall(r"for default request it offers only hc:(\w+)=false", said)[:1]:
        default = policy.resources.get(name, {}).get("default", "1")
        cause = f"The complex gives {name} the default {default}, so each job takes a whole host."
        yield "exclusive", cause, f"set the default of {name} to 0 with `qconf -mc`"


def _little_memory(job: Job, said: str) -> Iterator[tuple[str, str, str]]:
    host = job.details.get("host_settings", {})
    has = amounts.number(host.get("mem_total", "")) or 0
    for name, text in amounts.pairs(host.get("complex_values", "")).items():
        declared = amounts.number(text) or 0
        if f"hc:{name}=" in said and name in _MEMORY and 0 < _FAR_LESS * declared <= has:
            cause = f"{host['hostname']} has complex_values {name}={text}, and its hardware has {size(has)}."
            yield "host-memory", cause, filled("raise it with `qconf -me {hostname}`", host)


def _little_memory_of_queue(job: Job, policy: Policy, queue: str, said: str) -> Iterator[tuple[str, str, str]]:
    """Several queues may share a node's memory out."""
    has = amounts.number(job.details.get("host_settings", {}).get("mem_total", "")) or 0
    for name, text in amounts.pairs(policy.queues.get(queue, {}).get("complex_values", "").partition("[")[0]).items():
        shares, declared = max(_FAR_LESS, 2 * len(policy.queues)), amounts.number(text) or 0
        if f"qc:{name}=" in said and name in _MEMORY and 0 < shares * declared <= has:
            cause = f"The queue {queue} has complex_values {name}={text} on each node, whose hardware has {size(has)}."
            yield "queue-memory", cause, filled("raise it with `qconf -mq {queue}`", {"queue": queue})


def _parallel_slots(job: Job, policy: Policy, total: int, said: str) -> Iterator[tuple[str, str, str]]:
    name = job.details.get("pe", "")
    slots = policy.parallel_environments.get(name, {}).get("slots", "")
    if re.search(r"\bPE\b", said) and slots.isdecimal() and int(slots) <= total / 2 and int(slots) < 2 * job.cores:
        cause = (
            f"The parallel environment {name} has slots {slots} for all its jobs together, so only one runs at a time."
        )
        yield "parallel-slots", cause, filled("raise it with `qconf -mp {name}`", {"name": name})


def _global_slots(policy: Policy, total: int, said: str) -> Iterator[tuple[str, str, str]]:
    text = amounts.pairs(policy.global_host.get("complex_values", "")).get("slots", "")
    if "gc:slots" in said and 0 < (amounts.number(text) or 0) <= total / 2:
        cause = f"The global host has complex_values slots={text}, which limits the whole cluster."
        yield "global-slots", cause, "remove it with `qconf -me global`"


def _quota(policy: Policy, said: str) -> Iterator[tuple[str, str, str]]:
    """A limit for each user is fair, and one for one queue of several is how a site shares its nodes out."""
    for label in dict.fromkeys(re.findall(r'in rule "([^"]+)"', said)):
        rule = policy.quota_rule(label)
        filters, limits = split_quota(rule)
        is_for_all = (
            set(filters) <= {"users", "hosts", "queues"}
            and filters.get("users", "*") == "*"
            and filters.get("hosts", "*") in ("*", "{*}")
            and (filters.get("queues", "*") in ("*", "{*}") or len(policy.queues) == 1)
        )
        slots = limits.get("slots", "")
        if is_for_all and set(filters.values()) - {"*"} and slots.isdecimal() and int(slots) <= _VERY_FEW_SLOTS:
            advice = filled("raise it with `qconf -mrqs {set}`", {"set": label.partition("/")[0]})
            yield "quota", f"The quota rule {label} is: limit {rule}.", advice
