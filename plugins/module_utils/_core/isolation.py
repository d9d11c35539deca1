"""Run work in a process that can be abandoned.

A thread is not enough: one that is stuck on a dead mount keeps the module's output open, and Ansible waits for it.
"""

import contextlib
import json
import os
import select
import signal
import threading
import time
from typing import Any, Callable, Dict

from .budget import Budget
from .errors import TimedOut, TriageError, from_status

# Lets work that keeps to its budget report why it ran out, before it is given up.
_GRACE_SECONDS = 0.5


def run_isolated(work: Callable[[], Any], seconds: float) -> Any:
    """Return work's JSON value within `seconds`, and end every process that it left behind."""
    reader, writer = os.pipe()
    try:
        pid = os.fork()
    except OSError as error:
        os.close(reader)
        os.close(writer)
        raise TriageError(f"No process could be started: {error.strerror}. Is the host out of memory?") from None
    if pid == 0:
        os.close(reader)
        _serve(work, seconds, writer)
    os.close(writer)
    try:
        answer = _receive(reader, seconds + 2 * _GRACE_SECONDS)
    finally:
        os.close(reader)
        _end_session(pid)
        _reap(pid)
    if "error" in answer:
        raise from_status(answer["status"], answer["error"])
    return answer["value"]


def _serve(work: Callable[[], Any], seconds: float, writer: int) -> None:
    try:
        os.setsid()
        os.chdir("/")
        null = os.open(os.devnull, os.O_RDWR)
        for standard_stream in (0, 1, 2):
            os.dup2(null, standard_stream)
        budget = Budget(seconds)
        answers = []
        worker = threading.Thread(target=lambda: answers.append(_attempt(work, budget)), daemon=True)
        worker.start()
        worker.join(seconds + _GRACE_SECONDS)
        answers.append({"status": TimedOut.status, "error": f"No answer from {budget.source} within {seconds:g} s."})
        # Ansible refuses a result that holds bytes which are not UTF-8.
        with os.fdopen(writer, "w", encoding="utf-8", errors="replace") as pipe:
            pipe.write(json.dumps(answers[0], ensure_ascii=False) + "\n")
    finally:
        # Done here as well as by the parent, which may itself have been killed.
        try:
            _end_session(os.getpid())
        finally:
            os._exit(1)


def _attempt(work: Callable[[], Any], budget: Budget) -> Dict[str, Any]:
    budget.adopt()
    try:
        return {"value": work()}
    except TriageError as error:
        return {"status": error.status, "error": str(error)}
    except Exception as error:
        return {"status": TriageError.status, "error": f"{type(error).__name__}: {error}"}


def _receive(reader: int, seconds: float) -> Dict[str, Any]:
    budget = Budget(seconds)
    data = bytearray()
    while not data.endswith(b"\n"):
        if not select.select([reader], [], [], budget.remaining())[0]:
            raise TimedOut(f"The host did not finish within {seconds:g} s.")
        chunk = os.read(reader, 1 << 16)
        if not chunk:
            raise TriageError("The worker process died before it answered. Is the host out of memory?")
        data += chunk
    return dict(json.loads(data.decode()))


def _end_session(leader: int) -> None:
    """The leader's own group is not enough: `timeout`, which sites wrap clients in, makes another."""
    groups = set()
    for pid in map(int, filter(str.isdigit, os.listdir("/proc"))):
        with contextlib.suppress(OSError):
            if os.getsid(pid) == leader:
                groups.add(os.getpgid(pid))
    for group in [*groups - {leader}, leader]:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(group, signal.SIGKILL)


def _reap(pid: int) -> None:
    # A process in uninterruptible sleep cannot be reaped, so the wait is bounded.
    patience = Budget(0.2)
    while os.waitpid(pid, os.WNOHANG)[0] == 0 and patience.remaining():
        time.sleep(0.002)
