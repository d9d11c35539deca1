---
- id: slurm-mysql-client-refused
  rule: datastore-failure
  needles: [Access denied for user ']
  fallback: true
  needs_name: true
  captures:
    user: for user ('[^']*'@'[^']*')
  title: MySQL or MariaDB refuses a user name or password
  meaning: >-
    The database does not let {user|that user} in. The password is wrong or missing, or the user was not created for
    that host. root may often log in only from a root shell.
  advice: Log in as root with `mysql`, and check the user, its host and its password.
  reads_inner_error: false
  whose: site
  in_logs: 0
  overruled_by: [slurm-mysql-login-refused, slurm-mysql-grant-missing]
  source: The client of MySQL or MariaDB
  example: 'slurm-setup: ERROR 1045 (28000): Access denied for user ''root''@''localhost'' (using password: NO)'

- id: slurm-mysql-client-unanswered
  rule: datastore-failure
  needles:
    - Can't connect to local MySQL server
    - Can't connect to local server through socket
    - Can't connect to MySQL server on
    - Can't connect to server on
  fallback: true
  needs_name: true
  captures:
    place: (?:socket|server on) '([^']+)'
  title: MySQL or MariaDB is not running, or does not listen where it is sought
  meaning: No database server answers at {place|that address}. Usually it is not started, or not up yet.
  advice: Run `systemctl status mariadb`, and read its log.
  whose: site
  in_logs: 0
  overruled_by: [slurm-mysql-unreachable]
  source: The client of MySQL or MariaDB
  example: >-
    slurm-setup: ERROR 2002 (HY000): Can't connect to local MySQL server through socket '/run/mysqld/mysqld.sock' (2)

- id: slurm-mysql-snapshot-isolation
  rule: datastore-failure
  needles: [innodb_snapshot_isolation=OFF, 'failed: 1020 Record has changed']
  title: MariaDB's innodb_snapshot_isolation is on, which Slurm does not support
  meaning: Newer MariaDB turns it on by default. It then refuses slurmdbd's concurrent changes to a row.
  advice: Set innodb_snapshot_isolation=OFF in my.cnf, and restart the database and slurmdbd.
  whose: site
  in_logs: 0
  source: src/database/mysql_common.c
  example: >-
    slurmdbd: fatal: a concurrent transaction modified a row. Set innodb_snapshot_isolation=OFF in MariaDB, it is not
    supported by Slurm.

- id: slurm-mysql-no-galera
  rule: config-warning
  needles: [undefined 'wsrep_on' variable is innocuous, Unknown system variable 'wsrep_on']
  title: slurmdbd asked whether the database is a Galera cluster, which is harmless
  meaning: This database has no such variable, and slurmdbd goes on.
  advice: Do nothing about this line.
  whose: site
  in_logs: 0
  weight: remark
  source: src/database/mysql_common.c
  example: 'slurmdbd: error: mysql_query failed: 1193 Unknown system variable ''wsrep_on'''

- id: slurm-mysql-password-script
  rule: config-invalid
  needles: [Cannot stat pass_script, 'mysql_common: pass_script ''']
  title: slurmdbd refuses the script that gives the database's password
  meaning: StoragePassScript must exist and be executable, belong to root or SlurmUser, and not be writable by others.
  advice: Correct its path, owner or mode.
  whose: site
  in_logs: 0
  source: src/database/mysql_common.c
  example: 'slurmdbd: fatal: mysql_common: pass_script ''/etc/slurm/pass.sh'' is not executable by owner'
