"""Why a job could not start even on an empty cluster: the qmaster's verdict, traced to the setting behind it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ....module_utils._gridengine import amounts
from ..._model.known_messages import SITE, USER, filled
from ..._model.records import Node
from ..._model.words import counted, sentences, some
from ..._model.workload import Job, Obstacle
from .policy import Policy, is_set, split_quota

STALLED, UNSATISFIABLE, LIMITED = "jobs-stalled", "job-request-unsatisfiable", "job-limit-reached"
_ACCESS_KEYS = ("user_lists", "xuser_lists", "projects", "xprojects")


@dataclass(frozen=True)
class Blocked:
    job: Job
    policy: Policy
    nodes: Sequence[Node]
    # One of the qmaster's reasons, and the first queue or host that it was said of.
    said: str
    place: str

    @property
    def queue(self) -> str:
        return self.place.partition("@")[0]

    @property
    def whose_choice(self) -> str:
        """Someone who names a queue may have named the wrong one. Someone who names none has done nothing wrong."""
        is_default = any(option == "-q" for option, _ in self.policy.default_request)
        return USER if self.job.details["queues"] and not is_default and len(self.policy.queues) > 1 else SITE

    def advice(self, template: str, **values: str) -> str:
        return filled(template, {"job": self.job.id, "queue": self.queue, "place": self.place, **values})


def _quota(case: Blocked, match: re.Match[str]) -> Obstacle:
    rule = case.policy.quota_rule(match[1])
    is_zero = any(amounts.number(limit) == 0 for limit in split_quota(rule)[1].values())
    is_plain = case.job.cores == 1 and not case.job.request
    asked = [f"slots={case.job.cores}", *(f"{name}={value}" for name, value in case.job.details["resources"].items())]
    return Obstacle(
        kind="quota",
        title="a quota lets these jobs never start",
        cause=f"Job {case.job.id} of {some(case.job.owners)} needs {some(asked)}. The quota rule {match[1]} allows "
        f"less, even on an empty cluster: limit {rule or 'not read'}.",
        advice=case.advice(
            "Raise the limit, or remove the rule, with `qconf -mrqs {set}`.", set=match[1].split("/")[0]
        ),
        rule=LIMITED,
        whose=SITE if is_zero or is_plain else USER,
    )


def _resource(case: Blocked, match: re.Match[str]) -> Obstacle:
    if match["name"] == "slots":
        return _no_slots(case, match)
    return _too_little(case, match["name"], match.groupdict().get("offered"))


def _queue_limit(case: Blocked, match: re.Match[str]) -> Obstacle | None:
    """The qmaster does not say which of a cluster queue's values is too small."""
    own = case.policy.queues.get(case.queue, {})
    limits = {**own, **amounts.pairs(own.get("complex_values", ""))}
    for name, asked in case.job.request.items():
        limit = amounts.number(limits.get(name, "").partition(",")[0])
        if limit is not None and not isinstance(asked, str) and asked > limit:
            return _too_little(case, name, limits[name])
    return None


def _too_little(case: Blocked, name: str, offered: str | None) -> Obstacle:
    job = case.job
    asked = job.details["resources"].get(name)
    offer = f"{case.place or 'the cluster'} offers only {offered}" if offered else "no host or queue offers it"
    if asked is None:
        default = case.policy.resources.get(name, {}).get("default", "more")
        source = f"Job {job.id} does not ask for {name}, so it gets the default of {default}"
        advice, whose = "Lower the default of {name} with `qconf -mc`, or raise it in complex_values.", SITE
    elif (preset := case.policy.default_resources().get(name)) and job.request[name] in (
        preset,
        amounts.number(preset),
    ):
        source = f"The cell's sge_request file makes job {job.id} ask for {name}={preset}"
        advice, whose = "Correct common/sge_request. Change the jobs that wait with `qalter -l`.", SITE
        if not offered:
            advice = "Make the hosts offer {name}, in complex_values or by a load sensor. Or else: " + advice
    elif not offered:
        source = f"Job {job.id} asks for {name}={asked}"
        advice = "Add {name} to complex_values with `qconf -me`, or start its load sensor. See `qhost -F {name}`."
        whose = SITE
    else:
        source = f"Job {job.id} asks for {name}={asked}"
        advice = "Compare `qstat -j {job}` with `qstat -F {name}`. Lower the request, or raise the limit."
        whose = SITE if amounts.number(offered) == 0 else USER
    return Obstacle(
        kind="resource" if whose == USER else "resource-setting",
        title="no node could ever run these jobs",
        cause=sentences(f"{source}, and {offer}. No other queue can take the job.", _for_each_slot(case, name)),
        advice=case.advice(advice, name=name),
        rule=UNSATISFIABLE,
        whose=whose,
    )


def _for_each_slot(case: Blocked, name: str) -> str:
    if case.job.cores > 1 and case.policy.resources.get(name, {}).get("consumable") == "YES":
        return f"{name} has consumable YES and not JOB, so the request counts for each of its {case.job.cores} slots."
    return ""


def _too_little_for_all_slots(case: Blocked) -> tuple[str, str] | None:
    for name, text in amounts.pairs(case.policy.global_host.get("complex_values", "")).items():
        asked, offered = case.job.request.get(name), amounts.number(text) or 0
        if isinstance(asked, int | float) and _for_each_slot(case, name) and asked * case.job.cores > offered:
            return name, text
    return None


def _no_slots(case: Blocked, match: re.Match[str]) -> Obstacle:
    queues = dict.fromkeys(one.queue for one in case.policy.instances_for(case.job.details["queues"]))
    settings = [f"{name} has {some(case.policy.queue_settings(name, ['slots']))}" for name in queues]
    return Obstacle(
        kind="no-slots",
        title="the queues or hosts have no slots",
        cause=f"Job {case.job.id} finds no slot, even on an empty cluster. The queue {some(settings)}. A host's "
        "complex_values can set a lower number.",
        advice="`qstat -F slots` shows the limit: qc is the queue's (`qconf -mq`), hc the host's (`qconf -me`), and gc "
        "the cluster's (`qconf -me global`).",
        rule=STALLED,
    )


def _parallel(case: Blocked, match: re.Match[str]) -> Obstacle:
    job, name = case.job, case.job.details["pe"]
    settings = job.details.get("pe_settings", {})
    groups = case.policy.instances_for(job.details["queues"])
    lists = [case.policy.queues.get(one.queue, {}).get("pe_list", name) for one in groups]
    slots, rule = amounts.number(settings.get("slots", "")), settings.get("allocation_rule", "not read")
    access = [f"{key} {settings[key]}" for key in _ACCESS_KEYS if is_set(settings.get(key))]
    advice, whose = "Correct it with `qconf -mp {pe}`.", SITE
    if settings and not any(name in re.split(r"[\s,=\[\]]+", listed) for listed in lists):
        why = "It is not in the pe_list of any queue that the job may use."
        advice, whose = "Add it to a queue with `qconf -aattr queue pe_list {pe} {first}`.", case.whose_choice
    elif "no access" in case.said:
        why = sentences(f"It has {some(access)}.", *case.policy.members(access))
    elif slots is not None and slots < job.cores:
        why = f"It has slots {slots:g}."
        whose = SITE if job.cores <= sum(node.cores for node in case.nodes) else USER
    elif short_of := _too_little_for_all_slots(case):
        why = f"{_for_each_slot(case, short_of[0])} The whole cluster has {short_of[0]}={short_of[1]}."
        advice = "If a job needs it only once, set its consumable to JOB with `qconf -mc`. Otherwise ask for less."
        whose = USER
    else:
        sizes = [node.cores for node in case.nodes]
        why = f"Its allocation_rule is {rule}. The largest node has {max(sizes, default=0)} of {sum(sizes)} slots."
        advice = "Lower the request of job {job}, or change the allocation rule with `qconf -mp {pe}`."
        whose = SITE if rule.isdigit() and int(rule) > max(sizes, default=0) else USER
    return Obstacle(
        kind="parallel-request" if whose == USER else "parallel-environment",
        title="a parallel environment can never give these jobs their slots",
        cause=f"Job {job.id} asks for {counted(job.cores, 'slot')} of the parallel environment {name}. {why}",
        advice=case.advice(advice, pe=name, first=groups[0].queue if groups else ""),
        rule=UNSATISFIABLE if whose == USER else STALLED,
        whose=whose,
    )


def _access(case: Blocked, match: re.Match[str]) -> Obstacle:
    if case.queue in case.policy.queues:
        holder, command = f"The queue {case.queue}", "qconf -mq {queue}"
        settings = case.policy.queue_settings(case.queue, _ACCESS_KEYS)
    else:
        holder, command = f"The host {case.place}", "qconf -me {place}"
        own = case.policy.global_host if case.place == "global" else case.job.details.get("host_settings", {})
        settings = [f"{key} {own[key]}" for key in _ACCESS_KEYS if is_set(own.get(key))]
    return Obstacle(
        kind="access",
        title="an access list or a project list keeps jobs out",
        cause=sentences(
            f"No queue admits job {case.job.id} of {some(case.job.owners)}.",
            f"{holder} has {some(settings) or 'such a list'}.",
            *case.policy.members(settings),
        ),
        advice=case.advice(f"Change the lists with `{command}`, or a list's members with `qconf -mu`."),
        rule=STALLED,
        whose=case.whose_choice,
    )


def _forced(case: Blocked, match: re.Match[str]) -> Obstacle:
    return Obstacle(
        kind="forced-resource",
        title="only jobs that ask for a certain resource may run",
        cause=f"The resource {match[1]} is FORCED on every queue or host that job {case.job.id} may use, and the job "
        "does not ask for it.",
        advice=case.advice(
            "Set its requestable column to YES with `qconf -mc`, or ask for `-l {name}`.", name=match[1]
        ),
        rule=STALLED,
        whose=case.whose_choice,
    )


def _queue_type(case: Blocked, match: re.Match[str]) -> Obstacle:
    key = "ckpt_list" if re.search("checkpointing|ckpt", case.said) else "qtype"
    settings = case.policy.queue_settings(case.queue, [key]) or [f"{key} NONE"]
    return Obstacle(
        kind="queue-type",
        title="no queue takes this type of job",
        cause=f"No queue takes jobs like job {case.job.id}. The queue {case.queue} has {settings[0]}.",
        advice=case.advice("Correct {key} with `qconf -mq {queue}`.", key=key),
        rule=STALLED,
        whose=case.whose_choice,
    )


# A queue that refuses the owner says nothing more. So a reason about amounts is of a queue that the job was meant for.
_READERS: tuple[tuple[str, Callable[[Blocked, re.Match[str]], Obstacle | None]], ...] = (
    (r'limit .*in rule "?([^"\s]+)', _quota),
    (r"offers only \w\w:(?P<name>\w+)=(?P<offered>\S+)", _resource),
    (r"because of cluster queue", _queue_limit),
    (r'it has "0" slots', _no_slots),
    (r"(?:unknown resource|non requestable resource|no value for)\W+(?P<name>\w+)", _resource),
    (r"no access to PE|total slots of PE", _parallel),
    (r"'forced' resource \"(\w+)", _forced),
    (r"has no permission|correct project|excluded project", _access),
    (r"not of type|is not parallel|ckpt", _queue_type),
    (r"\bPE\b|parallel", _parallel),
)


def permanent(job: Job, policy: Policy, nodes: Sequence[Node]) -> Obstacle:
    reasons = job.details["empty"]["reasons"]
    for pattern, read in _READERS:
        for reason in reasons:
            case = Blocked(job, policy, nodes, reason["text"], next(iter(reason["places"]), ""))
            if (match := re.search(pattern, case.said)) and (found := read(case, match)):
                return found
    wanted = some(job.details["queues"]) or "any queue"
    said = f'The qmaster says: "{reasons[0]["text"]}"' if reasons else f"There is no queue instance for {wanted}."
    return Obstacle(
        kind="no-suitable-queue",
        title="no queue could ever run these jobs",
        cause=f"Job {job.id} could not start even on an empty cluster. {said}",
        advice=f"`qalter -w v {job.id}` gives each queue's reason. Check the queues' hostlist and their host groups.",
        rule=STALLED,
    )
