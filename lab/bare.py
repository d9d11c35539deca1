"""One throw-away host with no network and no daemon, for tests that set up a fault of their own."""

import contextlib
import uuid
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from . import image, machine, podman


@contextlib.contextmanager
def host(
    hostname: str = "bare",
    *,
    hosts: str | None = None,
    resolv_conf: str = "",
    sources: str = "files",
    silent: Sequence[str] = (),
    answering: Sequence[str] = (),
    keep: Sequence[str] = ("gridengine", "htcondor"),
    volumes: Mapping[Path, str] | None = None,
) -> Iterator[str]:
    """Yield a name for `podman.run` and `inventory.of_groups`.

    `silent` and `answering` are loopback addresses that get such a name server; at any other, the port is closed.
    `keep` names the image's schedulers that stay installed. `volumes` are mounted read-only.
    """
    image.ensure()
    name = f"bare-{uuid.uuid4().hex[:8]}"
    if hosts is None:
        hosts = machine.hosts_line("127.0.0.1", hostname) + machine.LOOPBACK_HOSTS
    mounts = [f"--volume={source.resolve()}:{target}:ro" for source, target in (volumes or {}).items()]
    try:
        machine.start(name, hostname, ["--network=none", *mounts])
        machine.configure(name, machine.Resolver(hosts, resolv_conf, sources), keep)
        if silent or answering:
            script = f"{machine.SCRIPTS}/nameserver.py"
            podman.run(name, "python3", script, "--silent", *silent, "--answering", *answering)
        yield name
    finally:
        podman.remove(name)
