"""Held jobs whose files are on a file system that the submit host has not mounted."""

from collections.abc import Iterator

from ...._judge.causes import Edge, Scope
from ...._judge.finding import INFERRED, JOB, REPRODUCED, WARNING, Finding, about, impact
from ...._judge.rule import Addition, Case
from ...._model.answers import NotApplicable
from ...._model.known_messages import filled
from ...._model.records import evidence
from ...._model.words import some

_RULE = "job-io-path-error"


def _unmounted(case: Case) -> Iterator[Finding]:
    missing = case.host.section("htcondor", "submit").get("missing_paths", [])
    for folder in list(dict.fromkeys(one["folder"] for one in missing))[:1]:
        below = [one for one in missing if one["folder"] == folder]
        users, is_planned = sorted({user for one in below for user in one["users"]}), below[0]["is_planned"]
        # One user may mistype a path that leads into an empty folder, such as /mnt.
        if is_planned or len(users) > 1:
            sign = "is in /etc/fstab, and is not mounted" if is_planned else "is empty, as a bare mount point is"
            yield Finding(
                kind="unmounted",
                subject=about(JOB, (job for one in below for job in one["jobs"])),
                severity=WARNING,
                title=f"HTCondor: a file system that jobs need is {'not' if is_planned else 'probably not'} mounted",
                cause=f"Jobs of {some(users)} are held, because {below[0]['path']} does not exist here. "
                f"{folder} {sign}.",
                advice=filled(
                    "See `findmnt {folder}`, and mount it. Then release the jobs with `condor_release {job}`.",
                    {"folder": folder, "job": below[0]["jobs"][0]},
                ),
                evidence=[evidence(folder, sign)],
                certainty=REPRODUCED if is_planned else INFERRED,
                impact=impact(users=len(users)),
                scheduler="htcondor",
            )
    raise NotApplicable


ADDITIONS = (Addition(rule=_RULE, checks=(_unmounted,)),)
CAUSES = (Edge(effect=f"{_RULE}:message", causes=(f"{_RULE}:unmounted",), scope=Scope.SUBJECT),)
