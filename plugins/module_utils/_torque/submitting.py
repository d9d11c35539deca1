"""What an ordinary user's qsub meets on this host. The server logs nothing of a qsub that fails so early."""

import os
import re
import stat
from typing import Any, Dict, List

from .._core import files
from .._core.probes import Section
from .._system import common_files, login_profile, needs, resolver, site_scripts
from .._system.survey import Survey
from . import auth_socket, submit_filter
from .locate import Install

_SETTINGS = re.compile(
    r"(?m)^[ \t]*(SERVERHOST|QSUBHOST|QSUBSLEEP|VALIDATEGROUP|VALIDATEPATH|SUBMITFILTER)\s+(\S{1,100})"
)


def inspect(survey: Survey, section: Section, install: Install) -> None:
    home = install.home
    survey.need_if_there(section, "server_name", f"{home}/server_name", needs.FILE)
    qsubs = [f"{folder}/qsub" for folder in install.folders]
    beside_qmgr: List[str] = survey.attempt({}, lambda: [one for one in qsubs if files.exists(f"{one[:-4]}qmgr")], [])
    for path in beside_qmgr[:1]:
        survey.need_if_there(section, "qsub", path, needs.PROGRAM)
        common_files.programs(survey, section, os.path.dirname(path), ("qstat", "qdel"))
    text: str = survey.attempt({}, lambda: files.read_optional(f"{home}/torque.cfg") or "", "")
    settings = dict(reversed(_SETTINGS.findall(text)))
    is_named = settings.get("SUBMITFILTER", "").startswith("/")
    path = settings["SUBMITFILTER"] if is_named else submit_filter.DEFAULT
    is_used: bool = is_named or survey.attempt({}, lambda: files.exists(path), False)
    if is_used:
        survey.need(section, "SUBMITFILTER", path, needs.PROGRAM)
        survey.probes.start(
            section,
            "submit_scripts",
            lambda: site_scripts.of_submissions({path: "submit filter"}),
            survey.stall_seconds,
        )
        called: List[str] = survey.attempt({}, lambda: submit_filter.read(path), [])
        for program in called:
            setting = f"{os.path.basename(program)} (which the submit filter calls)"
            survey.need(section, setting, program, needs.PROGRAM)

    def look() -> Dict[str, Any]:
        found = {"settings": settings, "closed": closed_on_the_way(home), "defaults": _default_servers(section)}
        return dict(found, filter=submit_filter.describe(path) if is_used and files.exists(path) else {})

    survey.probes.start(section, "submitting", look, survey.stall_seconds)


def closed_on_the_way(home: str) -> Dict[str, str]:
    """The modes of Torque's home and of trqauthd's socket, where those keep out all but root."""
    wanted = {home: stat.S_IXOTH | stat.S_IXGRP, **dict.fromkeys(auth_socket.inspect(), stat.S_IWOTH | stat.S_IWGRP)}
    found = {}
    for path, bits in wanted.items():
        status = files.status(path)
        # Any user can make a socket of that name, and must not get root to open a path to all.
        if status is None or (path != home and (status.st_uid or not stat.S_ISSOCK(status.st_mode))):
            continue
        # A group other than root's may be that of the users.
        if not status.st_mode & bits & (0o77 if status.st_gid else 0o7):
            found[path] = f"{stat.S_IMODE(status.st_mode):04o}"
    return found


def _default_servers(section: Section) -> Dict[str, Any]:
    """Variables of a login that overrule server_name, if they name another host."""
    given = login_profile.variables("PBS_DEFAULT|PBS_SERVER", ["/etc/environment"])
    found = {}
    for name in [name for name in ("PBS_DEFAULT", "PBS_SERVER") if given.get(name)][:1]:
        host = re.split("[:,]", given[name])[0]
        if host not in section["servers"]:
            answer = resolver.look_up(host)
            # A name server that is down says nothing of the name.
            if answer["error"] != "try-again":
                found[name] = {"value": given[name][:100], "addresses": answer["addresses"]}
    return found
