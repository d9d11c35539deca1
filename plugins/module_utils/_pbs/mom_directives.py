"""The directives that each MoM knows, and the values that it survives. A bad one kills it, even at a SIGHUP."""

import re
from typing import Dict, Optional

_KINDS = {
    "positive": (r"0*[1-9][0-9]{0,8}", "a whole number of 1 or more"),
    "whole": (r"-?[0-9]{1,9}", "a whole number"),
    "mask": (r"0[xX][0-9a-fA-F]{1,8}|[0-9]{1,10}", "a whole number, decimal or 0x..."),
    "number": (r"[0-9]*\.?[0-9]+", "a number"),
    "load": (r"[0-9]*\.?[0-9]+(\s+suspend)?", "a number"),
    "boolean": (r"(?i)true|false|yes|no|on|off|1|0", "true or false"),
    "path": (r"/\S*", "an absolute path"),
    "word": (r"\S+", "one word"),
    "copy": (r"[^\s:]+:\S+\s+/\S*", "HOST:/PATH /PATH"),
    "text": (r".+", "some text"),
}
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
        "whole": "restrict_user_maxsysid",
        "boolean": "restrict_user restart_background restart_transmogrify reject_root_scripts attach_allow "
        "report_hook_checksums vnodedef_additive",
        "path": "checkpoint_path",
        "text": "action enforce jobdir_root restrict_user_exceptions suspendsig dce_refresh_delta cpuset_error_action",
    },
    "torque": {
        "positive": "timeout check_poll_time status_update_time max_conn_timeout_micro_sec max_join_job_wait_time "
        "resend_join_job_wait_time job_exit_wait_time max_updates_before_sending mom_hierarchy_retry_time "
        "log_file_max_size log_file_roll_depth",
        "whole": "loglevel log_keep_days jobstartblocktime job_oom_score_adjust memory_pressure_threshold "
        "memory_pressure_duration ext_pwd_retry",
        "boolean": "down_on_error enablemomrestart ignwalltime ignmem igncput ignvmem spool_as_final_name "
        "remote_reconfig source_login_batch source_login_interactive use_smt reduce_prolog_checks thread_unlink_calls "
        "exec_with_exec attempt_to_make_dir mom_oom_immunize reject_job_submission cuda_visible_devices "
        "node_check_on_job_start node_check_on_job_end force_overwrite job_starter_run_privileged",
        "word": "pbsserver pbsclient mom_host alias_server_name configversion job_output_file_umask log_file_suffix",
        "path": "node_check_script log_directory checkpoint_script restart_script checkpoint_run_exe xauthpath",
        "text": "node_check_interval rcpcmd varattr nospool_dir_list remote_checkpoint_dirs job_starter preexec "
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
