"""Jobs, what keeps them from starting, and how recent ones fared."""

import enum
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from .influences import Step
from .known_messages import SITE
from .records import Amounts, Evidence

if TYPE_CHECKING:
    from .._judge.finding import Fix


class JobState(enum.Enum):
    RUNNING = "running"
    WAITING = "waiting"
    HELD = "held"
    ERROR = "error"


@dataclass(frozen=True, kw_only=True, eq=False)
class Job:
    """One job, or many that ask for the same. The first id is the oldest, and the reasons are its."""

    ids: Sequence[str]
    state: JobState
    count: int = 1
    owners: Sequence[str] = ()
    queue: str = ""
    # In all, and what it needs on each of its nodes.
    cores: int = 1
    request: Amounts = field(default_factory=dict)
    since: float = 0
    reasons: Sequence[str] = ()
    # There were too many groups to ask the scheduler about this one.
    unasked: bool = False
    details: Mapping[str, Any] = field(default_factory=dict)

    @property
    def id(self) -> str:
        return self.ids[0]


@dataclass(frozen=True, kw_only=True)
class Obstacle:
    """Why a job does not start."""

    # A permanent name from a small set, since it also labels metrics.
    kind: str
    # A clause that names nothing, as "a quota lets no job start".
    title: str
    cause: str
    advice: str = ""
    # The rule that reports it. None does if the wait is harmless: a full cluster, a dependency, a fair limit.
    rule: str | None
    whose: str = SITE
    # It would stop any job, whoever sent it.
    blocks_all: bool = False
    # The scheduler said so, or its settings show it. Otherwise it is inferred.
    is_certain: bool = True
    # It names no setting, so its finding gets leads.
    is_vague: bool = False
    # Where to look for those, if the job got further than its rule suggests.
    step: Step | None = None
    evidence: Sequence[Evidence] = ()
    # The nodes where the fault is, if it is on some.
    nodes: Sequence[str] = ()
    # The nodes where the job failed, which may not be at fault.
    failed_on: Sequence[str] = ()
    fixes: "Sequence[Fix]" = ()


@dataclass(frozen=True, kw_only=True)
class Failures:
    """The jobs that a node has failed since the last one that ran there."""

    node: str
    # The scheduler says that they could not start, or it put them back. The others ended with an error in seconds.
    blamed: int
    died: int
    first: float
    last: float
    jobs: Sequence[str]
    users: Sequence[str]
    why: str
