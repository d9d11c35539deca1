"""What only OpenPBS puts in a job's way: hooks, the scheduler's settings and pbs.conf."""

import re
from collections.abc import Iterator

from ..._model.influences import Influence, Step, of_settings
from ..._model.section import Section
from ..pbs.influences import of_scope

# What a hook can do at each event. Those of reservations and of qmgr do not touch jobs.
_EVENTS = {
    "queuejob": ((Step.SUBMIT, Step.PLACE), "It can refuse each new job, hold it, or change what it asks for."),
    "postqueuejob": ((Step.PLACE,), "It can hold each new job, or change what it asks for."),
    "modifyjob": ((Step.PLACE,), "It can refuse the changes that the scheduler makes to a job."),
    "movejob": ((Step.PLACE,), "It can refuse to move a job to another queue."),
    "runjob": ((Step.PLACE, Step.RUN), "The server starts a job only if this hook accepts it."),
    "provision": ((Step.PLACE, Step.RUN), "It prepares a node for a job, which waits until then."),
    "periodic": ((Step.PLACE,), "The server runs it again and again, and it can change nodes and jobs."),
    "execjob_begin": ((Step.RUN,), "A node starts a job only if this hook accepts it."),
    "execjob_prologue": ((Step.RUN,), "A node starts a job only if this hook accepts it."),
    "execjob_launch": ((Step.RUN,), "It can refuse a job on its node, or change its program and environment."),
    "execjob_attach": ((Step.RUN,), "It can refuse the processes that a job starts on further nodes."),
    "execjob_preterm": ((Step.END,), "It runs before a deleted job gets its signal."),
    "execjob_epilogue": ((Step.RUN, Step.END), "It runs as each job ends, and can put the job back or delete it."),
    "execjob_end": ((Step.END,), "It runs after each job, which keeps its cores until then."),
    "exechost_startup": (
        (Step.DAEMON, Step.PLACE),
        "It runs as a MoM starts, and can set resources or close the node.",
    ),
    "exechost_periodic": (
        (Step.PLACE, Step.RUN),
        "Each node runs it again and again. It can close the node, or end jobs.",
    ),
}


def of_hooks(pbs: Section) -> Iterator[Influence]:
    for name, hook in pbs.get("hooks", {}).items():
        events = [event for event in hook["events"] if event in _EVENTS]
        if events:
            yield Influence(
                shown=f"the {events[0]} hook {name}",
                does=_EVENTS[events[0]][1],
                steps=[step for event in events for step in _EVENTS[event][0]],
                source=f"{pbs.data['home']}/server_priv/hooks/{name}.PY",
                changed=hook["changed"],
            )
        if events and hook.get("alarm"):
            yield Influence(
                shown=f"the hook {name}'s alarm = {hook['alarm']}",
                does="The hook is cut off after so many seconds.",
                source="qmgr",
                changed=hook["changed"],
                shows_as=f"hook {re.escape(name)} passed its alarm",
            )


def of_schedulers(pbs: Section) -> Iterator[Influence]:
    for name, settings in pbs.get("scheds", {}).items():
        yield from of_scope(pbs, f"sched {name}", settings)
    if config := pbs.get("sched_config"):
        source = f"{pbs.data['home']}/sched_priv/sched_config"
        place = Influence(shown="sched_config", source=source, changed=config.get("changed", 0))
        yield from of_settings(pbs.name, config.get("settings", {}), place)


def of_pbs_conf(pbs: Section) -> Iterator[Influence]:
    if settings := pbs.get("conf", {}).get("settings"):
        source = pbs.source("conf")
        yield from of_settings(pbs.name, settings, Influence(shown="", source=source, changed=pbs.changed_at(source)))
