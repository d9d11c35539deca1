"""Reading files. Any call here can hang on a dead mount, so callers run as a probe or in isolation."""

import os
import stat
from typing import BinaryIO, List, Optional

from . import budget, trust
from .errors import Absent, TriageError, Unparseable, from_os_error

MAX_FILE_BYTES = 16 << 20
# O_PATH passes through a folder that may not be listed. A controller that is not Linux lacks it.
_FOLDER_FLAGS = getattr(os, "O_PATH", os.O_RDONLY) | os.O_DIRECTORY | os.O_NOFOLLOW


def open_regular(path: str) -> BinaryIO:
    """Open a plain file, and never a FIFO or a device, which could block or act on being opened."""
    folder, name = os.path.split(trust.resolve(path))
    budget.waiting_on(path)
    try:
        parent = _pin(folder)
        try:
            if not stat.S_ISREG(os.stat(name or ".", dir_fd=parent, follow_symlinks=False).st_mode):
                raise Unparseable(f"{path} is not a regular file")
            descriptor = os.open(name, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=parent)
        finally:
            os.close(parent)
        return os.fdopen(descriptor, "rb")
    except OSError as error:
        raise from_os_error(path, error) from None


def _pin(real_folder: str) -> int:
    """A handle on the folder. It follows no link, so one that a user put on the way since `resolve` leads nowhere."""
    handle = os.open("/", _FOLDER_FLAGS)
    for name in filter(None, real_folder.split("/")):
        parent = handle
        try:
            handle = os.open(name, _FOLDER_FLAGS, dir_fd=parent)
        finally:
            os.close(parent)
    return handle


def read_text(path: str) -> str:
    """The file's text, exactly: line endings stay, and bytes that are not UTF-8 survive being written back."""
    with open_regular(path) as stream:
        try:
            data = stream.read(MAX_FILE_BYTES + 1)
        except OSError as error:
            raise from_os_error(path, error) from None
    if len(data) > MAX_FILE_BYTES:
        raise Unparseable(f"{path} is larger than the limit of {MAX_FILE_BYTES >> 20} MiB")
    return data.decode("utf-8", "surrogateescape")


def read_optional(path: str) -> Optional[str]:
    try:
        return read_text(path)
    except Absent:
        return None


def list_folder(path: str) -> List[str]:
    real = trust.resolve(path)
    try:
        return sorted(os.listdir(real))
    except OSError as error:
        raise from_os_error(path, error) from None


def names_in(path: str) -> List[str]:
    """For discovery, where a folder that cannot be listed is as good as an empty one."""
    try:
        return list_folder(path)
    except TriageError:
        return []


def status(path: str) -> Optional[os.stat_result]:
    """None where nothing is there. Raises where that cannot be told."""
    try:
        return os.lstat(trust.resolve(path))
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise from_os_error(path, error) from None


def exists(path: str) -> bool:
    try:
        return status(path) is not None
    except TriageError:
        return False


def may_exist(path: str) -> bool:
    try:
        return status(path) is not None
    except TriageError:
        return True


def lines_of(text: str) -> List[str]:
    """Lines with their endings, cut only at LF as the schedulers do; `splitlines` also cuts at form feeds."""
    lines = [line + "\n" for line in text.split("\n")]
    last = lines.pop()[:-1]
    return lines + [last] if last else lines
