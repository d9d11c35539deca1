"""Probes: questions asked side by side, each of which ends as a value or as the reason why there is none."""

import threading
from typing import Any, Callable, Dict, List, Optional

from .budget import Budget, waiting_on
from .errors import TimedOut, TriageError, from_status

Section = Dict[str, Any]

_MAX_REASON = 500


def answered(value: Any, source: str) -> Section:
    return {"status": "ok", "source": source, "value": value}


def unanswered(error: TriageError, source: str) -> Section:
    return {"status": error.status, "source": source, "reason": str(error)[:_MAX_REASON]}


class Probe:
    def __init__(self, work: Callable[[], Any], seconds: float) -> None:
        self._budget = Budget(seconds)
        self._outcome: Optional[Section] = None
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        try:
            self._thread.start()
        except RuntimeError:
            refusal = TriageError("no thread could be started: the host is short of memory or of processes")
            self._outcome = dict(unanswered(refusal, ""), seconds=0)

    def _run(self, work: Callable[[], Any]) -> None:
        self._budget.adopt()
        try:
            outcome = answered(work(), self._budget.source)
        except TriageError as error:
            outcome = unanswered(error, self._budget.source)
        except Exception as error:
            # A parser that trips over one host's data must cost only its own probe.
            outcome = unanswered(TriageError(f"{type(error).__name__}: {error}"), self._budget.source)
        self._outcome = dict(outcome, seconds=self._budget.elapsed())

    def outcome(self) -> Section:
        """Wait for the probe, no longer than its budget."""
        if self._outcome is None:
            self._thread.join(self._budget.remaining())
        if self._outcome is not None:
            return self._outcome
        source, seconds = self._budget.source, self._budget.elapsed()
        reason = f"no answer from {source} within {seconds:.0f} s" if source else "the deadline came before its turn"
        return dict(unanswered(TimedOut(reason), source), seconds=seconds)

    def ends_within(self, seconds: float) -> bool:
        if self._outcome is None:
            self._thread.join(seconds)
        return self._outcome is not None

    def value(self, default: Any = None) -> Any:
        return self.outcome().get("value", default)

    def require(self) -> Any:
        """For a probe that builds on this one, and so ends as this one did."""
        outcome = self.outcome()
        if outcome["status"] != "ok":
            waiting_on(outcome["source"])
            raise from_status(outcome["status"], outcome["reason"])
        return outcome["value"]


class Probes:
    """All the probes of one host, under one deadline."""

    def __init__(self, seconds: float) -> None:
        self._budget = Budget(seconds)
        self._started: List[Any] = []

    def start(self, section: Section, key: str, work: Callable[[], Any], limit: float = float("inf")) -> Probe:
        """Begin `work`; `finish` stores its outcome as `section[key]`. Probes may start further probes."""
        probe = Probe(work, min(limit, self._budget.remaining()))
        self._started.append((section, key, probe))
        return probe

    def remaining(self) -> float:
        return self._budget.remaining()

    def finish(self) -> None:
        for section, key, probe in self._started:
            section[key] = probe.outcome()
