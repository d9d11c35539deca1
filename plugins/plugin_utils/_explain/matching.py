"""Signatures in pasted text, where a message may be wrapped anywhere."""

import re
from collections.abc import Iterable, Iterator

from ...module_utils._core import timestamps
from ...module_utils._core.log_blocks import MAX_LINE
from ...module_utils._core.signatures import Sighting, Signature, subject_in
from ...module_utils._openpbs.signatures import OWN as OPENPBS
from ...module_utils._pbs.signatures import SIGNATURES as PBS_SHARED
from ...module_utils._system.signatures import SIGNATURES as SYSTEM
from ...module_utils._torque.signatures import OWN as TORQUE
from .._rules.messages import BY_SCHEDULER
from .formats import PBS, pbs_flavour

Record = tuple[int, list[str]]

# A shorter needle could be made by chance out of two pieces.
_SHORTEST_WRAPPED_NEEDLE = 8
# Users' own slips put these into every healthy log. They count in a short excerpt, or when they repeat.
_ROUTINE_RULES = ("authorization-denied", "host-name-resolution", "submission-refused")
_EXCERPT_RECORDS, _REPEATS = 50, 5
# Where nothing names a scheduler, a shorter needle may be any program's.
_SHORTEST_NEEDLE_ALONE = 20


def signatures_for(schedulers: set[str]) -> dict[str, list[Signature]]:
    """By the section that each belongs in. With no scheduler named, all of them."""
    flavour = pbs_flavour(schedulers)
    any_pbs = not schedulers or bool(schedulers & {"torque", "openpbs", "moab", PBS})
    chosen = {
        name: [one for one in BY_SCHEDULER[name] if one not in SYSTEM]
        for name in ("gridengine", "htcondor")
        if not schedulers or name in schedulers
    }
    if any_pbs and flavour != "openpbs":
        chosen |= {"torque": list(TORQUE), "moab": [one for one in BY_SCHEDULER["moab"] if one not in SYSTEM]}
    if any_pbs and flavour != "torque":
        chosen["openpbs"] = list(OPENPBS)
    if any_pbs:
        chosen.setdefault(flavour, []).extend(PBS_SHARED)
    if not schedulers:
        chosen = {name: [_unmistakable(one) for one in known] for name, known in chosen.items()}
    named = (schedulers - {PBS, "moab"}) or ({flavour} if schedulers else set())
    chosen.setdefault(named.pop() if len(named) == 1 else "system", []).extend(SYSTEM)
    return chosen


def with_pbs_flavour(schedulers: set[str], records: list[Record]) -> set[str]:
    """A message that only one of Torque and OpenPBS prints shows whose the shared ones are."""
    if PBS not in schedulers or pbs_flavour(schedulers) != PBS:
        return schedulers
    owners = {name for name, own in (("torque", TORQUE), ("openpbs", OPENPBS)) if any(sightings("", records, own))}
    return schedulers | owners if len(owners) == 1 else schedulers


def _unmistakable(signature: Signature) -> Signature:
    return signature._replace(needles=tuple(one for one in signature.needles if len(one) >= _SHORTEST_NEEDLE_ALONE))


def counts_in_a_log(signature: Signature, lines: int) -> bool:
    """Someone who pastes a few lines asks about them. A whole log also has what every working cluster has."""
    if signature.rule == "job-waiting":
        return False
    return lines >= (signature.in_logs or (_REPEATS if signature.rule in _ROUTINE_RULES else 1))


def sightings(
    source: str, records: list[Record], signatures: Iterable[Signature]
) -> Iterator[tuple[Signature, str, Sighting]]:
    spaced = [" ".join(pieces) for _, pieces in records]
    squeezed = [text.replace(" ", "") for text in spaced]
    everything = "\n".join(squeezed)
    for signature in signatures:
        needles = [needle for needle in signature.needles if needle.replace(" ", "") in everything]
        found = []
        for at, (number, pieces) in enumerate(records if needles else ()):
            whole = any(needle in spaced[at] for needle in needles)
            broken = len(pieces) > 1 and any(
                len(one) >= _SHORTEST_WRAPPED_NEEDLE and one.replace(" ", "") in squeezed[at] for one in needles
            )
            if (whole or broken) and not _is_users_text(spaced[at], needles):
                # qstat breaks a line inside a word; mail breaks it at a space.
                text = spaced[at] if whole else "".join(pieces)
                subject = subject_in(signature, text)
                if subject is not None:
                    time = timestamps.time_of(spaced[at].encode()) or 0
                    found.append((at, subject, Sighting(time, number, source, number, text[:MAX_LINE])))
        in_a_log = len(records) > _EXCERPT_RECORDS and all(seen.time for _, _, seen in found)
        if found and (not in_a_log or counts_in_a_log(signature, len(found))):
            ended = _last_endings(signature, {subject for _, subject, _ in found}, spaced)
            yield from ((signature, subject, seen) for at, subject, seen in found if at >= ended.get(subject, 0))


def _is_users_text(text: str, needles: list[str]) -> bool:
    name = text.lower().replace("_", " ").find("job name =")
    return name >= 0 and not any(0 <= text.find(needle) < name for needle in needles)


def _last_endings(signature: Signature, subjects: set[str], texts: list[str]) -> dict[str, int]:
    """For each subject, the last record that shows the fault to be over."""
    ending = signature.cleared_by.lower()
    ended: dict[str, int] = {}
    for at, text in enumerate(texts if ending else ()):
        if ending in text.lower():
            ended |= {word: at for word in ("", *re.split(r"[;,\s]", text)) if word in subjects}
    return ended
