"""The `filters` probe: the rules and routes by which this host throws packets away."""

import contextlib
import os
import re
from typing import Dict, List

from .._core import commands
from .._core.errors import TriageError

_MOST_LISTED, _LONGEST_RULE = 3, 110
_ROUTING = re.compile(r"(?m)^(?:\d+:\s+)?(.*\b(?:blackhole|prohibit|unreachable)\b.*)")
# Only those that have met a packet.
_DROPPING = re.compile(r"(?m)^\[[1-9]\d*:\d+\] (-A (?!FORWARD).* -j (?:DROP|REJECT))\b|^:((?:IN|OUT)PUT DROP) \[[1-9]")


def inspect() -> Dict[str, List[str]]:
    """By the command that lists them."""
    found = {"ip rule": routing(_output("ip", "rule")), "ip route": routing(_output("ip", "route"))}
    # The command would load a kernel module that is not there yet.
    if os.path.exists("/sys/module/nf_tables") or os.path.exists("/proc/net/ip_tables_names"):
        found["iptables-save"] = dropping(_output("iptables-save", "-c"))
    return {command: rules for command, rules in found.items() if rules}


def routing(text: str) -> List[str]:
    r"""
    >>> routing("0:\tfrom all lookup local\n32765:\tfrom all ipproto tcp dport 15003 prohibit\n")
    ['from all ipproto tcp dport 15003 prohibit']
    """
    return [rule.strip()[:_LONGEST_RULE] for rule in _ROUTING.findall(text)[:_MOST_LISTED]]


def dropping(text: str) -> List[str]:
    r"""A rule for a port comes before one for all the rest.

    >>> dropping(":INPUT DROP [4:80]\n[0:0] -A INPUT -s 10.0.0.8/32 -j DROP\n[1:60] -A INPUT --dport 22 -j REJECT\n")
    ['-A INPUT --dport 22 -j REJECT', '-P INPUT DROP']
    """
    rules = [rule or f"-P {policy}" for rule, policy in _DROPPING.findall(text)]
    return [rule[:_LONGEST_RULE] for rule in sorted(rules, key=lambda one: "port" not in one)[:_MOST_LISTED]]


def _output(program: str, argument: str) -> str:
    with contextlib.suppress(TriageError):
        return commands.run([commands.find_program(program), argument]).stdout
    return ""
