---
# Creating and upgrading the datastore.

- id: openpbs-datastore-upgrade
  rule: datastore-failure
  needles:
    - Failed to upgrade PBS Datastore
    - Cannot upgrade PBS datastore version
    - The PBS database must be manually upgraded
    - Datastore upgrade cannot continue
    - Some datastore transformations failed to complete
    - /PG_VERSION not found, cannot continue
    - The PBS Pro database must be manually upgraded
    - Error during overlay upgrade
    - PBS database needs to be upgraded
  title: the datastore could not be upgraded to this release
  meaning: The datastore was made by another version of PostgreSQL or OpenPBS, and converting it failed.
  advice: >-
    Back up PBS_HOME. Compare datastore/PG_VERSION with `psql --version`; pg_upgrade needs both versions installed.
  whose: site
  in_logs: 0
  cases:
    - beside: directory from previous PBS installation not found
      title: the upgrade cannot find the PostgreSQL programs of the previous installation
      meaning: >-
        The datastore is from an older PostgreSQL, and converting it needs that version's programs. They are not in
        PBS_HOME/pgsql.old or pgsql.forupgrade, so the upgrade stopped.
      advice: Back the datastore up, and copy the old installation's PostgreSQL folder to PBS_HOME/pgsql.forupgrade.
      example: |-
        Data service directory from previous PBS installation not found,
        Datastore upgrade cannot continue
    - beside: pg_upgrade not found
      title: the upgrade of the datastore needs pg_upgrade, which is not installed
      meaning: The datastore is from an older PostgreSQL, and the program pg_upgrade that converts it is missing.
      advice: Back the datastore up, and install PostgreSQL's package with pg_upgrade.
      example: |-
        /usr/bin/pg_upgrade not found
        Failed to upgrade PBS Datastore
    - beside: Files from previous datastore upgrade found
      title: an earlier upgrade of the datastore left its files behind
      meaning: >-
        The backup folder of an earlier upgrade is still in PBS_HOME, so this one stopped. That upgrade may not have
        finished.
      advice: Copy PBS_HOME first. The backup folder may hold the only good datastore, so do not delete it.
      example: |-
        Files from previous datastore upgrade found,
        Datastore upgrade cannot continue
    - beside: upgraded independently of PBS|database needs to be upgraded
      title: PostgreSQL was upgraded, and the datastore is still in the old format
      meaning: >-
        The installed PostgreSQL is newer than the one that made the datastore, and PBS cannot convert it by itself.
      example: |-
        It appears that PostgreSQL has been upgraded independently of PBS.
        The PBS database must be manually upgraded. Please refer to the
    - beside: Upgrade from version (?P<version>\S+) unsupported
      title: the datastore is from a PostgreSQL that this upgrade cannot convert
      meaning: >-
        The datastore was made by PostgreSQL {version}, and the script has no way from that to the installed one,
        which may be older.
      example: |-
        Upgrade from version 13 unsupported
        Failed to upgrade PBS Datastore
    - when: Cannot upgrade PBS datastore version
      title: the datastore's tables are of a version that this release cannot convert
      meaning: >-
        The schema in the datastore is unknown to the upgrade script. It is from a much older or a newer release of
        PBS.
      example: Cannot upgrade PBS datastore version 1.0.0
    - when: PG_VERSION not found
      title: the datastore is missing or incomplete
      meaning: >-
        PBS_HOME/datastore has no file PG_VERSION. An earlier set-up or upgrade stopped half way, or the folder is not
        mounted.
      advice: >-
        Delete nothing. Check the mount, and look in PBS_HOME for datastore.old or datastore.forupgrade, where an
        upgrade keeps the old data. Only on a new installation, move the folder away and start PBS again.
      example: /var/spool/pbs/datastore/PG_VERSION not found, cannot continue
  source: src/lib/Libdb/pgsql/pbs_db_utility
  example: Failed to upgrade PBS Datastore

- id: openpbs-datastore-password
  rule: datastore-failure
  needles: [PBS dataservice authentication failed]
  title: the datastore does not accept the server's password
  meaning: >-
    PostgreSQL runs, and refuses the account or password in server_priv/db_user and db_password. They no longer match
    the datastore, as after a reinstallation.
  advice: Keep a copy of those two files, and then restore them from the installation that made the datastore.
  whose: site
  in_logs: 0
  source: src/lib/Libdb/pgsql/db_common.c
  example: 05/03/2024 10:00:01;0008;Server@head;Svr;Server@head;PBS dataservice authentication failed

- id: openpbs-datastore-host
  rule: host-name-resolution
  needles: [Could not resolve dataservice host]
  captures:
    host: dataservice host (\S+)
  title: the name of the datastore's host does not resolve
  meaning: pbs_server finds no address for {host|the datastore's host}, so it cannot connect to its data service.
  advice: Add the name to /etc/hosts, or correct PBS_DATA_SERVICE_HOST.
  whose: site
  in_logs: 0
  source: src/lib/Libdb/pgsql/db_common.c
  example: 05/03/2024 10:00:01;0008;Server@head;Svr;Server@head;Could not resolve dataservice host db1

- id: openpbs-datastore-not-stopped
  rule: datastore-failure
  needles:
    - Failed to stop PBS Data Service
    - Failed to stop PBS Dataservice
    - Failed to stop PBS dataservice
    - Error stopping PBS Data Service
    - Not able to stop PBS data service at the
  title: the datastore could not be stopped
  meaning: >-
    PostgreSQL did not stop when it was asked to. It was not running, still has clients, or runs on the other server
    of a failover pair.
  advice: See `pbs_dataservice status` on each server, and PostgreSQL's log in PBS_HOME/datastore.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/lib/Libdb/pgsql/pbs_db_utility and src/server/pbsd_main.c
  example: Error stopping PBS Data Service

- id: openpbs-datastore-folder
  rule: datastore-failure
  needles:
    - /datastore to user
    - 'Error creating dir '
    - Error setting ownership to file
    - Error setting permissions to file
  pattern: /datastore
  title: the datastore's folder cannot be created or given to its account
  meaning: >-
    The set-up could not create PBS_HOME/datastore or change its owner. Usually root is squashed on that file system,
    or it is read-only.
  advice: Check that PBS_HOME's file system is writable, and that root may change owners on it.
  whose: site
  in_logs: 0
  source: src/lib/Libdb/pgsql/pbs_db_utility
  example: Chown of /var/spool/pbs/datastore to user postgres failed

- id: openpbs-datastore-timeout
  rule: datastore-failure
  needles: [Dataservice connection failed due to timeout]
  title: the datastore did not answer the server in time
  meaning: pbs_server waited in vain for PostgreSQL. It is still recovering, its disk is slow, or its port is blocked.
  advice: Read PostgreSQL's log in PBS_HOME/datastore.
  whose: site
  in_logs: 0
  source: src/server/pbsd_main.c
  example: 05/03/2024 10:00:01;0008;Server@head;Svr;Server@head;Dataservice connection failed due to timeout

- id: openpbs-datastore-mode
  rule: datastore-failure
  needles: [has group or world access, has invalid permissions, has wrong ownership]
  pattern: data directory "\S*datastore
  title: PostgreSQL refuses the owner or mode of the datastore's folder
  meaning: >-
    PBS_HOME/datastore must belong to the data service's account and be closed to others. That changes when it is
    copied, or mounted into a container.
  advice: Give the folder to that account, and set its mode to 700.
  whose: site
  in_logs: 0
  cases:
    - when: wrong ownership
      title: the datastore's folder belongs to another account
      meaning: PostgreSQL does not start, because PBS_HOME/datastore does not belong to the account that it runs as.
      example: 'FATAL:  data directory "/var/spool/pbs/datastore" has wrong ownership'
  source: PostgreSQL
  example: 'FATAL:  data directory "/var/spool/pbs/datastore" has group or world access'

- id: openpbs-postgres-socket-denied
  rule: datastore-failure
  needles: [could not bind IPv4, could not create any TCP/IP sockets]
  needs_name: true
  title: PostgreSQL cannot listen on the datastore's port
  meaning: The data service cannot bind its port, 15007 by default. Usually an earlier copy still runs.
  advice: See what holds the port with `ss -ltnp`.
  whose: site
  in_logs: 0
  source: PostgreSQL
  example: 'pbs_dataservice: FATAL: could not create any TCP/IP sockets'

- id: openpbs-datastore-slow-start
  rule: datastore-failure
  needles: [continuing in background.]
  pattern: dataservice|\.\.continuing
  title: the server cannot connect to its datastore at its start
  meaning: >-
    pbs_server waited for PostgreSQL in vain, and goes on trying in the background. Until that works, it answers no
    client.
  advice: Read the server's log, and PostgreSQL's in PBS_HOME/datastore.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/server/pbsd_main.c
  example: Connecting to PBS dataservice.....continuing in background.
