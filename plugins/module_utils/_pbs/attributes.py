"""What a qmgr attribute's value means, so that two spellings of it are no change."""

import re
from typing import Any, List, Optional

from .._core import values
from .._core.errors import TriageError

_TRUE, _FALSE = ("true", "t", "y", "1", "yes", "on"), ("false", "f", "n", "0", "no", "off")
_TEXT = re.compile(r"comment|note|mail\w*|default_queue|.*\.(arch|host|vnode)")
_BOOLEAN = re.compile(
    r"enabled|started|scheduling|flatuid|query_other_jobs|from_route_only|\w+_enable|allow_\w+_submit"
)
_SET = re.compile(
    r"acl_(hosts|users|groups|roots|resv_hosts|resv_users|resv_groups)|managers|operators|submit_hosts|properties|disallowed_types"
)
_ORDERED_LIST = re.compile(r"route_destinations|node_group_key|preempt_prio")
# Only the products' own resources: a site's may be called bigmem, and be a boolean.
_DURATION_NAME = re.compile(r".*\.((soft_|min_|max_)?walltime|p?cput)|job_history_duration|sched_cycle_length")
_SECONDS_NAME = re.compile(r"tcp_\w*timeout|kill_delay|keep_completed|scheduler_iteration|node_fail_requeue|\w+_rate")
_DURATION = re.compile(r"(?:(?:(?:(\d+):)?(\d+):)?(\d+):)?(\d+(?:\.\d+)?)")
_SIZE = re.compile(r"(\d+)([kmgtp]?)([bw]?)", re.IGNORECASE)
_SIZE_NAME = re.compile(r".*\.(p?v?mem|file)")
# Both servers store values that break them: Torque starts no job with a timeout of 0.
_LEAST = {"tcp_timeout": 1, "tcp_incoming_timeout": 1, "kill_delay": 0}

# What a server lists again once the attribute is unset.
DEFAULTS = {
    ("torque", "server"): {"tcp_timeout": "300", "node_check_rate": "150"},
    ("openpbs", "server"): {"scheduler_iteration": "600", "log_events": "511", "query_other_jobs": "True"},
    ("openpbs", "sched"): {"scheduler_iteration": "600", "log_events": "767", "sched_cycle_length": "00:20:00"},
}
# Unsetting these leaves the old value in force on Torque, so they are given the stock one first.
TORQUE_RESETS = dict(DEFAULTS["torque", "server"], tcp_incoming_timeout="600")


def is_set(name: str, value: Optional[str]) -> bool:
    """Whether the order of its items means nothing. Limits such as [u:alice=5] are such lists."""
    return bool(_SET.fullmatch(name.lower()) or (value or "").startswith("["))


def is_list(name: str) -> bool:
    return bool(_SET.fullmatch(name.lower()) or _ORDERED_LIST.fullmatch(name.lower()))


def items(value: Optional[str]) -> List[str]:
    return [item.strip() for item in (value or "").split(",") if item.strip()]


def identity(name: str, item: str) -> str:
    """Host names ignore case; user names do not."""
    user, at, host = item.rpartition("@")
    return user + at + host.lower() if at or "hosts" in name.lower() else item


def subject(name: str, item: str) -> str:
    """What a list may have only one item about. For the limit [u:alice=5], that is alice."""
    return item.partition("=")[0].rstrip("]") if item.startswith("[") else identity(name, item)


def normal(name: str, value: Any, current: Optional[str]) -> Optional[str]:
    """As the server will list it.

    >>> normal("resources_max.walltime", 5400, None), normal("resources_max.mem", "4G", None)
    ('01:30:00', '4gb')
    """
    option = f"attributes.{name}"
    if value is None or value == []:
        return None
    text, name = values.text_of(option, value, "True", "False"), name.lower()
    if not text or (is_list(name) and not items(text)):
        raise TriageError(f"{option}: an empty value is not stored; write null to unset it")
    if _SECONDS_NAME.fullmatch(name) and re.fullmatch(r"[0-9]+:[0-9]+:[0-9]+", text):
        text = str(_seconds(text))
    if name in _LEAST and not (re.fullmatch("[0-9]{1,9}", text) and int(text) >= _LEAST[name]):
        raise TriageError(f"{option}: must be whole seconds, {_LEAST[name]} or more, not {text!r}")
    if _TEXT.fullmatch(name) or text.startswith("["):
        return text
    if _BOOLEAN.fullmatch(name) or current in ("True", "False"):
        if text.lower() not in _TRUE + _FALSE:
            raise TriageError(f"{option}: must be true or false, not {text!r}")
        return str(text.lower() in _TRUE)
    if _DURATION_NAME.fullmatch(name):
        total = _seconds(text)
        if total is None:
            raise TriageError(f"{option}: must be seconds or HH:MM:SS, not {text!r}")
        return f"{total // 3600:02}:{total // 60 % 60:02}:{total % 60:02}"
    if _SIZE_NAME.fullmatch(name):
        size = _SIZE.fullmatch(text)
        if not size:
            raise TriageError(f"{option}: must be a whole number with a unit such as mb or gb, not {text!r}")
        return f"{size.group(1)}{size.group(2)}{size.group(3) or 'b'}".lower()
    return ",".join({identity(name, item): item for item in items(text)}.values()) if is_list(name) else text


def same(name: str, wanted: str, current: str) -> bool:
    """
    >>> same("acl_hosts", "b,A", "a,b"), same("resources_max.mem", "1gb", "1024mb")
    (True, True)
    """
    # A listing drops the space after a comma where it wraps.
    if items(wanted) == items(current) or _TEXT.fullmatch(name.lower()):
        return items(wanted) == items(current)
    if is_set(name, current):
        return {identity(name, item) for item in items(wanted)} == {identity(name, item) for item in items(current)}
    if current in ("True", "False"):
        return wanted.lower() in (_TRUE if current == "True" else _FALSE)
    if name.lower() == "queue_type":
        return current.lower().startswith(wanted.lower())
    if re.fullmatch(r"\d+:\d\d:\d\d", current):
        return _seconds(wanted) == _seconds(current)
    if re.fullmatch(r"\d+[kmgtp]?[bw]", current):
        return _bytes(wanted) == _bytes(current)
    return _number(wanted) is not None and _number(wanted) == _number(current)


def quoted(name: str, text: str) -> str:
    """qmgr has no escapes: inside one kind of quote, everything but that quote is text."""
    if re.fullmatch(r"[\w.:@*+/-]+", text, re.ASCII):
        return text
    if re.search("[^ -~]", text):
        raise TriageError(f"attributes.{name}: qmgr takes only printable ASCII")
    if '"' in text and "'" in text:
        raise TriageError(f"attributes.{name}: qmgr cannot store a value that has both kinds of quote")
    return f"'{text}'" if '"' in text else f'"{text}"'


def _seconds(text: str) -> Optional[int]:
    match = _DURATION.fullmatch(text)
    return (
        int(sum(float(part or 0) * unit for part, unit in zip(match.groups(), (86400, 3600, 60, 1))) + 0.5)
        if match
        else None
    )


def _bytes(text: str) -> Optional[int]:
    match = _SIZE.fullmatch(text.lower())
    return (
        (int(match.group(1)) * (8 if match.group(3) == "w" else 1)) << 10 * " kmgtp".index(match.group(2) or " ")
        if match
        else None
    )


def _number(text: str) -> Optional[float]:
    if re.fullmatch(r"0[xX][0-9a-fA-F]+", text):
        return int(text, 16)
    return float(text) if re.fullmatch(r"[+-]?\d*\.?\d+", text) else None
