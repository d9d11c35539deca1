"""The settings that decide whether jobs are taken, matched and started, and the paths that they need."""

import re
from typing import Any, Dict, List

from .._core import masking
from .._core.probes import Section
from .._system import daemon_needs
from .._system.needs import FILE, FOLDER, PROGRAM
from .._system.survey import Survey
from . import editing, syntax
from .sources import Sources
from .tools import Tools

_ACCESS = r"(ALLOW|DENY)_(WRITE|DAEMON|NEGOTIATOR|ADVERTISE\w*)"
_DECIDING = {
    "condor_master": r"CONDOR_HOST|COLLECTOR_HOST|DAEMON_LIST|NETWORK_INTERFACE",
    "condor_negotiator": r"NEGOTIATOR_(\w+_CONSTRAINT|INTERVAL|CYCLE_DELAY|MIN_INTERVAL|MAX_TIME\w+)|\w+_LIMIT"
    r"|CONCURRENCY_LIMIT_DEFAULT\w*|GROUP_(NAMES|QUOTA\w+|ACCEPT_SURPLUS\w*|AUTOREGROUP\w*)",
    "condor_collector": rf"COLLECTOR_REQUIREMENTS|CLASSAD_LIFETIME|{_ACCESS}",
    "condor_schedd": r"MAX_JOBS_\w+|MAX_RUNNING_SCHEDULER_JOBS_PER_OWNER|START_(LOCAL|SCHEDULER|VANILLA)_UNIVERSE"
    r"|SUBMIT_REQUIREMENT_\w+|SYSTEM_PERIODIC_(HOLD|REMOVE|VACATE)\w*|APPEND_REQ\w+|JOB_DEFAULT_REQUEST\w+"
    r"|JOB_TRANSFORM_\w+|CURB_MATCHMAKING|MAX_TRANSFER_\w+_MB|JOB_START_(DELAY|COUNT)|RESERVED_SWAP|SCHEDD_(MIN_)?INTERVAL"
    rf"|MAX_CONCURRENT_(UP|DOWN)LOADS|{_ACCESS}",
    "condor_startd": r"START|PREEMPT|SUSPEND|WANT_HOLD|RESERVED_(DISK|MEMORY)|NUM_CPUS|MEMORY|MODIFY_REQUEST_EXPR_\w+"
    r"|DENY_(WRITE|DAEMON|NEGOTIATOR)|STARTER_RLIMIT_AS",
}
_ROOM = {
    "condor_master": 400,
    "condor_negotiator": 40000,
    "condor_collector": 4000,
    "condor_schedd": 12000,
    "condor_startd": 1200,
}
_LONGEST_VALUE = 600
_NEEDS = {
    "condor_schedd": {"SPOOL": FOLDER, "SHADOW": PROGRAM},
    "condor_startd": {"EXECUTE": FOLDER, "STARTER": PROGRAM, "USER_JOB_WRAPPER": PROGRAM},
}
KNOBS = (
    *(knob for needs in _NEEDS.values() for knob in needs),
    "STARTER_JOB_HOOK_KEYWORD",
    "JOB_QUEUE_LOG",
    "FS_LOCAL_DIR",
)


def settings(tools: Tools, sources: Sources, daemons: List[str]) -> Dict[str, Dict[str, Any]]:
    """Only those that the site has set, each with its file and line."""
    deciding = [daemon for daemon in daemons if daemon in _DECIDING]
    pattern = re.compile("|".join(_DECIDING[daemon] for daemon in deciding))
    names = sorted(name for name in sources.raw if pattern.fullmatch(name) and not masking.names_a_secret(name))
    room = sum(_ROOM[daemon] for daemon in deciding)
    kept: Dict[str, Dict[str, Any]] = {}
    for name, value in tools.values(names).items() if names else ():
        text = value.text if len(value.text) <= _LONGEST_VALUE else value.text[:_LONGEST_VALUE] + " ..."
        room -= len(name) + len(text) + len(value.origin) + 30
        if room >= 0:
            kept[name] = {"text": text, "source": value.origin}
            if len(editing.assignments(sources.texts.get(value.origin.rpartition(", line")[0]) or "", name)) > 1:
                kept[name]["repeated"] = True
            last = sources.last(name)
            if not last or last.statement.value != text:
                kept[name]["derived"] = True
    statements = [found.statement for found in sources.statements]
    if "DAEMON_LIST" in kept:
        kept["DAEMON_LIST"]["overrules"] = overruled_roles(statements)
    managers = [one for one in statements if one.kind == "set" and one.name.upper() == "CONDOR_HOST"][-2:]
    if "CONDOR_HOST" in kept and len(managers) == 2 and not any(one.conditional for one in managers):
        kept["CONDOR_HOST"]["earlier"] = managers[0].value[:255]
    return kept


def overruled_roles(statements: List[syntax.Statement]) -> List[str]:
    """The roles that would hold without the only line that sets DAEMON_LIST."""
    lines = [at for at, one in enumerate(statements) if one.kind == "set" and one.name.upper() == "DAEMON_LIST"]
    uses = [one for one in statements[: lines[0]] if one.kind == "use"] if len(lines) == 1 else []
    roles = [one for one in uses if one.name.upper() == "ROLE"]
    if any(one.conditional for one in roles):
        return []
    return sorted({role for one in roles for role in re.findall(r"\w+", one.value.lower())})


def inspect_needs(survey: Survey, section: Section, knobs: Dict[str, str], daemons: List[str], account: str) -> None:
    needs = {knob: kind for daemon in daemons for knob, kind in _NEEDS.get(daemon, {}).items()}
    if "condor_startd" in daemons:
        needs.update(dict.fromkeys((knob for knob in knobs if knob.endswith("_HOOK_PREPARE_JOB")), PROGRAM))
    for knob, kind in needs.items():
        if knob == "EXECUTE" and knobs.get(knob, "").startswith("/"):
            daemon_needs.run_folder(survey, section, knob, knobs[knob], account)
        elif knobs.get(knob, "").startswith("/"):
            daemons_own = account if kind == FOLDER else "root"
            survey.need(section, knob, knobs[knob], kind, "" if knob == "USER_JOB_WRAPPER" else daemons_own)
    # The master repairs the owner of SPOOL, but not of this file. A schedd that finds none makes it.
    if "condor_schedd" in daemons and knobs.get("JOB_QUEUE_LOG", "").startswith("/"):
        survey.need_if_there(section, "JOB_QUEUE_LOG", knobs["JOB_QUEUE_LOG"], FILE, account)
    if "condor_schedd" in daemons:
        # A user proves who they are by making a folder there.
        survey.need(section, "FS_LOCAL_DIR", knobs.get("FS_LOCAL_DIR") or "/tmp", FOLDER)
