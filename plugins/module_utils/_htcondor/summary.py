"""What a snapshot keeps of HTCondor's configuration files."""

import re
import zlib
from typing import Any, Dict, Iterator, List

from . import syntax
from .sources import Located, Sources

_MAX_COMPARED_KNOBS = 100
_SECRET = re.compile(r"PASSWORD|TOKEN|SECRET|KEY|CREDENTIAL")
_BOOLEAN_KNOBS = re.compile(r"NO_DNS|USE_SHARED_PORT|BIND_ALL_INTERFACES|TRUST_UID_DOMAIN|SOFT_UID_DOMAIN")
_LIST_KNOBS = re.compile(r"CONDOR_HOST|COLLECTOR_HOST|DAEMON_LIST|NETWORK_(INTERFACE|HOSTNAME)|(UID|FILESYSTEM)_DOMAIN")


def summarise(sources: Sources) -> Dict[str, Any]:
    site_set = sorted({found.statement.name.upper() for found in sources.statements if found.statement.kind == "set"})
    pinned = sources.last("NETWORK_HOSTNAME")
    return {
        "path": sources.root_file,
        "files": len(sources.texts),
        # The program alone: its arguments may hold a secret.
        "commands": [dict(_place(origin), text=program_of(command)[:120]) for origin, command in sources.commands[:5]],
        "network_hostname": pinned and dict(_place(pinned), text=pinned.statement.value[:255]),
        "ignored": list(ignored(sources.statements))[:5],
        # Enough to see that two hosts differ, and not what either holds.
        "checksums": {
            name[:48]: zlib.crc32(sources.raw[name].encode("utf-8", "replace")) & 0xFFFF
            for name in site_set[:_MAX_COMPARED_KNOBS]
            if not _SECRET.search(name)
        },
    }


def program_of(command: str) -> str:
    return "".join(command.split()[:1])


def ignored(statements: List[Located]) -> Iterator[Dict[str, Any]]:
    for found in statements:
        why = _surprise(found.statement)
        if why:
            fatal = found.statement.kind == "invalid" or "aborts" in why
            yield dict(
                _place(found), text=found.statement.name[:80] or found.statement.value[:20], why=why, fatal=fatal
            )


def _surprise(statement: syntax.Statement) -> str:
    name = statement.name.upper()
    if statement.kind == "invalid":
        bom = statement.value.startswith("\ufeff")
        return "the file starts with a byte order mark, which HTCondor rejects" if bom else "HTCondor rejects this line"
    if statement.kind != "set":
        return ""
    if statement.operator == "+=":
        return f"+= replaces the value; to append, write {statement.name} = $({statement.name}) more"
    if _BOOLEAN_KNOBS.fullmatch(name) and statement.value.lower() in ("yes", "no", "on", "off"):
        return "HTCondor aborts on a boolean that is not true or false"
    if _LIST_KNOBS.fullmatch(name) and re.search('[#"]', statement.value):
        return "quotes and a trailing comment become part of the value"
    if (
        statement.operator == "="
        and statement.last_line > statement.line
        and re.search(r"(?<!\S)[A-Z][A-Z_]{3,} = ", statement.value)
    ):
        return "a trailing backslash swallows the assignment on the next line"
    return ""


def _place(found: Located) -> Dict[str, Any]:
    return {"source": found.path, "line": found.statement.line}
