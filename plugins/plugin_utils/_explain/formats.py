"""What a text is, and which scheduler it is from, judged by its content."""

import re

PBS = "pbs"
_STAMP = r"\d\d/\d\d/\d{4} \d\d:\d\d:\d\d(?:\.\d+)?"
_FORMATS = (
    ("Torque log", "torque", rf"{_STAMP};\d+; *(?:PBS_Server|pbs_mom\.|trqauthd)"),
    ("OpenPBS log", "openpbs", rf"{_STAMP};[0-9a-f]{{4}};(?:Server@|Comm@|pbs_sched;|pbs_mom;(?:TPP|Job|n/a|Req|Fil))"),
    ("PBS log", PBS, rf"{_STAMP};[0-9a-f]+; *pbs_(?:mom|sched)"),
    ("PBS accounting log", PBS, rf"{_STAMP};[A-Z];[^;\n]*;"),
    ("tracejob", PBS, rf"{_STAMP} +[SLMA] +\w"),
    ("qstat -f", PBS, r"(?m)^[ \t]*(?:Job Id: \S+|job_state = [A-Z])"),
    (
        "Moab or Maui log",
        "moab",
        r"(?<![\d/])\d\d/\d\d \d\d:\d\d:\d\d +(?:INFO|WARNING|ERROR|ALERT):|\d "
        r"+(?:INFO|WARN|ERROR|FATAL)\s+\w+\.c:\w",
    ),
    (
        "checkjob",
        "moab",
        r"(?m)^[ \t]*(?:checking job \S|Creds: +user:|Rejection Reasons:|BLOCK MSG:|WallTime: +[\d:]+ of|Holds: "
        r"|NOTE: +job |job is deferred|job cannot run |\S+ +rejected ?: [A-Z])",
    ),
    ("showq", "moab", r"(?i:(?:active|eligible|blocked|idle) jobs-{5})|\b(?:Batch|System|User)Hold\b"),
    ("PBS mail", PBS, r"PBS Job Id: \d"),
    ("Grid Engine messages", "gridengine", rf"{_STAMP}\| *\w+\|[^|\n]+\|[IWECP]\|"),
    ("qstat -j", "gridengine", r"(?m)^[ \t]*(?:job_number: +\d|scheduling info:|error reason +\d)"),
    ("HTCondor job event log", "htcondor", r"(?m)^[ \t]*\d{3} \(\d+\.\d+\.\d+\) \d"),
    ("HTCondor log", "htcondor", r"(?m)^[ \t]*\d\d/\d\d/\d\d \d\d:\d\d:\d\d(?:\.\d+)? "),
    (
        "condor_q",
        "htcondor",
        r"-- Schedd: |Run analysis summary|The Requirements expression for|HOLD_REASON|HoldReason|Hold reason:"
        r"|\[\d+\] +\d+ +\(?TARGET\.",
    ),
)
_WORDS = {
    "torque": r"(?i:torque)|trqauthd|PBS_Server|MSG=|tcp_timeout|node_check_rate|next_job_number|parse_daemon_response"
    r"|mom_service_port|ntype = cluster|(?<!\w)np = |Unable to communicate with|momctl|LOG_ERROR::",
    "openpbs": r"(?i:openpbs|pbs ?pro)|Server@|pbs_comm|/opt/pbs|pbs\.conf|default_chunk|resv_enable|vnode|ntype = PBS"
    r"|pbs_license|dataservice|too many failed attempts|Can Never Run|;TPP;|pbs_python|by hook ",
    PBS: r"(?i:\bpbs)|qmgr|\bq(?:sub|stat|del|run|alter|rls): |Not Running: |Post job file",
    "moab": r"(?i:moab|maui)|checkjob|showq|RM failure|RMCFG|\bmsub|\bmdiag|:42559|ERROR: {4}",
    "gridengine": r"(?i:\bsge|grid ?engine)|qmaster|commlib|qconf|\w\.q@|execd|\bEqw\b|Unable to run job: "
    r"|qrsh|qlogin|qacct"
    r"|queue instance |denied: (?:host )?\"|shepherd|error reason +\d|can't (?:chdir to|resolve host)",
    "htcondor": r"(?i:condor|schedd\b|\bstartd)|SECMAN:|CEDAR:|AUTHENTICATE:|slot\d[\d_]{0,9}@"
    r"|MAX_JOBS_|submit file|at line \d+ in file ",
}
_SNIFFED_CHARACTERS = 1 << 18


def recognise(text: str) -> tuple[list[str], set[str]]:
    """The formats that it holds, and the schedulers that it speaks of."""
    head = text[:_SNIFFED_CHARACTERS]
    found = [(name, scheduler) for name, scheduler, pattern in _FORMATS if re.search(pattern, head)]
    names = [name for name, _ in found]
    if {"Torque log", "OpenPBS log"} & set(names) and "PBS log" in names:
        names.remove("PBS log")
    return names, {scheduler for _, scheduler in found} | {
        name for name, words in _WORDS.items() if re.search(words, head)
    }


def pbs_flavour(schedulers: set[str]) -> str:
    """Moab and Maui all but always drive Torque."""
    named = {"torque" if name == "moab" else name for name in schedulers} & {"torque", "openpbs"}
    return named.pop() if len(named) == 1 else PBS
