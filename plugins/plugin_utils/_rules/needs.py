"""Programs and folders that every job on a host depends on."""

import functools
import math
from collections.abc import Iterator
from typing import Any

from ...module_utils._system.hosts_file import short
from ...module_utils._system.needs import FOLDER, LOG, PASSAGE, PROGRAM
from .._judge.causes import Edge, Scope
from .._judge.finding import CRITICAL, DAEMON, INFO, NODE, REPRODUCED, WARNING, Finding, about
from .._judge.rule import Case, Rule
from .._model.answers import CannotTell, NotApplicable
from .._model.flow import Flow
from .._model.host_influences import BLOCKED_ON
from .._model.known_messages import filled
from .._model.records import evidence
from .._model.section import Section
from .._model.words import sentences, some

# A job that was started beside one that hangs may hang too, and yet count as running.
_SAME_ROUND_SECONDS = 10
_FEWEST_BYTES, _FEWEST_INODES = 64 << 10, 4
# A database fails while a little room is left, since it grows in large steps.
_FEWEST_BYTES_OF_A_STORE = 4 << 20


def broken_programs(*settings: str) -> tuple[str, ...]:
    """For an edge: the findings about the optional programs that these settings name."""
    problems = ("missing", "wrong-type", "permission", "closed-above", "noexec", "library", "interpreter")
    return tuple(f"site-program-broken:{problem}/{setting}" for setting in settings for problem in problems)


def is_broken(need: dict[str, Any]) -> bool:
    return _problem(need) is not None


def _problem(need: dict[str, Any]) -> tuple[str, str, str] | None:
    """Its kind, what is wrong as a clause, and what to do."""
    who = need["account"] or "a job's owner"
    if not need["exists"]:
        return "missing", "does not exist", "Restore `{path}` or its mount, or correct the setting that names it."
    if need["is_folder"] != (need["kind"] in (FOLDER, PASSAGE)):
        kind = FOLDER if need["kind"] == PASSAGE else need["kind"]
        return "wrong-type", f"is not a {kind}", "Correct `{path}`, or the setting that names it."
    if need.get("read_only"):
        return (
            "read-only",
            "is on a read-only file system",
            "Read `dmesg` for disk errors, and see `findmnt -T {path}`.",
        )
    if not need["is_allowed"]:
        verb = {PROGRAM: "run", FOLDER: "write", LOG: "write", PASSAGE: "enter"}.get(need["kind"], "read")
        clause = f"belongs to {need['owner']} with mode {need['mode']}, so {who} cannot {verb} it"
        return "permission", clause, "Correct the owner or the mode of `{path}`."
    if need.get("free", math.inf) < (_FEWEST_BYTES_OF_A_STORE if need.get("daemon") else _FEWEST_BYTES):
        return "full", "is on a full file system", "Free some room. `df -h {path}` shows the file system."
    if need.get("free_inodes") is not None and need["free_inodes"] < _FEWEST_INODES:
        return "full", "is on a file system with no inodes left", "Remove some files. `df -i {path}` shows the count."
    return _why_not_run(need) or _why_out_of_reach(need, who)


def _why_out_of_reach(need: dict[str, Any], who: str) -> tuple[str, str, str] | None:
    if above := need.get("closed_above"):
        clause = f"is below {above['path']}. That folder belongs to {above['owner']} with mode {above['mode']}, so "
        advice = filled("Correct the owner or the mode of `{path}`.", above)
        return "closed-above", f"{clause}{who} cannot enter it", advice
    return None


def _why_not_run(need: dict[str, Any]) -> tuple[str, str, str] | None:
    if need.get("no_exec") and (need["kind"] == PROGRAM or need.get("runs_programs")):
        clause = "is on a file system that is mounted noexec, so no program can be run from there"
        return "noexec", clause, "`findmnt -T {path}` shows the mount. Remount it with exec, and correct /etc/fstab."
    if need.get("missing_libraries"):
        clause = f"cannot be loaded, because the library {some(need['missing_libraries'])} is not installed"
        return "library", clause, "Install the library's package again, and run `ldconfig`. `ldd {path}` checks it."
    if need.get("missing_interpreter"):
        clause = f"starts with #!{need['missing_interpreter']}, and that program does not exist"
        return "interpreter", clause, "Correct the first line of `{path}`. If it ends in ^M, run `dos2unix {path}`."
    return None


def _finding(section: Section, setting: str, need: dict[str, Any], problem: tuple[str, str, str]) -> Finding:
    kind, clause, advice = problem
    path, daemon, supplies = need["path"], need.get("daemon"), need.get("supplies")
    cause = f"{daemon} needs {path}, which {clause}." if daemon else f"Jobs on this host need {path}, which {clause}."
    if supplies:
        what = f"{path} {clause}" if setting == path else f"The configuration names {path}, which {clause}"
        cause = f"{what}. So this host lacks {supplies}."
    return Finding(
        kind=f"{'daemon/' if daemon else ''}{kind}/{setting}",
        subject=about("path", [path]),
        severity=INFO if need.get("is_minor") else WARNING if section.roles == ["node"] or supplies else CRITICAL,
        title=f"{section.product}: {setting} cannot be used",
        cause=cause,
        advice=filled(advice, {"path": path}),
        evidence=[evidence(path, clause)],
        certainty=REPRODUCED,
        scheduler=section.name,
    )


def _is_retired(case: Case, daemon: str | None) -> bool:
    """Logs stay when a package is removed."""
    notes = (one for one in case.failures("daemon-down") if one.kind == "not-running" and one.severity == INFO)
    return any(one.subject and daemon in one.subject.names for one in notes)


def _broken_needs(case: Case) -> Iterator[Finding]:
    return _broken(case, are_optional=False)


def _broken_programs(case: Case) -> Iterator[Finding]:
    return _broken(case, are_optional=True)


def _broken(case: Case, are_optional: bool) -> Iterator[Finding]:
    sections = [section for section in case.host.schedulers.values() if section.data.get("needs")]
    if not sections:
        raise NotApplicable
    unanswered = []
    for section in sections:
        closed: set[str] = set()
        for setting, outcome in section.data["needs"].items():
            if outcome["status"] != "ok":
                unanswered.append(outcome)
            elif ("supplies" in outcome["value"]) != are_optional:
                continue
            elif (problem := _problem(outcome["value"])) and not _is_retired(case, outcome["value"].get("daemon")):
                # One folder may close the way to several.
                above = outcome["value"]["closed_above"]["path"] if problem[0] == "closed-above" else ""
                if above not in closed:
                    yield _finding(section, setting, outcome["value"], problem)
                closed.update([above] if above else [])
    if unanswered and are_optional:
        # The other rule says so.
        raise NotApplicable
    if unanswered:
        raise CannotTell.of(unanswered[0])


def _wrong_account(case: Case) -> Iterator[Finding]:
    """A cluster for one user works without root, so a job that has run there since makes it a note."""
    for section in case.host.schedulers.values():
        running = section.data.get("daemons", {})
        wrong = {name: one for name in section.daemons_needing_root for one in running.get(name, ()) if "user" in one}
        if wrong:
            flow, first = Flow.of(case.cluster, section), next(iter(wrong.values()))
            failing = case.cluster.once(("failing nodes", flow.server), functools.partial(_failing_nodes, flow))
            last_ran = flow.last_ran_on([case.host.hostname]) if "node" in section.roles else flow.last_ran()
            works = last_ran > case.host.now - first["age"] and short(case.host.hostname) not in failing
            yield Finding(
                kind="account",
                subject=about(DAEMON, wrong),
                severity=INFO if works else WARNING,
                title=f"{section.product}: a daemon was not started by root",
                cause=f"The account {first['user']} runs {some(list(wrong))}, without root's rights. So the daemon "
                "cannot start jobs as other users, or make their folders.",
                advice="Stop it, and start it again as root. If a systemd unit starts it, remove `User=` there.",
                evidence=[
                    evidence(f"/proc/{one['pid']}/status", f"every user id of {name} is that of {one['user']}")
                    for name, one in wrong.items()
                ],
                certainty=REPRODUCED,
                scheduler=section.name,
            )
    raise NotApplicable


def _failing_nodes(flow: Flow) -> set[str]:
    return {short(one.node) for one in flow.failures(flow.server)} if flow.server.get("history") else set()


def _hung_scripts(case: Case) -> Iterator[Finding]:
    sections = [section for section in case.host.schedulers.values() if "running_scripts" in section.data]
    if not sections:
        raise NotApplicable
    for section in sections:
        flow = Flow.of(case.cluster, section)
        waiting = flow.job_counts.get("waiting", 0)
        hung = [one for one in section.need("running_scripts") if _hangs(case, flow, one)]
        if hung:
            lines = [f"The {one['setting']} {one['path']} has run for {one['age']} s" for one in hung]
            yield Finding(
                kind="hangs",
                subject=about(NODE, [case.host.hostname]),
                severity=WARNING if waiting or sum(one["is_idle"] for one in hung) > 1 else INFO,
                title=f"{section.product}: a script of the site does not end",
                cause=sentences(
                    f"{lines[0]}.",
                    _what_it_waits_for(hung[0]),
                    "Until it ends, the daemon waits."
                    if "check" in hung[0]["setting"]
                    else "Until it ends, its job keeps its cores.",
                ),
                advice=f"`ps -o pid,stat,wchan,cmd --ppid {hung[0]['pid']}` shows what it waits for, such as a stale "
                "lock or a server. Remove that, and give the script a time limit.",
                evidence=[evidence(f"/proc/{one['pid']}", line) for one, line in zip(hung, lines, strict=True)],
                scheduler=section.name,
            )


def _hung_submissions(case: Case) -> Iterator[Finding]:
    for section in case.host.schedulers.values():
        hung = [one for one in section.get("submit_scripts", []) if one["age"] >= case.limit("idle_seconds")]
        if hung:
            first = hung[0]
            # A user may have stopped one command with Ctrl-Z.
            is_over = Flow.of(case.cluster, section).last_ran() > case.host.now - hung[-1]["age"]
            yield Finding(
                kind="submission-hangs",
                severity=INFO if is_over else WARNING,
                title=f"{section.product}: a script of the site keeps submissions waiting",
                cause=f"The {first['setting']} {first['path']} has run for {first['age']} s, and the command that "
                f"submits a job waits for it. {_what_it_waits_for(first)}".strip(),
                advice=f"`ps -o pid,stat,wchan,cmd -p {first['pid']} --ppid {first['pid']}` shows what it waits for, "
                "such as a lock, a pipe or a server. Remove that, and give the script a time limit.",
                evidence=[evidence(f"/proc/{one['pid']}", f"it has run for {one['age']} s") for one in hung],
                scheduler=section.name,
            )
    raise NotApplicable


def _what_it_waits_for(script: dict[str, Any]) -> str:
    if "blocked_on" in script:
        return f"It waits for {BLOCKED_ON[script['blocked_on']]}."
    return "It does no work, and only waits." if script["is_idle"] else ""


def _hangs(case: Case, flow: Flow, script: dict[str, Any]) -> bool:
    """A script that works may take minutes. A short pause is no fault while other jobs pass through the node."""
    if script["setting"] == "transfer plugin":
        # A large file takes any time, and a cache or a tape may answer only after minutes.
        return bool(script["is_idle"] and script["age"] >= case.limit("seconds"))
    has_others_passed = flow.last_ran_on([case.host.hostname]) > case.host.now - script["age"] + _SAME_ROUND_SECONDS
    is_stuck = script["is_idle"] and not has_others_passed
    return bool(script["age"] >= case.limit("idle_seconds" if is_stuck else "seconds"))


RULES = (
    Rule(
        id="job-needs-unmet",
        finds="a program or folder that jobs need cannot be used",
        checks=(_broken_needs, _wrong_account),
    ),
    Rule(
        id="site-program-broken", finds="a program that the configuration names cannot run", checks=(_broken_programs,)
    ),
    Rule(
        id="site-script-hangs",
        finds="a prologue, epilogue or hook does not end",
        checks=(_hung_scripts, _hung_submissions),
        thresholds={"idle_seconds": 60, "seconds": 600},
    ),
)
CAUSES = (
    Edge(effect="daemon-down", causes=("job-needs-unmet:daemon",)),
    Edge(effect="datastore-failure", causes=("job-needs-unmet:daemon",)),
    Edge(effect="job-needs-unmet:daemon/full", causes=("spool-disk-full:full",)),
    Edge(effect="jobs-stalled:unexplained", causes=("site-script-hangs",), scope=Scope.MEMBER),
)
