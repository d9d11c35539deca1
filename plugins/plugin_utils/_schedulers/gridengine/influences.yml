---
# The settings that can refuse, stall, kill or strand jobs. The likeliest cause of a failure comes first.
# Programs that run around a job.
- name: starter_method
  usual: none
  steps: [RUN]
  does: It runs in place of each job, and must start the job itself.
- name: shepherd_cmd
  usual: none
  steps: [RUN, END]
  does: It runs in place of sge_shepherd, which starts and ends each job.
- name: prolog
  usual: none
  steps: [RUN]
  shows_as: 'prolog'
  does: It runs before each job. Exit status 99 queues the job again, 100 puts it in state Eqw, and others close the queue.
- name: terminate_method
  usual: none
  steps: [END]
  never_meant: 'terminate_method = (SIG)?(STOP|TSTP|CONT|WINCH)'
  does: It is used in place of SIGKILL when a job is deleted. Unless it ends the job's processes, the job stays.
- name: epilog
  usual: none
  steps: [RUN, END]
  shows_as: 'epilog'
  does: It runs after each job, which keeps its slots until then. Exit status 99 queues the job again.
- name: start_proc_args
  usual: none|/bin/true
  steps: [RUN]
  shows_as: 'pestart'
  does: It runs before each job of that parallel environment, which fails if it does.
- name: stop_proc_args
  usual: none|/bin/true
  steps: [RUN, END]
  shows_as: 'pestop'
  does: It runs after each job of that parallel environment, which keeps its slots until then.
- name: suspend_method|resume_method
  usual: none
  steps: [RUN, END]
  shows_as: are stopped
  never_meant: 'resume_method = (SIG)?(TERM|KILL|STOP|TSTP)'
  does: It is used in place of the signal that stops or continues a job.
- name: set_token_cmd|pag_cmd
  usual: none
  steps: [RUN]
  does: It gets each job its AFS token, and the job does not start if it fails.
- name: jsv_url|-jsv
  usual: none
  steps: [SUBMIT, PLACE, RUN]
  does: That script sees each new job, and can reject it or change what it asks for.
- name: jsv_timeout
  usual: '\d\d+'
  steps: [SUBMIT]
  never_meant: 'jsv_timeout = [01]'
  does: A job is rejected if the verifier needs more seconds than this.

# The limits that jobs get.
- name: '[SH]_DESCRIPTORS'
  usual: infinity|unlimited|\d{5,}|[2-9]\d{3}|\d+[kmg]
  steps: [RUN]
  does: No process of a job can have more files open than this.
- name: '[SH]_MAXPROC'
  usual: infinity|unlimited|\d{5,}|[4-9]\d{3}|\d+[kmg]
  steps: [RUN]
  does: A job's owner cannot have more processes and threads than this on a node.
- name: '[SH]_MEMORYLOCKED'
  usual: infinity|unlimited|\d+[gt]
  steps: [RUN]
  does: A job cannot lock more memory than this, and MPI over InfiniBand needs much.
- name: '[SH]_LOCKS'
  usual: infinity|unlimited
  steps: [RUN]
  does: A job cannot hold more file locks than this.
- name: '[hs]_(vmem|data|rss)'
  usual: infinity|\d\d+(\.\d+)?g|[\d.]+t
  steps: [RUN]
  shows_as: 'SIGSEGV|SIGABRT|signal (6|11)\b|status[ =](127|134|139)\b|(?i:memory)'
  does: A job cannot get more memory than this. Programs then fail as they load, or are killed.
- name: '[hs]_stack'
  usual: infinity
  steps: [RUN]
  shows_as: 'SIGSEGV|status 139\b'
  does: It is the stack of each thread. Programs crash if it is small, and cannot start threads if it is large.
- name: '[hs]_fsize'
  usual: infinity|[\d.]+[gt]
  steps: [RUN]
  shows_as: 'XFSZ|status 153\b'
  does: A job is killed when it writes a larger file.
- name: '[hs]_(rt|cpu)'
  usual: infinity|0*[1-9]\d*:\d*:\d*|\d{5,}
  steps: [RUN]
  shows_as: 'XCPU|status (137|138|140|152)\b'
  does: A job is killed after this time. A plain number means seconds.

# How a job is started.
- name: shell
  usual: (/usr)?/bin/(ba)?sh
  steps: [RUN]
  shows_as: 'status (1|2|127)\b|shell'
  does: Unless shell_start_mode is unix_behavior, it runs every job script, whatever the script's first line says.
- name: shell_start_mode
  usual: posix_compliant|unix_behavior
  steps: [RUN]
  does: It decides how a job script is given to its shell.
- name: tmpdir
  usual: /tmp/?
  steps: [RUN]
  does: Each job's TMPDIR is made there, so it must exist on every node, with room.
- name: INHERIT_ENV
  usual: 'true|1'
  steps: [RUN]
  does: Jobs do not get the execd's environment, so they may lack variables such as PATH or LD_LIBRARY_PATH.
- name: USE_QSUB_GID
  usual: 'false|0'
  steps: [RUN]
  does: Jobs run with the group that qsub had, which must exist on the node.
- name: USE_CGROUPS|cgroups_params
  usual: 'false|0|none'
  steps: [RUN, END]
  does: Each job is put into a control group, which must be set up on the node.
- name: NOTIFY_KILL|NOTIFY_SUSP
  usual: default
  steps: [END]
  does: It is the warning signal that a job with -notify gets.
- name: notify
  usual: '0*:0*:\d+|0*:0*1:0*|\d\d?'
  steps: [END]
  never_meant: 'notify = 0*([1-9]\d+|[2-9]):\d*:\d*'
  does: A deleted job that was submitted with -notify may run on for this long.
- name: processors
  usual: undefined|0
  steps: [RUN]
  does: Jobs of the queue are bound to these processors, which must exist.
- name: execd_spool_dir
  usual: .*/spool(/.*)?
  steps: [RUN, DAEMON]
  does: An execd keeps its jobs there. The folder must exist on each node, and the admin user must own it.
- name: (rsh|rlogin|qlogin)_(command|daemon)
  usual: builtin|none|/usr/bin/ssh( .*)?|/usr/sbin/sshd -i|.*/qlogin[-_]wrapper
  steps: [RUN]
  does: Interactive jobs, and the tasks of parallel jobs, are started through it.
- name: login_shells
  usual: '(?=.*\bbash\b)(?=.*\bsh\b).*'
  steps: [RUN]
  shows_as: 'status 127\b'
  does: Only these shells start as login shells. A job in another does not read /etc/profile, or its PATH and modules.
- name: SET_LIB_PATH|USE_SMAPS|KEEP_ACTIVE|IGNORE_NGROUPS_MAX_LIMIT
  usual: false|0
  steps: [RUN]
  does: It changes how the execd sets a job up or measures it.
- name: ENABLE_ADDGRP_KILL
  usual: true|1
  steps: [END]
  does: Without it, processes that a job has detached outlive the job.
- name: delegated_file_staging
  usual: 'false'
  steps: [RUN]
  does: The prolog must then copy the files of DRMAA jobs.
- name: priority
  usual: '[0-9]'
  steps: [RUN]
  does: It is the nice value of the queue's jobs.
- name: ckpt_list
  usual: none
  steps: [PLACE, RUN]
  does: Jobs that name one of these are stopped and started again by its scripts.
- name: '-b|-shell|-sync|-t|-binding'
  steps: [SUBMIT, RUN]
  does: Every job gets that option, unless it names its own value.
- name: queue_sort_method|load_formula
  usual: load|np_load_avg
  steps: [PLACE]
  does: It decides which of the free nodes gets a job.
- name: default_duration
  usual: infinity
  steps: [PLACE]
  does: A job without h_rt counts as running so long, and is not backfilled into a shorter gap.
- name: weight_(waiting_time|urgency|ticket|priority|user|project|department|job)
  usual: '[0-9.]+'
  steps: [PLACE]
  never_meant: '.* = -.*'
  does: A weight below 0 turns that part of a job's priority upside down.
- name: jsv_allowed_mod
  usual: 'ac,h,i,e,o,j,M,N,p,w'
  steps: [SUBMIT]
  does: With a verifier, qalter may change only these.
- name: reschedule_unknown
  usual: '[0:]+'
  steps: [RUN]
  shows_as: rescheduling
  does: Jobs are started again elsewhere when their node has been silent for this long.
- name: -S
  steps: [RUN]
  usual: (/usr)?/bin/(ba)?sh
  does: Every job script is run by that shell.
- name: -[oei]|-wd
  usual: /dev/null
  steps: [RUN]
  does: Every job uses that path, so it must work for each user on each node.
- name: -l
  steps: [SUBMIT, PLACE, RUN]
  does: Every job asks for that, unless it names its own value.
- name: -q|-P|-pe|-ar|-ckpt|-masterq
  steps: [SUBMIT, PLACE]
  does: Every job asks for that, unless it names its own.
- name: -a|-hold_jid|-dl|-tc
  steps: [SUBMIT, PLACE]
  does: It sets when every job may start.
- name: -w|-now
  usual: '[nw]o?'
  steps: [SUBMIT]
  does: It can make qsub refuse a job that could not start, or only check it.

# Where and when jobs are placed.
- name: job_load_adjustments
  usual: none|np_load_avg=0?\.[0-5]0*
  steps: [PLACE]
  does: Each new job adds this to its node's load for a while, which can close a node that is nearly idle.
- name: load_adjustment_decay_time
  usual: '0*:0*\d:\d+'
  steps: [PLACE]
  does: For this long, a new job counts as extra load on its node.
- name: schedule_interval
  usual: '0*:0*:\d+|\d\d?'
  steps: [PLACE]
  does: Jobs are placed only this often. The fields are hours, minutes and seconds.
- name: maxujobs
  usual: '0'
  steps: [PLACE]
  does: No user runs more jobs at a time.
- name: max_aj_instances
  usual: 0|\d{4,}
  steps: [PLACE]
  does: No array job runs more tasks at a time.
- name: max_pending_tasks_per_job
  usual: '\d\d+'
  steps: [PLACE]
  does: The scheduler gives tickets to only so many waiting tasks of an array job.
- name: max_reservation
  usual: '0'
  steps: [PLACE]
  does: Slots are kept free for waiting jobs that were submitted with -R y.
- name: load_thresholds
  usual: none|np_load_avg=(1\.75|[2-9]|\d\d)[\d.]*
  steps: [PLACE]
  does: A queue takes no job on a node whose load is above this.
- name: suspend_thresholds
  usual: none
  steps: [PLACE]
  does: Running jobs are suspended on a node whose load is above this.
- name: subordinate_list
  usual: none
  steps: [PLACE]
  does: The queues that it names are suspended on a node while this one is in use.
- name: calendar
  usual: none
  steps: [PLACE]
  does: It closes the queue at certain times, and keeps out jobs that would not end before then.
- name: complex_values
  usual: none
  steps: [PLACE]
  does: Jobs cannot use more of these resources than this.
- name: load_sensor
  usual: none
  steps: [PLACE, DAEMON]
  does: The execd runs it for its load reports, and jobs that ask for its values wait without them.
- name: max_unheard
  usual: '0*:0*([2-9]|[1-9]\d+):\d*|0*[1-9]\d*:\d*:\d*|0*:0*:[2-9]\d'
  steps: [DAEMON]
  does: The qmaster gives a node up after it has been silent for this long.
- name: load_report_time
  usual: '0*:0*[01]?:\d+'
  steps: [DAEMON]
  does: Nodes report only this often. It must be well below max_unheard.

# Who may submit.
- name: enforce_project
  usual: 'false'
  steps: [SUBMIT]
  does: A job is refused unless it has a project, from -P or from its owner's default_project.
- name: enforce_user
  usual: auto|false
  steps: [SUBMIT]
  does: Only the users in `qconf -suserl` may submit.
- name: auto_user_default_project
  usual: none
  steps: [SUBMIT]
  does: New users get that project, so its access lists must admit them.
- name: user_lists|projects
  usual: none
  steps: [SUBMIT, PLACE]
  does: Only jobs that match one of these are admitted.
- name: xuser_lists|xprojects
  usual: none
  steps: [SUBMIT, PLACE]
  does: Jobs that match one of these are kept out.
- name: min_uid|min_gid
  usual: '\d{1,3}|1000'
  steps: [SUBMIT, RUN]
  does: Users with a lower id cannot run jobs.
- name: max_u_jobs|max_jobs
  usual: '0'
  steps: [SUBMIT]
  does: New jobs are refused while so many are waiting or running.
- name: max_aj_tasks
  usual: 0|\d{5,}
  steps: [SUBMIT]
  does: An array job with more tasks is refused.
- name: MAX_DYN_EC
  usual: '\d\d+'
  steps: [SUBMIT]
  does: Only so many `qsub -sync y` commands and DRMAA sessions can run at a time.
- name: gdi_timeout
  usual: '\d\d+'
  steps: [SUBMIT]
  never_meant: 'gdi_timeout = [12]'
  does: A client gives up when the qmaster needs more seconds than this.
