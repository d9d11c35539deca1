"""A FUSE pass-through that stands in for a busy file server, since containers cannot count on kernel NFS."""

import argparse
import os
import time
from collections.abc import Callable
from typing import Any

import fusepy  # type: ignore[import-not-found]

STAT_FIELDS = ("st_atime", "st_ctime", "st_gid", "st_ino", "st_mode", "st_mtime", "st_nlink", "st_size", "st_uid")
# The calls that cost an NFS client a round trip; it answers the others from its cache.
DELAYED = ("create", "open", "write", "flush")


class SlowFolder(fusepy.Operations):  # type: ignore[misc]
    chmod = staticmethod(os.chmod)
    chown = staticmethod(os.lchown)
    readlink = staticmethod(os.readlink)
    rmdir = staticmethod(os.rmdir)
    unlink = staticmethod(os.unlink)
    utimens = staticmethod(os.utime)

    def __init__(self, source: str, delay: float) -> None:
        self.source = os.path.abspath(source)
        self.delay = delay

    def __call__(self, operation: str, path: str, *arguments: Any) -> Any:
        if operation in DELAYED:
            time.sleep(self.delay)
        method: Callable[..., Any] = getattr(self, operation)
        return method(self.source + path, *arguments)

    def getattr(self, path: str, handle: int | None = None) -> dict[str, float]:
        status = os.lstat(path)
        return {field: getattr(status, field) for field in STAT_FIELDS}

    def statfs(self, path: str) -> dict[str, int]:
        status = os.statvfs(path)
        return {field: getattr(status, field) for field in dir(status) if field.startswith("f_")}

    def readdir(self, path: str, handle: int) -> list[str]:
        return [".", "..", *os.listdir(path)]

    def open(self, path: str, flags: int) -> int:
        return os.open(path, flags)

    def create(self, path: str, mode: int) -> int:
        handle = os.open(path, os.O_RDWR | os.O_CREAT, mode)
        give_to_caller(path)
        return handle

    def read(self, path: str, size: int, offset: int, handle: int) -> bytes:
        return os.pread(handle, size, offset)

    def write(self, path: str, data: bytes, offset: int, handle: int) -> int:
        return os.pwrite(handle, data, offset)

    def truncate(self, path: str, length: int, handle: int | None = None) -> None:
        os.truncate(path, length)

    def release(self, path: str, handle: int) -> None:
        os.close(handle)

    def mkdir(self, path: str, mode: int) -> None:
        os.mkdir(path, mode)
        give_to_caller(path)

    def symlink(self, path: str, target: str) -> None:
        os.symlink(target, path)
        give_to_caller(path)

    def link(self, path: str, existing: str) -> None:
        os.link(self.source + existing, path, follow_symlinks=False)

    def rename(self, path: str, new: str) -> None:
        os.rename(path, self.source + new)


def give_to_caller(path: str) -> None:
    uid, gid, _ = fusepy.fuse_get_context()
    os.lchown(path, uid, gid)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source")
    parser.add_argument("mountpoint")
    parser.add_argument("--delay", type=float, default=0.01, help="seconds that each open, write and close takes")
    arguments = parser.parse_args()
    fusepy.FUSE(
        SlowFolder(arguments.source, arguments.delay),
        arguments.mountpoint,
        allow_other=True,
        nonempty=True,
        default_permissions=True,
        use_ino=True,
        # FUSE caches each name of a hard-linked file apart, so a second name would show a stale size.
        attr_timeout=0,
        fsname="filer:/export",
        subtype="slowfs",
    )


if __name__ == "__main__":
    main()
