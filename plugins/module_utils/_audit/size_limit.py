"""Keeping a compute node's snapshot small, since a cluster sends thousands. The least telling parts go first."""

import json
from typing import Iterator, List

from .._core.probes import Section
from .._system.needs import PASSAGE

# The controller adds a few fields, and the whole stays under 10 KB.
MAX_NODE_BYTES = 9800
_KEPT_MOUNTS = _KEPT_ACCOUNTS = 8
# They mostly give leads, and no rule passes without them.
_FOR_LEADS = (
    "places",
    "new_lines",
    "site_settings",
    "changed_files",
    "mom_ports",
    "mom_setup",
    "last_errors",
    "confinement",
    "odd_paths",
    "shared_cpus",
)
_LINE_LENGTHS = (300, 200, 120)


def shorten(snapshot: Section) -> None:
    for _ in _cuts(snapshot):
        if len(json.dumps(snapshot)) <= MAX_NODE_BYTES:
            return


def _cuts(snapshot: Section) -> Iterator[None]:
    """Yields before each cut."""
    yield
    mounts = snapshot["system"]["mounts"]
    for point in sorted(mounts, key=lambda point: mounts[point]["status"] == "ok")[_KEPT_MOUNTS:]:
        del mounts[point]
    sections = snapshot["schedulers"].values()
    yield
    for probe in (probe for section in sections for probe in _answered(section)):
        if probe["seconds"] < 1:
            del probe["seconds"]
    yield
    for section in sections:
        _drop_sound_needs(section.get("needs", {}))
    yield
    snapshot["system"].pop("other_changes", None)
    yield
    accounts = snapshot["system"].get("accounts", {}).get("value", {})
    if len(accounts.get("local", ())) > _KEPT_ACCOUNTS:
        accounts.update(local=dict(list(accounts["local"].items())[:_KEPT_ACCOUNTS]), is_complete=False)
    probes = [section.get(name, {}) for section in sections for name in ("log", "jobs")]
    tallies = [probe["value"] for probe in probes if "hits" in probe.get("value", ())]
    hits = [hit for tally in tallies for hit in tally["hits"].values()]
    yield
    for hit in hits:
        hit.update(counts=[], lines=hit["lines"][:1], subjects=dict(list(hit["subjects"].items())[:1]))
    for name in _FOR_LEADS:
        yield
        for section in sections:
            section.pop(name, None)
    deletions = [
        record for tally in tallies for side in tally.get("deletions", {}).values() for record in side["newest"]
    ]
    for length in _LINE_LENGTHS:
        yield
        for line in (line for holder in hits + deletions for line in holder["lines"]):
            line["text"] = line["text"][:length]
    yield from _drop_oldest_hits([tally for tally in tallies if "gaps" in tally])


def _answered(section: Section) -> List[Section]:
    probes = (probe for probe in section.values() if isinstance(probe, dict))
    return [probe for probe in probes if probe.get("status") == "ok" and "seconds" in probe]


def _drop_sound_needs(needs: Section) -> None:
    """Programs and passages with nothing wrong. Folders stay, since a rule judges their room."""
    for setting, probe in list(needs.items()):
        facts = probe.get("value", {})
        cannot_load = facts.get("missing_libraries") or facts.get("no_exec")
        is_open_passage = facts.get("kind") == PASSAGE and facts.get("is_folder") and "closed_above" not in facts
        is_sound_program = facts.get("missing_interpreter") == "" and not cannot_load
        if facts.get("is_allowed") and (is_sound_program or is_open_passage):
            del needs[setting]


def _drop_oldest_hits(logs: List[Section]) -> Iterator[None]:
    gap = "it holds more kinds of known message than a node's snapshot has room for"
    seen = [(hit["last"] or 0, name, log) for log in logs for name, hit in log["hits"].items()]
    for _, name, log in sorted(seen, key=lambda entry: entry[0]):
        yield
        del log["hits"][name]
        log["gaps"] = [gap]
