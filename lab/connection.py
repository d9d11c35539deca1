"""Ansible's podman connection plugin, taken from PyPI so that the lab needs no access to Galaxy."""

import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from . import cache, paths
from .errors import LabError

DISTRIBUTION = "ansible==12.3.0"
COLLECTION = "ansible_collections/containers/podman/"


def ensure() -> None:
    target = paths.COLLECTIONS / COLLECTION
    with cache.lock("connection"):
        if target.exists():
            return
        # Unpacked beside the target and renamed, so that an interrupted run leaves no half of a collection.
        with tempfile.TemporaryDirectory(dir=paths.CACHE) as folder:
            with zipfile.ZipFile(_download(Path(folder))) as wheel:
                wheel.extractall(folder, [name for name in wheel.namelist() if name.startswith(COLLECTION)])
            target.parent.mkdir(parents=True, exist_ok=True)
            Path(folder, COLLECTION).rename(target)


def _download(folder: Path) -> Path:
    options = ["--no-deps", "--only-binary=:all:", "--dest", str(folder)]
    pip = subprocess.run(
        [sys.executable, "-m", "pip", "download", *options, DISTRIBUTION], capture_output=True, text=True
    )
    if pip.returncode != 0:
        raise LabError(f"cannot download {DISTRIBUTION}:\n{pip.stderr}")
    return next(folder.glob("*.whl"))
