"""Why an idle job does not start. The questions follow its way: the schedd, the negotiator, the slots, the claim."""

import re
from collections.abc import Iterator, Sequence

from ..._model.cluster import Cluster
from ..._model.flow import Flow
from ..._model.known_messages import SITE, USER
from ..._model.records import NodeState, evidence
from ..._model.section import Section
from ..._model.words import counted, fold, sentences
from ..._model.workload import Job, Obstacle
from ..._rules.obstacles import NOT_YET_CONSIDERED, STALLED, fits_now
from . import influences, suppliers, universes
from .matching import Match
from .pool import Pool, Setting, logged, misspelt, settings_of
from .sizes import Sizes

# A partitionable slot shows only what is left of these, so the nodes' totals must decide.
_SIZE_CONDITION = re.compile(r"TARGET\.(Cpus|Memory|Disk|GPUs) >= Request\1", re.IGNORECASE)
_DEFAULTS = {
    "cores": "JOB_DEFAULT_REQUESTCPUS",
    "memory": "JOB_DEFAULT_REQUESTMEMORY",
    "disk": "JOB_DEFAULT_REQUESTDISK",
}
_SMALLEST_SHARE, _LESS_PATIENCE = 1e-6, 0.7
_ONE_AT_A_TIME = "a limit lets these jobs run only one at a time"
_UNITS = {"cores": 1, "memory": 1 << 20, "disk": 1 << 10}
_SUSPECTS = re.compile(
    r"\w+_CONSTRAINT|DENY_\w+|MODIFY_REQUEST\w+|JOB_START_\w+|RESERVED_SWAP|JOB_TRANSFORM_NAMES|CURB_\w+"
)


def _harmless(kind: str, title: str, cause: str) -> Obstacle:
    return Obstacle(kind=kind, title=title, cause=cause, rule=None)


def _by_setting(kind: str, title: str, cause: str, setting: Setting) -> Obstacle:
    return Obstacle(
        kind=kind, title=title, cause=cause, advice=setting.advice, rule=STALLED, evidence=[setting.evidence]
    )


class Wait:
    def __init__(self, cluster: Cluster, schedd: Section, job: Job) -> None:
        self.cluster, self.schedd, self.job = cluster, schedd, job
        self.pool, self.flow, self.own = Pool.of(cluster, schedd), Flow.of(cluster, schedd), settings_of(schedd)
        self.ad, self.slots = job.details.get("ad"), job.details.get("slots", {})
        self.rejection = job.reasons[0] if job.reasons and "LastRejMatchTime" in job.details else ""
        self.roomy = [node for node in self.flow.nodes or () if node.state is NodeState.UP and fits_now(job, node)]

    def obstacle(self) -> Obstacle | None:
        """None leaves it to the arithmetic that all schedulers share."""
        questions = (
            self._at_the_schedd,
            self._defaults,
            Sizes(self.pool, self.flow, self.schedd, self.job).obstacles,
            self._conditions,
            self._limits,
            self._start,
            self._beside_room,
        )
        return next((found for question in questions for found in question()), None)

    def _at_the_schedd(self) -> Iterator[Obstacle]:
        job = self.job
        if "DeferralTime" in job.details:
            yield _harmless("start-time", "the job has a start time", f"Job {job.id} waits for its deferral time.")
        yield from universes.obstacles(self.pool, self.flow, self.schedd, job, self._patience())
        curb = self.own.get("CURB_MATCHMAKING")
        if curb and curb.text.lower() == "true":
            yield _by_setting("curbed", "the schedd asks for no matches", f"Job {job.id} waits while {curb}.", curb)
        most = self.own.get("MAX_JOBS_RUNNING")
        if most and most.number is not None and self.schedd.need("workload")["jobs"]["running"] >= most.number:
            # The schedd's limit has a finding of its own.
            yield _harmless("schedd-at-limit", "the schedd runs as many jobs as it may", f"The schedd has {most}.")

    def _transforms(self) -> Iterator[Obstacle]:
        for resource, asked in self.job.request.items():
            if isinstance(asked, str) or not self.flow.nodes:
                continue
            most = max(float(node.offers.get(resource, 0)) for node in self.flow.nodes)
            attribute = "RequestCpus" if resource == "cores" else f"Request{resource}"
            sets_it = re.compile(rf"(?i)\b(?:EVAL_?)?(?:SET|DEFAULT)[ _]+{re.escape(attribute)}\b")
            for name, setting in self.own.items():
                if asked > most and name.startswith("JOB_TRANSFORM_") and sets_it.search(setting.text):
                    shown = [self.schedd.show_amount(resource, amount) for amount in (asked, most)]
                    cause = (
                        f"Job {self.job.id} has {resource}={shown[0]}, and the largest node offers {shown[1]}. "
                        f"{name} sets that request as jobs are submitted."
                    )
                    yield _by_setting("transformed", "a job transform asks for more than any node has", cause, setting)

    def _defaults(self) -> Iterator[Obstacle]:
        yield from self._transforms()
        for resource, knob in _DEFAULTS.items():
            default, asked = self.own.get(knob), self.job.request.get(resource)
            if default and default.number and asked == default.number * _UNITS[resource] and self.flow.nodes:
                most = max(float(node.offers.get(resource, 0)) for node in self.flow.nodes)
                if float(asked) > most:
                    shown = [self.schedd.show_amount(resource, float(amount)) for amount in (asked, most)]
                    cause = (
                        f"{knob} gives job {self.job.id} {resource}={shown[0]}, and the largest node offers {shown[1]}."
                    )
                    yield _by_setting(
                        "default-too-large", "a default request is more than any node has", cause, default
                    )

    def _conditions(self) -> Iterator[Obstacle]:
        job = self.job
        unmet = [one for one in job.details.get("unmet", ()) if not _SIZE_CONDITION.fullmatch(one.strip("()"))]
        if not unmet or any(self.slots.get(answer) for answer in ("busy", "willing", "refusing")):
            return
        condition, title = unmet[0], "no node meets a condition of these jobs"
        cause = f"Job {job.id} requires `{condition}`, and no slot meets that."
        tested = set(re.findall(r"(?<![\w\"])(?!target\b|true\b|false\b|is\b)[a-z]\w+", condition.lower()))
        for name, setting in self.own.items():
            if name.startswith("APPEND_REQ") and tested & set(re.findall(r"\w+", setting.text.lower())):
                yield _by_setting("appended-condition", title, f"{cause} {name} adds it to every job.", setting)
        if "filesystemdomain" in tested:
            theirs = sorted({slot["ad"].get("filesystemdomain", "") for slot in self.pool.matchmaking.get("slots", ())})
            yield Obstacle(
                kind="filesystem-domain",
                title="jobs need a shared file system that no node claims to have",
                cause=sentences(
                    f"Job {job.id} transfers no files, so it needs a node whose FILESYSTEM_DOMAIN is "
                    f"{(self.ad or {}).get('filesystemdomain') or 'that of the schedd'}.",
                    f"A free node has {theirs[0]}." if theirs else "",
                ),
                advice="Give hosts that share their files one FILESYSTEM_DOMAIN, or set should_transfer_files = yes.",
                rule=STALLED,
            )
        yield from suppliers.obstacles(self.pool, self.flow, job, tested, title, cause)
        yield Obstacle(
            kind="unmet-condition",
            nodes=suppliers.named_nodes(self.pool, condition),
            title=title,
            cause=cause,
            advice=f"See `condor_q -better-analyze {job.id}`. Correct the job, or bring back the nodes that offered "
            "this.",
            rule="job-request-unsatisfiable",
            whose=USER,
            is_vague=True,
        )

    def _limits(self) -> Iterator[Obstacle]:
        job, settings, title = self.job, self.pool.settings, "a limit lets these jobs never start"
        for name, amount in re.findall(
            r"([\w.]+)(?::(\d+\.?\d*))?", str(job.details.get("ConcurrencyLimits", "")).upper()
        ):
            knobs = (
                f"{name}_LIMIT",
                f"CONCURRENCY_LIMIT_DEFAULT_{name.partition('.')[0]}",
                "CONCURRENCY_LIMIT_DEFAULT",
            )
            limit = next(filter(None, map(settings.get, knobs)), None)
            if limit and limit.number is not None and limit.number < float(amount or 1):
                cause = f"Job {job.id} needs {amount or 1} of the concurrency limit {name.lower()}, and {limit}."
                yield _by_setting("concurrency-limit", title, cause, limit)
            if limit and limit.name == "CONCURRENCY_LIMIT_DEFAULT" and limit.number == 1 and self._idles_the_pool(1):
                cause = f"No knob sets the concurrency limit {name.lower()} of job {job.id}, so it gets {limit}."
                yield _by_setting("concurrency-limit", _ONE_AT_A_TIME, cause, limit)
        group = str(job.details.get("AccountingGroup", "")).rpartition(".")[0].upper()
        quota = settings.get(f"GROUP_QUOTA_{group}") or settings.get(f"GROUP_QUOTA_DYNAMIC_{group}")
        # A dynamic quota is a share of the pool.
        least = _SMALLEST_SHARE if quota and "DYNAMIC" in quota.name else job.cores
        is_short = quota and quota.number is not None and quota.number < least
        if quota and is_short and not self._takes_surplus(group):
            cause = f"Job {job.id} needs {job.cores} of its group's quota. {quota}, and the group takes no surplus."
            yield _by_setting("group-quota", title, cause, quota)
        is_single = quota and "DYNAMIC" not in quota.name and quota.number == 1 and not self._takes_surplus(group)
        if quota and is_single and self._idles_the_pool(1):
            cause = f"Job {job.id} waits in an idle pool. {quota}, which counts cores, and the group takes no surplus."
            yield _by_setting("group-quota", _ONE_AT_A_TIME, cause, quota)
        ceilings = {
            user: most
            for user, most in self.pool.matchmaking.get("ceilings", {}).items()
            if user.partition("@")[0] in job.owners
        }
        for user, most in ceilings.items():
            if most < job.cores or self._idles_the_pool(most):
                idle = sum(node.idle for node in self.roomy)
                yield Obstacle(
                    kind="ceiling",
                    title=title if most < job.cores else "a user's ceiling keeps jobs from idle nodes",
                    cause=f"Job {job.id} needs {job.cores} of {user}'s ceiling, which is {most}. Its nodes have "
                    f"{counted(idle, 'idle core')}.",
                    advice=f"`condor_userprio -setceiling {user} -1` lifts the ceiling.",
                    rule=STALLED,
                )
        gate = settings.get("NEGOTIATOR_JOB_CONSTRAINT")
        culprit = gate and self.ad and Match(self.ad, {}, self.schedd.host.now).culprit(gate.text)
        if gate and culprit and not self.rejection:
            cause = f"{gate.name} hides job {job.id} from the negotiator. It requires {culprit}."
            yield _by_setting("job-constraint", "the negotiator leaves some jobs out", cause, gate)
        is_limited = quota or ceilings or re.search("limit|quota|ceiling", self.rejection)
        if is_limited and self.flow.job_counts.get("running"):
            yield _harmless(
                "fair-limit", "a limit is in use", f"Job {job.id} waits until other jobs leave room under a limit."
            )

    def _idles_the_pool(self, ceiling: int) -> bool:
        """The negotiator skips a user whose ceiling is below the weight of a whole free slot."""
        has_waited = self.schedd.host.now - self.job.since >= self.schedd.seconds_to_consider(self.cluster)
        idle, total = sum(node.idle for node in self.roomy), sum(node.cores for node in self.flow.nodes or ())
        is_below_a_slot = all(ceiling < node.idle for node in self.roomy) and not self.flow.job_counts.get("running")
        return has_waited and bool(idle) and (is_below_a_slot or (ceiling <= 1 and 2 * idle >= total))

    def _takes_surplus(self, group: str) -> bool:
        settings = self.pool.settings
        chosen = (
            settings.get(f"{knob}_{group}") or settings.get(knob)
            for knob in ("GROUP_ACCEPT_SURPLUS", "GROUP_AUTOREGROUP")
        )
        return any(one and one.text.lower() == "true" for one in chosen)

    def _start(self) -> Iterator[Obstacle]:
        """Every slot that the job would take refuses it, and not for lack of room."""
        if not self.ad or not self.slots.get("refusing"):
            return
        refusing = [
            (slot["machines"], culprit)
            for slot in self.pool.matchmaking.get("slots", ())
            if (culprit := Match(slot["ad"], self.ad, self.schedd.host.now).culprit(slot["ad"].get("start", "true")))
        ]
        names = [name for machines, _ in refusing for name in machines]
        # Nodes that are kept for other work are no fault while those that would take the job are busy.
        are_others_busy = any(node.busy and node.name not in names for node in self.flow.nodes or ())
        is_welcome = self.slots.get("willing") and any(node.name not in names for node in self.roomy)
        if not refusing or are_others_busy or is_welcome:
            return
        culprit = refusing[0][1]
        known = [*self.pool.matchmaking["attributes"], *self.ad]
        typos = [(name, meant) for name in culprit.undefined() if (meant := misspelt(name, known))]
        is_about_size = any("request" in name.lower() for name in culprit.values) and not typos
        yield Obstacle(
            kind="start-refuses",
            title="the nodes' START expression refuses jobs",
            cause=sentences(
                f"START on {fold(refusing[0][0])} refuses job {self.job.id}. It requires {culprit}.",
                *(f"{name} may be a misspelling of {meant}." for name, meant in typos[:1]),
            ),
            advice=f"On {refusing[0][0][0]}, `condor_config_val -verbose START` shows where it is set. If it is wrong, "
            "correct it and run `condor_reconfig` there.",
            rule=STALLED,
            whose=USER if is_about_size or self._is_policy_at_work(names) and not typos else SITE,
            nodes=names,
            evidence=[evidence(f"START on {fold(machines)}", one.clause) for machines, one in refusing[:3]],
        )

    def _is_policy_at_work(self, names: Sequence[str]) -> bool:
        return any(node.busy for node in self.flow.nodes or () if node.name in names)

    def _beside_room(self) -> Iterator[Obstacle]:
        job = self.job
        if self.flow.nodes is None:
            # Without the collector's host nothing shows whether there is room. That gap is reported by itself.
            yield _harmless(
                "nodes-unknown", "the pool's nodes are not known", "The central manager gave no list of nodes."
            )
        if not self.roomy or job.unasked or not self.slots and not self.ad:
            return
        if self.slots and self._suits_only_busy_nodes():
            yield _harmless("full", "the nodes that suit the job are busy", f"No free slot suits job {job.id} now.")
        # A slot that was freed a moment ago stays idle until the next cycle.
        waited = self.schedd.host.now - max(job.since, self.flow.last_ran())
        is_restarting = job.details.get("NumShadowStarts")
        if waited < self._patience() or is_restarting and self.flow.failures(self.schedd):
            yield NOT_YET_CONSIDERED
        yield self._unexplained()

    def _patience(self) -> float:
        """Less is needed in an idle pool, and where no job has started under the present settings."""
        seconds = self.schedd.seconds_to_consider(self.cluster)
        newest = self.cluster.once(("placing", self.pool.server), lambda: influences.last_change(self.pool.members))
        is_untried = newest > self.flow.last_ran() > 0 or not any(node.busy for node in self.flow.nodes or ())
        return seconds * _LESS_PATIENCE if is_untried else seconds

    def _suits_only_busy_nodes(self) -> bool:
        """The analysis calls a partitionable slot willing even when nothing is left of it."""
        busy = [node for node in self.flow.nodes or () if node.busy]
        willing, full = self.slots.get("willing", 0), sum(node not in self.roomy for node in busy)
        is_turned_down = bool(re.search("no match|PREEMPTION_", self.rejection))
        shuns_the_room = is_turned_down and self.slots.get("unsuitable", 0) >= len(self.roomy)
        return bool(busy) and (not willing or (shuns_the_room and willing <= full))

    def _unexplained(self) -> Obstacle:
        job, pool = self.job, self.pool
        refusals = pool.refusals_among_daemons(job.since - 60)
        errors = [line for member in pool.members for line in logged(member, "errors", job.since).values()]
        suspects = [one.evidence for name, one in settings_of(*pool.members).items() if _SUSPECTS.fullmatch(name)]
        if self.rejection:
            stage = f'The negotiator says: "{self.rejection}".'
        elif "LastMatchTime" in job.details:
            stage = "It was matched, but the schedd could not claim the slot or start the job there."
        else:
            stage = "The negotiator has not turned it down: it does not see the job, or the match cannot be used."
        lines = [*refusals, *errors][:3]
        return Obstacle(
            kind="daemon-refused" if refusals else "unexplained",
            title="one daemon refuses another, so jobs do not start" if refusals else "jobs wait beside idle nodes",
            cause=sentences(
                f"Job {job.id} does not start, although {fold(node.name for node in self.roomy)} has room for it.",
                f"{lines[0]['source']} says: {lines[0]['text']}" if lines else stage,
            ),
            advice="On the host that refuses, correct the access list or the credential that the line names."
            if refusals
            else f"See `condor_q -better-analyze {job.id}`, SchedLog here, and the negotiator's log.",
            rule=STALLED,
            is_certain=False,
            is_vague=True,
            evidence=[*lines, *suspects[:4]],
        )
