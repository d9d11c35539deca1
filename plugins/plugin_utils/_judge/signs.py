"""Which influences a symptom points to, and how strongly."""

import contextlib
import enum
import itertools
from collections.abc import Iterator
from typing import NamedTuple

from ...module_utils._system.hosts_file import short
from .._model import host_influences
from .._model.answers import CannotTell, NotApplicable
from .._model.cluster import Cluster
from .._model.flow import Flow
from .._model.influences import Influence, Step
from .._model.section import Section
from . import new_lines

_MOST_NODES, _RECENT_SECONDS = 5, 86400


class Sign(enum.IntEnum):
    """The weakest first."""

    ACTS_THERE = enum.auto()
    # Some jobs have run well since, which a fault that hits only others allows.
    CHANGED_LATELY = enum.auto()
    FITS = enum.auto()
    CHANGED = enum.auto()
    FITS_AND_MAY_BE_NEW = enum.auto()
    ONLY_ON_SICK_NODES = enum.auto()
    ACTS_THERE_AND_CHANGED = enum.auto()


# No job has run well since the change.
NEWS = (Sign.CHANGED, Sign.ACTS_THERE_AND_CHANGED)


class Lead(NamedTuple):
    sign: Sign
    influence: Influence
    section: Section
    # The symptom is in the words that this influence would cause.
    fits: bool


class Search(NamedTuple):
    # None for a finding that says more than that something fails.
    step: Step | None
    # The nodes where it shows, and those where anything does.
    sick: list[str]
    troubled: set[str]
    symptom: str = ""
    # A daemon that is down is its own host's affair.
    is_local: bool = False


def best_leads(cluster: Cluster, section: Section, search: Search) -> list[list[Lead]]:
    """Each influence once, with all the hosts that have it. A weak lead is left out beside a strong one."""
    leads = [one for one in _leads(cluster, section, search) if search.step or one.fits or one.sign in NEWS]
    strongest = max((lead.sign for lead in leads), default=Sign.ACTS_THERE)
    # A file that has changed does not rule out a setting whose time nobody keeps.
    weakest = strongest if strongest >= Sign.ONLY_ON_SICK_NODES else Sign.ACTS_THERE
    alike: dict[str, list[Lead]] = {}
    # Where only its time points to a file, one of its settings stands for all.
    by_file: dict[str, str] = {}
    for lead in sorted(leads, key=_rank):
        shown, source = lead.influence.shown, lead.influence.source
        is_by_time = source.startswith("/") and (lead.sign in (Sign.CHANGED, Sign.CHANGED_LATELY) or not search.step)
        # Something is changed on any day, so only the last such thing is worth a look.
        if lead.sign is Sign.CHANGED_LATELY and not lead.influence.steps and by_file.setdefault("", shown) != shown:
            continue
        if lead.sign >= weakest and not (is_by_time and by_file.setdefault(source, shown) != shown):
            alike.setdefault(shown, []).append(lead)
    return list(alike.values())


def leads_named_in(text: str, cluster: Cluster, section: Section, search: Search) -> list[Lead]:
    """The unusual settings and the new files whose names the text has, the newest first."""
    leads = _leads(cluster, section, search._replace(step=None))
    named = [one for one in leads if one.influence.is_mentioned_in(text)]
    return sorted((one for one in named if one.sign in NEWS or not one.influence.is_a_file), key=_rank)


def lines_since_work_flowed(cluster: Cluster, section: Section, search: Search) -> list[new_lines.NewLine]:
    flow = Flow.of(cluster, section)
    holders = _holders(cluster, section, search, cluster.by_label(flow.server, "node"))
    return new_lines.since(dict.fromkeys(holders), flow.last_ran_on(search.sick) if search.sick else flow.last_ran())


def last_changes(cluster: Cluster, section: Section, node: str, before: float) -> tuple[float, float]:
    """Until that time, the last change that can make jobs fail: on the node itself, and on the hosts that serve it."""
    leads = [
        one
        for one in _leads(cluster, section, Search(Step.RUN, [short(node)], set()))
        if one.influence.changed <= before
    ]
    own = [one.influence.changed for one in leads if short(one.section.host.hostname) == short(node)]
    shared = [one.influence.changed for one in leads if short(one.section.host.hostname) != short(node)]
    return max(own, default=0), max(shared, default=0)


def _rank(lead: Lead) -> tuple[float, ...]:
    """Admins add to a file's end."""
    return -lead.sign, not lead.fits, -lead.influence.changed, -(lead.influence.line or 0)


def _leads(cluster: Cluster, section: Section, search: Search) -> Iterator[Lead]:
    flow, step, sick = Flow.of(cluster, section), search.step, search.sick
    nodes = cluster.by_label(flow.server, "node")
    well = list(itertools.islice((nodes[name] for name in nodes if name not in search.troubled), _MOST_NODES))
    last_ran = (flow.last_ran_on(sick) if sick else flow.last_ran()) or flow.history_begins()
    lately = max(flow.history_begins(), section.host.now - _RECENT_SECONDS)
    for holder in dict.fromkeys(_holders(cluster, section, search, nodes)):
        others = [one for one in well if one is not holder]
        elsewhere = {one.shown for other in others for one in _influences(cluster, other)}
        for influence in _influences(cluster, holder):
            own = {short(name) for name in influence.nodes}
            if sick and own and own.isdisjoint(sick):
                continue
            if step and influence.steps and step not in influence.steps:
                # Harm often shows at a later step than the one at which it is done.
                if influence.changed > last_ran > 0:
                    yield Lead(Sign.CHANGED, influence, holder, fits=False)
                continue
            if holder.roles == ["node"]:
                is_odd = bool(others) and influence.shown not in elsewhere and not influence.is_a_file
            else:
                is_odd = bool(sick and well and own) and own <= search.troubled
            fits = influence.fits(search.symptom) or bool(step and influence.is_broken)
            if influence.changed > last_ran > 0:
                yield Lead(_sign_of_news(influence, fits or is_odd), influence, holder, fits)
            elif sign := _sign(influence, fits, is_odd and bool(sick), influence.changed > lately):
                yield Lead(sign, influence, holder, fits)


def _sign_of_news(influence: Influence, stands_out: bool) -> Sign:
    return Sign.ACTS_THERE_AND_CHANGED if influence.steps or stands_out else Sign.CHANGED


def _sign(influence: Influence, fits: bool, is_only_on_sick_nodes: bool, is_recent: bool) -> Sign | None:
    if influence.is_a_symptom:
        return Sign.ACTS_THERE
    if is_only_on_sick_nodes and (influence.steps or fits):
        return Sign.ONLY_ON_SICK_NODES
    if fits:
        # It may be as new as any file.
        return Sign.FITS if influence.changed else Sign.FITS_AND_MAY_BE_NEW
    if is_recent:
        return Sign.CHANGED_LATELY
    return Sign.ACTS_THERE if influence.steps else None


def _holders(cluster: Cluster, section: Section, search: Search, nodes: dict[str, Section]) -> Iterator[Section]:
    """The hosts whose settings and files could be the cause."""
    server = Flow.of(cluster, section).server
    yield section
    if not search.is_local:
        yield server
        # Such as a separate scheduling daemon.
        yield from (one for one in server.host.schedulers.values() if one.upstream(cluster) is server)
        yield from itertools.islice(cluster.by_label(server, "submit").values(), _MOST_NODES)
    # The nodes have no say in a submission, or in a server's start.
    if search.step is not Step.SUBMIT and (search.sick or search.step is not Step.DAEMON):
        last_changed = cluster.once(("last changed", server), lambda: _last_changed(nodes))
        yield from (nodes[name] for name in (search.sick or last_changed)[:_MOST_NODES] if name in nodes)


def _last_changed(nodes: dict[str, Section]) -> list[str]:
    """Where no node is known to be the sick one, those that somebody has just worked on come first."""

    def newest(name: str) -> float:
        return max((one.changed for one in host_influences.changed_files(nodes[name])), default=0)

    return sorted(nodes, key=newest, reverse=True)


def own_influences(cluster: Cluster, section: Section) -> list[Influence]:
    """Those that the scheduler knows of. There are none where its probes gave no answer."""

    def gather() -> list[Influence]:
        with contextlib.suppress(NotApplicable, CannotTell):
            return section.influences(cluster)
        return []

    return cluster.once(("own influences", section), gather)


def _influences(cluster: Cluster, section: Section) -> list[Influence]:
    """The scheduler's own, the host's, and the changed files that none of the scheduler's stands for."""

    def gather() -> list[Influence]:
        own = [host_influences.with_its_path(section, one) for one in own_influences(cluster, section)]
        covered = {one.source for one in own if one.changed}
        files = [one for one in host_influences.changed_files(section) if one.source not in covered]
        return [*own, *files, *host_influences.of(cluster, section)]

    return cluster.once(("influences", section), gather)
