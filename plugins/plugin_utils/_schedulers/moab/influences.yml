---
# Settings of Maui and Moab that can stall or end jobs. An attribute's name follows its line's: `NODECFG[a] MAXJOB`.
- name: 'SYSTEMMAX\S+'
  usual: '-1|0'
  steps: [PLACE]
  does: A job that asks for more than this is held.
- name: 'CLASSCFG\S* (M(AX|IN)\.\w+|MAX\w+PERJOB|MINPROC)'
  steps: [PLACE]
  does: A job of this queue that is outside this bound is held.
- name: '(USER|GROUP|ACCOUNT|CLASS|QOS|SYS|PAR)CFG\S* O?MAXI\w+|MAXJOBQUEUED\w+'
  steps: [PLACE]
  does: Waiting jobs beyond this limit are not considered.
- name: '(USER|GROUP|ACCOUNT|CLASS|QOS|SYS|PAR)CFG\S* O?MAX\w+|S?MAX\w+PER(USER|GROUP|ACCOUNT)COUNT'
  steps: [PLACE]
  does: A job waits while it would take its user, group, queue or QOS beyond this limit.
- name: '(USER|GROUP|ACCOUNT|CLASS|QOS|SYS|PAR)CFG\S* P(LIST|DEF)'
  steps: [PLACE]
  does: These jobs may use only the nodes of these partitions.
- name: '(USER|GROUP|ACCOUNT|CLASS|QOS|SYS|PAR)CFG\S* Q(LIST|DEF)'
  steps: [PLACE]
  does: It gives these jobs a QOS, with that one's limits and flags.
- name: '(USER|GROUP|ACCOUNT|CLASS|QOS|SYS|PAR)CFG\S* A(LIST|DEF)'
  steps: [PLACE]
  does: These jobs may use only these accounts.
- name: '(USER|GROUP|ACCOUNT|CLASS|QOS|SYS|PAR)CFG\S* FSTARGET'
  usual: '[0-9.]+[-+]?'
  steps: [PLACE]
  does: With a cap, jobs wait while their share of recent use is above it.
- name: '(USER|GROUP|ACCOUNT|CLASS|QOS|SYS|PAR)CFG\S* \w*FLAGS'
  steps: [PLACE, RUN]
  does: Flags can tie jobs to a reservation, give them whole nodes, or let others preempt them.
- name: '(USER|GROUP|ACCOUNT|CLASS|QOS|SYS|PAR)CFG\S* PRIORITY'
  usual: '[0-9]+'
  steps: [PLACE]
  does: With REJECTNEGPRIOJOBS, a job whose priority is below zero never starts.
- name: 'CLASSCFG\S* (HOSTLIST|DEFAULT\.FEATURES)'
  steps: [PLACE]
  does: The queue's jobs run only on nodes with these names or features.
- name: 'CLASSCFG\S* DEFAULT\.WCLIMIT'
  steps: [PLACE, RUN]
  does: A job that asks for no time gets this much, and is then cancelled.
- name: 'CLASSCFG\S* STATE'
  steps: [PLACE]
  does: It can close the queue in the scheduler, whatever Torque says.
- name: 'NODEMAXLOAD|NODECFG\S* MAXLOAD'
  usual: '0(\.0*)?'
  steps: [PLACE]
  does: A node whose load is above this gets no jobs.
- name: 'NODECFG\S* MAX\w+'
  steps: [PLACE]
  does: A node at this limit gets no more jobs, even with idle cores.
- name: 'NODECFG\S* (PARTITION|NODESTATE|ACCESS)'
  usual: 'DEFAULT|SHARED'
  steps: [PLACE]
  does: It decides which jobs may use the node.
- name: '(CLASSCFG\S* )?NODEACCESSPOLICY(\[.*)?'
  usual: 'SHARED'
  steps: [PLACE]
  does: A node that runs a job is closed to other jobs, or to other users.
- name: 'NODEAVAILABILITYPOLICY(\[.*)?'
  usual: 'DEDICATED.*|COMBINED'
  steps: [PLACE]
  does: A node then counts as full by its load and its memory in use.
- name: 'NODESET(POLICY|ATTRIBUTE|LIST)(\[.*)?'
  steps: [PLACE]
  does: All the nodes of a job must come from one of these sets.
- name: 'JOBNODEMATCHPOLICY(\[.*)?'
  steps: [PLACE]
  does: A job then waits for exactly as many nodes, or cores on a node, as it names.
- name: 'ENABLEMULTI(REQ|NODE)JOBS(\[.*)?'
  usual: 'true|t|y|1|yes|on'
  steps: [PLACE]
  does: While it is off, jobs that ask for several nodes, or kinds of node, are held.
- name: 'BACKFILLPOLICY(\[.*)?'
  usual: 'FIRSTFIT|BESTFIT|GREEDY|ON'
  steps: [PLACE]
  does: Without backfill, no job passes one that cannot start.
- name: 'RESERVATIONDEPTH(\[.*)?'
  usual: '[0-9]'
  steps: [PLACE]
  does: So many waiting jobs keep nodes free for themselves.
- name: 'REJECTNEGPRIOJOBS(\[.*)?'
  usual: 'false|f|n|0|no|off'
  steps: [PLACE]
  does: A job whose priority is below zero never starts.
- name: 'SRCFG\S* (HOSTLIST|TASKCOUNT)|SR(HOSTLIST|TASKCOUNT)(\[.*)?'
  steps: [PLACE]
  does: This standing reservation keeps nodes for those in its access list.
- name: '(FS(USER|GROUP|ACCOUNT|QOS|CLASS)?|QUEUETIME|XFACTOR|SERV(ICE)?|CRED|USER|GROUP|ACCOUNT|QOS|CLASS)WEIGHT(\[.*)?'
  usual: '[0-9.]+'
  steps: [PLACE]
  never_meant: '.* = -.*'
  does: A weight below 0 turns that part of a job's priority upside down.
- name: 'RMPOLLINTERVAL'
  usual: '[0-9]{1,2}|0?0:0[0-2]:[0-9]+|[0-9]+,[0-9]+'
  steps: [PLACE]
  does: The scheduler looks for new jobs only so often.
- name: 'JOBAGGREGATIONTIME'
  usual: '[0-9]|00:00:[0-9]+'
  steps: [PLACE]
  does: The scheduler waits so long after a new job before its next cycle.
- name: 'MAXJOBPERITERATION'
  usual: '0|-1'
  steps: [PLACE]
  does: The scheduler starts no more jobs in one cycle.
- name: 'JOBMAXSTARTTIME'
  usual: '-1'
  steps: [RUN]
  does: A job that takes longer than this to start is cancelled.
- name: 'RESOURCELIMITPOLICY(\[.*)?|WCVIOLATIONACTION'
  steps: [RUN]
  does: The scheduler cancels or requeues a job that uses more than it asked for.
- name: 'PREEMPTPOLICY(\[.*)?'
  steps: [RUN]
  does: A job that is preempted is requeued, suspended or cancelled.
- name: 'AMCFG\S* (TYPE|HOST|PORT)|BANK(TYPE|HOST|SERVER|PORT)'
  usual: 'NONE'
  steps: [PLACE]
  does: A job starts only if this allocation manager answers, and can charge it.
- name: 'RMCFG\S* TYPE|RMTYPE(\[.*)?'
  usual: 'PBS|TORQUE'
  steps: [PLACE]
  does: Maui reads jobs and nodes from Torque only with the type PBS.
- name: 'RMCFG\S* PORT|RMPORT(\[.*)?'
  usual: '15001|0'
  steps: [PLACE]
  does: The scheduler calls Torque on this port.
- name: 'SERVERMODE|SCHEDCFG\S* MODE'
  usual: 'NORMAL'
  steps: [PLACE]
  does: The scheduler starts jobs only in the mode NORMAL.
- name: 'SERVERPORT'
  usual: '42559|40559'
  steps: [DAEMON]
  does: The scheduler listens on this port, and exits if it cannot.
- name: 'LOGDIR|STATDIR|CHECKPOINTFILE|LOCKFILE'
  steps: [DAEMON]
  does: The scheduler must be able to write there.
