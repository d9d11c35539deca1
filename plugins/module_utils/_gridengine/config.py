"""Grid Engine's `name value` format: qconf's output, and `bootstrap`."""

import re
from typing import Dict, List, Optional, Tuple

Settings = Dict[str, str]

_ON = re.compile(r"(?i)1|true")


def parse(text: str) -> Settings:
    r"""
    >>> parse("#global:\nqmaster_params  A=1 \\\n     B=2\r\n\nmax_jobs\t0\n")
    {'qmaster_params': 'A=1 B=2', 'max_jobs': '0'}
    """
    joined = re.sub(r"\\[ \t\r]*\n\s*", "", text)
    rows = (line.split(None, 1) for line in joined.split("\n"))
    return {row[0]: "".join(row[1:]).strip() for row in rows if row and re.fullmatch(r"[A-Za-z_]\w*", row[0])}


def parse_hosts(text: str) -> Dict[str, Settings]:
    """`qconf -sconf a,b`, where `#a:` opens each host's part."""
    parts = re.split(r"(?m)^#?(\S+):\s*$", text)
    return {name: parse(body) for name, body in zip(parts[1::2], parts[2::2])}


def entries(value: Optional[str]) -> List[Tuple[str, str]]:
    """The entries of `params` or `qmaster_params`, as written.

    >>> entries("none,MONITOR=1; profile=true")
    [('MONITOR', '1'), ('profile', 'true')]
    """
    words = (word for word in re.split(r"[,;\s]+", value or "") if word and word.lower() != "none")
    return [(word.partition("=")[0], word.partition("=")[2]) for word in words]


def params(value: Optional[str]) -> Settings:
    """Names ignore case, and the last wins."""
    return {name.upper(): setting for name, setting in entries(value)}


def is_on(value: Optional[str]) -> bool:
    """Grid Engine compares only the start, so 10 is on."""
    return bool(_ON.match(value or ""))


def seconds(value: str) -> Optional[int]:
    """
    >>> seconds("0:7:30"), seconds("::5"), seconds("15"), seconds("INFINITY")
    (450, 5, 15, None)
    """
    if not re.fullmatch(r"[0-9]{1,9}|[0-9]{0,9}:[0-9]{0,9}:[0-9]{0,9}", value):
        return None
    return sum(int(field or 0) * unit for field, unit in zip(reversed(value.split(":")), (1, 60, 3600)))
