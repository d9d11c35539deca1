"""How explain recognises and reads the text of Slurm."""

import re
from collections.abc import Iterator
from typing import Any

from ....module_utils._slurm import job_texts
from ....module_utils._system.job_records import HISTORY, QUEUE
from ..._job.documents import of_records
from ..._model.scheduler import Document, Texts

_COMMANDS = r"s(?:batch|run|alloc|queue|info|control|acct|acctmgr|cancel|diag|prio|share|report)\b"
_HARDWARE_KEYS = (
    *("NodeName", "CPUs", "Procs", "RealMemory"),
    *("Boards", "Sockets", "SocketsPerBoard", "CoresPerSocket", "ThreadsPerCore"),
)
_MOST_NODE_LINES = 100
_STAMP = r"\[(?:\d{4}-\d\d-\d\dT|[A-Z][a-z]{2} [ \d]\d )\d\d:\d\d:\d\d(?:\.\d{3})?(?:[+-]\d\d:\d\d)?\] "
# A line of a command or daemon, with its text apart.
_PRINTED = re.compile(
    r"(?:\b(?:sbatch|srun|salloc|slurm(?:d|ctld|dbd|stepd[\w.-]{0,64}))(?:\[\d+\])?: "
    rf"|{_STAMP}(?:\[[\w.]+\] )?|^(?=allocation failure: ))+(error: |fatal: )?(.*)"
)
# These say only that something failed. Whatever knows why has printed it just above.
_CLOSING_LINES = {
    "submission": re.compile(
        r"(?i)(?:Batch job submission failed|Unable to allocate resources|Job submit/allocate failed"
        r"|allocation failure): (.+)"
        r"|(cli_filter plugin terminated with error)"
    ),
    "plugin": re.compile(r"spank: required plugin ([^\s:]+)"),
    "start": re.compile(
        r"(slurmd initialization failed|(?:[Ff]ailed|Unable) to initialize .+|Unable to process configuration file"
        r"|Couldn't load specified plugin name for (?!mpi/)\S+ Plugin init\(\) callback failed)"
    ),
}
# A site's filter writes plain sentences. Slurm's own errors start with a function, an option or one of these phrases.
_IN_PLAIN_WORDS = re.compile(
    r"s(?:batch|alloc): error: (?!--[a-z]|\w*_\w+[:(]|\w+/\w+:|spank:|line \d|Can't set|[Uu]nable to|[Ff]ailed to"
    r"|Ignoring|Incompatible|Cannot specify|No value given|Invalid TRES|Plugin |Rejecting --|#BSUB)"
)
# Wrappers print a command's errors on one line, joined by a space or by what the paste keeps of an escaped line break.
_JOINT = re.compile(r"\x1f| (?=s(?:batch|run|alloc): error: )")
# The name of a limit is Slurm's own word, also where a wrapper has printed it in small letters.
_LIMIT_NAME = re.compile(r"(?:qos|assoc)(?:max|min|grp)[a-z]+\s*$")
_MOST_LINES_ABOVE, _MOST_CLOSING_LINES, _LONGEST_LINE = 12, 20, 400


def _jobs(source: str, text: str) -> Iterator[Document]:
    yield from of_records("scontrol show job", QUEUE, map(job_texts.shown, job_texts.shown_fields(text)))
    yield from of_records("sacct", HISTORY, job_texts.accounted(text))


def _configuration(source: str, text: str) -> Iterator[Document]:
    if re.search(r"(?im)^[ \t]*(?:SlurmctldHost|ControlMachine|SlurmUser|DbdHost)=", text):
        yield Document("slurm.conf", {}, is_configuration=True)


def _node_lines(source: str, text: str) -> Iterator[Document]:
    """`slurmd -C` prints a line for slurm.conf, and then the time since the node's boot."""
    declared = []
    for line, uptime in re.findall(r"(?m)^[ \t]*(NodeName=\S+ [^#\n]*?\S)(\s+UpTime=.*)?[ \t]*(?:#.*)?$", text):
        fields = {key: value for key, value in re.findall(r"(\w+)=(\S+)", line) if key in _HARDWARE_KEYS}
        if uptime and {"CPUs", "RealMemory"} <= set(fields):
            yield Document("slurmd -C", {"pasted_hardware": fields})
        elif {"CPUs", "Procs", "Sockets", "RealMemory"} & set(fields):
            declared.append(fields)
    if declared:
        yield Document("slurm.conf", {"pasted_nodes": declared[:_MOST_NODE_LINES]}, is_configuration=True)


def _lines_above(source: str, text: str) -> Iterator[Document]:
    """Each closing line, with the errors that lead up to it. A line without a prefix continues the one above."""
    found: list[dict[str, Any]] = []
    above: list[str] = []
    last_error = 0
    for number, line in enumerate(_printed_lines(text), 1):
        printed = _PRINTED.search(line[:_LONGEST_LINE])
        if number - last_error > _MOST_LINES_ABOVE:
            above = []
        if not printed:
            if above and line.strip() and number == last_error + 1:
                above[-1], last_error = f"{above[-1]} {line.strip()}"[:_LONGEST_LINE], number
            continue
        kind, answer = _closing(printed[2])
        if kind and above:
            found.append({"kind": kind, "answer": answer, "above": above[-_MOST_LINES_ABOVE:]})
        if kind or _LIMIT_NAME.match(printed[2]) or not (printed[1] or printed[0].startswith(("sbatch", "salloc"))):
            above = []
        else:
            above.append(printed[0])
            last_error = number
    # The paste may have been cut before the closing line.
    if above and not found and all(map(_IN_PLAIN_WORDS.match, above)):
        found.append({"kind": "submission", "answer": "", "above": above[:_MOST_LINES_ABOVE]})
    if found:
        yield Document("Slurm errors", {"pasted_closings": found[:_MOST_CLOSING_LINES]})


def _printed_lines(text: str) -> Iterator[str]:
    for line in text.splitlines():
        yield from _JOINT.split(line)


def _closing(words: str) -> tuple[str, str]:
    for kind, pattern in _CLOSING_LINES.items():
        if match := pattern.match(words):
            return kind, match[match.lastindex or 0]
    return "", ""


def without_prefix(line: str) -> str:
    """
    >>> without_prefix("sbatch: error: Name a project.")
    'Name a project.'
    """
    printed = _PRINTED.match(line)
    return printed[2] if printed else line


TEXTS = Texts(
    formats={
        "Slurm log": rf"(?m)^[ \t]*{_STAMP}",
        "squeue": r"NODELIST\(REASON\)",
        "sinfo": r"\bPARTITION +AVAIL +TIMELIMIT\b|\bNODELIST +NODES +PARTITION +STATE\b",
        "sinfo -R": r"\bREASON +(?:USER +TIMESTAMP +(?:STATE +)?)?NODELIST\b",
        "scontrol show node": r"\bCPUAlloc=\d+ ",
        "scontrol show job": r"\bJobState=[A-Z_]+ Reason=",
        "scontrol show partition": r"\bState=[A-Z]+ TotalCPUs=\d",
        "sacct": r"\bJobID[ |].{0,300}\bState[ |]+(?:\w+[ |]+){0,9}ExitCode\b",
    },
    words=rf"(?i:slurm)|\b{_COMMANDS}|\b(?:QOS|Assoc)(?:Grp|Max|Min)[A-Z]|\bJobId=\d|\bStepId=\d|ReqNodeNotAvail"
    r"| (?:up|down) +(?:infinite|[\d-]+:[\d:]+) +\d+ +[a-z]{3,5}[*~#@]? | (?:PD|CF|CG|NF|TO|OOM) +[\d-]+:[\d:]+ +\d+ \S"
    r"|RealMemory|gres/gpu|\*\*\* (?:JOB|STEP) \d\S* ON |\[\w+@\d{4}-\d\d-\d\dT[\d:]{8}\]"
    r"|\bJobID[ |].{0,300}\bState\b|\bOUT_OF_ME|\bState: [A-Z_]+ \(exit code \d"
    r"|\bJOBID .{0,200}\bST(?:ATE)? .{0,200}REASON|\] \[\d+\.(?:batch|extern)\] ",
    commands=_COMMANDS,
    trouble=r"\bJobState=(?:FAILED|PENDING)| PD +\d",
    routine=r"Unauthorized credential for client UID=0 |\bStdErr=",
    names={
        "host": r"(?i)\b(?:BackupController|\w+Addr|SlurmctldHost\[\d\]) *= *(\S+)",
        "domain": r"\bsaved_state cluster = (\S+)",
        "user": r"\bUserId=([^\s(]+)",
        "group": r"\bGroupId=([^\s(]+)",
    },
    own_names=("slurmctld", "slurmd", "slurmdbd", "mysql"),
    job_id=r"(?:\b(?:JobId=|StepId=|JOB |STEP |[Jj]ob (?:allocation )?)|\] \[|^)(\d+(?:_\d+)?)(?![\d/:-])"
    r"|\b(?:for job |Job_id=)(\d+(?:_\d+)?)",
    documents=(_jobs, _configuration, _node_lines, _lines_above),
)
