"""Torque's attributes, in the order of `qmgr -c list`, and their stock values."""

from ..pbs.values import table

SCHEMA = {
    "server": table("""
        server_state:ro scheduling:bool max_running max_user_run max_group_run total_jobs:ro state_count:ro
        acl_host_enable:bool acl_hosts:hosts acl_user_enable:bool acl_users:users acl_roots:users managers:admins
        operators:admins default_queue:str log_events mail_from:str query_other_jobs:bool resources_available:res
        resources_default:res resources_max:res resources_assigned:ro scheduler_iteration node_ping_rate
        node_check_rate tcp_timeout comment:str default_node:str node_pack:bool job_stat_rate poll_jobs:bool log_level
        down_on_error:bool job_nanny:bool mom_job_sync:bool mail_domain:str pbs_version:ro kill_delay keep_completed
        submit_hosts:list allow_node_submit:bool allow_proxy_user:bool auto_node_np:bool log_file_max_size
        log_file_roll_depth log_keep_days next_job_number net_counter:ro mail_subject_fmt:str mail_body_fmt:str
        use_jobs_subdirs:bool job_start_timeout job_force_cancel_time max_job_array_size max_slot_limit
        record_job_info:bool min_threads max_threads thread_idle_seconds moab_array_compatible:bool max_user_queuable
        nppcu job_sync_timeout timeout_for_job_delete timeout_for_job_requeue note_append_on_error:bool
        tcp_incoming_timeout
    """),
    "queue": table("""
        queue_type:qtype Priority max_queuable max_user_queuable total_jobs:ro state_count:ro max_running
        from_route_only:bool acl_host_enable:bool acl_hosts:hosts acl_user_enable:bool acl_users:users
        resources_max:res resources_min:res resources_default:res acl_group_enable:bool acl_groups:users mtime:ro
        disallowed_types:list resources_available:res resources_assigned:ro kill_delay max_user_run max_group_run
        keep_completed route_destinations:list enabled:bool started:bool
    """),
    "node": table("""
        state:state power_state:ro np properties:list ntype:str jobs:ro status:ro note:str mom_service_port
        mom_manager_port gpus total_sockets:ro total_numa_nodes:ro total_cores:ro total_threads:ro
        dedicated_sockets:ro dedicated_numa_nodes:ro dedicated_cores:ro dedicated_threads:ro
    """),
}
RESOURCES = table("""
    walltime:time cput:time pcput:time mem:size pmem:size vmem:size pvmem:size file:size
    nodes:str neednodes:str arch:str nodect ncpus procct procs nice
""")

# An unset hides these only until the next start.
DEFAULTS = {
    "log_events": "2047",
    "mail_from": "adm",
    "node_check_rate": "150",
    "tcp_timeout": "300",
    "job_stat_rate": "300",
    "poll_jobs": "True",
    "down_on_error": "True",
    "mom_job_sync": "True",
    "moab_array_compatible": "True",
    "nppcu": "1",
    "timeout_for_job_delete": "120",
    "timeout_for_job_requeue": "120",
}
BATCH = {
    "queue_type": "Execution",
    "resources_default.walltime": "01:00:00",
    "resources_default.nodes": "1",
    "enabled": "True",
    "started": "True",
}
