---
# What pbs_sched says about itself.

- id: openpbs-no-scheduler-for-job
  rule: daemon-down
  needles: [Unable to reach scheduler associated with, Unable to find scheduler associated with partition]
  title: no scheduler serves the job's partition
  meaning: The server has no scheduler for the partition of the job's queue, so nothing starts the job.
  advice: Compare the queue's partition with `qmgr -c 'list sched'`.
  whose: site
  in_logs: 0
  source: src/server/req_runjob.c
  example: 05/03/2024 10:00:01;0008;Server@head;Svr;Server@head;Unable to reach scheduler associated with job 7.head

- id: openpbs-scheduler-folder-unsafe
  rule: config-invalid
  needles:
    - PBS failed validation checks for
    - Unable to change the sched_log directory
    - Unable to change the sched_priv directory
  captures:
    folder: (sched_(?:priv|log))
  title: a scheduler cannot use its sched_priv or sched_log folder
  meaning: >-
    The folder {folder|in the message} is missing, has another owner than the scheduler's account, or can be written
    by others. So that scheduler does not schedule.
  advice: >-
    Check that the folder exists, belongs to the scheduler's account and has mode 750. The folders above it and
    PBS_HOME/pbs_environment must not be writable by others either. Then set scheduling again.
  whose: site
  in_logs: 0
  source: src/scheduler/fifo.cpp
  example: comment = PBS failed validation checks for sched_priv directory

- id: openpbs-scheduler-wrong-user
  rule: config-invalid
  needles:
    - Must be run by PBS_DAEMON_SERVICE_USER
    - Can't change to PBS_DAEMON_SERVICE_USER
    - Can't change group to PBS_DAEMON_SERVICE_USER
    - ': PBS_DAEMON_SERVICE_USER ['
  title: pbs_sched cannot run as its service account
  meaning: >-
    pbs_sched must run as PBS_DAEMON_SERVICE_USER, or as root if that is not set. It was started by someone else, or
    that account does not exist.
  advice: Check that setting in /etc/pbs.conf, and start it as root.
  reads_inner_error: false
  whose: site
  in_logs: 0
  cases:
    - when: Must be run by PBS_DAEMON_SERVICE_USER \[(?P<user>[^\]]+)
      title: pbs_sched was started by the wrong user
      meaning: pbs_sched must be run by {user}, and someone else started it.
      example: 'pbs_sched: Must be run by PBS_DAEMON_SERVICE_USER [pbs]'
  source: src/scheduler/fifo.cpp
  example: 'pbs_sched: Must be run by PBS_DAEMON_SERVICE_USER [pbs]'

- id: openpbs-scheduler-setting
  rule: config-invalid
  needles: [Unknown config parameter, Config line invalid, Invalid prime keyword, Obsolete config name]
  fallback: true
  needs_name: true
  title: pbs_sched ignores a line of sched_config
  meaning: >-
    A line of sched_priv/sched_config is malformed, or has a name that this release does not know. Several settings
    have moved to qmgr.
  advice: Correct or remove the line, and send pbs_sched a SIGHUP.
  whose: site
  in_logs: 0
  cases:
    - when: Obsolete config name (?P<name>\w+)(?:, instead use (?P<instead>.+))?
      title: sched_config has a setting of an older release
      meaning: The setting {name} is obsolete in this release. As its replacement, the scheduler names "{instead|-}".
      weight: remark
      example: |-
        05/03/2024 10:00:01;0040;pbs_sched;Fil;sched_config;Obsolete config name sort_by, instead use job_sort_key
  source: src/scheduler/parse.cpp
  example: 05/03/2024 10:00:01;0040;pbs_sched;Fil;sched_config;Unknown config parameter

- id: openpbs-fair-share-line
  rule: config-warning
  needles: [Parent ginfo of, ';fairshare;entity ']
  captures:
    name: (?:ginfo of|;entity) (\S+)
  title: pbs_sched drops a line of resource_group
  meaning: >-
    In sched_priv/resource_group, {name|an entry} stands twice, or before its parent group, or has no such group. The
    scheduler drops that line, and its shares with it.
  advice: Name each entry once, and each group before its members. Then send pbs_sched a SIGHUP.
  whose: site
  about_file: sched_priv/resource_group
  source: src/scheduler/fairshare.cpp
  example: 05/03/2024 10:00:01;0040;pbs_sched;Fil;fairshare;Parent ginfo of alice doesnt exist.

- id: openpbs-dynamic-resource-script
  rule: config-invalid
  needles: [server_dyn_res script, file has a non-secure file access, returned bad output]
  pattern: ^(?!.*(?:pbs_mom|access mask)).*(?:server_dyn_res|non-secure file access)
  title: a script for a dynamic resource cannot be used
  meaning: >-
    The script is missing, prints no valid value, or can be changed by others than its owner. So the resource counts
    as 0, and jobs that need it wait.
  advice: Run the script by hand, and check its owner and mode and those of its folders.
  whose: site
  in_logs: 0
  cases:
    - when: (?:(?P<script>/\S+) )?file has a non-secure
      title: the scheduler refuses a script for a dynamic resource as unsafe
      meaning: >-
        {script|The script} or a folder above it is missing, has the wrong owner, or can be written by others. So the
        scheduler does not run it, and jobs that need the resource wait.
      example: |-
        05/03/2024 10:00:01;0040;pbs_sched;Svr;server_dyn_res;error: /opt/count.sh file has a non-secure file access, errno: 1
    - when: returned bad output
      title: a script for a dynamic resource prints no valid value
      meaning: >-
        The script ran, and its output is no value of that resource. So the resource counts as 0, and jobs that need
        it wait.
      example: 05/03/2024 10:00:01;0040;pbs_sched;Svr;server_dyn_res;Script /opt/count.sh returned bad output
  source: src/scheduler/parse.cpp and server_info.cpp
  example: |-
    05/03/2024 10:00:01;0040;pbs_sched;Svr;server_dyn_res;error: /opt/count.sh file has a non-secure file access, errno: 1

- id: openpbs-dynamic-resource-silent
  rule: config-invalid
  needles: [';server_dyn_res;Program ']
  captures:
    script: ;Program (/\S+)
  title: a script for a dynamic resource prints nothing
  meaning: >-
    The server_dyn_res script {script|in sched_config} has printed nothing in time. So its resource counts as 0,
    and jobs that need it wait. Each cycle of the scheduler may also be held up for server_dyn_res_alarm seconds.
  advice: Run the script by hand as the scheduler's user. It must print a number at once, also when it has failed.
  whose: site
  ends_with: job
  source: src/scheduler/server_info.cpp
  example: 05/03/2024 10:00:01;0080;pbs_sched;Svr;server_dyn_res;Program /opt/count.sh timed out

- id: openpbs-start-retried
  rule: job-launch-failure
  needles: [Job may get held if issue persists]
  title: a job's start failed, and will be tried again
  meaning: The server or a MoM refused to start the job on the chosen nodes. After 21 tries it is held.
  advice: Read `tracejob JOB` on the server and on the node.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/scheduler/fifo.cpp
  example: |-
    05/03/2024 10:00:01;0040;pbs_sched;Job;7.head;Transient job warning.  Job may get held if issue persists:15041

- id: openpbs-no-start-estimate
  rule: job-waiting
  needles:
    - Error in calculation of start time of top job
    - Can't find start time estimate
  title: the scheduler finds no time at which a job could start
  meaning: >-
    It simulated the end of all running jobs, and the job still did not fit. It needs nodes that are down, or more
    than exist for it.
  advice: Compare the job's request with the nodes that are up.
  whose: site
  in_logs: 0
  source: src/scheduler/fifo.cpp
  example: 05/03/2024 10:00:01;0040;pbs_sched;Job;7.head;Error in calculation of start time of top job

- id: openpbs-scheduler-crashed
  rule: daemon-down
  needles: [received a sigsegv within 5 minutes of start]
  title: pbs_sched crashed
  meaning: >-
    The scheduler had a segmentation fault. It restarts itself, but not if it crashes within five minutes of its
    start.
  advice: Read the last job or reservation in its log, and keep the core file for a bug report.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/scheduler/pbs_sched_utils.cpp
  example: '05/03/2024 10:00:01;0040;pbs_sched;Svr;on_segv;received a sigsegv within 5 minutes of start: aborting.'

- id: openpbs-formula-failed
  rule: config-invalid
  needles: [Formula evaluation for job had an error]
  captures:
    said: 'will be used: (.+)'
  title: job_sort_formula cannot be worked out for a job
  meaning: The formula failed for this job, so its priority counts as 0. Python says "{said|-}".
  advice: >-
    Correct the formula. A resource that the job does not ask for counts as 0, so a division by that resource fails.
  whose: site
  in_logs: 0
  source: src/scheduler/job_info.cpp
  example: |-
    05/03/2024 10:00:01;0100;pbs_sched;Job;7.head;Formula evaluation for job had an error. Zero value will be used: division by zero
