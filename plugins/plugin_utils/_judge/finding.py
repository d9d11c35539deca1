"""What a rule returns."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .._model.influences import Step
from .._model.records import Evidence

CRITICAL, WARNING, INFO = "critical", "warning", "info"
SEVERITIES = (CRITICAL, WARNING, INFO)
FAIL, UNKNOWN, WAIVED = "fail", "unknown", "waived"
REPRODUCED, VENDOR_ADVICE, INFERRED = "reproduced", "vendor advice", "inferred"
MESSAGES, OLD_MESSAGES = "messages", "old messages"
SAFE, OPT_IN = "safe", "opt-in"
# The order in which fixes run. Names come first, since dead DNS stalls sudo. A daemon that is a server's client
# comes last: its settings follow the server's, and it must connect again after the server's restart.
NAMES, SETTINGS, SERVER_RESTARTS, CLIENTS = "names", "settings", "server restarts", "clients"
# Work is let in only when all else is ready, and after the nodes that would swallow it have been taken out.
CONTAINMENT, STATES = "containment", "states"
STAGES = (NAMES, SETTINGS, SERVER_RESTARTS, CLIENTS, CONTAINMENT, STATES)

# What a finding can be about. A message's subject may also be any other value that it captures.
NODE, QUEUE, JOB, USER, DAEMON = "node", "queue", "job", "user", "daemon"


class Subject(NamedTuple):
    type: str
    names: tuple[str, ...]


def about(subject_type: str, names: Iterable[str]) -> Subject | None:
    unique = tuple(sorted(set(names)))
    return Subject(subject_type, unique) if unique else None


@dataclass(kw_only=True)
class Fix:
    """A call of a public module."""

    name: str
    safety: str
    host: str
    module: str
    args: dict[str, Any]
    setting: str
    old: Any
    new: Any
    cost: str = ""
    # What must still happen before the change takes effect.
    waits_for: str = ""
    # What the module works on, such as a file or a queue. Fixes with the same host, module and key become one call.
    key: str = ""
    # The value that it gives each setting. A name must be unique on the host, and is shown to the user.
    sets: dict[str, Any] = field(default_factory=dict)
    # Settings that a fix of an earlier stage must have changed, each from `prerequisite`.
    requires: list[dict[str, str]] = field(default_factory=list)
    # Filled in from `requires`: those fixes, each as RULE-ID:FIX.
    after: list[str] = field(default_factory=list)
    stage: str = SETTINGS

    def __post_init__(self) -> None:
        self.module = "hpcops.triage." + self.module.rpartition(".")[2]


@dataclass(kw_only=True)
class Finding:
    """Its identity is its rule, host, kind and subject. Baselines, waivers and outcomes go by that."""

    # Tells one rule's findings apart. It is stored in reports, so it never changes.
    kind: str
    subject: Subject | None = None
    severity: str
    # The same on every host with this fault, so that hosts can be folded. Particulars go into the cause.
    title: str
    cause: str
    advice: str
    evidence: list[Evidence] = field(default_factory=list)
    certainty: str = INFERRED
    # From `impact`.
    impact: dict[str, int] = field(default_factory=dict)
    scheduler: str | None = None
    fixes: list[Fix] = field(default_factory=list)
    # Fixes that exist but cannot be offered here, each with `name` and `reason`.
    withheld: list[dict[str, str]] = field(default_factory=list)
    # The command that lets the jobs try again that a fault has stranded. It is printed, and never run.
    release: str = ""
    # Filled in from the table of causes: the findings that explain all of this one, or only some of its subjects.
    caused_by: list[dict[str, str]] = field(default_factory=list)
    partly_caused_by: list[dict[str, str]] = field(default_factory=list)
    # Where the evidence allows several causes: each with `rule`, `cause` and the `check` that tells it apart.
    candidates: list[dict[str, str]] = field(default_factory=list)
    charts: list[dict[str, Any]] = field(default_factory=list)
    # Set where a live host's finding rests on messages alone, which may be about any job or any day.
    rests_on: str = ""
    # It only says that something failed, so another message may say why.
    is_vague: bool = False
    # Where to look for leads, if its rule and kind do not say.
    step: Step | None = None
    # The nodes to look at for those, where its subject is not the nodes.
    failed_on: list[str] = field(default_factory=list)
    # It answers a question about one job.
    is_answer: bool = False
    status: str = FAIL
    rule: str = ""
    host: str = ""
    waiver: dict[str, Any] | None = None

    def offer(self, name: str, fix: Fix | str) -> None:
        """Add a fix, or the reason why there is none."""
        if isinstance(fix, Fix):
            self.fixes.append(fix)
        else:
            self.withheld.append({"name": name, "reason": fix})

    def link(self) -> dict[str, str]:
        return {"rule": self.rule, "host": self.host, "kind": self.kind}

    def as_data(self) -> dict[str, Any]:
        data = {"rule": self.rule, "host": self.host, "status": self.status} | vars(self)
        data["fixes"] = [dict(vars(fix)) for fix in self.fixes]
        data["subject"] = self.subject and {"type": self.subject.type, "names": list(self.subject.names)}
        del data["is_vague"], data["step"], data["failed_on"], data["is_answer"]
        return {key: value for key, value in data.items() if value or key in ("caused_by", "evidence", "fixes")}


def prerequisite(setting: str, host: str) -> dict[str, str]:
    """`setting` is a name in another fix's `sets`."""
    return {"setting": setting, "host": host}


def candidate(rule: str, cause: str, check: str) -> dict[str, str]:
    return {"rule": rule, "cause": cause, "check": check}


def impact(*, jobs: int = 0, users: int = 0, cores: int = 0) -> dict[str, int]:
    """How many are affected, as far as that is known."""
    return {name: count for name, count in (("jobs", jobs), ("users", users), ("cores", cores)) if count}
