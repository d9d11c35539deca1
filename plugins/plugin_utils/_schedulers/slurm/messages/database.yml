---
- id: slurm-dbd-unreachable
  rule: server-unreachable
  needles: [failed to open persistent connection to]
  pattern: connection to (?!\S+:6817\b)
  captures:
    address: connection to (?:host:)?([\w.-]+:\d+)
    local: 'connection to (?:host:)?(localhost|127\.0\.0\.1):'
  title: slurmdbd is not running, or cannot be reached at AccountingStorageHost
  meaning: >-
    The connection to slurmdbd at {address|its port} failed. slurmdbd is stopped or could not start, often because of
    its database, or AccountingStorageHost names the wrong host, such as localhost.
  advice: >-
    On the accounting host, run `systemctl status slurmdbd` and read its log. Compare AccountingStorageHost here with
    that host's name.
  inner:
    ECONNREFUSED:
      title: slurmdbd is not running at the address that AccountingStorageHost gives
      meaning: >-
        Nothing listens at {address|slurmdbd's port}. Usually slurmdbd is stopped, or could not start because of its
        database or its configuration. The address is {local|-}, which is wrong if slurmdbd runs on another host than
        this one.
    EHOSTUNREACH:
      title: the host of slurmdbd cannot be reached over the network
      meaning: >-
        There is no route to slurmdbd at {address|its port}. That host is down or cut off, or its firewall rejects the
        port.
      advice: From this host, try that address with ping, and then its port.
    ETIMEDOUT:
      title: the host of slurmdbd does not answer over the network
      meaning: >-
        The connection to {address|slurmdbd's port} got no answer at all. A firewall drops it, or that host is down or
        overloaded.
      advice: From this host, try that address with ping, and then its port.
  whose: site
  in_logs: 5
  ends_with: answer
  source: src/common/persist_conn.c
  example: >-
    sacctmgr: error: slurm_persist_conn_open_without_init: failed to open persistent connection to host:head:6819:
    Connection refused

- id: slurm-dbd-call-failed
  rule: server-unreachable
  needles:
    - Sending PersistInit msg
    - Problem talking to the database
    - Getting response to message type
    - No response to persist_init
    - Unable to connect to database
    - Retrying initial connection to slurmdbd
    - Association database appears down
    - Database connection reference is invalid
    - failed to send persistent connection init message
    - Sending DbdInit msg
    - Still don't know my ClusterID
    - 'fatal: Problem connecting to the database'
  fallback: true
  title: slurmdbd does not answer, or has no connection to its database
  meaning: >-
    A call to slurmdbd failed. Usually slurmdbd is down or restarting. Otherwise it cannot reach its database, or it
    refused this host's MUNGE credential.
  advice: Run `systemctl status slurmdbd` on the accounting host, and read its log.
  inner:
    ECONNREFUSED:
      title: slurmdbd is not running at the address that AccountingStorageHost gives
      meaning: >-
        Nothing listens on slurmdbd's port there. Usually slurmdbd is stopped, or could not start because of its
        database or its configuration.
  whose: site
  in_logs: 10
  weight: symptom
  ends_with: answer
  overruled_by:
    - slurm-dbd-unreachable
    - slurm-dbd-handshake-refused
    - slurm-dbd-needed-at-start
    - slurm-reply-not-understood
  source: src/plugins/accounting_storage/slurmdbd/dbd_conn.c
  example: 'sacct: error: Problem talking to the database: Connection refused'

- id: slurm-dbd-cannot-call-back
  rule: server-unreachable
  needles: [Unable to open connection to registered cluster, failed to open persistent connection to]
  pattern: registered cluster|connection to \S+:6817\b
  captures:
    place: registered cluster ([\w.-]*\w)|connection to (?:host:)?(\S+:6817)
  title: slurmdbd cannot connect back to slurmctld
  meaning: >-
    slurmdbd sends changes of accounts to the address from which slurmctld last registered, and nothing answers there.
    Until then, new users and limits do not reach the controller. It tried to reach {place|-}.
  advice: Check that slurmctld runs, and compare its address with `sacctmgr show cluster`.
  whose: site
  in_logs: 5
  weight: symptom
  source: src/plugins/accounting_storage/common/common_as.c
  example: >-
    slurmdbd: error: slurmdb_send_accounting_update_persist: Unable to open connection to registered cluster linux.

- id: slurm-dbd-needed-at-start
  rule: datastore-failure
  needles:
    - slurmdbd must be up at slurmctld start time
    - slurmdbd and/or database must be up at slurmctld start time
    - we have no TRES from it
    - Unable to run cache without TRES
    - less TRES than should be here
    - Problem adding tres to the database
    - Unable to get any information from the state file
    - you don't have any association data from your database
  title: slurmctld cannot start, because slurmdbd is not reachable
  meaning: At its first start, slurmctld has no saved copy of the accounting data, so it needs a working slurmdbd.
  advice: Start the database, then slurmdbd, then slurmctld. `sacctmgr show cluster` must answer.
  whose: site
  weight: symptom
  source: src/slurmctld/controller.c
  example: >-
    slurmctld: fatal: You are running with a database but for some reason we have no TRES from it. This should only
    happen if the database is down and you don't have any state files.

- id: slurm-dbd-backlog
  rule: datastore-failure
  needles: [agent queue filling, agent queue is full]
  title: accounting records pile up in slurmctld, because slurmdbd does not take them
  meaning: >-
    slurmdbd is down, slow or refuses the records. Beyond MaxDBDMsgs, slurmctld discards them, and that accounting is
    lost.
  advice: Repair slurmdbd now, and watch "DBD Agent queue size" in `sdiag` fall. Raise MaxDBDMsgs to gain time.
  whose: site
  ends_with: answer
  source: src/plugins/accounting_storage/slurmdbd/slurmdbd_agent.c
  example: '[2025-03-04T10:00:01.123] error: agent queue filling (10021), MaxDBDMsgs=20000, RESTART SLURMDBD NOW'
