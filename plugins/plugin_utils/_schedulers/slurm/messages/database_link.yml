---
- id: slurm-dbd-connection-lost
  rule: server-unreachable
  needles: [persistent connection for fd, persistent connection experienced an error]
  fallback: true
  pattern: ^(?!.*for fd \d+ closed)
  title: an open connection to or from slurmdbd broke
  meaning: >-
    slurmdbd was restarted, or closed the connection because it rejected the caller's credential or release. A firewall
    may also cut idle connections.
  advice: Read slurmdbd's log for that time.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by: [slurm-dbd-call-failed, slurm-dbd-handshake-refused, slurm-dbd-unreachable]
  source: src/common/persist_conn.c
  example: >-
    sacct: error: _conn_readable: persistent connection for fd 3 experienced error[104]: Connection reset by peer

- id: slurm-dbd-lists-not-refreshed
  rule: datastore-failure
  needles: [no new list given back keeping cached one]
  title: slurmctld got no accounts or QOS from slurmdbd, and uses its saved copy
  meaning: slurmdbd is down, or refused the request. Changes made with sacctmgr do not take effect meanwhile.
  advice: Check that slurmdbd runs, and read its log.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by:
    - slurm-dbd-call-failed
    - slurm-dbd-handshake-refused
    - slurm-dbd-unreachable
    - slurm-cluster-not-registered
  source: src/common/assoc_mgr.c
  example: 'slurmctld: error: _refresh_assoc_mgr_qos_list: no new list given back keeping cached one.'

- id: slurm-dbd-request-failed
  rule: datastore-failure
  needles:
    - Processing last message from connection
    - Problem getting clusters from database
    - Problem getting users from database
    - Problem getting accounts from database
    - Problem getting associations from database
  fallback: true
  title: slurmdbd could not carry out a request
  meaning: >-
    It refused the caller, or its query of the database failed. The line before this one in slurmdbd's log says which.
  advice: Read slurmdbd's log for that time.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by:
    - slurm-dbd-call-failed
    - slurm-dbd-handshake-refused
    - slurm-dbd-unreachable
    - slurm-cluster-not-registered
    - slurm-dbd-uid-refused
    - slurm-versions-incompatible
    - slurm-mysql-query-failed
  source: src/common/persist_conn.c
  example: 'slurmdbd: error: Processing last message from connection 7(10.0.0.1) uid(990)'

- id: slurm-dbd-database-lost
  rule: datastore-failure
  needles: [unable to re-connect to as_mysql database, Problem getting cache of data]
  title: slurmdbd cannot read from its database
  meaning: MySQL or MariaDB is down, or refuses slurmdbd's login or queries.
  advice: Try `mysql -u slurm -p` from slurmdbd's host, with the values of slurmdbd.conf.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by:
    - slurm-mysql-login-refused
    - slurm-mysql-unreachable
    - slurm-mysql-connect-failed
    - slurm-mysql-gone
    - slurm-mysql-grant-missing
    - slurm-mysql-query-failed
  source: src/plugins/accounting_storage/mysql/accounting_storage_mysql.c
  example: 'slurmdbd: error: unable to re-connect to as_mysql database'

- id: slurm-controller-not-registered
  rule: datastore-failure
  needles: [with no remote port]
  captures:
    cluster: cluster \(([^)]+)\)
  title: slurmctld has not registered with slurmdbd, which knows no port for it
  meaning: >-
    slurmdbd gets records of the cluster {cluster|in the message}, but its controller has not registered on this
    connection, and the database has no port for it. The cluster may have been added after slurmctld had started. Until
    the controller registers, changes of accounts do not reach it.
  advice: >-
    Run `sacctmgr show cluster`. If it shows ControlHost and ControlPort for the cluster, the fault is over. If the
    cluster is listed without them, restart slurmctld.
  whose: site
  in_logs: 0
  source: src/slurmdbd/proc_req.c
  example: >-
    [2025-03-04T10:00:01.002] error: _add_registered_cluster: trying to register a cluster (alpha) with no remote port
