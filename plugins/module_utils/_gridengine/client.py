"""Grid Engine's client programs."""

import os
import re
from typing import Callable, Dict, List, Optional

from .._core import commands
from . import config
from .locate import Install

_HOSTS_A_CALL = 1000


class Client:
    def __init__(self, install: Install) -> None:
        # No other scheduler has a qconf, so the qstat beside it is the right one.
        self._folder = os.path.dirname(commands.find_program("qconf", install.folders))
        self._env = install.env()

    def run(self, name: str, *arguments: str, keep: Optional[Callable[[bytes], bytes]] = None) -> commands.Result:
        return commands.run([commands.find_program(name, [self._folder]), *arguments], self._env, keep=keep)

    def version(self) -> Optional[str]:
        match = re.match(r"[A-Za-z/ ]+ (\d\S*)", self.run("qconf", "-help").stdout)
        return match.group(1) if match else None

    def settings(self, *arguments: str) -> config.Settings:
        return config.parse(self.run("qconf", *arguments).checked())

    def names(self, option: str) -> List[str]:
        """An empty list is an error to qconf."""
        result = self.run("qconf", option)
        return [] if re.match(r"no .* defined", result.stderr) else result.checked().split()

    def host_settings(self) -> Dict[str, config.Settings]:
        hosts = self.names("-sconfl")
        found = {}
        for start in range(0, len(hosts), _HOSTS_A_CALL):
            found.update(
                config.parse_hosts(self.run("qconf", "-sconf", ",".join(hosts[start:][:_HOSTS_A_CALL])).stdout)
            )
        return found
