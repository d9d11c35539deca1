"""sge_schedule_file: `common/schedule` as a link to a local disk, and back, while the scheduler writes.

The scheduler opens the file by name for every line, so after a rename no line is lost and no restart is needed.
"""

import contextlib
import os
import time
from typing import Iterator

from .._core import files, trust
from .._core.change import Change, Plan, Step, Values
from .._core.errors import Absent, TriageError, from_os_error
from .._system import mounts
from .._system.site import Site
from . import cell, locate

_PIECE_BYTES = 1 << 20
# A line that the scheduler began before a rename has this long to land.
_SETTLE_SECONDS = 0.5


class ScheduleChange(Change):
    module = "sge_schedule_file"

    def __init__(self, args: Values) -> None:
        super().__init__(args)
        self._site = Site(args["paths"])
        install = locate.locate(self._site)
        if install is None:
            raise Absent("No Grid Engine cell was found; name it as paths.sge_root")
        self._admin = cell.admin_account(install.common())
        self._common = trust.resolve(install.common())
        self._path = f"{self._common}/schedule"
        self._history = f"{self._path}.before-link"

    def read(self) -> Values:
        return {"link": os.readlink(self._path) if os.path.islink(self._path) else None}

    def wanted(self, current: Values) -> Values:
        if self.args["state"] == "file":
            return {"link": None}
        target = os.path.normpath(self.args["target"])
        if not target.startswith("/") or os.path.isdir(target) or mounts.is_within(trust.resolve(target), self._common):
            raise TriageError(f"target: must be the absolute path of a file outside {self._common}")
        place = mounts.locate(target)
        if place["kind"] not in ("local", "memory"):
            raise TriageError(f"target: {target} is on {place['type']} ({place['kind']}), which is not a local disk")
        if place["kind"] == "memory":
            self.note(f"{target} is in memory. It is lost at a reboot, and with its folder so is all further output.")
        shadows = [name for name in cell.host_list(self._common, "shadow_masters") if not self._site.is_self(name)]
        if shadows:
            self.note(
                f"The shadow masters {', '.join(shadows)} need {os.path.dirname(target)} too, writable by "
                f"{self._admin.name}."
            )
        return {"link": target}

    def plan(self, current: Values, changes: Values) -> Plan:
        target = changes.get("link", current["link"])
        if target is None:
            return Plan(
                steps=[Step(f"cat {current['link']} >> {self._history}; mv {self._history} {self._path}", self._unlink)]
                * bool(changes)
            )
        steps = (
            []
            if self._is_ready(target)
            else [Step(f"install -D -o {self._admin.name} -m 644 /dev/null {target}", lambda: self._create(target))]
        )
        if changes and current["link"] is None:
            if os.path.lexists(self._history) and not (
                os.path.exists(self._path) and os.path.samefile(self._path, self._history)
            ):
                raise TriageError(f"{self._history} is in the way; move it")
            steps += [Step(f"ln {self._path} {self._history}", self._keep_history)] * os.path.exists(self._path)
        elif changes:
            self.note(f"The lines written so far stay in {current['link']}.")
        if changes:
            steps.append(Step(f"ln -sfn {target} {self._path}", lambda: self._link(target)))
        return Plan(steps=steps)

    def _is_ready(self, target: str) -> bool:
        """Whether the file exists. Raises where the qmaster could not write it, or others could replace it."""
        real = trust.resolve(target)
        nearest = real
        while not os.path.exists(nearest):
            nearest = os.path.dirname(nearest)
        trust.require_protected(os.path.join(os.path.dirname(real), "."))
        if nearest == real and not os.path.isfile(real):
            raise TriageError(f"target: {target} is not a regular file")
        reachable = self._admin.can_write(real) if nearest == real else self._admin.can_reach(nearest)
        if not reachable:
            raise TriageError(
                f"target: {self._admin.name} cannot write {target}, so the qmaster would silently lose every line"
            )
        return nearest == real

    def _create(self, target: str) -> None:
        real = trust.resolve(target)
        folder = os.path.dirname(real)
        with _translated(target):
            os.umask(0o022)
            if not os.path.exists(folder):
                os.makedirs(folder, 0o755)
                # So that the qmaster can create the file again after it is rotated.
                os.chown(folder, self._admin.uid, self._admin.gid, follow_symlinks=False)
            descriptor = os.open(real, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o644)
            os.fchown(descriptor, self._admin.uid, self._admin.gid)
            os.close(descriptor)

    def _keep_history(self) -> None:
        with self._as_admin():
            if not os.path.lexists(self._history):
                os.link(self._path, self._history)

    def _link(self, target: str) -> None:
        temporary = f"{self._common}/.schedule.link"
        with self._as_admin():
            if os.path.lexists(temporary):
                os.unlink(temporary)
            os.symlink(target, temporary)
            os.rename(temporary, self._path)

    def _unlink(self) -> None:
        target = trust.resolve(self._path)
        with self._as_admin(), open(
            os.open(self._history, os.O_WRONLY | os.O_CREAT | os.O_APPEND | os.O_NOFOLLOW, 0o644), "ab", buffering=0
        ) as merged:
            # Its length is noted first, so that a second try after a crash does not append the same lines twice.
            marker = f"{self._common}/.schedule.merging"
            if not os.path.lexists(marker):
                os.symlink(str(os.fstat(merged.fileno()).st_size), marker)
            merged.truncate(int(os.readlink(marker)))
            copied = _append(target, 0, merged.fileno())
            os.rename(self._history, self._path)
            os.unlink(marker)
            time.sleep(_SETTLE_SECONDS)
            _append(target, copied, merged.fileno())
            os.fsync(merged.fileno())
            with contextlib.suppress(OSError):
                os.unlink(target)

    @contextlib.contextmanager
    def _as_admin(self) -> Iterator[None]:
        """Root is often nobody on NFS, and must not follow links in a folder that another account owns."""
        switch = os.geteuid() == 0 and self._admin.may(self._common, os.W_OK)
        with _translated(self._path):
            try:
                if switch:
                    os.setegid(self._admin.gid)
                    os.seteuid(self._admin.uid)
                yield
            finally:
                if switch:
                    os.seteuid(0)
                    os.setegid(0)


def _append(source: str, start: int, descriptor: int) -> int:
    """Whole lines only, until there are no more. Returns how far it got."""
    with contextlib.suppress(Absent), files.open_regular(source) as stream:
        while True:
            piece = os.pread(stream.fileno(), _PIECE_BYTES, start)
            piece = piece[: piece.rfind(b"\n") + 1] or piece
            if not piece:
                break
            start += os.write(descriptor, piece)
    return start


@contextlib.contextmanager
def _translated(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise from_os_error(error.filename or path, error) from None
