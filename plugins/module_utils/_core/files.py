"""Reading files. Any call here can hang on a dead mount, so callers run as a probe or in isolation."""

import os
import stat
from typing import BinaryIO, List, Optional

from . import budget, trust
from .errors import Absent, TriageError, Unparseable, from_os_error

MAX_FILE_BYTES = 16 << 20


def open_regular(path: str) -> BinaryIO:
    """Open a plain file, and never a FIFO or a device, which could block or act on being opened."""
    real = trust.resolve(path)
    budget.waiting_on(path)
    try:
        if not stat.S_ISREG(os.lstat(real).st_mode):
            raise Unparseable(f"{path} is not a regular file")
        return os.fdopen(os.open(real, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK), "rb")
    except OSError as error:
        raise from_os_error(path, error) from None


def read_text(path: str) -> str:
    """The file's text, exactly: line endings stay, and bytes that are not UTF-8 survive being written back."""
    with open_regular(path) as stream:
        data = stream.read(MAX_FILE_BYTES + 1)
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


def exists(path: str) -> bool:
    try:
        return os.path.exists(trust.resolve(path))
    except TriageError:
        return False


def lines_of(text: str) -> List[str]:
    """Lines with their endings, cut only at LF as the schedulers do; `splitlines` also cuts at form feeds."""
    lines = [line + "\n" for line in text.split("\n")]
    last = lines.pop()[:-1]
    return lines + [last] if last else lines
