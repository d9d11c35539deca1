"""The `submissions` probe: what a submission would meet. The schedd logs few of its refusals, and the tool none."""

import re
from typing import Any, Dict, List

from .._core import budget, masking
from . import ads, jobs
from .sources import Sources
from .tools import Tools

_PLAIN_JOB = "executable = /bin/true\ntransfer_executable = false\ninitialdir = /\nqueue\n"
_DRY_RUN = ("condor_submit", "-dry-run", "-", "-")
# Even a dry run would fetch a credential and store it.
_CREDENTIALS = re.compile(r"(\w+\.)?(SEC_CREDENTIAL_(PRODUCER|STORER)|\w*CREDMON\w*)")
_RECENT_JOBS, _LONGEST_COMPLAINT = "10", 300


def inspect(tools: Tools, sources: Sources) -> Dict[str, Any]:
    found: Dict[str, Any] = {"complaint": "", "recent": []}
    plain: List[ads.Ad] = []
    # A site's wrapper may fetch tokens, keep books or drop the option, and so really submit.
    if not (tools.is_script("condor_submit") or _fetches_credentials(tools)):
        trial = tools.run(*_DRY_RUN, stdin=_PLAIN_JOB)
        # Where it fails without the site's settings too, this release does not take the trial.
        if trial.rc and not tools.run_with_defaults(*_DRY_RUN, stdin=_PLAIN_JOB).rc:
            found["complaint"] = masking.message(" ".join(trial.stderr.split()))[:_LONGEST_COMPLAINT]
        plain = ads.whole(re.sub(r"(?m)^(\w+)=", r"\1 = ", trial.stdout))[:1]
    requirements = [sources.value(name) for name in sources.raw if name.startswith("SUBMIT_REQUIREMENT_")]
    if requirements:
        tested = {"owner", *re.findall(r"\w+", " ".join(requirements).lower())}
        recent = ads.whole(tools.run("condor_history", "-limit", _RECENT_JOBS, "-long").stdout)
        # The dry run's owner is whoever audits, so that is left open.
        for ad in recent or [dict(one, owner="", user="") for one in plain]:
            found["recent"].append(jobs.public_part(ads.used_by(ad, tested)))
    budget.waiting_on("condor_submit -dry-run")
    return found


def _fetches_credentials(tools: Tools) -> bool:
    """A template may set these too, so HTCondor is asked."""
    summary = tools.run_unstalled("condor_config_val", "-summary").checked()
    return any(_CREDENTIALS.fullmatch(name.upper()) for name in re.findall(r"(?m)^([\w.]+) ", summary))
