"""The programs and folders that a MoM needs for every job."""

import functools
import re
import stat
from typing import Any, Callable, Dict, List, Optional

from .._core import files, masking
from .._core.probes import Section
from .._system import common_files, leftovers, mounts, named_paths, needs, node_facts, places, site_scripts, stuck_jobs
from .._system.processes import Process
from .._system.survey import Survey
from . import mom_config

_SCRIPTS = ("prologue", "epilogue", "prologue.parallel", "epilogue.parallel", "prologue.user", "epilogue.user")
_NAMED = {
    "$tmpdir": needs.FOLDER,
    "$jobdir_root": needs.FOLDER,
    "$node_check_script": needs.PROGRAM,
    "$jobstarter": needs.PROGRAM,
    "$job_starter": needs.PROGRAM,
    "$rcpcmd": needs.PROGRAM,
}
_MAX_SHARED, _MAX_DIRECTIVES, _MAX_VALUE = 8, 25, 80
# The directives that name a program. A MoM takes any name, and then fails each job or skips the check.
_RUNS_A_PROGRAM = re.compile(
    r"\$(node_check_script|presetup_prologue|job_starter|preexec|rcp_?cmd|varattr|action"
    r"|checkpoint_script|restart_script|checkpoint_run_exe)"
)


def missing_program(directive: str, value: str) -> Optional[str]:
    """Why the MoM could not run the program that a directive names by its absolute path."""
    match = re.match(r"(?:\w+\s+[0-9]+\s+!|-?[0-9]+\s+)?(/\S*)", value)
    return needs.why_not_runnable(match.group(1)) if match and _RUNS_A_PROGRAM.fullmatch(directive) else None


def inspect(
    survey: Survey,
    section: Section,
    home: str,
    config: str,
    moms: List[Process],
    running_hooks: Callable[[], List[Dict[str, Any]]] = list,
    owner_makes_tmpdir: bool = False,
) -> None:
    """`config` is the text of mom_priv/config."""
    survey.need(section, "the MoM's spool", f"{home}/spool", needs.FOLDER)
    survey.need(section, "the MoM's folder for jobs", f"{home}/mom_priv/jobs", needs.FOLDER, "root")
    survey.need(section, "the MoM's folder for node files", f"{home}/aux", needs.FOLDER, "root")
    for directive, kind in _NAMED.items():
        path = "".join(mom_config.values_of(config, directive)).split()[:1]
        if path and path[0].startswith("/") and kind == needs.FOLDER:
            _need_job_folders(survey, section, directive, path[0], owner_makes_tmpdir)
        elif path and path[0].startswith("/"):
            survey.need(section, directive, path[0], kind, "root")

    def scripts() -> Dict[str, Any]:
        found = {name: ownership(f"{home}/mom_priv/{name}") for name in _SCRIPTS}
        for name in filter(found.get, _SCRIPTS):
            survey.need(section, f"the {name}", found[name]["path"], needs.PROGRAM, "root")
        if found["epilogue"] and sweeps_by_user(
            survey.attempt({}, lambda: files.read_text(found["epilogue"]["path"]), "")
        ):
            found["epilogue"]["sweeps"] = True
        return {name: facts for name, facts in found.items() if facts}

    paths = {f"{home}/mom_priv/{name}": name for name in _SCRIPTS}
    paths.update(dict.fromkeys("".join(mom_config.values_of(config, "$node_check_script")).split()[:1], "health check"))
    survey.probes.start(
        section,
        "running_scripts",
        lambda: site_scripts.running(["pbs_mom"], lambda mom: paths) + running_hooks(),
        survey.stall_seconds,
    )
    node_facts.inspect(survey, section)
    for mom in moms[:1]:
        left = functools.partial(leftovers.inspect, mom, ["pbs_mom"], "PBS_JOBID", f"{home}/mom_priv/jobs")
        survey.probes.start(section, "leftovers", left, survey.stall_seconds)
        stuck = functools.partial(stuck_jobs.inspect, ["pbs_mom"], f"{home}/mom_priv/jobs", r".+\.SC", "PBS_JOBID")
        survey.probes.start(section, "stuck_jobs", stuck, survey.stall_seconds)
    survey.probes.start(section, "inherited_limits", lambda: node_facts.inherited_limits(moms))
    survey.probes.start(section, "mom_setup", lambda: _setup(home, config, moms), survey.stall_seconds)
    values = [found.value for found in mom_config.parse(config) if not found.key().startswith("$usecp")]
    survey.probes.start(section, "odd_paths", lambda: named_paths.inspect(values), survey.stall_seconds)
    survey.probes.start(section, "places", places.inspect, survey.stall_seconds)
    survey.probes.start(section, "scripts", scripts, survey.stall_seconds)
    survey.probes.start(section, "empty_homes", lambda: _empty_homes(config), survey.stall_seconds)


def inspect_helpers(survey: Survey, section: Section, moms: List[Process]) -> None:
    """The programs beside the MoM that a job on several nodes runs."""
    for folder in moms[0].folder() if moms else ():
        common_files.programs(survey, section, folder, ["pbs_demux"], optional=("pbsdsh", "pbs_tmrsh", "pbs_attach"))
        common_files.companion(
            survey, section, f"{folder}/pbs_mom", f"{folder}/pbs_demux", "the output of parallel jobs"
        )


def _need_job_folders(survey: Survey, section: Section, directive: str, path: str, is_made_by_owner: bool) -> None:
    """Each job gets a folder in there. Where root makes it, the job's owner must still get to it."""
    status = survey.attempt({}, lambda: files.status(path), None)
    is_for_a_group = bool(status and status.st_gid and status.st_mode & stat.S_IXGRP)
    survey.need(section, directive, path, needs.FOLDER, "" if is_made_by_owner and not is_for_a_group else "root")
    if status and not (is_made_by_owner or is_for_a_group):
        survey.need(section, f"the way into {directive}", path, needs.PASSAGE)


def sweeps_by_user(script: str) -> bool:
    r"""Whether an epilogue removes files for being the job's owner's, with no test that could spare other jobs.

    >>> sweeps_by_user('find /tmp -user "$2" -delete'), sweeps_by_user('find /tmp/$1 -user $2 -delete')
    (True, False)
    """
    code = re.sub(r"(?m)^\s*#.*", "", script)
    removes = re.search(r"""(?m)^find (?:/[\w./-]+ )+[^$\n]*-user ["']?\$\{?2\b.*(?:-delete|\brm\b)""", code)
    return bool(removes) and not re.search(r"\b(?:if|case)\b|\|\||&&|-[acm](?:time|min)\b", code)


def steering_files(home: str) -> List[str]:
    """Those whose change can stop a MoM's jobs."""
    return [f"{home}/pbs_environment", *(f"{home}/mom_priv/{name}" for name in ("config", *_SCRIPTS))]


def _setup(home: str, config: str, moms: List[Process]) -> Dict[str, Any]:
    """Of pbs_environment, only PATH leaves the host."""
    directives: Dict[str, List[Any]] = {}
    for found in mom_config.parse(config):
        values = mom_config.values_of(config, found.key())
        # A line without $ is a resource, and one with ! a command.
        if len(directives) < _MAX_DIRECTIVES and re.fullmatch(r"\$?[\w\[\]=/]{1,40}", found.name):
            directives[found.key()] = [masking.command("; ".join(values))[:_MAX_VALUE], found.line]
    environment = f"{home}/pbs_environment"
    paths = re.findall(r"(?m)^PATH=(.*)", files.read_optional(environment) or "")
    return {
        "directives": directives,
        "changed": ownership(f"{home}/mom_priv/config").get("changed", 0),
        "closed": _closed_to_users(home),
        "limits": node_facts.limits_in_force(moms),
        # A list that has the usual folders says nothing.
        "odd_path": paths[-1][:_MAX_VALUE] if paths and not {"/bin", "/usr/bin"} & set(paths[-1].split(":")) else "",
    }


def _closed_to_users(home: str) -> List[str]:
    """A job's shell reads its script from there, as the job's owner."""
    folders = {path: ownership(path) for path in (home, f"{home}/mom_priv", f"{home}/mom_priv/jobs", f"{home}/aux")}
    return [path for path, facts in folders.items() if facts and not facts["mode"] & stat.S_IXOTH]


def ownership(path: str) -> Dict[str, Any]:
    """Empty where there is no such file."""
    status = files.status(path)
    if status is None:
        return {}
    return {"path": path, "uid": status.st_uid, "mode": stat.S_IMODE(status.st_mode), "changed": int(status.st_ctime)}


def _empty_homes(config: str) -> List[str]:
    """The folders of users' homes that $usecp calls shared, and that hold nothing."""
    targets = [value.split()[-1].rstrip("/") for value in mom_config.values_of(config, "$usecp") if value.split()]
    # An automounter's folder is empty until it is used.
    on_demand = tuple(f"{mount.point}/" for mount in mounts.table() if mount.type == "autofs")
    homes = [path for path in dict.fromkeys(targets) if "home" in path and not f"{path}/".startswith(on_demand)]
    return [path for path in homes[:_MAX_SHARED] if not files.status(path) or not files.list_folder(path)]
