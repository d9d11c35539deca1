"""The files of a cell's `common` folder."""

import os
import pwd
import stat
from typing import Any, Dict, List, NamedTuple

from .._core import budget, files, trust
from .._core.errors import Absent, TriageError
from .._system import groups, mounts
from . import config


class Account(NamedTuple):
    name: str
    uid: int
    gid: int

    def may(self, path: str, wanted: int) -> bool:
        """`wanted` is in the bits of "other". ACLs are not consulted."""
        status = os.stat(path)
        shift = 6 if status.st_uid == self.uid else 3 if status.st_gid in groups.ids_of(self.name) else 0
        return self.uid == 0 or (status.st_mode >> shift) & wanted == wanted

    def can_reach(self, folder: str) -> bool:
        above = folder == "/" or self.can_reach(os.path.dirname(folder))
        return above and os.path.isdir(folder) and self.may(folder, stat.S_IXOTH)

    def can_write(self, real_path: str) -> bool:
        """Whether it can append to the file, creating it if need be."""
        folder = os.path.dirname(real_path)
        return self.can_reach(folder) and self.may(real_path if os.path.exists(real_path) else folder, stat.S_IWOTH)


def bootstrap(common: str) -> config.Settings:
    return config.parse(files.read_text(f"{common}/bootstrap"))


def admin_account(common: str) -> Account:
    # The cell often belongs to that account even where $SGE_ROOT is root's.
    trust.vouch_for_owner(os.path.dirname(common))
    name = bootstrap(common).get("admin_user", "none")
    budget.waiting_on(f"getpwnam({name})")
    try:
        entry = pwd.getpwuid(0) if name.lower() == "none" else pwd.getpwnam(name)
    except KeyError:
        raise Absent(f"{common}/bootstrap names the admin user {name}, who does not exist here") from None
    return Account(entry.pw_name, entry.pw_uid, entry.pw_gid)


def host_list(common: str, name: str) -> List[str]:
    lines = (files.read_optional(f"{common}/{name}") or "").split("\n")
    return [word for line in lines for word in line.split("#")[0].split()[:1]]


def schedule_file(common: str) -> Dict[str, Any]:
    path = f"{common}/schedule"
    admin = admin_account(common)
    entry = os.path.join(trust.resolve(common), "schedule")
    link = os.readlink(entry) if os.path.islink(entry) else None
    place = mounts.locate(path)
    real = place["real"]
    try:
        os.stat(os.path.dirname(real))
        folder_exists = True
    except FileNotFoundError:
        folder_exists = False
    except OSError as error:
        raise TriageError(f"{real}: {error.strerror}") from None
    return dict(place, link=link, folder_exists=folder_exists, admin_user=admin.name, writable=admin.can_write(real))


def spool_places(root: str, common: str) -> Dict[str, Any]:
    settings = bootstrap(common)
    method = settings.get("spooling_method", "")
    paths = {"root": root, "qmaster_spool": settings.get("qmaster_spool_dir", "")}
    if method == "berkeleydb":
        paths["database"] = settings.get("spooling_params", "").split(";")[0]
    return {
        "method": method,
        "private": "private" in settings.get("spooling_params", "").partition(";")[2],
        "places": {name: mounts.locate(path) for name, path in paths.items() if path.startswith("/")},
    }


def bad_path_alias(text: str) -> Dict[str, Any]:
    r"""The first line of sge_aliases that lacks one of its four columns. Only an empty line or a comment may.

    >>> bad_path_alias("# a\n\n/a * * /b\r\n \t\n/c\n")
    {'line': 4, 'text': ''}
    """
    for number, line in enumerate(text.split("\n"), 1):
        if line and not line.startswith("#") and len(line.split()) < 4:
            return {"line": number, "text": line.strip()[:100]}
    return {}
