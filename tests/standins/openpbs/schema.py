"""OpenPBS's attributes, in the order of `qmgr -c list`, and their stock values."""

from ..pbs.values import table

SCHEMA = {
    "server": table("""
        server_state:ro server_host:ro scheduling:bool max_running max_queued:limit max_run:limit max_run_res:reslimit
        max_user_run max_group_run total_jobs:ro state_count:ro acl_host_enable:bool acl_hosts:hosts
        acl_user_enable:bool acl_users:users acl_roots:users managers:admins operators:admins default_queue:str
        log_events mailer:str mail_from:str query_other_jobs:bool resources_available:res resources_default:res
        default_chunk:res resources_max:res resources_assigned:ro scheduler_iteration comment:str flatuid:bool
        resv_enable:bool node_fail_requeue max_array_size default_qsub_arguments:str default_qdel_arguments:str
        node_group_enable:bool node_group_key:list pbs_license_min pbs_license_max pbs_license_linger_time
        license_count:ro pbs_version:ro eligible_time_enable:bool job_history_enable:bool job_history_duration:time
        max_concurrent_provision backfill_depth power_provisioning:ro max_job_sequence_id
    """),
    "queue": table("""
        queue_type:qtype Priority total_jobs:ro state_count:ro max_queued:limit max_running from_route_only:bool
        acl_host_enable:bool acl_hosts:hosts acl_user_enable:bool acl_users:users resources_max:res resources_min:res
        resources_default:res acl_group_enable:bool acl_groups:users default_chunk:res resources_available:res
        resources_assigned:ro kill_delay max_user_run max_group_run max_run:limit max_run_res:reslimit
        route_destinations:list enabled:bool started:bool
    """),
    "node": table("""
        Mom:str Port pbs_version:ro ntype:ro state:state pcpus:ro Priority jobs:ro resources_available:res
        resources_assigned:ro queue:str comment:str resv_enable:bool sharing:str license:ro last_state_change_time:ro
        last_used_time:ro
    """),
    "sched": table("""
        sched_host:str sched_cycle_length:time throughput_mode:bool job_run_wait:str do_not_span_psets:bool
        only_explicit_psets:bool partition:str sched_priv:str sched_log:str scheduling:bool scheduler_iteration
        comment:str state:ro preempt_queue_prio preempt_prio:str preempt_order:str preempt_sort:str log_events
        server_dyn_res_alarm
    """),
    "resource": table("type:str flag:str"),
}
RESOURCES = table("""
    walltime:time soft_walltime:time cput:time pcput:time mem:size pmem:size vmem:size pvmem:size file:size
    arch:str host:str vnode:str place:str select:str ncpus nodect mpiprocs ompthreads nice
""")

SERVER = {
    "scheduling": "True",
    "default_queue": "workq",
    "log_events": "511",
    "mailer": "/usr/sbin/sendmail",
    "mail_from": "adm",
    "query_other_jobs": "True",
    "resources_default.ncpus": "1",
    "default_chunk.ncpus": "1",
    "scheduler_iteration": "600",
    "resv_enable": "True",
    "node_fail_requeue": "310",
    "max_array_size": "10000",
    "pbs_license_min": "0",
    "pbs_license_max": "2147483647",
    "pbs_license_linger_time": "31536000",
    "license_count": "Avail_Global:1000000 Avail_Local:1000000 Used:0 High_Use:0",
    "eligible_time_enable": "False",
    "max_concurrent_provision": "5",
    "power_provisioning": "False",
    "max_job_sequence_id": "9999999",
}
SCHED = {
    "sched_cycle_length": "00:20:00",
    "throughput_mode": "True",
    "job_run_wait": "runjob_hook",
    "partition": "pbs-default",
    "sched_priv": "/var/spool/pbs/sched_priv",
    "sched_log": "/var/spool/pbs/sched_logs",
    "scheduling": "True",
    "scheduler_iteration": "600",
    "preempt_queue_prio": "150",
    "preempt_prio": "express_queue, normal_jobs",
    "preempt_order": "SCR",
    "preempt_sort": "min_time_since_start",
    "log_events": "767",
    "server_dyn_res_alarm": "30",
}
# Unsetting these brings back a visible default.
RESTORED = {
    "server": {name: SERVER[name] for name in ("scheduler_iteration", "log_events", "query_other_jobs")},
    "sched": SCHED,
}
