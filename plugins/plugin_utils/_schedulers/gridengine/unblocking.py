"""Grid Engine's cures that correct one setting."""

from collections.abc import Iterator
from typing import Any

from ....module_utils._gridengine import amounts
from ..._judge.finding import OPT_IN, Finding, Fix
from ..._judge.rule import Case
from ..._model.section import Section
from ..._rules.cures import MEANT, TRUSTS_HOST, full_name, hosts_named_in, is_named, names_in, section_of
from .policy import Policy, is_set, split_quota

# The most that a parallel environment can have. The queues' own slots are then its limit.
_UNLIMITED_SLOTS = 9999999


def unblock(sge: Section, scope: str, key: str, *, old: Any, new: Any, cost: str) -> Fix:
    """`scope` is "global", or an object and its name."""
    kind, _, name = scope.partition(" ")
    return Fix(
        name="unblock",
        safety=OPT_IN,
        host=sge.host.name,
        module="sge_config",
        args={"object": kind, "settings": {key: new}} | ({"name": name} if name else {}),
        setting=f"{scope} {key}",
        old=old,
        new=new,
        cost=cost,
        sets={f"Grid Engine's {scope} {key}": new},
    )


def only_queue(policy: Policy, key: str) -> tuple[str, str] | None:
    """Its name and its value of `key`. Among several queues, or with values for single hosts, the site must choose."""
    if len(policy.queues) != 1:
        return None
    ((name, settings),) = policy.queues.items()
    return (name, settings[key]) if key in settings and "[" not in settings[key] else None


def allow_no_project(case: Case, finding: Finding) -> Iterator[Fix]:
    sge, cost = section_of(case, finding), "Jobs are then taken without a project."
    yield unblock(sge, "global", "enforce_project", old=sge.need("global")["enforce_project"], new="false", cost=cost)


def disable_quota(case: Case, finding: Finding) -> Iterator[Fix | str]:
    sge, name = section_of(case, finding), finding.kind.partition("/")[2]
    rules = Policy(sge).quotas[name]
    if len(rules) > 1 or set(split_quota(rules[0])[1]) != {"slots"}:
        yield f"the quota set {name} holds other limits too"
    else:
        cost = f"{MEANT} There is then no such limit."
        yield unblock(sge, f"quota {name}", "enabled", old="TRUE", new="FALSE", cost=cost)


def drop_default(case: Case, finding: Finding) -> Iterator[Fix | str]:
    sge, name = section_of(case, finding), finding.kind.partition("/")[2]
    resource = Policy(sge).resources[name]
    # A counted resource may be a licence or a device, which a job must not get for nothing.
    if resource["type"] == "MEMORY":
        cost = "Jobs that do not ask for it are then neither limited nor counted, so set a default that fits."
        yield unblock(sge, f"complex {name}", "default", old=resource["default"], new="0", cost=cost)


def give_slots(case: Case, finding: Finding) -> Iterator[Fix | str]:
    sge = section_of(case, finding)
    queue, slots = only_queue(Policy(sge), "slots") or ("", "")
    if slots != "0":
        return
    members = [case.cluster.node(sge, node.name) for node in sge.nodes().records]
    sizes = {member and member.host.system.data.get("cpus") for member in members}
    if len(sizes) == 1 and all(sizes):
        cost = f"{MEANT} Each node gets one slot for each processor."
        yield unblock(sge, f"queue {queue}", "slots", old=slots, new=sizes.pop(), cost=cost)
    else:
        yield "the nodes differ in size, or not all of them were audited"


def take_batch_jobs(case: Case, finding: Finding) -> Iterator[Fix]:
    sge = section_of(case, finding)
    queue, types = only_queue(Policy(sge), "qtype") or ("", "")
    if queue and "BATCH" not in types.upper():
        new = f"BATCH {types}" if is_set(types) else "BATCH"
        yield unblock(sge, f"queue {queue}", "qtype", old=types, new=new, cost=MEANT)


def open_parallel_environment(case: Case, finding: Finding) -> Iterator[Fix]:
    """A new one has no slots and is in no queue, and either step is easy to forget."""
    sge = section_of(case, finding)
    queue, listed = only_queue(Policy(sge), "pe_list") or ("", "")
    attached = listed.replace(",", " ").split() if is_set(listed) else []
    jobs = (job for job in sge.jobs() if set(job.ids) & set(names_in(finding)))
    wanted = {own["pe_name"]: own for job in jobs if (own := job.details.get("pe_settings"))}
    for name, settings in wanted.items():
        if amounts.number(settings["slots"]) == 0:
            cost = f"{MEANT} Only the queues' own slots then limit it."
            yield unblock(sge, f"pe {name}", "slots", old="0", new=_UNLIMITED_SLOTS, cost=cost)
    missing = [name for name in wanted if name not in attached]
    if queue and missing:
        yield unblock(sge, f"queue {queue}", "pe_list", old=listed, new=" ".join(attached + missing), cost=MEANT)


def _submit_host(sge: Section, member: Section, cost: str) -> Fix:
    name = full_name(member)
    return Fix(
        name="add-host",
        safety=OPT_IN,
        host=sge.host.name,
        module="sge_config",
        args={"object": "submithost", "name": name},
        setting=f"submit host {name}",
        old=None,
        new="present",
        cost=cost,
        sets={f"Grid Engine's submit host {name}": "present"},
    )


def let_the_qmaster_submit(case: Case, finding: Finding) -> Iterator[Fix]:
    sge = section_of(case, finding)
    yield _submit_host(sge, sge, "Users who can log in to the qmaster's host can then submit jobs there.")


def add_submit_hosts(case: Case, finding: Finding) -> Iterator[Fix | str]:
    sge = section_of(case, finding)
    listed = sge.get("hosts", {}).get("submitting")
    for member in hosts_named_in(case, finding) if listed is not None else ():
        if isinstance(member, str):
            yield member
        elif not any(is_named(member, name) for name in listed):
            yield _submit_host(sge, member, TRUSTS_HOST)
