"""The output of `time` and `strace`, which only explain sees."""

import re
from collections.abc import Iterator
from typing import Any

from .._judge.finding import INFO, UNKNOWN, WARNING, Finding, candidate, evidence
from .._judge.rule import Case, Rule
from .._judge.words import counted
from .htcondor import SLOW_START_CAUSES

_NAME_LOOKUP = candidate(
    "host-name-resolution",
    "A name lookup waits for a dead name server.",
    "`time getent ahosts $(hostname)`, and the same for the server's name.",
)
_SERVER = candidate(
    "server-not-responding",
    "The server is busy, or waits for a hook or a node.",
    "`strace -f -tt -T COMMAND` shows a long poll or read on the server's socket.",
)
_MOUNT = candidate("host-hung-mount", "A file is on a hung mount.", "`ps -o stat,wchan` shows the command in state D.")
# In OpenPBS's clients, a poll's timeout names what is being waited for.
_POLL_TIMEOUTS = {
    "5000": "the resolver, which is to say a name server that does not answer",
    "600000": "the server's first reply: it is frozen, or busy with a hook or a name lookup",
    "10800000": "a later reply from the server: it waits for a MoM, or looks this client up in DNS",
}


def _timed_command(case: Case) -> Iterator[Finding]:
    for timing in case.host.system.need("timings"):
        if timing["wall"] >= case.limit("slow_seconds") and timing["cpu"] < timing["wall"] / 4:
            condor = "condor" in timing["command"]
            offline_work = condor and re.search("version|config_val|-help", timing["command"])
            yield Finding(
                WARNING,
                "A command sleeps instead of working",
                f"{timing['command'] or 'It'} took {timing['wall']:.1f} s and used {timing['cpu']:.2f} s of CPU, "
                "so it waited for something."
                + " It contacts no daemon, so the wait is on this host."
                * bool(offline_work),
                "The likely causes follow, in order. This tells them apart: "
                + (
                    "`_condor_TOOL_DEBUG=D_HOSTNAME condor_config_val -debug -config`, where `Saw slow DNS "
                    "query` means the first."
                    if condor
                    else "`strace -f -tt -T -o trace.txt COMMAND`. Give trace.txt to explain."
                ),
                [evidence(case.host.system.source("timings"), timing["text"], timing["line"])],
                scheduler="htcondor" if condor else None,
                candidates=SLOW_START_CAUSES if offline_work else [_NAME_LOOKUP, _SERVER, _MOUNT],
            )


def _waited_for(call: dict[str, Any]) -> str:
    if call["peer"].endswith(":53"):
        return f"the name server {call['peer'][:-3]}, which does not answer"
    if call["name"] in ("poll", "ppoll") and call["timeout"] in _POLL_TIMEOUTS:
        return _POLL_TIMEOUTS[call["timeout"]]
    if "sleep" in call["name"]:
        return "nothing: the program chose to sleep, as HTCondor does for 3 s after each failed name lookup"
    if call["peer"]:
        return f"an answer from {call['peer']}"
    if call["path"]:
        return f"the file {call['path']}, which suggests a slow or hung mount"
    return (
        "a child process; trace with -f to follow it"
        if call["name"].startswith("wait")
        else "a descriptor that the trace does not name"
    )


def _trace(case: Case) -> Iterator[Finding]:
    trace = case.host.system.need("trace")
    source = case.host.system.source("trace")
    harmless = (
        f" The loader's search through LD_LIBRARY_PATH, with {counted(trace['library_misses'], 'failed lookup')}, "
        "is harmless." * bool(trace["library_misses"])
    )
    slow = [call for call in trace["waits"] if call["seconds"] >= case.limit("slow_seconds")]
    if slow:
        call = slow[0]
        dns = "name server" in _waited_for(call)
        yield Finding(
            WARNING,
            "A traced command waits for DNS" if dns else "A traced command waits in one call",
            f"{call['name']} took {call['seconds']:.1f} s, waiting for {_waited_for(call)}. The "
            f"{counted(len(slow), 'longest wait')} "
            f"add up to {sum(one['seconds'] for one in slow):.1f} s.{harmless}",
            "Mend /etc/resolv.conf, or give the name a line in /etc/hosts."
            if dns
            else "Run audit.yml on that host and on the server.",
            [evidence(source, one["text"], one["line"]) for one in slow[:3]],
        )
    elif trace["stuck"]:
        call = trace["stuck"]
        yield Finding(
            WARNING,
            "A traced command hangs in one call",
            f"The trace ends inside {call['name']}, waiting for {_waited_for(call)}.{harmless}",
            "Run audit.yml on that host and on the server.",
            [evidence(source, call["text"], call["line"])],
        )
    else:
        yield Finding(
            INFO,
            "The trace shows no wait" if trace["timed"] else "The trace has no times",
            (
                "No call in it is slow."
                if trace["timed"]
                else "Without times, no call can be blamed, and no call in it timed out."
            )
            + harmless,
            (
                ""
                if trace["timed"]
                else f"Run `strace -f -tt -T -o trace.txt {trace['command'] or 'COMMAND'}` and explain that. "
            )
            + "If the command returns at once and the job lingers, the daemons' logs show the stage.",
            status=UNKNOWN,
        )


RULES = (
    Rule("command-sleeps", "a timed command waits instead of working", (_timed_command,), {"slow_seconds": 2}),
    Rule("trace-slow-call", "a traced command waits in a system call", (_trace,), {"slow_seconds": 1}),
)
