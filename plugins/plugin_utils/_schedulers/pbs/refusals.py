"""Which of the limits of a server or its default queue can be behind a refusal in the log."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ....module_utils._pbs.amounts import amount
from ....module_utils._pbs.summaries import jobs_in_state
from .access_lists import destinations
from .adapter import PbsSection
from .limits import Limit, limits_for

RECENT_SECONDS = 3600
_BOUNDS = r"resources_m(?:ax|in)\.\w+"
# OpenPBS logs only a code. Torque's codes differ between releases, and it logs words too.
_BY_CODE = {
    15036: _BOUNDS,
    15039: _BOUNDS,
    15046: "max_queuable",
    15107: "max_array_size",
    15142: "max_queued|queued_jobs_threshold",
    15143: r"(?:max_queued|queued_jobs_threshold)_res\.\w+",
    15175: "jobscript_max_size",
}
_BY_WORDS = {
    "exceeds queue resource limits|rejected by all possible destinations": _BOUNDS,
    "already in queue for user": "max_user_queuable",
    "already in queue(?! for user)": "max_queuable",
    "array size": "max_job_array_size",
    "slot limit": "max_slot_limit",
    "does not allow job arrays": "disallowed_types",
}
# Up to these values, a limit refuses what is ordinary anywhere. The first that fits counts.
_TIGHT = {
    r".*array_size": 100,
    "jobscript_max_size": 16 << 10,
    r".*\.(?:walltime|p?cput)": 900,
    r".*\.(?:p?v?mem|file)": 256 << 20,
    r"resources_max\.(?:nodect|nodes)": 1,
    r"resources_max\.(?:ncpus|procs|procct)": 2,
    r"(?!resources_).*": 10,
}
_UNFINISHED = ("Transit", "Queued", "Held", "Waiting", "Running", "Exiting", "Begun")
_COUNTED_STATES = {"max_queued": _UNFINISHED, "max_queuable": _UNFINISHED, "queued_jobs_threshold": ("Queued",)}


class Refusing(NamedTuple):
    shown: str
    is_tight: bool


def attributes_behind(pbs: PbsSection, refusal: Mapping[str, Any]) -> str:
    """A pattern for the names of the limits that give this answer."""
    if pbs.name == "openpbs":
        return _BY_CODE.get(refusal["code"], "")
    return next((names for words, names in _BY_WORDS.items() if re.search(words, refusal["words"])), "")


def limits_behind(pbs: PbsSection, refusal: Mapping[str, Any]) -> Iterator[Refusing]:
    attributes = attributes_behind(pbs, refusal)
    scopes = [*pbs.scopes(pbs.need("server").get("default_queue", "")), *destinations(pbs)]
    for scope in scopes if attributes else ():
        for name, value in scope.settings.items():
            if re.fullmatch(attributes, name):
                exactly = re.compile(f"{re.escape(name)}()")
                allowed = [limit.allows for limit in limits_for(scope, exactly, {"u": refusal["user"]})]
                most = next((most for names, most in _TIGHT.items() if re.fullmatch(names, name)), 0)
                is_tight = any(one <= most for one in allowed)
                if name.startswith("resources_min."):
                    least = amount(value)
                    is_tight = not isinstance(least, str) and least > most
                yield Refusing(scope.shown(name), is_tight)


def limits_reached(pbs: PbsSection, user: str) -> Iterator[Limit]:
    """Limits on the number of jobs that are no higher than that number.

    OpenPBS logs no code when it refuses a job at one of these.
    """
    for scope in pbs.scopes(pbs.need("server").get("default_queue", "")):
        for name, states in _COUNTED_STATES.items():
            jobs = sum(jobs_in_state(dict(scope.settings), state) for state in states)
            yield from (one for one in limits_for(scope, re.compile(f"{name}()"), {"u": user}) if one.allows <= jobs)
