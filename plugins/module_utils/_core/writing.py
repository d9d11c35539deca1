"""Replacing a file's content so that a crash or a full disk leaves either the old or the new."""

import contextlib
import errno
import os
import tempfile
from typing import Optional

from . import budget, trust
from .errors import from_os_error

# No scheduler reads a name that starts with a dot, not even in HTCondor's config.d.
_TEMPORARY_PREFIX = ".hpcops-triage."


def write(path: str, text: Optional[str], new_mode: int = 0o644) -> None:
    """With None the file is removed. Links are followed, and owner, mode, ACL and SELinux label are kept."""
    real = trust.resolve(path)
    budget.waiting_on(path)
    try:
        if text is None:
            os.unlink(real)
        else:
            _replace(real, text.encode("utf-8", "surrogateescape"), new_mode)
        sync_folder(os.path.dirname(real))
    except OSError as error:
        raise from_os_error(path, error) from None


def sync_folder(path: str) -> None:
    descriptor = os.open(path, os.O_RDONLY | os.O_DIRECTORY)
    try:
        with contextlib.suppress(OSError):  # not every network file system can
            os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _replace(real: str, data: bytes, new_mode: int) -> None:
    exists = os.path.exists(real)
    if exists and os.stat(real).st_nlink > 1:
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
    descriptor, temporary = tempfile.mkstemp(prefix=_TEMPORARY_PREFIX, dir=os.path.dirname(real))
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
    status = os.stat(source)
    os.fchown(descriptor, status.st_uid, status.st_gid)
    os.fchmod(descriptor, status.st_mode & 0o7777)
    try:
        for name in os.listxattr(source):
            os.setxattr(descriptor, name, os.getxattr(source, name))
    except OSError as error:
        if error.errno != errno.ENOTSUP:
            raise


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
        os.pwrite(stream.fileno(), data.ljust(old_size, b"\n"), 0)
        stream.truncate(len(data))
        os.fsync(stream.fileno())
