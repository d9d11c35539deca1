"""A sample of the users that the qmaster knows, with what decides whether they may submit."""

import contextlib
import grp
import pwd
import re
from typing import Any, Dict, List

from .._core import budget
from . import config, policy
from .client import Client

_MAX_USERS, _MOST_GIDS = 20, 256


def sample(client: Client, settings: config.Settings) -> Dict[str, Dict[str, Any]]:
    """`lists` are those of the global user_lists and xuser_lists that have the user, or the user's primary group."""
    named = [name for key in ("user_lists", "xuser_lists") for name, _ in config.entries(settings.get(key))]
    lists = policy.parse_objects(client.run("qconf", "-su", ",".join(named)).stdout, "name") if named else {}
    members = {name: dict(config.entries(own.get("entries"))) for name, own in lists.items()}
    found = {}
    for name in client.names("-suserl")[:_MAX_USERS]:
        budget.waiting_on(f"getpwnam({name})")
        with contextlib.suppress(KeyError):
            user = pwd.getpwnam(name)
            group = f"@{grp.getgrgid(user.pw_gid).gr_name}"
            own = [title for title, entries in members.items() if name in entries or group in entries]
            found[name] = {"uid": user.pw_uid, "gid": user.pw_gid, "lists": own}
    budget.waiting_on("qconf -suserl")
    return found


def first_gids(gid_range: str) -> List[int]:
    """An execd gives its ids out in this order.

    >>> first_gids("20000-20002,30000")
    [20000, 20001, 20002, 30000]
    """
    spans = re.findall("([0-9]{1,10})(?:-([0-9]{1,10}))?", gid_range)
    gids = [gid for first, last in spans for gid in range(int(first), int(last or first) + 1)[:_MOST_GIDS]]
    return gids[:_MOST_GIDS]
