"""A user's own login file that ends each of their jobs. The jobs may even end with 0, so nothing else shows it."""

from collections.abc import Iterator

from ...._judge.finding import INFERRED, INFO, USER, WARNING, Finding, about, impact
from ...._judge.rule import Addition, Case
from ...._model.answers import NotApplicable
from ...._model.flow import Flow
from ...._model.records import evidence

_RECENT_SECONDS = 3600


def _ends_the_shell(case: Case) -> Iterator[Finding]:
    for pbs in case.host.schedulers.values():
        found = pbs.get("user_profiles", {})
        for user, one in list(found.items())[-1:]:
            # It is the user's own file, so it is only a note while others work.
            is_recent = one["last"] > case.host.now - _RECENT_SECONDS
            is_all_work = is_recent and not Flow.of(case.cluster, pbs).is_moving(one["last"] + 1)
            yield Finding(
                kind="user-profile",
                subject=about(USER, found),
                severity=WARNING if is_all_work else INFO,
                title=f"{pbs.product}: a user's login file ends the shell of each job",
                cause=f"The last jobs of {user} all ended at once. Line {one['line']} of {one['path']} runs `exit`, so "
                "a job's login shell ends before the script starts, and the output is empty.",
                advice=f"Ask {user} to write `return` there in place of `exit`.",
                evidence=[evidence(own["path"], "exit", own["line"]) for own in found.values()],
                certainty=INFERRED,
                scheduler=pbs.name,
                impact=impact(users=len(found)),
            )
    raise NotApplicable


ADDITIONS = (Addition(rule="job-launch-failure", checks=(_ends_the_shell,)),)
