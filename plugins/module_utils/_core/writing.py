"""Replacing a file's content so that a crash or a full disk leaves either the old or the new."""

import contextlib
import errno
import os
import stat
import tempfile
from typing import Iterator, Optional

from . import budget, trust
from .errors import Denied, from_os_error

# HTCondor reads every other name in config.d. A site's own pattern is likely to skip one of the two marks.
_TEMPORARY_PREFIX, _TEMPORARY_SUFFIX = ".hpcops-triage.", "~"
# The kernel computes these from the content.
_CHECKSUMS = ("security.ima", "security.evm")
_ACL = "system.posix_acl_access"


def write(path: str, text: Optional[str], new_mode: int = 0o644) -> None:
    """With None the file is removed. Links are followed, and owner, mode, ACL and SELinux label are kept."""
    folder, name = os.path.split(trust.resolve(path))
    budget.waiting_on(path)
    try:
        with _pinned(folder) as pinned:
            if text is None:
                os.unlink(f"{pinned}/{name}")
            else:
                _replace(f"{pinned}/{name}", text.encode("utf-8", "surrogateescape"), new_mode)
            sync_folder(pinned)
    except OSError as error:
        raise from_os_error(path, error) from None


@contextlib.contextmanager
def _pinned(real_folder: str) -> Iterator[str]:
    """A name for the folder that still leads there if a user swaps it, or one above it, for a link."""
    descriptor = os.open(real_folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        pinned = f"/proc/self/fd/{descriptor}"
        if os.readlink(pinned) != real_folder:
            raise Denied(f"{real_folder} was moved or replaced just now")
        yield pinned
    finally:
        os.close(descriptor)


def sync_folder(path: str) -> None:
    descriptor = os.open(path, os.O_RDONLY | os.O_DIRECTORY)
    try:
        with contextlib.suppress(OSError):  # not every network file system can
            os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _replace(real: str, data: bytes, new_mode: int) -> None:
    exists = os.path.lexists(real)
    if exists and os.lstat(real).st_nlink > 1:
        _overwrite(real, data)
        return
    try:
        _rename_over(real, data, new_mode, exists)
    except OSError as error:
        # A bind mount, as /etc/hosts is in a container, cannot be renamed over; nor can a file in a closed folder.
        if not exists or error.errno not in (errno.EBUSY, errno.EXDEV, errno.EROFS, errno.EACCES, errno.EPERM):
            raise
        _overwrite(real, data)


def _rename_over(real: str, data: bytes, new_mode: int, exists: bool) -> None:
    descriptor, temporary = tempfile.mkstemp(_TEMPORARY_SUFFIX, _TEMPORARY_PREFIX, dir=os.path.dirname(real))
    try:
        with os.fdopen(descriptor, "wb") as stream:
            stream.write(data)
            stream.flush()
            if exists:
                _copy_attributes(real, descriptor)
            else:
                os.fchmod(descriptor, new_mode)
            os.fsync(descriptor)
        os.rename(temporary, real)
    finally:
        with contextlib.suppress(FileNotFoundError):
            os.unlink(temporary)


def _copy_attributes(source: str, descriptor: int) -> None:
    status = os.lstat(source)
    if not stat.S_ISREG(status.st_mode):
        raise OSError(errno.EINVAL, "not a regular file")
    os.fchown(descriptor, status.st_uid, status.st_gid)
    try:
        names = os.listxattr(source, follow_symlinks=False)
        # A new file gets its folder's default ACL.
        if _ACL not in names and _ACL in os.listxattr(descriptor):
            os.removexattr(descriptor, _ACL)
        for name in (name for name in names if name not in _CHECKSUMS):
            os.setxattr(descriptor, name, os.getxattr(source, name, follow_symlinks=False))
    except OSError as error:
        if error.errno != errno.ENOTSUP:
            raise
    os.fchmod(descriptor, stat.S_IMODE(status.st_mode))


def _overwrite(real: str, data: bytes) -> None:
    with os.fdopen(os.open(real, os.O_RDWR | os.O_NOFOLLOW), "r+b", buffering=0) as stream:
        old_size = stream.seek(0, os.SEEK_END)
        # Space is claimed first, as blank lines, so that a full disk fails before anything is overwritten.
        growth = b"\n" * (len(data) - old_size)
        try:
            if stream.write(growth) != len(growth):
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        except OSError:
            stream.truncate(old_size)
            raise
        padded, done = data.ljust(old_size, b"\n"), 0
        while done < len(padded):
            done += os.pwrite(stream.fileno(), padded[done:], done)
        stream.truncate(len(data))
        os.fsync(stream.fileno())
