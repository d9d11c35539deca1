# Lines of the qmaster and the shadow master about their spool, clock and hosts.

- id: sge-spool-folder-missing
  rule: datastore-failure
  needles: [spool directory ", common directory "]
  pattern: directory "[^"]+" does not exist
  needs_name: true
  captures:
    path: directory "([^"]+)"
  title: the folder of the qmaster's spool is missing
  meaning: spooling_params in common/bootstrap names {path|a folder}, which does not exist on this host.
  advice: Mount or restore it. Do not start the qmaster on an empty folder.
  whose: site
  in_logs: 0
  source: source/libs/spool/flatfile/sge_spooling_flatfile.c
  example: 05/03/2024 10:00:01|worker|head|E|spool directory "/opt/sge/default/spool/qmaster" does not exist

- id: sge-spooling-method-differs
  rule: config-invalid
  needles: [requested spooling method is]
  captures:
    asked: method is "([^"]+)"
    has: contains spooling method "([^"]+)"
  title: the programs do not fit the spooling method
  meaning: common/bootstrap asks for {asked|one method}, and its spooling_lib or this build provides {has|another}.
  advice: Keep the method that the existing spool was written with, and use the library or build for that method.
  whose: site
  in_logs: 0
  source: source/libs/spool/dynamic/sge_spooling_dynamic.c
  example: |-
    05/03/2024 10:00:01|worker|head|E|spooling shared library "libspoolb.so" contains spooling method "berkeleydb", requested spooling method is "classic"

- id: sge-database-library
  rule: datastore-failure
  needles: [wrong BerkeleyDB version]
  captures:
    found: Using (.+?), but
  title: the qmaster loaded another version of Berkeley DB than it was built for
  meaning: It found {found|another version} of the library.
  advice: Install the version that this build needs, and check LD_LIBRARY_PATH.
  whose: site
  in_logs: 0
  source: source/libs/spool/berkeleydb/sge_bdb.c
  example: |-
    05/03/2024 10:00:01|worker|head|E|wrong BerkeleyDB version: Using Berkeley DB 4.7.25, but expect major version = 5, minor version >= 3

- id: sge-spool-record-damaged
  rule: datastore-failure
  needles: [error unpacking object with key]
  captures:
    name: key "([^"]+)"
  title: a record in the spool database cannot be read
  meaning: The record {name|in the message} is damaged, or was written by another release.
  advice: >-
    Copy the spool before you change anything, and check that the release that wrote it is installed. A backup is the
    last choice, since it lacks all later jobs and changes.
  whose: site
  in_logs: 0
  source: source/libs/spool/berkeleydb/sge_bdb.c
  example: '05/03/2024 10:00:01|worker|head|E|error unpacking object with key "JOB:7": wrong format'

- id: sge-spooled-script-lost
  rule: datastore-failure
  needles: [can't find script file for job]
  title: a job's script is missing from the spool
  meaning: The daemon found the job in its spool without its script, and drops it.
  advice: Submit the job again. Check that nothing cleans the folder job_scripts.
  whose: site
  in_logs: 0
  source: source/libs/spool/classic/read_write_job.c
  example: 05/03/2024 10:00:01|worker|head|E|can't find script file for job 7 - deleting

- id: sge-spool-slow
  rule: server-overloaded
  needles: ['spooling job ']
  pattern: spooling job [\d.]+ took
  captures:
    seconds: took (\d+)
  title: the spool's file system is very slow
  meaning: Writing one job to the spool took {seconds|over 30} seconds, during which the daemon waited.
  advice: Check the file system of the spool.
  whose: site
  in_logs: 0
  source: source/libs/spool/classic/read_write_job.c
  example: 05/03/2024 10:00:01|worker|head|W|spooling job 7.1 took 45 seconds

- id: sge-sequence-file-unreadable
  rule: datastore-failure
  needles: [sequence number in file]
  captures:
    name: in file "([^"]+)"
  title: the qmaster cannot read its last job number
  meaning: >-
    The file {name|with that number} is empty or damaged, as after a full disk. The qmaster goes on from the jobs that
    it has, so ids may be used again.
  advice: Check the spool's free space.
  whose: site
  in_logs: 0
  source: source/daemons/qmaster/sge_job_qmaster.c
  example: '05/03/2024 10:00:01|worker|head|E|can''t read job sequence number in file "jobseqnum": Success'

- id: sge-clock-put-back
  rule: config-invalid
  needles: [system clock has been put back]
  title: the clock of the qmaster's host jumped back
  meaning: The qmaster saw the time go backwards, which upsets its timers.
  advice: Let chrony or ntpd adjust the clock gradually.
  whose: site
  in_logs: 0
  source: source/libs/evm/sge_event_master.c
  example: 05/03/2024 10:00:01|worker|head|W|system clock has been put back (30 seconds)

- id: sge-event-clients-capped
  rule: server-overloaded
  needles: [nr of dynamic event clients exceeds max file descriptor limit]
  captures:
    limit: MAX_DYN_EC=(\d+)
  title: the qmaster's limit on open files caps MAX_DYN_EC
  meaning: Each `qsub -sync` or DRMAA client needs a file descriptor, so the qmaster allows only {limit|fewer} of them.
  advice: >-
    Nothing is needed unless such clients are refused. Then raise the limit on open files in its unit or init script,
    which counts from its next start.
  whose: site
  in_logs: 0
  weight: remark
  source: source/libs/evm/sge_event_master.c
  example: |-
    05/03/2024 10:00:01|worker|head|W|nr of dynamic event clients exceeds max file descriptor limit, setting MAX_DYN_EC=979

- id: sge-load-for-unknown-host
  rule: config-invalid
  needles: ['- reports load value for host']
  captures:
    sender: from host "([^"]+)"
    host: for host "([^"]+)"
  title: a load sensor reports for a host that the qmaster does not have
  meaning: >-
    The report from {sender|a host} has values for {host|another name}, which is no execution host, so they are dropped.
  advice: Make the sensor print the name as `qconf -sel` has it.
  whose: site
  in_logs: 0
  source: source/daemons/qmaster/sge_host_qmaster.c
  example: 05/03/2024 10:00:01|worker|head|I|got load report from host "n1" - reports load value for host "n1.old"

- id: sge-job-past-default-duration
  rule: job-waiting
  needles: [should have finished since]
  title: a job runs for longer than the scheduler planned
  meaning: >-
    The job has run for longer than its requested time, or than default_duration if it gave none. The scheduler only
    warns, because its reservations assume that the job has ended.
  advice: Let jobs give h_rt, or raise default_duration with `qconf -msconf`.
  whose: site
  in_logs: 0
  weight: remark
  source: source/libs/sched/sge_resource_utilization.c
  example: 05/03/2024 10:00:01|worker|head|W|job 7.1 should have finished since 600s

- id: sge-slave-hosts-silent
  rule: job-state-stale
  needles: [not all slave execds belonging to]
  title: a host of a parallel job did not report the job's end
  meaning: The qmaster gave up waiting for one of the job's other hosts. Its execd is down or slow.
  advice: Look for unreachable hosts in `qstat -f`, and for processes that the job left.
  whose: site
  in_logs: 0
  source: source/daemons/qmaster/job_report_qmaster.c
  example: |-
    05/03/2024 10:00:01|worker|head|W|not all slave execds belonging to tightly integrated parallel job 7.1 reported job end

- id: sge-deletion-registered
  rule: job-state-stale
  needles: [has registered the job]
  pattern: for deletion
  last_resort: true
  title: a job was marked for deletion, and goes when its execd confirms that
  meaning: This is qdel's normal answer for a running job. If the job stays in state dr, the execd or its host is down.
  advice: Check that sge_execd runs on the job's host.
  whose: site
  in_logs: 0
  weight: remark
  source: source/daemons/qmaster/sge_job_qmaster.c
  example: 'sge: carol has registered the job 7 for deletion'

- id: sge-shadow-start-failed
  rule: daemon-down
  needles: [can't start qmaster, can't change to qmaster spool directory]
  title: a shadow master cannot take over
  meaning: sge_shadowd could not enter the qmaster's spool, or could not start sge_qmaster.
  advice: Check that this host shares the spool and has the programs, and read /tmp/sge_messages.
  whose: site
  in_logs: 0
  weight: symptom
  source: source/daemons/shadowd/shadowd.c
  example: 05/03/2024 10:00:01|worker|head|E|can't start qmaster
