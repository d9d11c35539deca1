"""/etc/hosts, as glibc reads it."""

import ipaddress
import re
from typing import List, NamedTuple, Optional

from .._core import files

PATH = "/etc/hosts"
HOST_NAME = re.compile(r"(?=.{1,253}\Z)\w([\w-]{0,62})(\.\w[\w-]{0,62})*\Z", re.ASCII)


class Entry(NamedTuple):
    line: int
    address: str
    names: List[str]

    def holds(self, name: str) -> bool:
        return name.lower() in (own.lower() for own in self.names)


def normal_address(text: str) -> Optional[str]:
    try:
        return str(ipaddress.ip_address(text.split("%")[0]))
    except ValueError:
        return None


def parse(text: str) -> List[Entry]:
    r"""Lines whose address is not one are left out, as the resolver leaves them.

    >>> parse("# lab\n192.0.2.1\thead.example.org head # server\n")
    [Entry(line=2, address='192.0.2.1', names=['head.example.org', 'head'])]
    """
    entries = []
    for number, line in enumerate(files.lines_of(text), 1):
        words = line.split("#")[0].split()
        address = normal_address(words[0]) if len(words) > 1 else None
        if address:
            entries.append(Entry(number, address, words[1:]))
    return entries


def short(name: str) -> str:
    """A name as hosts are compared: without its domain, in lower case. An address stays whole."""
    return name if re.fullmatch(r"[\d.]+", name) else name.split(".")[0].lower()


def entries_for(name: str, text: str) -> List[Entry]:
    label = short(name)
    # A large cluster's file has thousands of lines, and parsing an address is slow.
    kept = "".join(line if label in line.lower() else "\n" for line in files.lines_of(text))
    return [entry for entry in parse(kept) if label in map(short, entry.names)]
