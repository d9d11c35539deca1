---
- id: slurm-mysql-login-refused
  rule: datastore-failure
  needles: ['mysql_real_connect failed: 104', 'mysql_real_connect failed: 1698', 'mysql_real_connect failed: 1130']
  pattern: 104[45]|1698|1130
  captures:
    user: for user ('[^']*'@'[^']*')
  title: the database refuses slurmdbd's user name or password
  meaning: >-
    MySQL or MariaDB does not let {user|StorageUser} in. StoragePass in slurmdbd.conf is wrong or missing, or that user
    was not created for the host that slurmdbd connects from.
  advice: >-
    Try `mysql -u slurm -p` from slurmdbd's host. Create the user and grant it all on slurm_acct_db. A password must not
    contain #.
  whose: site
  overruled_by: [slurm-mysql-grant-missing]
  cases:
    - when: 'failed: 1130'
      title: the database accepts no user from slurmdbd's host
      meaning: No account in MySQL or MariaDB is allowed to connect from that address.
      advice: Create StorageUser for that host, and grant it all on slurm_acct_db.
      example: >-
        slurmdbd: error: mysql_real_connect failed: 1130 Host 'dbd01' is not allowed to connect to this MariaDB server
    - when: 'using password: NO'
      title: slurmdbd gives the database no password, and is refused
      meaning: >-
        MySQL or MariaDB does not let {user|StorageUser} in without a password. StoragePass is missing or empty in
        slurmdbd.conf.
      example: >-
        slurmdbd: error: mysql_real_connect failed: 1045 Access denied for user 'slurm'@'localhost' (using password: NO)
  source: src/database/mysql_common.c
  example: >-
    slurmdbd: error: mysql_real_connect failed: 1045 Access denied for user 'slurm'@'localhost' (using password: YES)

- id: slurm-mysql-unreachable
  rule: datastore-failure
  needles: ['mysql_real_connect failed: 200']
  captures:
    place: (?:socket|server on) '([^']+)'
  title: slurmdbd cannot connect to MySQL or MariaDB
  meaning: >-
    No database server answers at {place|StorageHost and StoragePort}. Usually MySQL or MariaDB is not running or not up
    yet. Otherwise it listens elsewhere than slurmdbd.conf says. slurmdbd serves nobody until it connects.
  advice: Run `systemctl status mariadb`, and check StorageHost and StoragePort in slurmdbd.conf.
  cases:
    - when: through socket
      title: slurmdbd finds no MySQL or MariaDB at the local socket
      meaning: >-
        No database server answers at {place|its socket}. Usually it is not running or not up yet. Otherwise its socket
        is elsewhere, or it runs on another host while StorageHost is localhost.
      example: >-
        [2025-03-04T10:00:01.002] error: mysql_real_connect failed: 2002 Can't connect to local server through socket
        '/run/mysqld/mysqld.sock' (2)
  whose: site
  in_logs: 2
  overruled_by: [slurm-mysql-host-unknown]
  source: src/database/mysql_common.c
  example: >-
    slurmdbd: error: mysql_real_connect failed: 2002 Can't connect to local server through socket
    '/run/mysqld/mysqld.sock' (2)

- id: slurm-mysql-connect-failed
  rule: datastore-failure
  needles:
    - mysql_real_connect failed
    - The database must be up when starting the MYSQL plugin
    - couldn't get a mysql_conn
    - ER_HOST_IS_BLOCKED
  fallback: true
  captures:
    why: 'connect failed: (.{1,140})'
  title: slurmdbd has no connection to its database
  meaning: 'The connection to MySQL or MariaDB failed: {why|the server is down, or refuses slurmdbd}.'
  advice: Try `mysql -u slurm -p` from slurmdbd's host, with the values of slurmdbd.conf.
  whose: site
  in_logs: 2
  weight: symptom
  overruled_by: [slurm-mysql-login-refused, slurm-mysql-unreachable, slurm-mysql-host-unknown]
  cases:
    - when: 'failed: 1040'
      title: the database has no connection left for slurmdbd
      meaning: MySQL or MariaDB has reached max_connections.
      advice: Find what holds the connections, or raise max_connections.
      example: 'slurmdbd: error: mysql_real_connect failed: 1040 Too many connections'
    - when: 'failed: (?:2026|3159)'
      title: slurmdbd and the database disagree about TLS
      meaning: 'One side requires TLS or cannot verify the other''s certificate: {why}.'
      advice: Set SSL_CA in StorageParameters, and check the server's certificate.
      example: 'slurmdbd: error: mysql_real_connect failed: 3159 Connections using insecure transport are prohibited'
    - when: 'failed: (?:2059|1251|2061)|caching_sha2_password'
      title: slurmdbd's client library cannot use the database user's login method
      meaning: The user is set to a method that the library lacks, usually caching_sha2_password of MySQL 8.
      advice: Install a newer client library, or give the user a method that it has.
      example: >-
        slurmdbd: error: mysql_real_connect failed: 2059 Authentication plugin 'caching_sha2_password' cannot be loaded
  source: src/database/mysql_common.c
  example: 'slurmdbd: error: The database must be up when starting the MYSQL plugin. Trying again in 5 seconds.'

- id: slurm-mysql-gone
  rule: datastore-failure
  needles: [storage has gone away, 'failed: 2006 ', 'failed: 2013 ']
  pattern: mysql_\w+ failed|storage has gone
  title: slurmdbd lost its connection to the database
  meaning: >-
    The database server restarted or crashed, closed an idle connection, or refused a packet above max_allowed_packet.
  advice: Read the database's own log, and raise wait_timeout or max_allowed_packet.
  whose: site
  in_logs: 3
  weight: symptom
  overruled_by: [slurm-cluster-not-registered]
  source: src/database/mysql_common.c
  example: 'slurmdbd: error: mysql_query failed: 2006 MySQL server has gone away'

- id: slurm-mysql-locks
  rule: datastore-failure
  needles: [ER_LOCK_WAIT_TIMEOUT, unable to resolve deadlock, 'mysql_query failed: 1205', 'mysql_query failed: 1206']
  title: a query of slurmdbd ran out of time or room for its locks
  meaning: A large purge, rollup or upgrade needs more than the database's default InnoDB settings give it.
  advice: Set innodb_lock_wait_timeout=900 and an innodb_buffer_pool_size of several GB, and purge in smaller steps.
  cases:
    - when: 'failed: 1206\b'
      title: a query of slurmdbd needs more locks than the InnoDB buffer pool holds
      meaning: innodb_buffer_pool_size is too small for a large purge, rollup or upgrade.
      example: >-
        [2025-03-04T10:00:01.002] error: mysql_query failed: 1206 The total number of locks exceeds the lock table size
    - when: 'failed: 1205\b|LOCK_WAIT'
      title: a query of slurmdbd waited longer for a lock than innodb_lock_wait_timeout allows
      meaning: Another transaction, such as a large purge, rollup or backup, held the rows for too long.
      example: >-
        [2025-03-04T10:00:01.002] error: mysql_query failed: 1205 Lock wait timeout exceeded; try restarting transaction
  whose: site
  source: src/database/mysql_common.c
  example: 'slurmdbd: error: mysql_query failed: 1205 Lock wait timeout exceeded; try restarting transaction'

- id: slurm-mysql-too-old
  rule: datastore-failure
  needles: [REGEXP_REPLACE does not exist, concat() function is defective]
  captures:
    function: (REGEXP_REPLACE)
  title: the database server's version does not suit this Slurm
  meaning: >-
    slurmdbd needs an SQL function that this version of MySQL or MariaDB lacks or gets wrong. The server is too old to
    have {function|-}.
  advice: Upgrade the database server.
  whose: site
  source: src/database/mysql_common.c
  example: 'slurmdbd: error: mysql_query failed: 1305 FUNCTION slurm_acct_db.REGEXP_REPLACE does not exist'

- id: slurm-mysql-query-failed
  rule: datastore-failure
  needles: ['mysql_query failed:', 'mysql_commit failed:', something internally wrong with the SQL]
  fallback: true
  captures:
    why: '(?:query|commit) failed: (.{1,140})'
  title: the database rejected a query of slurmdbd
  meaning: 'MySQL or MariaDB answered: {why|see slurmdbd''s log}.'
  advice: Look up that error's number. Back the database up before any repair.
  whose: site
  in_logs: 3
  cases:
    - when: 'failed: 1064'
      title: the database does not accept slurmdbd's SQL, usually because their versions or a name do not fit
      meaning: >-
        MySQL or MariaDB found a syntax error. Either this Slurm is older than the database and uses a word that is now
        reserved, or the name of the database or cluster has a character such as a hyphen.
      advice: >-
        Read the failed query in slurmdbd's log, and use a Slurm release that supports this database. Change StorageLoc
        or ClusterName only on a new cluster, because the old records stay under the old name.
      example: 'slurmdbd: error: mysql_query failed: 1064 You have an error in your SQL syntax'
    - when: 'failed: (?:1071|1118|1709)'
      title: the database's row format is too small for Slurm's tables
      meaning: A key or row is longer than the table's format allows. Old tables and old servers use the format COMPACT.
      advice: Back the database up. Use innodb_default_row_format=DYNAMIC, and convert old tables to it.
      example: 'slurmdbd: error: mysql_query failed: 1071 Specified key was too long; max key length is 767 bytes'
    - when: 'failed: (?:1114|1021)'
      title: the database's disk is full
      meaning: MySQL or MariaDB has no room for a table or a temporary copy of it.
      advice: Free space for its data and temporary folders. An upgrade needs room for a copy of the largest table.
      example: 'slurmdbd: error: mysql_query failed: 1114 The table ''alpha_job_table'' is full'
    - when: 'failed: (?:1290 .*read.only|1836)'
      title: the database is read-only
      meaning: slurmdbd is connected to a server that accepts no changes, such as a replica.
      advice: Point StorageHost at the primary server.
      example: 'slurmdbd: error: mysql_query failed: 1290 The MariaDB server is running with the --read-only option'
    - when: 'failed: 1558|mysql_upgrade|mariadb-upgrade'
      title: the database server was upgraded, but its system tables were not
      meaning: slurmdbd cannot create its stored procedures until they are converted.
      advice: Back the database up, and run mariadb-upgrade or mysql_upgrade.
      example: 'slurmdbd: error: mysql_query failed: 1558 Column count of mysql.proc is wrong'
    - when: 'failed: 1054'
      title: the accounting database's tables do not fit this slurmdbd's release
      meaning: >-
        A column is missing: {why}. Usually a conversion was interrupted, or another release of slurmdbd has used the
        database.
      advice: >-
        Stop slurmdbd, and dump the database as it is. Check that `slurmdbd -V` is the release that last used it. If a
        conversion was interrupted, restore the backup from before it, which loses all later records.
      example: 'slurmdbd: error: mysql_query failed: 1054 Unknown column ''flags'' in ''field list'''
    - when: Table definition has changed
      title: a table was created or changed while slurmdbd was using it
      meaning: >-
        The database gave up the transaction, because another connection created or altered one of its tables at the
        same time. slurmdbd does that when it starts, and when a cluster is added.
      advice: Wait until slurmdbd has finished starting, and run the command again.
      example: 'slurmdbd: error: mysql_query failed: 1412 Table definition has changed, please retry transaction'
  source: src/database/mysql_common.c
  example: 'slurmdbd: error: mysql_query failed: 1054 Unknown column ''pack_job_id'' in ''field list'''

- id: slurm-mysql-settings-low
  rule: config-warning
  needles: [Database settings not recommended values]
  captures:
    keys: 'recommended values: (.{1,120})'
  title: the database's InnoDB settings are below what Slurm recommends
  meaning: 'These are too low: {keys|see the message}. slurmdbd runs anyway, but a large purge or upgrade may fail.'
  advice: >-
    In my.cnf, set innodb_buffer_pool_size to at least 4096M and innodb_lock_wait_timeout to 900, and restart the
    database.
  whose: site
  in_logs: 0
  weight: remark
  source: src/plugins/accounting_storage/mysql/accounting_storage_mysql.c
  example: 'slurmdbd: error: Database settings not recommended values: innodb_buffer_pool_size innodb_lock_wait_timeout'

- id: slurm-schema-too-old
  rule: datastore-failure
  needles: [Database schema is too old, Backup DBD can not convert database]
  title: slurmdbd cannot convert the accounting database to its release
  meaning: >-
    The database is from a release that is too old to upgrade from in one step, or the backup slurmdbd was started
    before the primary.
  advice: Back the database up. Then run the primary slurmdbd of each release in between, at most two releases apart.
  cases:
    - when: Backup DBD
      title: the backup slurmdbd was started before the primary had converted the database
      meaning: Only the primary slurmdbd converts the tables after an upgrade.
      advice: Start the primary slurmdbd first.
      example: >-
        [2025-03-04T10:00:01.002] fatal: Backup DBD can not convert database, please start the primary DBD before
        starting the backup.
    - when: schema is too old
      title: the accounting database is too old for this slurmdbd to convert
      meaning: The upgrade skipped too many releases. A release between the two must convert the database first.
      example: '[2025-03-04T10:00:01.002] fatal: Database schema is too old for this version of Slurm to upgrade.'
  whose: site
  source: src/plugins/accounting_storage/mysql/as_mysql_convert.c
  example: 'slurmdbd: fatal: Database schema is too old for this version of Slurm to upgrade.'
