---
# OpenPBS's settings that can refuse, stall, kill or strand jobs. The first entry that fits a name counts.

# What only counts or reports, and what touches no job
- name: 'state_count|total_jobs|server_state|server_host|state|hasnodes|has_runjob_hook|resources_assigned\..*'
  usual: '.*'
  steps: []
  does: ''
- name: 'license_count|pbs_license_.*|pbs_version|comment|ntype|mailer|mail_from|log_events|queue_type'
  usual: '.*'
  steps: []
  does: ''
- name: 'query_other_jobs|(acl_)?resv_.*|reserve_retry_.*|python_restart_.*|sched_log|sched_priv|sched_user'
  usual: '.*'
  steps: []
  does: ''
- name: 'max_concurrent_provision|max_job_sequence_id|power_provisioning|eligible_time_enable|job_history_.*'
  usual: '.*'
  steps: []
  does: ''

# Who may submit, and what
- name: 'acl_(host|user|group|krb_realm)_enable'
  usual: 'false'
  steps: [SUBMIT]
  does: It puts the access list of that kind in force, so that all others are refused.
- name: 'acl_users|acl_groups|acl_krb_(submit_)?realms'
  steps: [SUBMIT]
  does: While the list is enabled, only those in it may submit.
- name: 'acl_hosts'
  steps: [SUBMIT]
  does: While acl_host_enable is set, only these hosts may submit.
- name: 'flatuid'
  usual: 'true'
  steps: [SUBMIT]
  does: Unless it is True, users on other hosts need /etc/hosts.equiv or .rhosts on the server.
- name: 'require_cred(_enable)?'
  usual: 'false'
  steps: [SUBMIT]
  does: Jobs without that credential are refused.
- name: 'from_route_only'
  usual: 'false'
  steps: [SUBMIT]
  does: The queue takes only jobs that another queue routes to it.
- name: 'enabled'
  usual: 'true'
  steps: [SUBMIT]
  does: A queue takes jobs only while it is enabled.
# A rule of its own compares these with the number of jobs.
- name: 'max_queuable|max_queued|queued_jobs_threshold'
  steps: []
  does: Once there are so many jobs, further ones are refused.
- name: '(max_queued|queued_jobs_threshold)_res\..*'
  steps: [SUBMIT]
  does: A job is refused if all jobs together would then ask for more than this.
- name: 'max_array_size'
  usual: '\d{5,}'
  steps: [SUBMIT]
  does: Larger job arrays are refused.
- name: 'jobscript_max_size'
  usual: '\d+[mg]b'
  steps: [SUBMIT]
  does: Longer job scripts are refused.
- name: 'resources_max\.(walltime|p?cput|p?v?mem|file)'
  steps: [SUBMIT, RUN]
  does: Jobs that ask for more are refused. It is also the limit of jobs that ask for none.
- name: 'resources_max\..*'
  steps: [SUBMIT, PLACE]
  does: Jobs that ask for more are refused. Without a default, jobs that ask for none get this much.
- name: 'resources_min\..*'
  steps: [SUBMIT]
  does: Jobs that ask for less are refused.
- name: 'default_qsub_arguments'
  steps: [SUBMIT, PLACE, RUN, END]
  does: qsub adds these options to every job.
- name: 'route_destinations'
  steps: [SUBMIT, PLACE]
  does: Jobs go to the first of these queues that takes them, and are refused if none does.
- name: 'route_lifetime'
  steps: [PLACE]
  does: A job that no destination has taken by then is deleted.
- name: 'route_retry_time'
  usual: '\d{1,2}'
  steps: [PLACE]
  does: A job that no destination takes is tried again only after so many seconds.
- name: 'alt_router'
  usual: 'false'
  steps: [SUBMIT, PLACE]
  does: Jobs are routed by code of the site.

# What jobs get by default
- name: '(resources_default|default_chunk)\.(ncpus|nodect)'
  usual: '1'
  steps: [SUBMIT, PLACE]
  does: Jobs that ask for none get this many.
- name: 'resources_default\.place'
  usual: '(free|pack|shared|:)+'
  steps: [PLACE]
  does: It decides how jobs that name no placement share their nodes.
- name: '(resources_default|default_chunk)\.(p?v?mem)'
  steps: [PLACE, RUN]
  shows_as: 'SIGSEGV|SIGABRT|signal (6|11)\b|status[ =](127|134|139)\b|(?i:memory)'
  does: Jobs that ask for no memory wait for this much, and may not use more.
- name: 'resources_default\.(walltime|p?cput|file|nice)'
  steps: [RUN]
  does: It is the limit of jobs that ask for none.
- name: '(resources_default|default_chunk)\..*'
  steps: [PLACE]
  does: Jobs that do not name this resource ask for this value, and need a node that has it.

# What the scheduler may start
- name: 'started'
  usual: 'true'
  steps: [PLACE]
  does: A queue's jobs start only while it is started.
- name: 'scheduling'
  usual: 'true'
  steps: [PLACE]
  does: Jobs start only while it is True.
- name: 'partition'
  usual: 'pbs-default'
  steps: [PLACE]
  does: A queue uses only the nodes of its partition, and needs a scheduler for that partition.
- name: 'queue'
  steps: [PLACE]
  does: The node runs only jobs of this queue, and that queue uses only such nodes.
- name: 'max_run(ning)?|max_(user|group)_run'
  steps: [PLACE]
  does: No more than so many jobs run at once.
- name: 'max_(run|user|group)_res\..*'
  steps: [PLACE]
  does: Running jobs may together use no more than this.
- name: 'max_(run|user|group)_(run_|res_)?soft(\..*)?'
  steps: [RUN]
  does: Jobs above this limit may be preempted.
- name: Mom
  steps: [DAEMON]
  does: The server calls the node's MoM on this host, which is not the node's own name.
- name: resources_available\.host
  steps: [PLACE]
  does: Jobs that ask for a host are matched by this, which is not the node's own name.
- name: 'resources_available\.(ncpus|mem|vmem|hpmem|cgswap)'
  steps: []
  does: Running jobs may together use no more than this.
- name: 'resources_available\..*'
  usual: '0|false'
  steps: []
  does: Only jobs whose request this meets can run there.
- name: 'no_multinode_jobs'
  usual: 'false'
  steps: [PLACE]
  does: The node takes no job that needs several nodes.
- name: 'sharing'
  usual: 'default_shared|ignore_excl'
  steps: [PLACE]
  does: It gives a job the whole node, however little it asks for.
- name: 'node_group_enable|do_not_span_psets|only_explicit_psets'
  usual: 'false'
  steps: [PLACE]
  does: It keeps the nodes of a job within one group.
- name: 'node_group_key'
  steps: [PLACE]
  does: Nodes with the same value of this resource are a group, within which a job is placed.
- name: 'job_sort_formula_threshold'
  steps: [PLACE]
  does: Jobs whose job_sort_formula gives no more than this never start.
- name: 'backfill_depth'
  usual: '[1-9][0-9]*'
  steps: [PLACE]
  does: With 0 and strict_ordering, no job passes one that cannot start.
- name: 'scheduler_iteration'
  usual: '[1-9]\d{0,2}'
  steps: [PLACE]
  never_meant: '.* = \d{5,}'
  does: Where no job arrives or ends, the scheduler looks at the jobs only once in so many seconds.
- name: 'sched_cycle_length'
  usual: '(?!00:00:0)\d+:\d\d:\d\d'
  steps: [PLACE]
  never_meant: '.* = 00:00:0[01]'
  does: The scheduler ends each cycle after this time, and leaves the other jobs.
- name: 'server_dyn_res_alarm'
  usual: '30'
  steps: [PLACE]
  does: The scheduler waits so many seconds for each server_dyn_res script, and 0 means for ever.
- name: 'sched_host'
  steps: []
  does: The server takes a scheduler only from this host.
- name: 'Priority'
  usual: '-\d+|\d{1,2}|1[0-4]\d'
  steps: [RUN]
  does: Jobs of a queue with a priority of preempt_queue_prio or more preempt other jobs.
- name: 'preempt_queue_prio'
  usual: '150'
  steps: [RUN]
  does: Jobs of queues with this priority or more preempt other jobs.
- name: 'preempt_prio'
  usual: 'express_queue, ?normal_jobs'
  steps: [RUN]
  does: It decides which jobs preempt which.
- name: 'preempt_order'
  usual: 'SCR'
  steps: [RUN]
  does: Preempted jobs are suspended (S), checkpointed (C), started again (R) or deleted (D).
- name: 'node_fail_requeue'
  usual: '0|\d{3,}'
  steps: [RUN]
  never_meant: '.* = (-\d+|[1-9])'
  does: Jobs are put back or deleted once their node has been silent for so many seconds.
- name: 'kill_delay'
  usual: '\d{1,2}'
  steps: [END]
  never_meant: 'kill_delay = (\d{5,}|[4-9]\d{3})'
  does: A deleted job may run on for so many seconds.
- name: 'provision_enable'
  usual: 'false'
  steps: []
  does: The node may be installed anew for a job that asks for another environment.
- name: 'Port'
  usual: '15002'
  steps: [DAEMON]
  does: The server calls the node's MoM on this port.
- name: 'throughput_mode|job_run_wait|preempt_sort'
  usual: 'true|runjob_hook|min_time_since_start'
  steps: []
  does: ''

# sched_config
- name: 'strict_ordering|strict_fifo'
  usual: 'false( \w+)?(; false \w+)?'
  steps: [PLACE]
  does: A job that cannot start keeps later ones waiting.
- name: 'help_starving_jobs'
  usual: 'false( \w+)?(; false \w+)?'
  steps: [PLACE]
  does: Nodes are kept empty for a job that has waited for max_starve.
- name: 'backfill_prime'
  usual: 'false( \w+)?(; false \w+)?'
  steps: [PLACE]
  does: A job does not start if it would run into the next prime or non-prime time.
- name: 'fairshare_enforce_no_shares'
  usual: 'false( \w+)?(; false \w+)?'
  steps: [PLACE]
  does: Jobs of users without shares in resource_group never start.
- name: 'server_dyn_res'
  steps: [PLACE]
  does: This script tells the scheduler how much of the resource is free. If it fails, none is.
- name: 'mom_resources'
  steps: [PLACE]
  does: The scheduler asks each MoM for these resources in each cycle.
- name: 'peer_queue'
  steps: [PLACE]
  does: The scheduler also calls that other server in each cycle.
- name: 'max_job_check'
  usual: 'all_jobs'
  steps: [PLACE]
  does: The scheduler looks at only so many jobs in each cycle.
- name: 'update_comments'
  usual: 'true( \w+)?'
  steps: [PLACE]
  does: While it is off, waiting jobs show no reason.
- name: 'resources'
  usual: '"ncpus, mem, arch, host, vnode, aoe, eoe"'
  steps: []
  does: The scheduler counts only these resources.
- name: 'primetime_prefix|nonprimetime_prefix|dedicated_prefix'
  usual: 'p_|np_|ded'
  steps: [PLACE]
  does: Jobs of a queue whose name begins with this start only at those times.
- name: 'round_robin|by_queue|prime_exempt_anytime_queues|node_sort_key|provision_policy|smp_cluster_dist'
  usual: '.*'
  steps: []
  does: ''
- name: 'fair_share|fairshare_.*|preemptive_sched'
  usual: '.*'
  steps: []
  does: ''

# mom_priv/config
- name: '\$(clienthost|logevent|configversion|restricted|m(in|ax)_check_poll)'
  usual: '.*'
  steps: []
  does: ''
- name: '\$restrict_user'
  usual: 'false|off|no|0'
  steps: [RUN]
  does: The MoM kills the processes of users that belong to no job, such as those that a job starts through ssh.
- name: '\$restrict_user_(maxsysid|exceptions)'
  usual: '\d{3,}'
  steps: [RUN]
  does: With $restrict_user, it says whose processes the MoM spares.
- name: '\$enforce'
  steps: [RUN]
  does: The MoM kills jobs that use more memory or cores than they asked for.
- name: '\$(cput|wall)mult'
  usual: '1(\.0*)?'
  steps: [RUN]
  does: The MoM multiplies a job's time by this before it compares it with the limit.
- name: '\$(max|ideal)_load'
  steps: [PLACE, RUN]
  does: Above that load, the node counts as busy and takes no jobs. It may suspend them too.
- name: '\$kbd_idle'
  steps: [PLACE, RUN]
  does: While somebody uses the keyboard, the node counts as busy and suspends its jobs.
- name: '\$prologalarm'
  usual: '[3-9]\d|\d{3,}'
  steps: [RUN, END]
  never_meant: '.* = [12]'
  does: A prologue or epilogue that takes longer is killed, and the job fails.
- name: '\$(sister_join_job_alarm|job_launch_delay|max_poll_downtime)'
  usual: '\d{2,}'
  steps: [RUN]
  does: A job fails if its further nodes take longer to answer.
- name: '\$tmpdir'
  usual: '/var/tmp|/tmp'
  steps: [RUN]
  does: The MoM makes each job's TMPDIR there.
- name: '\$jobdir_root'
  steps: [RUN, END]
  does: Jobs with a private sandbox run in a folder under it.
- name: '\$usecp'
  steps: [END]
  does: Output for these paths is copied with cp, to the folder at the end of the line.
- name: '\$action'
  steps: [RUN, END]
  does: The MoM runs this script to start, checkpoint or end a job.
- name: '\$reject_root_scripts'
  usual: 'false'
  steps: [RUN]
  does: The MoM refuses hooks from the server, and jobs of root.
- name: '\$suspendsig'
  steps: [RUN]
  does: Jobs get these signals when they are suspended and resumed.
- name: '\$checkpoint_path'
  steps: [RUN]
  does: Checkpoints of jobs are written there.
- name: '\$(momname|port)'
  steps: [DAEMON]
  does: The MoM reports under it, so the server must list the node with the same.
- name: '\$vnodedef_additive'
  usual: 'true|1'
  steps: [PLACE]
  does: It decides which of the vnode definitions count.

# pbs.conf
- name: 'PBS_(BATCH|MOM|MANAGER|DATA)_SERVICE_PORT'
  usual: '1500[1237]'
  steps: [DAEMON, SUBMIT]
  does: All hosts must have the same port, and nothing else may use it.
- name: 'PBS_DATA_SERVICE_HOST'
  steps: [DAEMON]
  does: The server looks for its datastore on this host, and starts none of its own.
- name: 'PBS_(LEAF|COMM)_ROUTERS'
  steps: [DAEMON]
  does: The daemons reach each other only through pbs_comm on these hosts.
- name: 'PBS_(LEAF|COMM)_NAME'
  steps: [DAEMON]
  does: The daemon uses the address of this name, which must be one of its own host.
- name: 'PBS_MOM_NODE_NAME'
  steps: [DAEMON, PLACE]
  does: The MoM reports its resources for a node of this name.
- name: 'PBS_PRIMARY|PBS_SECONDARY|PBS_SERVER_HOST_NAME'
  steps: [DAEMON, SUBMIT]
  does: Daemons and commands call this host in place of PBS_SERVER.
- name: 'PBS_PUBLIC_HOST_NAME'
  steps: [DAEMON, SUBMIT]
  does: Commands take it for the name of their own host.
- name: 'PBS_OUTPUT_HOST_NAME'
  steps: [END]
  does: Jobs' output is sent to this host.
- name: 'PBS_(AUTH|ENCRYPT)_METHOD|PBS_SUPPORTED_AUTH_METHODS'
  usual: 'resvport'
  steps: [DAEMON, SUBMIT]
  does: The server must support the method of each host.
- name: 'PBS_SCP'
  usual: '(/usr)?/bin/scp'
  steps: [END]
  does: The MoM copies jobs' output to other hosts with this program.
- name: 'PBS_RCP|PBS_CP'
  usual: '(/usr)?/bin/cp'
  steps: [END]
  does: The MoM copies jobs' output with this program.
- name: 'PBS_TMPDIR'
  usual: '/var/tmp|/tmp'
  steps: [SUBMIT, RUN]
  does: qsub and the MoM keep jobs' scripts and folders there.
- name: 'PBS_ENVIRONMENT'
  steps: [DAEMON, RUN]
  does: Daemons and jobs get their environment from this file.
- name: 'PBS_DAEMON_SERVICE_USER'
  usual: 'root'
  steps: [DAEMON, PLACE]
  does: The scheduler runs as this user, who must own sched_priv and sched_logs.
- name: 'PBS_(MOM_)?HOME|PBS_EXEC'
  usual: '/var/spool/pbs|/opt/pbs'
  steps: []
  does: The daemons look for their files there.

# Any other setting counts only where it has just been changed
- name: '.*'
  steps: []
  does: ''
