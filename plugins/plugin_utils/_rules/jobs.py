"""Who may submit, and why jobs are held or never start. These rest on the schedulers' signatures."""

from collections.abc import Iterator

from .._judge.finding import VENDOR_ADVICE, WARNING, Finding, evidence
from .._judge.hosts import NotApplicable
from .._judge.rule import Case, Rule
from .messages import from_messages, from_pasted_messages


def _running_job_cap(case: Case) -> Iterator[Finding]:
    condor = case.host.section("htcondor", "server")
    if not condor.get("server"):
        raise NotApplicable
    for name, load in condor.get("server")["schedds"].items():
        most = load.get("MaxJobsRunning")
        if most is not None and load.get("TotalRunningJobs", 0) >= most and load.get("TotalIdleJobs"):
            yield Finding(
                WARNING,
                "A schedd runs as many jobs as it may",
                f"The schedd on {name} is at its MAX_JOBS_RUNNING of {most:.0f}, so its other jobs stay idle.",
                "Raise it if that host has the memory for more shadows. Lowering it aborts running jobs.",
                [evidence(condor.source("server"), f"{name}: TotalRunningJobs = MaxJobsRunning = {most:.0f}")],
                VENDOR_ADVICE,
                "htcondor",
            )


_ACCESS = ("submit-host-not-trusted", "user-lookup-failure", "authorization-denied")
_LAUNCH = ("hook-failure", "user-lookup-failure", "job-io-path-error", "spool-disk-full")
_REASONS = ("job-request-unsatisfiable", "job-limit-reached", "job-memory-limit", "job-launch-failure")
RULES = (
    Rule("submit-host-not-trusted", "a host is not trusted to submit jobs", (from_messages,)),
    Rule("user-lookup-failure", "a user cannot be looked up", (from_messages,)),
    Rule(
        "authentication-failure", "a client cannot authenticate", (from_messages,), explained_by=("cluster-clock-skew",)
    ),
    Rule("authorization-denied", "a user or host is not authorized", (from_messages,)),
    Rule(
        "submission-refused",
        "the server refuses a user's job",
        (from_messages,),
        explained_by=(*_ACCESS, "job-table-full"),
    ),
    Rule("hook-failure", "a hook fails or rejects jobs", (from_messages,)),
    Rule(
        "job-io-path-error",
        "a job's input or output path cannot be used",
        (from_messages,),
        explained_by=("spool-disk-full",),
    ),
    Rule(
        "job-launch-failure",
        "jobs fail to start on their nodes",
        (from_messages,),
        explained_by=(*_LAUNCH, "torque-tcp-timeout"),
    ),
    Rule("job-memory-limit", "jobs pass their memory limit", (from_messages,)),
    Rule("job-limit-reached", "a limit holds jobs back or ends them", (_running_job_cap, from_messages)),
    Rule("job-request-unsatisfiable", "jobs ask for what no node offers", (from_messages,)),
    Rule(
        "job-state-stale", "the server's record of a job is out of date", (from_messages,), explained_by=("node-down",)
    ),
    Rule(
        "job-held",
        "jobs are held",
        (from_messages,),
        explained_by=(*_LAUNCH, *_REASONS, "torque-placement-failure", "moab-end-of-file"),
    ),
    Rule(
        "job-waiting",
        "a job finds no free node",
        (from_pasted_messages,),
        explained_by=(*_REASONS, "node-down", "queue-disabled", "queue-error-state"),
    ),
)
