---
# The knobs that can refuse, stall, kill or strand jobs, or stop a daemon. The first entry that fits counts.

# Submission
- name: SUBMIT_REQUIREMENT_(?!NAMES$)\w+(?<!_REASON)(?<!_IS_WARNING)
  usual: 'true'
  steps: [SUBMIT]
  does: The schedd refuses every job that does not meet it.
- name: SUBMIT_MAX_PROCS_IN_CLUSTER
  usual: '0'
  steps: [SUBMIT]
  does: condor_submit refuses more jobs than that at once.
- name: MAX_JOBS_(SUBMITTED|PER_OWNER|PER_SUBMISSION)
  usual: '\d{5,}'
  steps: [SUBMIT]
  does: The schedd refuses jobs beyond that number.
- name: ALLOW_SUBMIT_FROM_KNOWN_USERS_ONLY
  usual: false|0
  steps: [SUBMIT]
  does: Only users who were added with condor_qusers may submit.
- name: SUBMIT_ALLOW_GETENV
  usual: 'true'
  steps: [SUBMIT]
  does: 'When it is false, a job with getenv = true is refused.'
- name: SUBMIT_REQUEST_MISSING_UNITS
  usual: warn
  steps: [SUBMIT]
  does: A request for memory or disk without a unit is then refused.
- name: LOG_ON_NFS_IS_ERROR
  usual: false|0
  steps: [SUBMIT]
  does: A job whose log is on NFS is then refused.
- name: SCHEDD_ALLOW_LATE_MATERIALIZE
  usual: 'true'
  steps: [SUBMIT]
  does: 'When it is false, a job with max_idle or max_materialize is refused.'
- name: '(SYSTEM_)?(IMMUTABLE|PROTECTED|SECURE)_JOB_ATTRS'
  steps: [SUBMIT]
  does: Users may not set or change the attributes that it lists.
- name: SCHEDD_(HOST|NAME|ADDRESS_FILE)
  steps: [SUBMIT]
  does: It tells the tools which schedd to call.
- name: FS_(LOCAL|REMOTE)_DIR
  usual: '/tmp'
  steps: [SUBMIT]
  does: Users prove who they are by making a folder there.
- name: SEC_CREDENTIAL_(PRODUCER|STORER|DIRECTORY\w*)|CREDD_HOST
  steps: [SUBMIT, RUN]
  does: Each job must get a credential through it.
- name: SUBMIT_(ATTRS|EXPRS)
  steps: [SUBMIT, PLACE, RUN, END]
  does: 'It adds these attributes to every job, and they can overrule the job''s own.'
- name: JOB_TRANSFORM_(?!NAMES$)\w+
  steps: [SUBMIT, PLACE, RUN, END]
  does: It rewrites jobs as they are submitted.
- name: DEFAULT_UNIVERSE
  usual: vanilla
  steps: [SUBMIT, PLACE, RUN]
  does: Jobs that name no universe get this one.
- name: APPEND_REQ\w+
  steps: [SUBMIT, PLACE]
  does: It is added to the requirements of every job.
- name: JOB_DEFAULT_REQUEST\w+
  steps: [SUBMIT, PLACE, RUN]
  does: 'Jobs that ask for none get this much. Memory counts MB, and disk counts KB.'
- name: SUBMIT_DEFAULT_SHOULD_TRANSFER_FILES
  usual: yes|if_needed
  steps: [PLACE, RUN]
  does: 'With NO, jobs need a file system that the nodes share.'

# The schedd
- name: MAX_JOBS_RUNNING
  usual: '\d{4,}'
  steps: [PLACE]
  does: The schedd runs no more jobs than that.
- name: MAX_RUNNING_SCHEDULER_JOBS_PER_OWNER
  usual: '\d{3,}'
  steps: [PLACE]
  does: A user may run no more DAGs than that.
- name: START_(LOCAL|SCHEDULER|VANILLA)_UNIVERSE
  usual: 'true'
  steps: [PLACE]
  does: The schedd starts a job of that universe only while this is true.
- name: CURB_MATCHMAKING
  usual: false|0
  steps: [PLACE]
  does: 'While it is true, the schedd asks for no matches.'
- name: JOB_START_DELAY|MAX_NEXT_JOB_START_DELAY
  usual: '[0-2]'
  steps: [PLACE]
  does: The schedd pauses for that many seconds between starts.
- name: SCHEDD_(MIN_)?INTERVAL
  usual: '[1-9]\d?|[12]\d\d|300'
  steps: [PLACE]
  does: 'The schedd tells the collector of new jobs only that often, in seconds.'
- name: SCHEDD_INTERVAL_TIMESLICE|SCHEDD_SEND_RESCHEDULE
  usual: 'true'
  steps: [PLACE]
  does: It decides how soon the negotiator hears of new jobs.
- name: RESERVED_SWAP|SHADOW_SIZE_ESTIMATE
  usual: '0'
  steps: [PLACE]
  does: The schedd starts no job unless its host has that much swap to spare.
- name: MAX_PENDING_STARTD_CONTACTS|STARTD_CONTACT_TIMEOUT
  usual: '0|45'
  steps: [PLACE]
  does: It limits the schedd's attempts to claim slots.
- name: SYSTEM_ON_VACATE_COOL_DOWN
  usual: '0'
  steps: [PLACE]
  does: An evicted job waits that many seconds before it may run again.
- name: DEDICATED_?SCHEDULER\w*
  steps: [PLACE]
  does: Parallel jobs run only on nodes whose DedicatedScheduler names their schedd.
- name: DAGMAN_MAX_\w+|DAGMAN_(SUBMIT|STARTUP)_\w*DELAY
  usual: '0'
  steps: [PLACE]
  never_meant: 'DAGMAN_MAX_JOBS_SUBMITTED = 1|DAGMAN_SUBMIT_DELAY = ([6-9]\d|\d{3,})'
  does: 'It limits how many jobs a DAG submits, or how quickly.'
- name: GRIDMANAGER|GRIDMANAGER_MAX_\w+
  steps: [PLACE]
  does: Jobs of the grid universe go through it.
- name: SYSTEM_(PERIODIC|ON_EXIT)_HOLD\w*(?<!_REASON)(?<!_SUBCODE)(?<!_NAMES)
  usual: false|0
  steps: [RUN, END]
  does: The schedd holds each job for which it is true.
- name: SYSTEM_PERIODIC_REMOVE\w*(?<!_REASON)(?<!_NAMES)
  usual: false|0
  steps: [RUN]
  does: The schedd removes each job for which it is true.
- name: SYSTEM_PERIODIC_VACATE\w*(?<!_NAMES)
  usual: false|0
  steps: [RUN]
  does: The schedd evicts each job for which it is true.
- name: SYSTEM_PERIODIC_RELEASE\w*(?<!_NAMES)|SYSTEM_MAX_RELEASES
  usual: false|0
  steps: [RUN]
  does: 'It releases held jobs, so a job that fails can go round for ever.'
- name: SYSTEM_ON_EXIT_REMOVE
  usual: 'true'
  steps: [RUN, END]
  does: A job that has ended runs again unless this is true.
- name: JOB_DEFAULT_LEASE_DURATION|ALIVE_INTERVAL|MAX_CLAIM_ALIVES_MISSED
  steps: [RUN]
  never_meant: 'JOB_DEFAULT_LEASE_DURATION = ([1-9]|[12]\d)'
  does: A node ends a job when it has not heard from the schedd in time.
- name: SHADOW(_LIST|_ARGS|_LOCK|_LOG)?
  steps: [PLACE, RUN]
  does: 'Each running job needs a shadow on the submit host, which cannot start without it.'
- name: LIMIT_DIRECTORY_ACCESS
  steps: [RUN, END]
  does: A job's files on the submit host must be in these folders.
- name: LOCAL_UNIV_EXECUTE|STARTER_LOCAL
  steps: [PLACE, RUN]
  does: Jobs of the local universe need it.

# File transfer
- name: MAX_TRANSFER_(IN|OUT)PUT_MB
  usual: '-1|\d{5,}'
  steps: [RUN, END]
  does: A job that transfers more megabytes than that is held.
- name: MAX_CONCURRENT_(UP|DOWN)LOADS\w*
  usual: '0|\d{2,}'
  steps: [RUN, END]
  does: Only so many jobs transfer files at once. The others keep their cores and wait.
- name: MAX_TRANSFER_QUEUE_AGE|STARTER_UPLOAD_TIMEOUT
  usual: '\d{3,}'
  steps: [RUN, END]
  never_meant: '.* = [1-9]'
  does: A transfer that takes more seconds than that is broken off.
- name: STARTER_FILE_XFER_STALL_TIMEOUT|MAX_FILE_TRANSFER_PLUGIN_LIFETIME
  usual: '\d{3,}'
  steps: [RUN, END]
  never_meant: '.* = [1-9]'
  does: A transfer that takes more seconds than that is broken off.
- name: ENABLE_(URL_TRANSFERS|MULTIFILE_TRANSFER_PLUGINS)|FILETRANSFER_PLUGINS
  usual: 'true'
  steps: [PLACE, RUN, END]
  does: It decides which URLs a node can transfer.

# The negotiator
- name: NEGOTIATOR_(SLOT|STARTD|SLOT_POOLSIZE)_CONSTRAINT\w*|GROUP_DYNAMIC_MACH_CONSTRAINT
  usual: 'true'
  steps: [PLACE]
  does: The negotiator counts only the slots that meet it.
- name: NEGOTIATOR_(JOB|SUBMITTER)_CONSTRAINT
  usual: 'true'
  steps: [PLACE]
  does: The negotiator leaves out the jobs or users that do not meet it.
- name: NEGOTIATOR_(INTERVAL|MIN_INTERVAL|CYCLE_DELAY)
  usual: '[1-5]?\d|60'
  steps: [PLACE]
  does: New jobs may wait that many seconds for a match.
- name: NEGOTIATOR_(MAX_TIME_PER_\w+|TIMEOUT)
  usual: '\d{2,}'
  steps: [PLACE]
  does: The negotiator gives up after that many seconds.
- name: NEGOTIATOR_(HOST|NAME)|COLLECTOR_HOST_FOR_NEGOTIATOR
  steps: [PLACE]
  does: It tells the daemons where matches are made.
- name: NEGOTIATOR_(PRE|POST)_JOB_RANK
  steps: []
  does: It decides which slot a job gets.
- name: GROUP_(QUOTA\w+|NAMES|ACCEPT_SURPLUS\w*|AUTOREGROUP\w*)
  usual: 'true'
  steps: [PLACE]
  does: It decides how many cores an accounting group may use.
- name: CONCURRENCY_LIMIT_DEFAULT\w*|(?!DETECTED_)\w+_LIMIT
  steps: [PLACE]
  does: Only so many jobs that name this limit run at once.
- name: PREEMPTION_REQUIREMENTS|ALLOW_PSLOT_PREEMPTION
  usual: false|0
  steps: [RUN]
  does: It lets a user with a better priority evict running jobs.
- name: SLOT_WEIGHT|SCHEDD_SLOT_WEIGHT
  usual: cpus|requestcpus
  steps: [PLACE]
  does: It is what a slot costs against a user's share and a group's quota.

# The collector
- name: COLLECTOR_REQUIREMENTS
  usual: 'true'
  steps: [PLACE, DAEMON]
  does: The collector drops every ad that does not meet it.
- name: CLASSAD_LIFETIME
  usual: '9\d\d|\d{4,}'
  steps: [PLACE, DAEMON]
  does: The collector forgets a daemon that has been silent for that many seconds.
- name: '(MASTER_|NEGOTIATOR_)?UPDATE_INTERVAL'
  usual: '[1-9]\d?|[12]\d\d|300'
  steps: [PLACE, DAEMON]
  does: 'The daemon reports only that often, and the collector forgets it after CLASSAD_LIFETIME.'
- name: COLLECTOR_QUERY_(WORKERS_PENDING|MAX_WORKTIME)|QUERY_TIMEOUT
  usual: '0|\d{2,}'
  steps: [PLACE]
  does: Queries of the collector fail beyond it.

# Slots
- name: START
  usual: 'true'
  steps: [PLACE]
  does: A node takes only the jobs for which it is true.
- name: IS_OWNER
  usual: false|0
  steps: [PLACE]
  does: 'While it is true, a slot stays in the state Owner.'
- name: NUM_CPUS|MAX_NUM_CPUS|DETECTED_CPUS_LIMIT|COUNT_HYPERTHREAD_CPUS
  usual: 'true'
  steps: []
  does: It sets how many cores the node offers.
- name: MEMORY|RESERVED_MEMORY
  usual: '0'
  steps: []
  does: 'It sets how much memory the node offers, and counts MB.'
- name: DISK|RESERVED_DISK
  usual: '0'
  steps: [PLACE]
  does: It sets how much disk the node offers.
- name: NUM_SLOTS\w*|SLOT_TYPE_\d+(_PARTITIONABLE)?
  usual: '100%|true'
  steps: [PLACE, DAEMON]
  does: 'It divides the node into slots, and a job must fit into one.'
- name: SLOT(_TYPE_)?\d+_START
  usual: 'true'
  steps: [PLACE]
  does: Those slots take only the jobs for which it is true.
- name: MODIFY_REQUEST_EXPR_\w+|CONSUMPTION_\w+
  usual: false|0
  steps: [PLACE]
  does: 'It sets how much of a node each job takes, whatever the job asks for.'
- name: MACHINE_RESOURCE_\w+|OFFLINE_MACHINE_RESOURCE_\w+|STARTD_DETECT_GPUS
  steps: [PLACE, DAEMON]
  does: It decides which GPUs or other resources the node offers.
- name: STARTD_(ATTRS|EXPRS)|ARCH|OPSYS\w*
  steps: [PLACE]
  does: 'It changes what the node advertises, and jobs may require that.'
- name: '(STARTD|SCHEDD)_CRON_\w+_EXECUTABLE'
  steps: [PLACE]
  does: 'What this program prints is advertised, and policies may test it.'
- name: FILESYSTEM_DOMAIN
  steps: []
  does: Jobs that transfer no files run only where it equals the submit host's.
- name: HIBERNATE|ENABLE_BACKFILL|DEFRAG_(MAX_\w+|DRAINING_MACHINES_PER_HOUR)
  usual: false|0
  steps: [PLACE]
  does: It takes nodes away from ordinary jobs for a time.
- name: MATCH_TIMEOUT
  usual: '\d{2,}'
  steps: [PLACE]
  never_meant: '.* = [12]'
  does: A match that is not claimed within that many seconds is dropped.

# Running jobs
- name: '(SLOT(_TYPE_)?\d+_)?(PREEMPT|KILL|WANT_HOLD)'
  usual: false|0
  steps: [RUN]
  does: 'The node evicts, kills or holds a job for which it is true.'
- name: '(WANT_)?SUSPEND'
  usual: false|0
  steps: [RUN]
  does: The node suspends a job for which it is true.
- name: CONTINUE
  usual: 'true'
  steps: [RUN]
  does: A suspended job goes on only when it is true.
- name: RANK
  usual: '0'
  steps: [RUN]
  does: The node evicts a job for one that it ranks higher.
- name: MACHINE_?MAXVACATETIME|KILLING_TIMEOUT
  steps: [END]
  does: A job that is evicted or removed keeps its slot for up to that many seconds.
- name: USER_JOB_WRAPPER
  steps: [RUN]
  does: Every job is started through this program.
- name: '\w+_HOOK_(PREPARE_JOB\w*|UPDATE_JOB_INFO|JOB_EXIT|FETCH_WORK|REPLY_FETCH|EVICT_CLAIM)'
  steps: [RUN, END]
  does: 'The node runs this hook for each job, and waits for it.'
- name: STARTER_RLIMIT_AS
  usual: '0'
  steps: [RUN]
  shows_as: 'SIGSEGV|SIGABRT|signal (6|11)\b|status[ =](127|134|139)\b|(?i:memory)|exit code 127'
  does: 'It limits the address space of each job, and counts MB.'
- name: STARTER_JOB_ENVIRONMENT|JOB_INHERITS_STARTER_ENVIRONMENT
  usual: false|0
  steps: [RUN]
  does: It changes the environment of every job.
- name: CGROUP_MEMORY_LIMIT_POLICY|CGROUP_\w+_LIMIT_EXPR|MEMORY_USAGE_METRIC
  usual: none
  steps: [RUN]
  does: It decides when a job is killed for its memory.
- name: BASE_CGROUP
  usual: htcondor|\(empty\)
  steps: [RUN]
  does: Each job is put into a cgroup below this one.
- name: STARTD_ENFORCE_DISK_LIMITS|LVM_\w+|ENCRYPT_EXECUTE_DIRECTORY
  usual: false|0
  steps: [RUN, DAEMON]
  does: 'Each job gets a volume of its own, which the node must be able to make.'
- name: MOUNT_UNDER_SCRATCH|NAMED_CHROOT
  usual: '"?/tmp, ?/var/tmp"?'
  steps: [RUN]
  does: 'It hides these folders from jobs, and each must exist.'
- name: USE_PID_NAMESPACES|USE_GID_PROCESS_TRACKING|M(IN|AX)_TRACKING_GID
  usual: false|0
  steps: [RUN]
  does: 'The node confines each job in this way, and the job fails if it cannot.'
- name: ASSIGN_CPU_AFFINITY
  usual: false|0
  steps: [RUN]
  does: 'The node confines each job in this way, and the job fails if it cannot.'
- name: ENFORCE_CPU_AFFINITY|SLOT\d+_CPU_AFFINITY
  usual: 'false'
  steps: [RUN]
  shows_as: CPU affinity
  does: It binds jobs to CPUs. All jobs of a partitionable slot get the CPUs that are listed for that slot.
- name: SINGULARITY_(JOB|IMAGE_EXPR|BIND_EXPR|EXTRA_ARGUMENTS|TARGET_DIR)
  usual: false|0
  steps: [RUN]
  does: 'It decides which jobs run in a container, and what they see there.'
- name: DOCKER_(EXTRA_ARGUMENTS|VOLUME\w+|MOUNT_VOLUMES|NETWORKS)
  usual: false|0
  steps: [RUN]
  does: 'It decides which jobs run in a container, and what they see there.'
- name: SLOT\w*_USER|NOBODY_SLOT_USER
  steps: [RUN]
  does: 'It decides under which account jobs run, and whose processes are killed after them.'
- name: DEDICATED_EXECUTE_ACCOUNT_REGEXP|STARTER_ALLOW_RUNAS_OWNER|(SOFT|TRUST)_UID_DOMAIN
  steps: [RUN]
  does: 'It decides under which account jobs run, and whose processes are killed after them.'
- name: UID_DOMAIN
  steps: []
  does: Jobs run as their owners only where it equals the submit host's.
- name: '(SLOT\d+_)?EXECUTE'
  usual: '(/var|\$\(LOCAL_DIR\))(/lib/condor)?/execute'
  steps: [RUN, DAEMON]
  does: Each job runs in a folder below it.
- name: STARTER(_LIST|_ARGS|_LOG)?
  steps: [PLACE, RUN]
  does: 'Each job needs a starter on its node, which cannot start without it.'
- name: JOB_RENICE_INCREMENT
  usual: '\d|1\d'
  steps: [RUN]
  does: 'It is the nice value of each job, and must be a number.'

# Daemons
- name: START_(MASTER|DAEMONS)
  usual: 'true'
  steps: [DAEMON]
  does: 'Unless it is true, the master starts no daemon.'
- name: '\w*DAEMON_SHUTDOWN(_FAST)?|STARTD_NOCLAIM_SHUTDOWN'
  usual: false|0
  steps: [DAEMON, PLACE, RUN]
  does: 'The daemon exits when this is met, and the master does not start it again.'
- name: '\w*NOT_RESPONDING_TIMEOUT'
  usual: '\d{3,}'
  steps: [DAEMON, RUN]
  never_meant: '.* = [1-9]'
  does: The master kills a daemon that has been silent for that many seconds.
- name: MASTER_BACKOFF_\w+
  usual: '[1-9]\d?|[12]\d\d|300'
  steps: [DAEMON]
  does: It sets how long the master waits before it starts a dead daemon again.
- name: MASTER_HA_LIST|HA_LOCK_URL|MASTER_\w+_CONTROLLER
  steps: [DAEMON]
  does: The daemon runs only on the host that holds the lock.
- name: '(MASTER|COLLECTOR|NEGOTIATOR|SCHEDD|STARTD|SHARED_PORT|PROCD)(_ARGS|_ENVIRONMENT|_USERID)?'
  steps: [DAEMON]
  does: The daemon is started with it.
- name: '\w*MAX_FILE_DESCRIPTORS|SHARED_PORT_MAX_WORKERS|NETWORK_MAX_PENDING_CONNECTS'
  usual: '\d{4,}'
  steps: [DAEMON, SUBMIT, PLACE, RUN]
  does: The daemon can have only so many files or connections open.
- name: CONDOR_IDS
  steps: [DAEMON, RUN]
  does: 'The daemons run under these ids, which must own their folders.'
- name: LOCK|RUN
  usual: '(/var|\$\(LOCAL_DIR\))?/(lock|run)/condor'
  steps: [DAEMON]
  does: The daemons keep their locks and sockets there.
- name: DAEMON_SOCKET_DIR|PROCD_ADDRESS|MASTER_INSTANCE_LOCK
  usual: auto
  steps: [DAEMON]
  does: The daemons of one host find each other through it.
- name: JOB_QUEUE_LOG|ACCOUNTANT_DATABASE_FILE
  steps: [DAEMON]
  does: 'The daemon keeps its state in this file, and dies if it cannot write it.'
- name: '(STARTD|MASTER)_NAME|NETWORK_HOSTNAME|DEFAULT_DOMAIN_NAME|NO_DNS'
  usual: false|0
  steps: [DAEMON, PLACE]
  does: It changes the name by which the pool knows this host.

# The network
- name: '(PRIVATE_)?NETWORK_INTERFACE|BIND_ALL_INTERFACES'
  usual: '\*|true'
  steps: [DAEMON, PLACE]
  does: It chooses the address that the daemons listen on and advertise.
- name: TCP_FORWARDING_HOST|PRIVATE_NETWORK_NAME
  steps: [DAEMON, PLACE, RUN]
  does: It changes the address at which others call this host.
- name: CCB_ADDRESS
  steps: [DAEMON, PLACE, RUN]
  does: Others can reach this host only through that broker.
- name: '(IN_|OUT_)?(LOW|HIGH)PORT'
  steps: [DAEMON, SUBMIT, PLACE, RUN]
  does: 'The daemons and tools use only ports in this range, and each job needs several.'
- name: USE_SHARED_PORT|(SHARED_PORT|COLLECTOR)_PORT|COLLECTOR_USES_SHARED_PORT
  usual: true|9618
  steps: [DAEMON, PLACE]
  does: 'It sets the ports on which the daemons listen, which a firewall must let through.'
- name: 'ENABLE_IPV[46]|PREFER_IPV4'
  usual: auto
  steps: [DAEMON, PLACE]
  does: Two hosts can talk only over a protocol that both have.
- name: UPDATE_COLLECTOR_WITH_TCP
  usual: 'true'
  steps: [DAEMON]
  does: 'When it is false, updates go by UDP, which a shared port does not take.'

# Security
- name: '(HOST)?DENY_\w+'
  steps: [DAEMON, SUBMIT, PLACE, RUN]
  shows_as: '(?i:denied|authoriz)'
  does: The daemons refuse the users and hosts that it lists.
- name: '(HOST)?ALLOW_(WRITE|READ|CLIENT)\w*'
  usual: '\*(/\*)?'
  steps: [DAEMON, SUBMIT, PLACE, RUN]
  shows_as: 'ALLOW setting for (WRITE|READ|CLIENT)'
  does: The daemons admit only the users and hosts that it lists.
- name: '(HOST)?ALLOW_(DAEMON|NEGOTIATOR|ADVERTISE)\w*'
  usual: '\*(/\*)?|(condor(_pool)?@\S+[, ]*)*condor(_pool)?@\*'
  steps: [DAEMON, PLACE]
  shows_as: 'ALLOW setting for (DAEMON|NEGOTIATOR|ADVERTISE)'
  does: The daemons admit only the daemons that it lists.
- name: SEC_\w+_(AUTHENTICATION|CRYPTO)_METHODS
  usual: '\$\(SEC_DEFAULT_\w+\).*'
  steps: [DAEMON, SUBMIT, PLACE, RUN]
  shows_as: '(?i:authenticat|crypto)'
  does: 'Two sides can talk only if they share one of these methods, and it works.'
- name: SEC_(READ|CLIENT)_(AUTHENTICATION|ENCRYPTION|INTEGRITY)
  usual: optional|preferred
  steps: [DAEMON, SUBMIT, PLACE]
  does: A side that requires it cannot talk to one that cannot do it.
- name: SEC_\w+_(AUTHENTICATION|ENCRYPTION|INTEGRITY|NEGOTIATION)
  usual: optional|preferred|required
  steps: [DAEMON, SUBMIT, PLACE]
  does: A side that requires it cannot talk to one that never does it.
- name: SEC_\w+_(AUTHENTICATION_TIMEOUT|SESSION_DURATION|SESSION_LEASE)|\w*TIMEOUT_MULTIPLIER
  usual: '\d{2,}'
  steps: [DAEMON, PLACE, RUN]
  does: Connections between daemons fail when it is too short.
- name: SEC_ENABLE_MATCH_PASSWORD_AUTHENTICATION
  usual: 'true'
  steps: [PLACE, RUN]
  does: 'When it is false, the schedd and the nodes need credentials for each other.'
- name: SEC_(TOKEN_\w+|PASSWORD_(FILE|DIRECTORY))
  steps: [DAEMON, PLACE]
  does: 'It decides where tokens and their keys are found, and which tokens count.'
- name: CERTIFICATE_MAPFILE|KERBEROS_MAP_FILE|CLASSAD_USER_MAPFILE_\w+
  steps: [DAEMON, SUBMIT]
  does: This file maps callers to users or groups.

# Any other setting counts only where its file is newer than the last job that ran well.
- name: '.+'
  steps: []
  does: ''
