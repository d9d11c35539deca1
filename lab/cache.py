"""Turn-taking between processes that fill the cache, such as two Molecule scenarios."""

import contextlib
import fcntl
from collections.abc import Iterator

from . import paths


@contextlib.contextmanager
def lock(subject: str) -> Iterator[None]:
    paths.CACHE.mkdir(exist_ok=True)
    with open(paths.CACHE / f"lab-{subject}.lock", "w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield
