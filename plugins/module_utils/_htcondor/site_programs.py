"""The plugins, cron jobs and hooks that the configuration names, and the programs of daemons that are down."""

import os
import re
from typing import Any, Dict, Iterator, List, Tuple

from .._core import files
from .._core.probes import Section
from .._system import common_files, daemon_needs, needs, site_scripts
from .._system.survey import Survey
from .sources import Sources
from .tools import Tools, Value

_MOST_PROGRAMS = 12
_CRONS = {"condor_startd": "STARTD_CRON", "condor_schedd": "SCHEDD_CRON"}
# The knobs of a node that name one program, with what the node lacks without it.
_ON_A_NODE = {
    r"\w+_HOOK_(PREPARE_JOB_BEFORE_TRANSFER|UPDATE_JOB_INFO|JOB_EXIT|FETCH_WORK|REPLY_FETCH|EVICT_CLAIM)": "that hook",
    r"MACHINE_RESOURCE_INVENTORY_\w+": "the resources that it counts",
}
# Packages set these also where nobody has installed the program.
_MINOR = {"DOCKER": "Docker jobs", "SINGULARITY": "container jobs", "MAIL": "mail", "SENDMAIL": "mail"}
_FOR_USERS, _FOR_DAGS = ("condor_q", "condor_rm"), ("condor_submit_dag", "condor_dagman")
_HELPERS = ("PROCD", "SHARED_PORT")
_WRAPPER, _ALWAYS_CONTAINED = "USER_JOB_WRAPPER", "SINGULARITY_JOB"
_PLUGINS, _PRODUCER = "FILETRANSFER_PLUGINS", "SEC_CREDENTIAL_PRODUCER"


def inspect(survey: Survey, section: Section, tools: Tools, sources: Sources, daemons: List[str]) -> None:
    dead = {name[len("condor_") :].upper(): name for name in daemon_needs.dead_daemons(section)}
    patterns = [rf"{_CRONS[name]}_\w+_EXECUTABLE" for name in daemons if name in _CRONS]
    patterns += [*_ON_A_NODE, *_MINOR, r"\w+_HOOK_PREPARE_JOB"] if "condor_startd" in daemons else ["MAIL", "SENDMAIL"]
    named = [name for name in sources.raw if re.fullmatch("|".join(patterns), name)]
    lists = [f"{cron}_JOBLIST" for cron in _CRONS.values()] + ([_PLUGINS] if "condor_startd" in daemons else [])
    for_users = ["BIN", _PRODUCER] if "condor_schedd" in daemons else []
    values = tools.values(
        [
            *named,
            *lists,
            *dead,
            *for_users,
            *([_WRAPPER, _ALWAYS_CONTAINED] if "condor_startd" in daemons else []),
            *(_HELPERS if dead else ()),
        ]
    )
    if _path(values, "BIN"):
        _inspect_for_users(survey, section, sources, values)
    for knob, daemon in dead.items():
        if _path(values, knob):
            daemon_needs.program(survey, section, daemon, _path(values, knob))
    for knob in (knob for knob in _HELPERS if _path(values, knob)):
        daemon_needs.program(survey, section, next(iter(dead.values())), _path(values, knob), knob)
    for setting, path, supplies in list(_optional(values, named))[:_MOST_PROGRAMS]:
        if setting == "SINGULARITY" and values.get(_ALWAYS_CONTAINED, Value("", "")).text.lower() == "true":
            survey.need(section, "the SINGULARITY of every job", path, needs.PROGRAM)
            continue
        minor = {"is_minor": True} if setting in _MINOR else {}
        daemon_needs.optional_program(survey, section, setting, path, supplies, **minor)
    wrapper = _path(values, _WRAPPER)
    if wrapper and survey.attempt({}, lambda: drops_the_job(files.read_optional(wrapper) or ""), False):
        section["idle_wrapper"] = wrapper
    hooks = {_path(values, knob): knob for knob in named if "_HOOK_" in knob and _path(values, knob)}
    hooks.update(dict.fromkeys(re.findall(r"/[^\s,]+", values.get(_PLUGINS, Value("", "")).text), "transfer plugin"))
    if hooks:
        survey.probes.start(section, "running_scripts", lambda: _running(hooks), survey.stall_seconds)


def _inspect_for_users(survey: Survey, section: Section, sources: Sources, values: Dict[str, Value]) -> None:
    """The audit runs as root, for whom these work with any mode."""
    survey.need(section, "condor_config", sources.root_file, needs.FILE)
    survey.need_if_there(section, "condor_submit", f"{_path(values, 'BIN')}/condor_submit", needs.PROGRAM)
    common_files.programs(survey, section, _path(values, "BIN"), _FOR_USERS, optional=_FOR_DAGS)
    submitter, runner = (f"{_path(values, 'BIN')}/{name}" for name in _FOR_DAGS)
    common_files.companion(survey, section, submitter, runner, "the means to run DAGs")
    if _path(values, _PRODUCER):
        survey.need(section, _PRODUCER, _path(values, _PRODUCER), needs.PROGRAM)
        scripts = {_path(values, _PRODUCER): _PRODUCER}
        survey.probes.start(
            section, "submit_scripts", lambda: site_scripts.of_submissions(scripts), survey.stall_seconds
        )


def drops_the_job(script: str) -> bool:
    r"""Whether a shell script never uses its arguments, and reads no other file that could.

    >>> drops_the_job('#!/bin/sh\numask 022\n# exec "$@"'), drops_the_job('#!/bin/sh\nexec "$@"')
    (True, False)
    """
    code = re.sub(r"(?m)^\s*#.*", "", script)
    uses = re.search(r"\$\{?[@*1-9!]|argv|ARGV|\bfor \w+\s*(;|do\b|\n)|(^|[\s;&|])(source|\.|eval)\s", code)
    return bool(re.match(r"#!\S*(/env +|/)(ba|da)?sh\b", script)) and not uses


def _running(hooks: Dict[str, str]) -> List[Dict[str, Any]]:
    return site_scripts.running(["condor_starter"], lambda starter: hooks)


def _path(values: Dict[str, Value], knob: str) -> str:
    words = values[knob].text.split() if knob in values else []
    return words[0] if words and words[0].startswith("/") else ""


def _optional(values: Dict[str, Value], named: List[str]) -> Iterator[Tuple[str, str, str]]:
    """Each is a name for the setting, a path, and what it supplies."""
    plugins = values.get(_PLUGINS, Value("", ""))
    for path in re.findall(r"/[^\s,]+", plugins.text):
        # Packages leave out some of the other default plugins.
        if path.endswith("/curl_plugin") or not (plugins.origin.startswith("<") or "/libexec/" in path):
            yield f"{_PLUGINS}/{os.path.basename(path)}", path, "a way to transfer files by URL"
    for knob in (knob for knob in named if _path(values, knob)):
        cron = re.fullmatch(r"(\w+?_CRON)_(\w+)_EXECUTABLE", knob)
        listed = values.get(f"{cron.group(1)}_JOBLIST", Value("", "")).text.upper() if cron else ""
        if cron and cron.group(2) in re.findall(r"\w+", listed):
            yield f"{cron.group(1)}/{cron.group(2)}", _path(values, knob), "the attributes that it publishes"
        for pattern, supplies in {**_ON_A_NODE, **_MINOR}.items():
            if re.fullmatch(pattern, knob):
                yield knob, _path(values, knob), supplies
