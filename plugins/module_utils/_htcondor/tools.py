"""HTCondor's tools, also on a host where each of them stalls on looking up its own name."""

import os
import re
from typing import Dict, Iterable, NamedTuple, Optional

from .._core import commands, trust
from .locate import Install

_VERBOSE = re.compile(r"(?ms)^([\w.]+) (?:= ?([^\n]*)|@=(\w+)\n(.*?)^@\3)\n # at: ([^\n]*)")


class Value(NamedTuple):
    text: str
    # `FILE, line N`, or <Default> and the like.
    origin: str


class Tools:
    def __init__(self, install: Install, files_read: Iterable[str], full_name: str) -> None:
        # Any tool runs the commands that the configuration names, as us.
        for path in files_read:
            trust.require_protected(path)
        self._install = install
        self._full_name = full_name

    def run(self, name: str, *arguments: str) -> commands.Result:
        """Exactly as a user would."""
        program = commands.find_program(name, self._install.folders)
        return commands.run([program, *arguments], {"CONDOR_CONFIG": self._install.root_file})

    def run_unstalled(
        self, name: str, *arguments: str, root_file: Optional[str] = None, more: str = ""
    ) -> commands.Result:
        """The first lookup comes right after the root file, so only a root file of our own can prevent it."""
        real_root = self._install.root_file
        wrapper = (
            f"CONFIG_ROOT = {os.path.dirname(real_root)}\nNETWORK_HOSTNAME = {self._full_name}\n"
            f"include : {root_file or real_root}\n{more}"
        )
        env = {"CONDOR_CONFIG": "/dev/stdin", "_condor_NETWORK_HOSTNAME": self._full_name}
        return commands.run([commands.find_program(name, self._install.folders), *arguments], env, stdin=wrapper)

    def values(self, names: Iterable[str]) -> Dict[str, Value]:
        result = self.run_unstalled("condor_config_val", "-verbose", *names)
        # An undefined name and a broken file both exit 1.
        if result.rc != 0 and "Not defined" not in result.stdout + result.stderr:
            result.checked()
        return parse_verbose(result.stdout)


def parse_verbose(text: str) -> Dict[str, Value]:
    r"""
    >>> parse_verbose("A = 1\n # at: /etc/condor/x, line 2\n # raw: A = 1\n")
    {'A': Value(text='1', origin='/etc/condor/x, line 2')}
    """
    return {name.upper(): Value((one or many).strip(), origin) for name, one, _, many, origin in _VERBOSE.findall(text)}


def version(install: Install) -> Optional[str]:
    """condor_version is the one tool that never stalls."""
    program = commands.find_program("condor_version", install.folders)
    match = re.search(r"CondorVersion: (\S+)", commands.run([program], {"CONDOR_CONFIG": "ONLY_ENV"}).stdout)
    return match.group(1) if match else None
