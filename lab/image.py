"""The one Debian image behind every lab host, built without a registry."""

import hashlib
import subprocess
import sys
import tempfile

from . import cache, podman
from .errors import LabError

PACKAGES = (
    "condor",
    "fuse3",
    "gridengine-client",
    "gridengine-exec",
    "gridengine-master",
    "iproute2",
    "libnss-myhostname",
    "openssh-server",
    "procps",
    "python3",
    "python3-fusepy",
    "sudo",
)
RECIPE = (
    "--variant=apt",
    f"--include={','.join(PACKAGES)}",
    "--dpkgopt=path-exclude=/usr/share/doc/*",
    "--dpkgopt=path-exclude=/usr/share/locale/*",
    # The package would make a cell for the building machine's name, and fail to resolve it.
    '--essential-hook=echo "gridengine-common shared/gridengineconfig boolean false"'
    ' | chroot "$1" debconf-set-selections',
    '--customize-hook=chroot "$1" useradd --create-home --uid 1500 --shell /bin/bash alice',
    '--customize-hook=chroot "$1" useradd --create-home --uid 1501 --shell /bin/bash admin',
    '--customize-hook=echo "admin ALL=(ALL:ALL) NOPASSWD: ALL" > "$1/etc/sudoers.d/admin"',
    '--customize-hook=chmod 440 "$1/etc/sudoers.d/admin"',
    # mmdebstrap copies the building machine's name and name servers into the image.
    '--customize-hook=rm -f "$1/etc/resolv.conf" "$1/etc/hostname"',
    "trixie",
)
NAME = "localhost/triage-lab:" + hashlib.sha256("\n".join(RECIPE).encode()).hexdigest()[:12]


def exists() -> bool:
    return podman.call("image", "exists", NAME, check=False).returncode == 0


def ensure() -> None:
    with cache.lock("image"):
        if not exists():
            _build()


def _build() -> None:
    print(f"Building {NAME}, which takes about a minute", file=sys.stderr)
    with tempfile.TemporaryDirectory(prefix="triage-lab-") as folder:
        archive = f"{folder}/image.tar"
        try:
            build = subprocess.run(["mmdebstrap", *RECIPE, archive], capture_output=True, text=True)
        except OSError as error:
            raise LabError(f"cannot run mmdebstrap: {error}") from error
        # A failed build leaves an empty archive, which podman would import.
        if build.returncode != 0:
            raise LabError(f"mmdebstrap exited {build.returncode}:\n{build.stderr[-4000:]}")
        podman.call("import", "--quiet", archive, NAME, timeout=600)
