# Why a shepherd could not start a job, or how a job was cut short.

- id: sge-site-script-not-executable
  rule: job-launch-failure
  needles: ['" is not executable']
  pattern: (?:prolog|epilog|pe_start|pe_stop) file "
  captures:
    kind: (\w+) file "
    path: file "([^"]+)"
  title: a prolog, epilog or start script is not executable
  meaning: The {kind|script} file {path|in the message} has no execute permission on the execution host.
  advice: Correct its mode. If the queue is in state E, clear it with `qmod -cq QUEUE@HOST`.
  whose: site
  in_logs: 0
  source: source/daemons/shepherd/builtin_starter.c
  example: 'error reason    1:      prolog file "/opt/site/prolog" is not executable'

- id: sge-input-is-folder
  rule: job-io-path-error
  needles: ['" is a directory not a file']
  captures:
    path: '"([^"]+)" is a directory'
  title: a job's input path is a folder
  meaning: The option -i needs a file, and {path|its value} is a folder.
  advice: Correct -i.
  whose: user
  in_logs: 0
  source: source/daemons/shepherd/builtin_starter.c
  example: 'error reason    1:      "/data/in" is a directory not a file'

- id: sge-shepherd-spool-unusable
  rule: job-launch-failure
  needles: [can't write to "trace" file, 'can''t open environment file: ', can't open file active_jobs/]
  title: a job's files in the execd's spool cannot be used
  meaning: >-
    The execd or the shepherd cannot open a file in the job's folder under active_jobs. The spool is full, is not
    writable for the admin user, or the shepherd ended before it wrote the file.
  advice: Check the space and owner of execd_spool_dir on that host.
  whose: site
  in_logs: 0
  weight: symptom
  source: source/daemons/shepherd/shepherd.c
  example: 05/03/2024 10:00:01|  main|n1|E|can't write to "trace" file

- id: sge-qrsh-start-failed
  rule: job-launch-failure
  needles: [startup of qrsh job failed]
  captures:
    said: 'qrsh job failed: (\S.+)'
  title: an interactive job failed at its start
  meaning: >-
    The shepherd could not start the command, or could not connect back to qrsh on the submit host. It says: {said|-}.
  advice: Check that the node can resolve and reach the submit host on any port.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by: [sge-qrsh-command]
  source: source/daemons/shepherd/shepherd.c
  example: 'error reason    1:      startup of qrsh job failed: no connection'

- id: sge-shepherd-not-root
  rule: job-launch-failure
  needles: [tried to change uid/gid without being root]
  title: sge_execd does not run as root, so it cannot start other users' jobs
  meaning: The shepherd must switch to the job's owner, which only a daemon that root started can do.
  advice: Wait until the host runs no jobs. Then stop sge_execd, and start it as root.
  whose: site
  in_logs: 0
  source: source/libs/uti/sge_uidgid.c
  example: 'error reason    1:      tried to change uid/gid without being root'

- id: sge-shepherd-killed
  rule: job-failed
  needles: ['shepherd of job ', shepherd died through signal]
  pattern: shepherd (?:of job \S+ )?died through signal
  captures:
    signal: signal[^=]{0,20}= (\d+)
  title: a job's shepherd was killed by a signal
  meaning: >-
    The shepherd, which watches the job, died itself. It crashed, or the kernel or someone killed it. The signal was
    {signal|-}.
  advice: Read the kernel's log on that host, and look for processes that the job left behind.
  whose: site
  in_logs: 0
  source: source/daemons/execd/reaper_execd.c
  example: 05/03/2024 10:00:01|  main|n1|E|shepherd of job 7.1 died through signal = 9

- id: sge-execd-died-at-start
  rule: job-launch-failure
  needles: [execd went down during job start]
  title: the execd stopped while it started a job
  meaning: >-
    The execd cannot read the config file in the job's folder under active_jobs. It may have stopped while it started
    the job, or could not write to its spool.
  advice: >-
    Check the spool's free space. The qmaster requeues such a job, so look for it with qstat before you submit it
    again.
  whose: site
  in_logs: 0
  source: source/daemons/execd/reaper_execd.c
  example: '05/03/2024 10:00:01|worker|head|E|job 7.1 failed on host n1 because: execd went down during job start'

- id: sge-killed-at-shutdown
  rule: job-failed
  needles: [killing job at shutdown, was killed due to a kill execd on host]
  title: a job was killed because its execd was shut down
  meaning: Someone stopped the execd together with its jobs, as `qconf -kej` does.
  advice: Submit the job again. `qconf -ke` and the init script's softstop leave jobs running.
  whose: site
  in_logs: 0
  source: source/daemons/execd/execd_kill_execd.c
  example: '05/03/2024 10:00:01|  main|n1|W|killing job at shutdown: job 7'

- id: sge-tmpdir-gone
  rule: job-launch-failure
  needles: ['can''t open tmpdir ']
  captures:
    path: tmpdir (/\S+)
  title: a parallel job's temporary folder is missing on a host
  meaning: A task needs the job's folder {path|under tmpdir}, which was removed or never made.
  advice: Keep clean-up jobs away from the queue's tmpdir, and keep it on a local disk.
  whose: site
  in_logs: 0
  source: source/daemons/execd/exec_job.c
  example: 05/03/2024 10:00:01|  main|n1|E|can't open tmpdir /tmp/7.1.all.q

- id: sge-mail-error-state
  rule: job-launch-failure
  needles: ['caused action: ', ) Set in error state]
  pattern: set to ERROR|Set in error state
  last_resort: true
  captures:
    action: 'caused action: (.+?ERROR)'
  title: a job failed, and it or its queue was put into the error state
  meaning: >-
    Grid Engine's mail reports a failed job. The line that begins with the word failed gives the reason. The action was:
    {action|-}.
  advice: Remove that cause. Then clear the job with `qmod -cj JOB`, or the queue with `qmod -cq QUEUE@HOST`.
  whose: site
  in_logs: 0
  source: source/daemons/common/admin_mail.c
  example: 'sge: Job 7 caused action: Job 7 set to ERROR'

- id: sge-load-sensor-exited
  rule: hook-failure
  needles: [load sensor exited with exit status]
  captures:
    status: status = (\d+)
  title: a load sensor ended
  meaning: >-
    A load sensor must keep running and answer each request. This one ended, and the execd starts it again. Its exit
    status was {status|-}.
  advice: If this repeats, run it by hand on that host. It must loop until it reads the word quit.
  whose: site
  in_logs: 0
  weight: symptom
  source: source/daemons/execd/reaper_execd.c
  example: 05/03/2024 10:00:01|  main|n1|W|load sensor exited with exit status = 1

- id: sge-mailer-failed
  rule: hook-failure
  needles: [mailer exited with exit status, mailer died through signal]
  title: job mail could not be sent
  meaning: The mail program failed on that host. Jobs are not affected.
  advice: Send a mail by hand there, with the mailer of `qconf -sconf`.
  whose: site
  in_logs: 0
  weight: remark
  source: source/daemons/execd/reaper_execd.c
  example: 05/03/2024 10:00:01|  main|n1|E|mailer exited with exit status = 1
