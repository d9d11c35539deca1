---
# Trouble between the OpenPBS server and its MoMs.

- id: openpbs-obit-refused
  rule: job-state-stale
  needles:
    - Job removed, Server rejected Obit
    - job not running, may have been requeued on node failure
    - Job Obit notice received has error
  title: the server refused a node's report that a job has ended
  meaning: >-
    The MoM sent the job's obituary, and the server no longer had that run of the job. It had finished, deleted or
    requeued it already, as when the report is sent twice. The MoM then drops its copy.
  advice: >-
    Nothing is needed if it is rare. Otherwise look for delays or lost connections between the MoM and the server.
  whose: site
  in_logs: 0
  source: src/resmom/mom_server.c and src/server/req_jobobit.c
  example: 05/03/2024 10:00:01;0008;pbs_mom;Job;7.head;Job removed, Server rejected Obit

- id: openpbs-job-discarded
  rule: job-state-stale
  needles: ['Discard running job,']
  captures:
    why: Discard running job, (.+)
  title: the server told a node to drop a job
  meaning: >-
    The server has deleted, requeued or forgotten a job that the node may still have. That follows a forced deletion
    or rerun, or a time in which the node was out of reach. The reason is "{why|-}".
  advice: Unless someone forced it, look for why the server lost the node at that time.
  whose: site
  in_logs: 0
  cases:
    - when: sister Mom failed to delete
      title: one of a job's other nodes did not confirm the job's end
      meaning: >-
        A further node of the job did not delete its part, so the server told all its nodes to drop the job. Usually
        that MoM is down or out of reach.
      example: |-
        05/03/2024 10:00:01;0001;Server@head;Svr;Server@head;Discard running job, A sister Mom failed to delete job
    - when: Forced Delete|Force rerun
      title: the job was deleted or requeued by force
      meaning: >-
        The server told the job's nodes to drop it. Someone used -W force, or the server gave up on a normal deletion
        or rerun. The reason is "{why}".
      example: 05/03/2024 10:00:01;0001;Server@head;Svr;Server@head;Discard running job, Forced Delete
    - when: Force qrun
      title: the server cleared the earlier run of a job before it started the job again
      meaning: >-
        The job still had the nodes of an earlier start, so the server told them to drop it. Nobody needs to have
        forced that.
      advice: If it repeats, `tracejob JOB` shows why the earlier start ended.
      weight: remark
      example: 05/03/2024 10:00:01;0008;Server@head;Job;7.head;Discard running job, Force qrun
  source: src/server/node_manager.c
  example: 05/03/2024 10:00:01;0008;Server@head;Job;7.head;Discard running job, A sister Mom failed to delete job

- id: openpbs-job-lost-with-node
  rule: node-down
  needles: ['Job requeued, execution node', 'Job deleted, execution node']
  captures:
    node: execution node (\S+) down
  title: a job was ended because its node went down
  meaning: >-
    The server lost {node|a node of the job} for longer than node_fail_requeue. It queues such a job again, or deletes
    it if it is not rerunnable.
  advice: Find out why that node or its MoM went down.
  whose: site
  in_logs: 0
  cases:
    - when: Job deleted, exec
      meaning: >-
        The server lost {node|a node of the job} for longer than node_fail_requeue. The job is not rerunnable, so it
        was deleted.
      example: 05/03/2024 10:00:01;0001;Server@head;Svr;Server@head;Job deleted, execution node n1 down
  source: src/server/node_manager.c
  example: 05/03/2024 10:00:01;0008;Server@head;Job;7.head;Job requeued, execution node n1 down

- id: openpbs-other-of-set-ran
  rule: job-held
  needles: ['Job deleted, a dependent job ran']
  title: the job was deleted because another of its set ran
  meaning: With a runone dependency, only one job of the set runs, and the server deletes the others.
  advice: Nothing is needed.
  whose: user
  in_logs: 0
  weight: remark
  source: src/lib/Liblog/pbs_messages.c
  example: 05/03/2024 10:00:01;0008;Server@head;Job;7.head;Job deleted, a dependent job ran

- id: openpbs-job-folder-unsafe
  rule: job-launch-failure
  needles: [possible security breach of job tmpdir]
  title: the job is held, because its temporary folder on the node is not safe
  meaning: >-
    The MoM found the job's temporary folder there already, with another owner or mode, and did not start the job.
  advice: Look at that folder on the node. Move it away, and release the job with `qrls -h s JOB`.
  whose: site
  in_logs: 0
  source: src/server/req_jobobit.c
  example: comment = job held due to possible security breach of job tmpdir, failed to start

- id: openpbs-provisioning-failed
  rule: job-launch-failure
  needles: ['job held, provisioning failed to start', Provision hook script not found, 'failed, job held']
  pattern: '[Pp]rovision'
  title: a node could not be provisioned for the job
  meaning: The provisioning hook failed, ran out of time or is missing, so the job is held.
  advice: Read the server's log for that hook, and then release the job with `qrls -h s JOB`.
  whose: site
  in_logs: 0
  source: src/server/req_runjob.c
  example: comment = job held, provisioning failed to start

- id: openpbs-hello-failed
  rule: server-unreachable
  needles: [Failed to send HELLO at]
  title: a MoM cannot greet its server
  meaning: >-
    The MoM could not send its first message through pbs_comm. pbs_comm or pbs_server is down, port 17001 is blocked,
    or the server's name leads to a wrong address.
  advice: Check PBS_SERVER on the node, and that it can reach port 17001 there.
  reads_inner_error: false
  whose: site
  in_logs: 0
  weight: symptom
  source: src/resmom/catch_child.c
  example: 05/03/2024 10:00:01;0001;pbs_mom;Svr;pbs_mom;Failed to send HELLO at head:15001

- id: openpbs-own-name-not-in-job
  rule: name-address-mismatch
  needles:
    - no match for my hostname
  captures:
    host: hostname '([^']+)'
  title: a MoM does not find its own name among a job's nodes
  meaning: >-
    The MoM calls itself {host|by another name}, and the server's name for that node differs. So it cannot take part
    in the job.
  advice: Make the node's Mom attribute match its host name, or set PBS_MOM_NODE_NAME.
  whose: site
  in_logs: 0
  source: src/resmom/mom_comm.c
  example: |-
    05/03/2024 10:00:01;0008;pbs_mom;Job;7.head;no match for my hostname 'n1.lab' was found in exec_host2, possible network misconfiguration

- id: openpbs-join-refused
  rule: job-launch-failure
  needles:
    - sister_join_job_alarm wait time
    - not all prologue hooks to sister moms completed
  title: one of a job's other nodes did not answer in time at its start
  meaning: >-
    A MoM did not join the job, or did not finish its prologue hooks, in time. The job tolerates failed nodes, so its
    start goes on.
  advice: Read the MoM's log on the job's other nodes.
  whose: site
  in_logs: 0
  source: src/resmom/mom_main.c and start_exec.c
  example: 05/03/2024 10:00:01;0008;pbs_mom;Job;7.head;sister_join_job_alarm wait time 30 secs exceeded

- id: openpbs-vnode-conflict
  rule: config-invalid
  needles: [as it is owned by a different mom, could not autocreate vnode, ' but it does not exist']
  pattern: vnode
  captures:
    vnode: vnode ['"]?([\w.\[\]-]+)
  title: a MoM reports a vnode that the server does not accept
  meaning: >-
    The vnode {vnode} belongs to another MoM, or does not exist and cannot be created. Usually a hook or a vnode
    definition spells the node's name otherwise than the server does.
  advice: Compare the name with `pbsnodes -av`.
  whose: site
  in_logs: 0
  cases:
    - when: owned by a different mom
      title: a MoM reports a vnode that belongs to another MoM
      meaning: >-
        The server has the vnode {vnode} under another MoM, and ignores this report. Usually the host was created
        twice under different names, or two nodes define the same vnode.
      example: |-
        05/03/2024 10:00:01;0001;Server@head;Svr;Server@head;Not allowed to update vnode 'n2', as it is owned by a different mom
  source: src/server/node_manager.c
  example: |-
    05/03/2024 10:00:01;0008;Server@head;Node;n1;Not allowed to update vnode 'n2', as it is owned by a different mom

- id: openpbs-vnode-definitions
  rule: config-invalid
  needles: [error(s) parsing vnode definitions file, config file may not start with]
  title: the MoM cannot use a file of vnode definitions
  meaning: The file has a malformed line, or its name starts with the reserved word PBS.
  advice: 'Start it with `$configversion 2`, and write each line as `VNODE: ATTRIBUTE = VALUE`.'
  whose: site
  in_logs: 0
  cases:
    - when: may not start with
      title: the name of a file of vnode definitions starts with PBS
      meaning: Names that start with PBS are reserved, so the MoM did not add the file.
      advice: Choose another name.
      example: 'pbs_mom: config file may not start with reserved prefix "PBS"'
  source: src/resmom/mom_main.c
  example: |-
    05/03/2024 10:00:01;0001;pbs_mom;Svr;pbs_mom;error(s) parsing vnode definitions file /var/spool/pbs/mom_priv/config.d/gpus

- id: openpbs-direct-write-impossible
  rule: job-io-path-error
  needles: [is not usecp-able from, the destination is not usecp-able]
  title: the job's output cannot be written directly to its destination
  meaning: >-
    The job asks for direct writing with -k d, and no $usecp line maps that folder on the node. So the output is
    spooled and copied when the job ends.
  advice: Add `$usecp` for that file system to mom_priv/config.
  whose: site
  in_logs: 0
  source: src/resmom/start_exec.c
  example: |-
    05/03/2024 10:00:01;0008;pbs_mom;Job;7.head;Direct write is requested for job: 7.head, but the destination is not usecp-able from n1

- id: openpbs-comm-rejects-daemon
  rule: authentication-failure
  needles: [Received authentication error from router]
  fallback: true
  captures:
    said: msg="([^"]+)
  title: pbs_comm did not accept a daemon's authentication
  meaning: pbs_comm refused this daemon. The two use different methods or MUNGE keys. It said "{said|-}".
  advice: Compare the authentication settings in /etc/pbs.conf on both hosts.
  whose: site
  in_logs: 0
  source: src/lib/Libtpp/tpp_client.c
  example: |-
    05/03/2024 10:00:01;0001;pbs_mom;Svr;pbs_mom;tfd 14, Received authentication error from router 10.1.0.1:17001, err=0, msg="refused"

- id: openpbs-comm-cannot-bind
  rule: daemon-down
  needles: [while binding to port, pbs_comm socket creation failed]
  pattern: Error \d+ while binding|pbs_comm socket
  title: pbs_comm cannot listen on its port
  meaning: Its port, 17001 by default, cannot be bound. Usually an earlier pbs_comm still runs.
  advice: See what holds the port with `ss -ltnp`.
  whose: site
  in_logs: 0
  source: src/lib/Libtpp/tpp_transport.c
  example: 05/03/2024 10:00:01;0c06;Comm@head;TPP;Comm@head(Main Thread);Error 98 while binding to port 17001

- id: openpbs-few-descriptors
  rule: config-invalid
  needles: [Max files too low - you may want to increase it, 'Max files < 100, cannot continue']
  title: a daemon's limit on open files is low
  meaning: >-
    The daemon may open only few files and connections. That matters in a large cluster, and below 100 it does not
    start.
  advice: Raise the limit in the service's settings.
  whose: site
  in_logs: 0
  weight: remark
  source: src/lib/Libtpp/tpp_transport.c
  example: |-
    05/03/2024 10:00:01;0c06;Comm@head;TPP;Comm@head(Main Thread);Max files too low - you may want to increase it.

- id: openpbs-comm-garbage
  rule: cluster-version-skew
  needles: [Critical error in protocol header, Bad header for incoming packet on fd]
  title: a connection to pbs_comm does not speak its protocol
  meaning: >-
    What arrived is no valid message. The sender is another release of PBS, or another program, such as a port
    scanner.
  advice: Compare the releases of the server and its nodes.
  whose: site
  in_logs: 0
  source: src/lib/Libtpp/tpp_transport.c
  example: |-
    05/03/2024 10:00:01;0c06;Comm@head;TPP;Comm@head(Thread 1);tfd=9, Critical error in protocol header, pkt_len=1, avl_len=9, dropping connection

- id: openpbs-vnode-stale
  rule: node-down
  needles: [state = Stale]
  needs_name: true
  title: a vnode is stale, because its MoM no longer reports it
  meaning: >-
    The MoM runs, and its list of vnodes does not have this one. Usually the node was created under another name than
    the MoM uses, or its vnode definitions changed.
  advice: >-
    Compare it with the other vnodes of that host in `pbsnodes -av`. Delete it only if it is left over and has no
    jobs.
  whose: site
  in_logs: 0
  source: src/server/node_manager.c
  example: |-
    pbsnodes -av shows:
         state = Stale
