"""A role's variables, validated once on the controller against the role's own argument spec."""

import copy
import difflib
import functools
import importlib.util
import os
from collections.abc import Callable, Mapping
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

import yaml
from ansible.module_utils.common.arg_spec import ArgumentSpecValidator

from ...module_utils._audit import snapshot
from ...module_utils._core.errors import TriageError
from .workspace import as_text

COLLECTION = Path(__file__).parents[3]
_DEPENDENCIES = ("ClusterShell", "jmespath", "netaddr")
_LIKELY_TYPO = 0.9
_MAY_DIFFER_BY_HOST = tuple(
    f"scheduler_audit_{name}" for name in ("paths", "log_since", "timeout", "report_dir", "baseline")
)


def require_dependencies() -> None:
    missing = [name for name in _DEPENDENCIES if importlib.util.find_spec(name) is None]
    if missing:
        raise TriageError(
            f"The controller lacks {', '.join(missing)}. In Ansible's own Python, run: pip install {' '.join(missing)}"
        )


def spec_of(role: str) -> dict[str, Any]:
    """A copy, since a default list or mapping becomes the caller's own value."""
    return copy.deepcopy(_loaded_spec(role))


@functools.cache
def _loaded_spec(role: str) -> dict[str, Any]:
    specs = yaml.safe_load((COLLECTION / "roles" / role / "meta" / "argument_specs.yml").read_text())
    return dict(specs["argument_specs"]["main"]["options"])


def read(role: str, variables: Mapping[str, Any], resolve: Callable[[Any], Any]) -> dict[str, Any]:
    spec = spec_of("scheduler_audit") | spec_of(role)
    if role == "scheduler_remediate":
        # With a user, it proves its cures with a test job.
        spec |= {name: option | {"required": False} for name, option in spec_of("scheduler_smoke").items()}
    _refuse_typos(variables, spec)
    given = {name: resolve(variables[name]) for name in spec if name in variables}
    # `-e scheduler_remediate_allow=a:b,c:d` is a list, but a path may hold a comma.
    paths = given.get("scheduler_explain_paths")
    given |= {"scheduler_explain_paths": [paths]} if paths and isinstance(paths, str) else {}
    result = ArgumentSpecValidator(spec).validate(
        {name: value for name, value in given.items() if value not in (None, "")}
    )
    if result.error_messages:
        raise TriageError("; ".join(result.error_messages))
    options = dict(result.validated_parameters)
    try:
        snapshot.check(options["scheduler_audit_log_since"], options["scheduler_audit_timeout"])
    except TriageError as error:
        raise TriageError(f"scheduler_audit_{error}") from None
    if options["scheduler_audit_only_new"] and not options["scheduler_audit_baseline"]:
        raise TriageError("scheduler_audit_only_new needs scheduler_audit_baseline, the report to compare with")
    # Relative to where the user ran from: Ansible's own base is inside the installed collection.
    options["scheduler_audit_report_dir"] = os.path.abspath(options["scheduler_audit_report_dir"])
    options["run_wide"] = {name: as_text(given.get(name)) for name in spec if name not in _MAY_DIFFER_BY_HOST}
    options["read_from"] = variables.get("inventory_hostname")
    options["defaults"] = {name: option.get("default") for name, option in spec.items()}
    return options | {"role": role, "started": datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")}


def require_one_batch(strategy: str, variables: Mapping[str, Any]) -> None:
    """Rules compare hosts, and a limit, an order and an undo hold for a whole run."""
    if strategy.endswith(("free", "host_pinned")):
        raise TriageError(f"This role needs all hosts in step. Use the linear strategy, not {strategy}.")
    if len(variables["ansible_play_batch"]) < len(variables["ansible_play_hosts"]):
        raise TriageError("This role needs all hosts in one batch. Put it in a play without serial.")


def make_report_folder(folder: str) -> None:
    try:
        os.makedirs(folder, 0o700, exist_ok=True)
    except OSError as error:
        raise TriageError(f"scheduler_audit_report_dir: {folder}: {error.strerror}") from None
    if not os.access(folder, os.W_OK):
        raise TriageError(f"scheduler_audit_report_dir: {folder} cannot be written")


def _refuse_typos(variables: Mapping[str, Any], spec: Mapping[str, Any]) -> None:
    """A misspelt scheduler_remediate_skip would otherwise apply the very fix that it names."""
    for name in variables:
        nearest = (
            name.startswith("scheduler_")
            and name not in spec
            and difflib.get_close_matches(name, spec, 1, _LIKELY_TYPO)
        )
        if nearest:
            raise TriageError(f"{name} is not a variable of this role. The nearest is {nearest[0]}.")
