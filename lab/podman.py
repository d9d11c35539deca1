"""Running podman, and commands in the lab's containers."""

import os
import shlex
import subprocess

from . import paths
from .errors import LabError

Result = subprocess.CompletedProcess[str]


def environment() -> dict[str, str]:
    """This process's environment, with what podman and Ansible need to reach the lab."""
    collections = (paths.ROOT / "playbooks" / "collections", paths.COLLECTIONS)
    return {
        **os.environ,
        "CONTAINERS_CONF": str(paths.CONTAINERS_CONF),
        "ANSIBLE_COLLECTIONS_PATH": os.pathsep.join(map(str, collections)),
        "ANSIBLE_HOME": str(paths.CACHE / "ansible"),
    }


def lab_name() -> str:
    return os.environ.get("TRIAGE_LAB_NAME") or "triage-lab"


def container(host: str) -> str:
    """The container behind an inventory host."""
    return f"{lab_name()}-{host}"


def call(*arguments: str, stdin: str = "", check: bool = True, timeout: float = 120) -> Result:
    command = ["podman", *arguments]
    try:
        result = subprocess.run(
            command, input=stdin, capture_output=True, text=True, env=environment(), timeout=timeout
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise LabError(str(error)) from error
    if check and result.returncode != 0:
        raise LabError(f"{shlex.join(command)} exited {result.returncode}:\n{result.stdout}{result.stderr}".strip())
    return result


def run(
    host: str, *command: str, user: str = "root", stdin: str = "", check: bool = True, timeout: float = 120
) -> Result:
    """Run a command, given as separate arguments, in an inventory host."""
    options = ["--user", user, *(["--interactive"] if stdin else [])]
    return call("exec", *options, container(host), *command, stdin=stdin, check=check, timeout=timeout)


def write(host: str, path: str, content: str) -> None:
    run(host, "sh", "-c", 'cat > "$1"', "sh", path, stdin=content)


def remove(*hosts: str) -> None:
    """Kill and delete the hosts' containers, where they exist."""
    call("rm", "--force", "--ignore", "--time", "0", *map(container, hosts))
