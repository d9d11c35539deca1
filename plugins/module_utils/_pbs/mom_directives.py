"""The directives that each MoM knows, and the values that it survives. A bad one kills it, even at a SIGHUP."""

import difflib
import re
from typing import Any, Dict, Optional

from .mom_config import Directive

_LIKELY_TYPO = 0.88
_KINDS = {
    "positive": (r"0*[1-9][0-9]{0,8}", "a whole number of 1 or more"),
    "whole": (r"[0-9]{1,9}", "a whole number of 0 or more"),
    "signed": (r"-?[0-9]{1,9}", "a whole number"),
    "mask": (r"0[xX][0-9a-fA-F]{1,8}|[0-9]{1,10}", "a whole number, decimal or 0x..."),
    "number": (r"[0-9]*\.?[0-9]+", "a number"),
    "load": (r"[0-9]*\.?[0-9]+(\s+suspend)?", "a number"),
    "boolean": (r"(?i)true|false|yes|no|on|off|1|0", "true or false"),
    "path": (r"/\S*", "an absolute path"),
    "word": (r"\S+", "one word"),
    "copy": (r"[^\s:]+:\S+\s+/\S*", "HOST:/PATH /PATH"),
    "action": (
        r"(terminate|checkpoint|checkpoint_abort|restart|multinodebusy)\s+[0-9]{1,9}\s+(!\S.*|requeue)",
        "EVENT SECONDS !PROGRAM",
    ),
    "interval": (r"([0-9]{1,9}|jobstart|jobend)(,(jobstart|jobend))*", "a whole number, jobstart or jobend"),
    "text": (r".+", "some text"),
}
# A MoM reads so many bytes at a time, and takes the rest of a longer line for another one.
LONGEST_LINE = {"torque": 117, "openpbs": 510}
_SHARED = {
    "mask": "logevent",
    "number": "cputmult wallmult",
    "load": "ideal_load max_load",
    "positive": "prologalarm",
    "word": "clienthost restricted",
    "copy": "usecp",
    "path": "tmpdir",
}
_OWN = {
    "openpbs": {
        "positive": "min_check_poll max_check_poll job_launch_delay sister_join_job_alarm max_poll_downtime",
        "whole": "restrict_user_maxsysid port",
        "action": "action",
        "word": "momname configversion spool_size",
        "boolean": "restrict_user restart_background restart_transmogrify reject_root_scripts attach_allow "
        "report_hook_checksums vnodedef_additive gen_nodefile_on_sister_mom vnode_per_numa_node",
        "path": "checkpoint_path",
        "text": "enforce jobdir_root restrict_user_exceptions suspendsig dce_refresh_delta cpuset_error_action "
        "kbd_idle",
    },
    "torque": {
        "positive": "timeout check_poll_time status_update_time max_conn_timeout_micro_sec max_join_job_wait_time "
        "resend_join_job_wait_time job_exit_wait_time max_updates_before_sending mom_hierarchy_retry_time "
        "log_file_max_size log_file_roll_depth",
        "whole": "loglevel log_keep_days memory_pressure_threshold memory_pressure_duration ext_pwd_retry",
        "signed": "jobstartblocktime job_oom_score_adjust",
        "interval": "node_check_interval",
        "boolean": "down_on_error enablemomrestart ignwalltime ignmem igncput ignvmem spool_as_final_name "
        "remote_reconfig source_login_batch source_login_interactive use_smt reduce_prolog_checks thread_unlink_calls "
        "exec_with_exec attempt_to_make_dir mom_oom_immunize reject_job_submission cuda_visible_devices "
        "node_check_on_job_start node_check_on_job_end force_overwrite job_starter_run_privileged",
        "word": "pbsserver pbsclient mom_host alias_server_name configversion job_output_file_umask log_file_suffix",
        "path": "node_check_script log_directory checkpoint_script restart_script checkpoint_run_exe xauthpath",
        "text": "rcpcmd varattr nospool_dir_list remote_checkpoint_dirs job_starter preexec "
        "auto_ideal_load auto_max_load jobdirectory_sticky presetup_prologue",
    },
}


def known(product: str) -> Dict[str, str]:
    return {
        f"${name}": kind
        for table in (_SHARED, _OWN[product])
        for kind, names in table.items()
        for name in names.split()
    }


def objection(product: str, name: str, value: str) -> Optional[str]:
    """
    >>> objection("openpbs", "$min_check_poll", "abc")
    "must be a whole number of 1 or more, not 'abc'"
    """
    pattern, expected = _KINDS[known(product).get(name, "text")]
    return None if re.fullmatch(pattern, value) else f"must be {expected}, not {value!r}"


def intended(name: str) -> Optional[str]:
    """The directive, of either product, that `name` is or was probably meant to be."""
    every = {**known("torque"), **known("openpbs")}
    return next(iter(difflib.get_close_matches(f"${name.lstrip('$').lower()}", every, 1, _LIKELY_TYPO)), None)


def danger(product: str, directive: Directive) -> Optional[str]:
    """What is wrong with a line that the file already has."""
    key = directive.key()
    if key not in known(product):
        meant = key.startswith("$") and intended(key)
        return f"looks like a misspelt {meant}" if meant and meant != key else None
    if product == "openpbs" and directive.name != key:
        return "must be in lower case"
    # OpenPBS hands a trailing comment on as part of the value.
    whole = product == "openpbs" and known(product)[key] == "boolean"
    return objection(product, key, directive.value + directive.comment.rstrip() * whole)


def meaning(product: str, name: str, value: str) -> Any:
    kind = None if objection(product, name, value) else known(product).get(name)
    if kind == "boolean":
        return value.lower() in ("true", "yes", "on", "1")
    if kind == "mask":
        return int(value, 16 if "x" in value.lower() else 8 if re.fullmatch("0[0-7]+", value) else 10)
    if kind in ("positive", "whole", "signed", "number") or (kind == "load" and "suspend" not in value):
        return float(value)
    return " ".join(value.split())
