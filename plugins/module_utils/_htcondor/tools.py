"""HTCondor's tools, also on a host where each of them stalls on looking up its own name."""

import os
import re
import tempfile
from typing import Callable, Dict, Iterable, List, NamedTuple, Optional

from .._core import commands, files, trust
from . import summary
from .locate import Install
from .sources import Sources

_VERBOSE = re.compile(r"(?ms)^([\w.]+) (?:= ?([^\n]*)|@=(\w+)\n(.*?)^@\3)\n # at: ([^\n]*)")


class Value(NamedTuple):
    text: str
    # `FILE, line N`, or <Default> and the like.
    origin: str


def _obeyed(sources: Sources) -> List[str]:
    """Every path through which someone could make a tool run a command, as us."""
    includes = [found.statement.value for found in sources.statements if found.statement.kind == "include"]
    local = sources.items("LOCAL_CONFIG_FILE")
    # After a command's name come its arguments.
    local = local[:1] if local and local[-1].endswith("|") else local
    named = [summary.program_of(sources.expand(source)).rstrip("|") for source in includes + local]
    return [*sources.texts, *sources.folders, *(path for path in named if path.startswith("/"))]


class Tools:
    def __init__(self, install: Install, sources: Sources) -> None:
        for path in _obeyed(sources):
            trust.require_protected(path)
        self._install = install
        self._full_name = sources.full_name

    def run(
        self,
        name: str,
        *arguments: str,
        keep: Optional[Callable[[bytes], bytes]] = None,
        limit: float = float("inf"),
        stdin: str = "",
    ) -> commands.Result:
        """Exactly as a user would."""
        program = commands.find_program(name, self._install.folders)
        return commands.run(
            [program, *arguments], {"CONDOR_CONFIG": self._install.root_file}, stdin=stdin, limit=limit, keep=keep
        )

    def is_script(self, name: str) -> bool:
        with files.open_regular(commands.find_program(name, self._install.folders)) as stream:
            return stream.read(4) != b"\x7fELF"

    def run_with_defaults(self, name: str, *arguments: str, stdin: str) -> commands.Result:
        env = {"CONDOR_CONFIG": "ONLY_ENV", "_condor_NETWORK_HOSTNAME": self._full_name}
        return commands.run([commands.find_program(name, self._install.folders), *arguments], env, stdin=stdin)

    def run_unstalled(
        self, name: str, *arguments: str, root_file: Optional[str] = None, more: str = ""
    ) -> commands.Result:
        return self._run_wrapped("/dev/stdin", name, arguments, self._wrapper(root_file) + more)

    def reconfig(self) -> commands.Result:
        """condor_reconfig aborts unless the user condor can read its root file, which a pipe of ours is not."""
        with tempfile.NamedTemporaryFile("w", encoding="utf-8", prefix="hpcops-triage-", dir="/tmp") as stream:
            stream.write(self._wrapper(None))
            stream.flush()
            os.fchmod(stream.fileno(), 0o644)
            return self._run_wrapped(stream.name, "condor_reconfig", (), "")

    def _wrapper(self, root_file: Optional[str]) -> str:
        """The first lookup comes right after the root file, so only a root file of our own can prevent it."""
        real_root = self._install.root_file
        return (
            f"CONFIG_ROOT = {os.path.dirname(real_root)}\nNETWORK_HOSTNAME = {self._full_name}\n"
            f"include : {root_file or real_root}\n"
        )

    def _run_wrapped(self, wrapper: str, name: str, arguments: Iterable[str], stdin: str) -> commands.Result:
        env = {"CONDOR_CONFIG": wrapper, "_condor_NETWORK_HOSTNAME": self._full_name}
        return commands.run([commands.find_program(name, self._install.folders), *arguments], env, stdin=stdin)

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
