"""The ways in which looking at a host, or changing it, can end badly. `status` is what a snapshot records."""

import errno


class TriageError(Exception):
    """Its message names the object, what went wrong and what to try."""

    status = "failed"


class Absent(TriageError):
    status = "absent"


class Denied(TriageError):
    status = "denied"


class TimedOut(TriageError):
    status = "timeout"


class Unparseable(TriageError):
    status = "unparseable"


def from_status(status: str, message: str) -> TriageError:
    kinds = {kind.status: kind for kind in (Absent, Denied, TimedOut, Unparseable)}
    return kinds.get(status, TriageError)(message)


def from_os_error(path: str, error: OSError) -> TriageError:
    message = f"{path}: {error.strerror or error}"
    if error.errno in (errno.ENOENT, errno.ENOTDIR):
        return Absent(message)
    if error.errno in (errno.EACCES, errno.EPERM):
        return Denied(message)
    return TriageError(message)
