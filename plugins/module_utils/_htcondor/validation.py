"""Trying a configuration on HTCondor's own parser before it is live."""

import os
import re
import tempfile
from typing import Dict, Optional

from .._core import commands
from .._core.budget import Budget, current
from .._core.errors import TimedOut, TriageError
from .sources import Sources
from .tools import Tools, parse_verbose

# `A = $(B)` with `B = $(A)` parses, and then spins for ever when it is expanded.
_EXPANSION_SECONDS = 8
_NUMERIC_DEFAULT = re.compile(r"(?=.*\d)([-+*/\d\s.,(){}]|MIN|MAX|ifThenElse|[<>=])+( ?[KMG]b)?", re.IGNORECASE)
_NUMERIC_NAME = re.compile(
    r"(\w+\.)?(NUM_(CPUS|SLOTS\w*)|MEMORY|RESERVED_(MEMORY|DISK)|MAX_JOBS_\w+|\w+_(INTERVAL|TIMEOUT|PORT))"
)
# Evaluated against a job or a machine, so their values need not be numbers here.
_EXPRESSION_NAME = re.compile(
    r"(\w+\.)?(START\w*|SUSPEND\w*|CONTINUE\w*|PREEMPT\w*|KILL\w*|WANT_\w+|IS_OWNER|HIBERNATE|PERIODIC_\w+|SYSTEM_\w+"
    r"|\w*(RANK|REQUIREMENTS|_EXPR|_CONSTRAINT|WEIGHT|RETIREMENTTIME|VACATETIME)\w*|JOB_DEFAULT_\w+|JOB_RENICE\w+|DEFRAG_\w+)"
)


class Trial:
    """The files in HTCondor's order, with a copy in place of the one that would change."""

    def __init__(self, tools: Tools, sources: Sources, path: str, folder: str) -> None:
        self._tools, self._path = tools, path
        self._copy = os.path.join(folder, "candidate")
        with open(self._copy, "w", encoding="utf-8", errors="surrogateescape", newline="") as stream:
            stream.write(sources.texts.get(path, ""))
        # An included file cannot be swapped, so its copy is read again at the end.
        order = [self._copy if one == path else one for one in sources.top_level] + [self._copy] * (
            path not in sources.top_level
        )
        self._wrapper = os.path.join(folder, "all")
        with open(self._wrapper, "w", encoding="utf-8", errors="surrogateescape") as stream:
            stream.writelines([*(f"include : {one}\n" for one in order), "LOCAL_CONFIG_DIR =\nLOCAL_CONFIG_FILE =\n"])

    def ask(self, *arguments: str, more: str = "") -> commands.Result:
        result = self._tools.run_unstalled("condor_config_val", *arguments, root_file=self._wrapper, more=more)
        return result._replace(
            stdout=result.stdout.replace(self._copy, self._path), stderr=result.stderr.replace(self._copy, self._path)
        )


def validate(tools: Tools, sources: Sources, path: str, changes: Dict[str, Optional[str]]) -> None:
    with tempfile.TemporaryDirectory(prefix="hpcops-triage-") as folder:
        trial = Trial(tools, sources, path, folder)
        _require_parsed(trial)
        named = {name: value for name, value in changes.items() if value}
        defaults = (
            parse_verbose(tools.run_unstalled("condor_config_val", "-verbose", *named, root_file=os.devnull).stdout)
            if named
            else {}
        )
        for name in named:
            default = defaults.get(name.upper()) or defaults.get(name.upper().rpartition(".")[2])
            _require_type(trial, name, default.text if default else "")


def _require_parsed(trial: Trial) -> None:
    whole = current()
    try:
        Budget(min(_EXPANSION_SECONDS, whole.remaining())).adopt()
        result = trial.ask("-dump", "-expanded")
    except TimedOut:
        raise TriageError(
            "settings: HTCondor does not finish reading the result. Do two knobs refer to each other?"
        ) from None
    finally:
        whole.adopt()
    if result.rc != 0:
        complaints = [
            line
            for line in (result.stderr or result.stdout).splitlines()
            if "/dev/stdin" not in line and "hpcops-triage-" not in line
        ]
        raise TriageError(f"HTCondor rejects the resulting configuration: {' '.join(complaints)[:400]}")


def _require_type(trial: Trial, name: str, default: str) -> None:
    """The parser takes any word, and the daemon that needs a number then dies of it."""
    value = trial.ask(name).stdout.strip()
    if _EXPRESSION_NAME.fullmatch(name.upper()) and not _NUMERIC_NAME.fullmatch(name.upper()):
        bare = re.sub(r'"(\\.|[^"\\])*"', "", value)
        if bare.count("(") != bare.count(")") or '"' in bare or re.search(r"(&&|\|\||[<>=!+*/?:-])\s*($|\))", bare):
            raise TriageError(f"settings.{name}: {value!r} is not a whole expression")
        return
    boolean = default.lower() in ("true", "false")
    if not (boolean or _NUMERIC_DEFAULT.fullmatch(default) or _NUMERIC_NAME.fullmatch(name.upper())):
        return
    if value.lower() in ("true", "false"):
        fits = boolean
    elif name.upper().endswith("_LOG") and re.fullmatch(
        r"(?i)[\d.]+ ?([kmgt]?b?|sec|min|hr|hour|day|week|wk)s?", value
    ):
        fits = True
    else:
        # $REAL has HTCondor evaluate the knob, and fail unless that gives a number.
        fits = trial.ask("HPCOPS_NUMBER", more=f"HPCOPS_NUMBER = $REAL({name})\n").rc == 0
    if not fits:
        raise TriageError(
            f"settings.{name}: must be {'true or false' if boolean else 'a number'}, not {value!r}, which would "
            "stop a daemon"
        )
