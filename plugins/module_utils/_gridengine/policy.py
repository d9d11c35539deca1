"""The settings that decide who may run what, and where."""

import re
from typing import Any, Dict, List

from .._core import files
from . import config, default_request
from .client import Client

_MAX_OBJECTS, _MAX_MEMBERS, _MAX_TEXT, _MAX_GROUPS = 200, 20, 1000, 4
_QUEUE_KEYS = (
    *("hostlist", "slots", "qtype", "pe_list", "calendar", "load_thresholds", "suspend_thresholds", "subordinate_list"),
    *("user_lists", "xuser_lists", "projects", "xprojects", "complex_values", "tmpdir", "shell", "shell_start_mode"),
    *("prolog", "epilog", "starter_method", "terminate_method", "suspend_method", "resume_method", "notify"),
    *("initial_state", "processors", "priority", "ckpt_list"),
)
_DEFAULT_OPTIONS = (
    *("-l", "-q", "-P", "-pe", "-jsv", "-S", "-o", "-e", "-i", "-wd", "-a", "-dl", "-hold_jid", "-ar", "-ckpt"),
    *("-masterq", "-tc", "-w", "-now", "-p", "-b", "-shell", "-sync", "-t", "-binding"),
)
_PARALLEL_KEYS = (
    "start_proc_args",
    "stop_proc_args",
    "control_slaves",
    "job_is_first_task",
    "allocation_rule",
    "slots",
)
# qconf shows them one at a time.
_MAX_PARALLEL = 8
_LIMIT = re.compile(r"[hs]_\w+")
_COMPLEX_COLUMNS = ("shortcut", "type", "relop", "requestable", "consumable", "default")


def parse_objects(text: str, first_key: str) -> Dict[str, config.Settings]:
    r"""Several objects in a row, by name.

    >>> parse_objects("name a\r\nentries x\r\n\r\nname\tb\r\n", "name")
    {'a': {'name': 'a', 'entries': 'x'}, 'b': {'name': 'b'}}
    """
    parts = re.sub(rf"(?m)^(?={first_key}\s)", "\0", text).split("\0")[1:]
    return {settings[first_key]: settings for settings in map(config.parse, parts[:_MAX_OBJECTS])}


def parse_complex(text: str) -> Dict[str, config.Settings]:
    rows = (line.split() for line in text.split("\n") if not line.startswith("#"))
    return {row[0]: dict(zip(_COMPLEX_COLUMNS, row[1:])) for row in rows if len(row) > len(_COMPLEX_COLUMNS)}


def parse_quotas(text: str) -> Dict[str, List[str]]:
    r"""The rules of each set that is enabled, in order.

    >>> parse_quotas("{\n name a\n enabled TRUE\n limit  users * to slots=0\n}\n{\n name b\n enabled FALSE\n}")
    {'a': ['users * to slots=0']}
    """
    quotas = {}
    for body in re.split(r"(?m)^\s*\{\s*$", re.sub(r"\\\s*\n\s*", "", text))[1:][:_MAX_OBJECTS]:
        settings = config.parse(body)
        if config.is_on(settings.get("enabled")) and "name" in settings:
            rules = re.findall(r"(?m)^\s*limit\s+(.*)", body)[:_MAX_OBJECTS]
            quotas[settings["name"]] = [" ".join(rule.split())[:_MAX_TEXT] for rule in rules]
    return quotas


def parse_default_request(text: str) -> List[List[str]]:
    r"""The options of an sge_request file that decide where and how a job runs. Others, such as -v, may hold secrets.

    >>> parse_default_request("# site\r\n-l h_rt=60 -v A=b\r\n-q all.q # old\r\n")
    [['-l', 'h_rt=60'], ['-q', 'all.q']]
    """
    words = re.sub(r"""#.*|["'\\]""", "", text).split()
    found = [[word, value] for word, value in zip(words, words[1:]) if word in _DEFAULT_OPTIONS]
    return (found + [["-h", ""]] if "-h" in words else found)[:_MAX_MEMBERS]


def read(client: Client, common: str) -> Dict[str, Any]:
    queues = _objects(client, "-sql", "-sq", "qname")
    lists = _objects(client, "-sul", "-su", "name")
    request = files.read_optional(f"{common}/sge_request") or ""
    everywhere = client.settings("-se", "global")
    parallel = client.names("-spl")[:_MAX_OBJECTS]
    listed = {word for own in queues.values() for word in re.findall(r"[\w.-]+", own.get("pe_list", ""))}
    return {
        "queues": {
            name: {key: value[:_MAX_TEXT] for key, value in own.items() if key in _QUEUE_KEYS or _LIMIT.fullmatch(key)}
            for name, own in queues.items()
        },
        "complex": parse_complex(client.run("qconf", "-sc").checked()),
        "quotas": parse_quotas(client.run("qconf", "-srqs").stdout),
        "access_lists": {
            name: [member for member, _ in config.entries(own.get("entries"))][:_MAX_MEMBERS]
            for name, own in lists.items()
        },
        "global_host": {key: value[:_MAX_TEXT] for key, value in everywhere.items() if key in _QUEUE_KEYS},
        "projects": client.names("-sprjl")[:_MAX_OBJECTS],
        "parallel_environments": parallel,
        "parallel_scripts": {name: _scripts(client, name) for name in sorted(listed & set(parallel))[:_MAX_PARALLEL]},
        "users": len(client.names("-suserl")),
        "submit_hosts": len(client.names("-ss")),
        "reservations": [
            " ".join(line.split())
            for line in client.run("qrstat", "-u", "*").stdout.split("\n")
            if re.match(r"\s*\d+ ", line)
        ][:_MAX_MEMBERS],
        "default_request": parse_default_request(request),
        "request_slips": default_request.slips(request),
        "is_request_intricate": not default_request.is_plain(request),
    }


def _scripts(client: Client, name: str) -> config.Settings:
    settings = config.parse(client.run("qconf", "-sp", name).stdout)
    return {key: value[:_MAX_TEXT] for key, value in settings.items() if key in _PARALLEL_KEYS}


def unplaced(client: Client, queues: Dict[str, config.Settings]) -> Dict[str, List[str]]:
    """For a cell in which no queue has a host."""
    named = {name for own in queues.values() for name, _ in config.entries(own.get("hostlist"))}
    groups = sorted(name for name in named if name.startswith("@"))[:_MAX_GROUPS]
    empty = [name for name in groups if client.settings("-shgrp", name).get("hostlist", "").upper() == "NONE"]
    return {"hosts": client.names("-sel"), "empty_groups": empty}


def _objects(client: Client, list_option: str, show_option: str, first_key: str) -> Dict[str, config.Settings]:
    names = client.names(list_option)[:_MAX_OBJECTS]
    return parse_objects(client.run("qconf", show_option, ",".join(names)).stdout, first_key) if names else {}
