"""The `certificates` probe: when the certificates that the site has named for SSL expire. No key is read."""

import calendar
import re
import time
from typing import Dict

from .._core import commands, files
from .sources import Sources

_KNOBS = ("AUTH_SSL_SERVER_CERTFILE", "AUTH_SSL_CLIENT_CERTFILE")
_MOST_FILES = 3


def named(sources: Sources) -> Dict[str, str]:
    """Each path with its knob."""
    paths = {path: knob for knob in reversed(_KNOBS) for path in re.findall(r"/[^\s,]+", sources.value(knob))}
    return dict([item for item in paths.items() if files.exists(item[0])][:_MOST_FILES])


def expiries(paths: Dict[str, str]) -> Dict[str, Dict[str, object]]:
    openssl, found = commands.find_program("openssl"), {}
    for path, knob in paths.items():
        end = re.search("notAfter=(.*) GMT", commands.run([openssl, "x509", "-noout", "-enddate", "-in", path]).stdout)
        if end:
            found[path] = {"knob": knob, "expires": calendar.timegm(time.strptime(end.group(1), "%b %d %H:%M:%S %Y"))}
    return found
