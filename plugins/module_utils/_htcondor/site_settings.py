"""The `site_settings` probe: every knob that differs from HTCondor's default, by the place that sets it."""

import contextlib
import json
import os
import re
import time
from typing import Any, Dict, Iterator, List, Tuple

from .._core import budget, masking
from .._core.errors import TriageError
from .._system.processes import Process, read_proc
from . import summary, syntax
from .sources import Sources
from .tools import Tools

# Packages set these, and they decide nothing about jobs.
_INERT = re.compile(
    r"(\w+\.)?(\w+_DEBUG|MAX_\w+_LOG|GANGLIA\w+|RELEASE_DIR|LOCAL_(DIR|CONFIG_\w+)|REQUIRE_LOCAL_CONFIG_FILE|CONFIG_ROOT"
    r"|S?BIN|LIB|LIBEXEC|INCLUDE|SHARE|ETC|CRED_STORE_DIR|RUNBENCHMARKS|ENABLE_KERNEL_TUNING|COLLECTOR_NAME|CONDOR_ADMIN"
    r"|SETTABLE_ATTRS_\w+|ENABLE_(RUNTIME|PERSISTENT)_CONFIG|ALLOW_CONFIG|RUNTIME_CONFIG_ADMIN)"
)
# A site's own macro, an environment or arguments may hold a secret. These hold policies, paths and addresses.
_PUBLIC = re.compile(
    r"(\w+\.)?((SLOT\w+_)?(START|PREEMPT|KILL|SUSPEND|CONTINUE|RANK|IS_OWNER|EXECUTE|USER)|LOCK|RUN|LOG|SPOOL|ARCH|OPSYS"
    r"|(WANT|SYSTEM|START|APPEND|JOB_DEFAULT|SUBMIT_REQUIREMENT|MODIFY_REQUEST|CONSUMPTION|GROUP|PREEMPTION|SLOT_TYPE"
    r"|NUM|RESERVED|CGROUP|ENABLE|(HOST)?ALLOW|(HOST)?DENY|MAX)_\w+|MEMORY|DISK|SHADOW|STARTER|DEDICATEDSCHEDULER"
    r"|\w+_(CONSTRAINT|REQUIREMENTS|DOMAIN|HOST|HOSTNAME|NAME|NAMES|INTERFACE|ADDRESS|METHODS|ATTRS|WRAPPER|EXECUTABLE"
    r"|UNIVERSE|WEIGHT|DIR|FILE|LOG|LIST|PLUGINS|SCRATCH|ACCESS|CGROUP|MAPFILE|MATCHMAKING|INTERVAL|DELAY|LIMIT)"
    r"|\w*DAEMON_SHUTDOWN\w*|\w+_HOOK_\w+|SINGULARITY(_JOB|_IMAGE_EXPR)?|DOCKER|JAVA)"
)
_HANDED_TO_A_PROGRAM = ("_ARGS", "_ARGUMENTS", "_ENV", "_ENVIRONMENT")
_HARMLESS_VALUE = re.compile(r"(?i)[-+*/ .0-9]{1,12}|true|false|yes|no|auto|never|required|optional|preferred|error|")
_LONGEST_VALUE, _LONGEST_NAME = 130, 60
# A node's snapshot has this much for them and for the checksums of the `config` probe together.
_ROOM_ON_A_NODE, _LEAST_ROOM, _ROOM = 2200, 350, 12000
# Sites give all hosts the same files. These knobs act only where that daemon is.
_OF_ONE_DAEMON = {
    "condor_negotiator": r"(NEGOTIATOR|GROUP|PREEMPTION|CONCURRENCY)[_.](?!HOST).+",
    "condor_collector": r"COLLECTOR[_.](?!HOST|PORT).+|CLASSAD_LIFETIME",
    "condor_schedd": r"(SCHEDD|SHADOW|SUBMIT|JOB_TRANSFORM|JOB_DEFAULT|MAX_JOBS|SYSTEM_PERIODIC|DAGMAN|APPEND)[_.].+",
    "condor_startd": r"(STARTD[_.](?!CONTACT)|SLOT|NUM_|MODIFY_REQUEST|WANT_).+|START|PREEMPT|SUSPEND|KILL|MEMORY",
}
_DYNAMIC = ("ENABLE_RUNTIME_CONFIG", "ENABLE_PERSISTENT_CONFIG")
_ASKED = ("condor_startd", "condor_schedd", "condor_negotiator")
_ANSWER_SECONDS = 2

# A place, a name and a value.
_Assignment = Tuple[str, str, str]


def by_place(
    tools: Tools, sources: Sources, running: Dict[str, List[Process]], daemons: List[str]
) -> List[Dict[str, Any]]:
    """The newest place first, and in it the last line first, as far as there is room."""
    listing = tools.run_unstalled("condor_config_val", "-summary").checked()
    found = [one for one in assignments(listing) if one[0] in sources.texts and one[1] != "NETWORK_HOSTNAME"]
    # The wrapper that keeps the tool from stalling hides the site's own.
    pinned = sources.last("NETWORK_HOSTNAME")
    found += [(pinned.path, "NETWORK_HOSTNAME", pinned.statement.value)] if pinned else []
    if any(sources.value(name).lower() == "true" for name in _DYNAMIC):
        found += _set_in_daemons(tools, sources, running)
    times = {place: _changed(place) for place, _, _ in found}
    for master in running["condor_master"][:1]:
        place = f"/proc/{master.pid}/environ"
        found += [(place, name.upper(), value) for name, value in _of_environment(read_proc(place))]
        times[place] = int(time.time()) - master.age()
    lines = {(one.path, one.statement.name.upper()): one.statement.line for one in sources.statements}
    is_node = not {"condor_schedd", "condor_collector", "condor_negotiator"} & set(daemons)
    room = max(_LEAST_ROOM, _ROOM_ON_A_NODE - len(json.dumps(summary.summarise(sources)))) if is_node else _ROOM
    elsewhere = [_INERT, *(re.compile(knobs) for name, knobs in _OF_ONE_DAEMON.items() if name not in daemons)]
    places: Dict[str, Dict[str, Any]] = {}
    for place, name, value in sorted(found, key=lambda one: (-times[one[0]], -lines.get(one[:2], 0))):
        entry = {"path": place, "changed": times[place], "settings": []}
        setting = [name[:_LONGEST_NAME], shown(name, value), lines.get((place, name))]
        cost = len(json.dumps(setting)) + 2 + (0 if place in places else len(json.dumps(entry)))
        if cost <= room and not any(knobs.fullmatch(name) for knobs in elsewhere):
            places.setdefault(place, entry)["settings"].append(setting)
            room -= cost
    budget.waiting_on("condor_config_val -summary")
    return list(places.values())


def values(places: List[Dict[str, Any]]) -> List[str]:
    return [value for place in places for _, value, _ in place["settings"]]


def assignments(listing: str) -> Iterator[_Assignment]:
    r"""
    >>> list(assignments("#\n# from /etc/a\n#\nx = 1\nY @=end\n  b\n@end\n"))
    [('/etc/a', 'X', '1'), ('/etc/a', 'Y', 'b')]
    """
    parts = re.split(r"(?m)^# from (.+)$", listing)
    for place, text in zip(parts[1::2], parts[2::2]):
        yield from ((place.strip(), one.name.upper(), one.value) for one in syntax.parse(text) if one.kind == "set")


def shown(name: str, value: str) -> str:
    """
    >>> shown("START", "Owner == x"), shown("DB_LOGIN", "a:b"), shown("MY_KNOB", "7"), shown("PIN_SECRET", "7")
    ('Owner == x', '...', '7', '...')
    """
    text = " ".join(value.split())
    is_switch = text.lower() in ("true", "false")
    is_public = _PUBLIC.fullmatch(name) and not name.endswith(_HANDED_TO_A_PROGRAM)
    if not is_switch and (masking.names_a_secret(name) or not (is_public or _HARMLESS_VALUE.fullmatch(text))):
        return masking.HIDDEN
    return masking.message(text)[:_LONGEST_VALUE]


def _of_environment(text: str) -> List[Tuple[str, str]]:
    """HTCondor keeps its own books in variables of the same form."""
    pairs = re.findall(r"(?i)(?:^|\0)_condor_([\w.]+)=([^\0]*)", text)
    return [(name, value) for name, value in pairs if not re.match("(?i)ANCESTOR_|INHERIT|PRIVATE_", name)]


def _set_in_daemons(tools: Tools, sources: Sources, running: Dict[str, List[Process]]) -> Iterator[_Assignment]:
    """What `condor_config_val -set` or `-rset` has changed is in none of the files that a tool reads."""
    for daemon in (name for name in _ASKED if running[name]):
        with contextlib.suppress(TriageError):
            option = f"-{daemon[len('condor_') :]}"
            answer = tools.run("condor_config_val", option, "-summary", limit=_ANSWER_SECONDS).stdout
            for place, name, value in assignments(answer):
                if place not in sources.texts and not re.match("<(?:Default|Detected|Environment|Over)", place):
                    yield place if place.startswith("/") else f"the memory of {daemon}", name, value


def _changed(path: str) -> int:
    with contextlib.suppress(OSError):
        return int(os.stat(path).st_ctime) if path.startswith("/") else 0
    return 0


def watched(sources: Sources) -> List[str]:
    """The configuration, the folders of credentials, and the programs and maps that it names."""
    naming = r"USER_JOB_WRAPPER|\w+_HOOK_\w+|\w+_CRON_\w+_EXECUTABLE|CERTIFICATE_MAPFILE|AUTH_SSL_SERVER_(CERT|KEY)FILE"
    named = [sources.value(name) for name in sources.raw if re.fullmatch(naming, name)]
    own = os.path.dirname(sources.root_file)
    keys = sources.value("SEC_PASSWORD_DIRECTORY") or f"{own}/passwords.d"
    tokens = sources.value("SEC_TOKEN_SYSTEM_DIRECTORY") or f"{own}/tokens.d"
    return [path for path in (*sources.texts, *sources.folders, keys, tokens, *named) if path.startswith("/")]
