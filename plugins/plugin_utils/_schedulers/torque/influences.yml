---
# Torque's settings that can refuse, stall, kill or strand jobs. The first entry that fits a name counts.

# The server and the queues
- name: 'state_count|total_jobs|server_state|resources_assigned\..*|net_counter|mtime|pbs_version|next_job_number'
  usual: '.*'
  steps: []
  does: ''
- name: 'acl_(host|user|group)_enable'
  usual: 'false|f|n|0|no|off'
  steps: [SUBMIT]
  does: It puts the access list of that kind in force, so that all others are refused.
- name: 'acl_users|acl_groups|acl_user_hosts|acl_group_hosts|authorized_users'
  steps: [SUBMIT]
  does: While the list is enabled, only those in it may submit.
- name: 'acl_hosts'
  steps: []
  does: While acl_host_enable is set, only these hosts may call the server.
- name: 'acl_logic_or|acl_group_sloppy'
  usual: 'false|f|n|0|no|off'
  steps: [SUBMIT]
  does: It changes how the lists of users and groups are combined.
- name: 'submit_hosts'
  steps: []
  does: Beside the server and hosts.equiv, only these hosts may submit.
- name: 'node_submit_exceptions'
  steps: [SUBMIT]
  does: These nodes may not submit jobs.
- name: 'disallowed_types'
  steps: [SUBMIT]
  does: The queue refuses jobs of these types.
- name: 'from_route_only'
  usual: 'false|f|n|0|no|off'
  steps: [SUBMIT]
  does: The queue takes only jobs that another queue routes to it.
- name: 'enabled'
  usual: 'true|t|y|1|yes|on'
  steps: [SUBMIT]
  does: A queue takes jobs only while it is enabled.
- name: 'started'
  usual: 'true|t|y|1|yes|on'
  steps: [PLACE]
  does: A queue's jobs start only while it is started.
- name: 'ghost_queue'
  usual: 'false|f|n|0|no|off'
  steps: [SUBMIT]
  does: The server made this queue for jobs whose queue was lost, and it takes no new ones.
- name: 'max_queuable|max_user_queuable'
  steps: [SUBMIT]
  does: The server refuses a job once it holds so many, in all or of one user.
- name: 'max_job_array_size'
  steps: [SUBMIT]
  does: The server refuses larger arrays.
- name: 'max_slot_limit|idle_slot_limit'
  steps: [SUBMIT, PLACE]
  never_meant: '\w+ = [12]'
  does: It limits how many members of an array run or wait at once.
- name: 'max_running|max_user_run|max_group_run'
  steps: [PLACE]
  does: No more jobs than this run at once, in all or for one user or group.
- name: 'resources_max\..*|req_information_max.*'
  steps: [SUBMIT, PLACE, RUN]
  does: A job that asks for more is refused. A job that asks for nothing, and has no default, gets this as its limit.
- name: 'resources_min\..*|req_information_min.*'
  steps: [SUBMIT, PLACE]
  does: A job that asks for less is refused.
- name: 'resources_available\..*'
  steps: [SUBMIT, PLACE]
  does: The server takes this for all that the cluster has, whatever the nodes offer.
- name: 'resources_default\.(nodes|nodect|ncpus|procs)'
  usual: '1|1:ppn=1'
  steps: [SUBMIT, PLACE]
  does: A job that does not say otherwise asks for this many.
- name: 'resources_default\.(walltime|p?cput)'
  usual: '(?!00:)[0-9:]+'
  steps: [RUN]
  does: A job that asks for no time is killed after this long.
- name: 'resources_default\.(p?v?mem|file)'
  steps: [PLACE, RUN]
  shows_as: 'SIGSEGV|SIGABRT|signal (6|11)\b|status[ =](127|134|139)\b|(?i:memory)|XFSZ'
  does: A job that does not say otherwise needs a node with so much, and is killed if it uses more.
- name: 'resources_default\..*|req_information_default.*|default_node'
  steps: [SUBMIT, PLACE]
  does: Every job that does not say otherwise asks for this, and waits until a node offers it.
- name: 'features_required|required_login_property'
  steps: [SUBMIT, PLACE]
  does: The queue's jobs must ask for these features, and need nodes that have them.
- name: 'route_destinations'
  steps: [SUBMIT, PLACE]
  does: A job stays in the routing queue until one of these queues takes it.
- name: 'route_retry_time|route_lifetime'
  steps: [PLACE]
  does: It sets how often and for how long the server tries to route a job.
- name: 'scheduling'
  usual: 'true|t|y|1|yes|on'
  steps: [PLACE]
  does: While it is off, the server does not tell the scheduler of new jobs.
- name: 'scheduler_iteration'
  usual: '[0-9]{1,2}|[1-5][0-9]{2}|600'
  steps: [PLACE]
  does: It is the longest time between two cycles of pbs_sched.
- name: 'job_exclusive_on_use'
  usual: 'false|f|n|0|no|off'
  steps: [PLACE]
  does: A node counts as full as soon as it runs one job.
- name: 'np_default'
  steps: [PLACE]
  does: It replaces the np of every node.
- name: 'auto_node_np'
  usual: 'false|f|n|0|no|off'
  steps: [PLACE]
  does: The server replaces each node's np with the number of processors that the MoM reports.
- name: 'node_suffix'
  steps: [PLACE, DAEMON]
  does: The server adds it to each node's name before it looks the node up.
- name: 'server_name'
  steps: [DAEMON]
  does: The server calls itself by this name, also in the ids of jobs.
- name: 'display_job_server_suffix'
  usual: 'true|t|y|1|yes|on'
  steps: [PLACE]
  does: It changes the form of job ids, by which the scheduler and the MoMs know jobs.
- name: 'job_suffix_alias'
  steps: [PLACE]
  does: It changes the form of job ids, by which the scheduler and the MoMs know jobs.
- name: 'cray_enabled'
  usual: 'false|f|n|0|no|off'
  steps: [SUBMIT, PLACE, RUN]
  does: The server then expects a Cray, with login nodes and ALPS.
- name: 'node_check_rate'
  usual: '1[5-9][0-9]|[2-9][0-9]{2}|[0-9]{4,}'
  steps: [DAEMON]
  does: A node counts as down after so many seconds without a report. A MoM reports every 45 s.
- name: 'tcp_timeout|tcp_incoming_timeout|job_start_timeout'
  usual: '[1-9][0-9]+'
  steps: [PLACE, RUN, DAEMON]
  does: The server gives up on a MoM or a client after so many seconds.
- name: 'max_threads'
  usual: '[1-9][0-9]+'
  steps: [SUBMIT, PLACE, DAEMON]
  does: With too few threads, the server answers that it is busy.
- name: 'automatic_requeue_exit_code'
  steps: [RUN, END]
  does: A job that ends with this exit code goes back into the queue, and runs again.
- name: 'job_must_report'
  usual: 'false|f|n|0|no|off'
  steps: [END]
  does: A finished job stays until the scheduler has reported it.
- name: 'kill_delay'
  usual: '[0-9]{1,2}|[12][0-9]{2}|300'
  steps: [END]
  never_meant: 'kill_delay = (\d{5,}|[4-9]\d{3})'
  does: A deleted job keeps its cores for so many seconds after SIGTERM.
- name: 'mom_job_sync'
  usual: 'true|t|y|1|yes|on'
  steps: [END]
  does: While it is off, jobs that a MoM has lost are never cleaned up.
- name: 'lock_file'
  steps: [DAEMON]
  does: The server starts only if it can lock this file.

# Nodes
- name: 'power_state'
  usual: 'running'
  steps: [PLACE, DAEMON]
  does: A node takes jobs only in the state Running.
- name: 'ntype'
  usual: 'cluster'
  steps: [PLACE]
  does: Only nodes of the type cluster are given to jobs that ask for nodes.
- name: 'mom_service_port'
  usual: '15002'
  steps: [RUN, DAEMON]
  does: The server calls the node's MoM on this port.
- name: 'mom_manager_port'
  usual: '15003'
  steps: [RUN, DAEMON]
  does: Other MoMs call the node's MoM on this port.
- name: 'ttl|acl|requestid'
  steps: [PLACE]
  does: It keeps the node for certain jobs, or until a certain time.

# mom_priv/config
- name: '\$pbsserver|\$clienthost|\$alias_server_name'
  steps: [DAEMON]
  does: The MoM reports to this server, and takes jobs only from it.
- name: '\$mom_host'
  steps: [RUN, DAEMON]
  does: The MoM calls itself by this name, which must be the one that the server lists.
- name: '\$status_update_time'
  usual: '[0-9]{1,2}|1[0-2][0-9]'
  steps: [DAEMON]
  does: The MoM reports only so often, in seconds. The server counts it as down after node_check_rate.
- name: '\$max_conn_timeout_micro_sec|\$timeout'
  steps: [RUN, DAEMON]
  does: The MoM gives up a connection after this time.
- name: '\$(auto_)?(max|ideal)_load'
  steps: [PLACE]
  does: Above the maximum load the node is busy, and stays so until the load is below the ideal one.
- name: '\$node_check_script'
  steps: [PLACE, RUN, DAEMON]
  does: The MoM waits for this health check, and takes no jobs while it prints ERROR.
- name: '\$reject_job_submission'
  usual: 'false|f|n|0|no|off'
  steps: [SUBMIT, RUN]
  does: The MoM refuses every job that is sent to it.
- name: '\$job_?starter'
  steps: [RUN]
  does: The MoM runs this program in place of each job's shell, and it must start the job.
- name: '\$preexec|\$presetup_prologue|\$alloc_par_cmd'
  steps: [RUN]
  does: The MoM runs this program before each job, which fails if the program does.
- name: '\$prologalarm'
  usual: '[3-9][0-9]{2}|[0-9]{4,}'
  steps: [RUN, END]
  never_meant: '.* = [12]'
  does: A prologue or epilogue is killed after so many seconds, and its job fails.
- name: '\$tmpdir'
  steps: [RUN]
  does: The MoM makes a folder in it for each job, and the job fails if it cannot.
- name: '\$source_login_(batch|interactive)'
  usual: 'true|t|y|1|yes|on'
  steps: [RUN]
  does: While it is off, jobs do not read /etc/profile, and so lack its PATH and the command module.
- name: '\$exec_with_exec'
  usual: 'false|f|n|0|no|off'
  steps: [RUN]
  does: The job's script replaces the login shell, so it must be executable as it is.
- name: '\$(wall|cput)mult'
  usual: '1(\.0*)?'
  steps: [RUN]
  does: The MoM multiplies a job's time by this before it compares it with the limit.
- name: '\$memory_pressure_(threshold|duration)'
  usual: '0'
  steps: [RUN]
  does: The MoM kills a job that stays above this memory pressure.
- name: '\$job_oom_score_adjust'
  usual: '0|-.*'
  steps: [RUN]
  does: It makes the kernel kill jobs first when memory is short.
- name: '\$max_(physical|swap)_memory'
  steps: [PLACE, RUN]
  does: The MoM reports no more memory than this.
- name: '\$(max|resend)_join_job_wait_time|\$nodefile_suffix'
  steps: [RUN]
  does: It changes how the MoMs of a job on several nodes find or wait for each other.
- name: '\$(reporter_mom|login_node)'
  usual: 'false|f|n|0|no|off'
  steps: [PLACE, RUN, DAEMON]
  does: The MoM then expects to be part of a Cray.
- name: '\$usecp'
  steps: [END]
  does: Output for that host and path is copied with cp to the local path, which must be the same shared folder.
- name: '\$rcp_?cmd'
  steps: [END]
  does: The MoM copies output back with this command.
- name: '\$spool_as_final_name'
  usual: 'false|f|n|0|no|off'
  steps: [RUN, END]
  does: A job writes straight to its output file, so it starts only if that folder is on the node.
- name: '\$nospool_dir_list'
  steps: [RUN, END]
  does: Output for these folders is written straight there, so they must be on the node.
- name: '\$job_output_file_umask'
  usual: 'userdefault|0?0[0-7]{2}'
  steps: [RUN, END]
  never_meant: '.* = 0?[4-7][0-7]{2}'
  does: It sets the mode of output files, which their owner must be able to read.
- name: '\$log_directory'
  steps: [DAEMON]
  does: The MoM starts only if it can write its log there.
- name: 'arch|opsys|size(\[.*)?'
  steps: [PLACE]
  does: The MoM reports this, and the scheduler matches it with what jobs ask for.

# Any other counts only if it has just been changed. A file's time does not show which of its lines is new.
- name: '\$.*|(log|mail)_.*|comment|keep_completed'
  usual: '.*'
  steps: []
  does: ''
- name: '.*'
  steps: []
  does: ''
