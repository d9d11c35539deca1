---
- id: openpbs-datastore-schema
  rule: datastore-failure
  needles: [Prepare of statement]
  captures:
    said: 'failed: *(?:ERROR: +)?(.+)'
  title: the datastore's tables do not fit this release
  meaning: >-
    A column or table that the server needs is missing. An upgrade, or the datastore's creation, did not finish.
    PostgreSQL says "{said|-}".
  advice: Back up PBS_HOME/datastore. Then read what `pbs_habitat` prints when it upgrades the schema.
  whose: site
  source: src/lib/Libdb/pgsql/pbs_db_utility
  example: |-
    05/03/2024 10:00:01;0001;Server@head;Svr;Server@head;Prepare of statement insert_job failed: ERROR: column "ji_jid" of relation "job" does not exist

- id: openpbs-datastore-write
  rule: datastore-failure
  needles: [Failed to save job/resv, Execution of Prepared statement, Panic shutdown of Server]
  captures:
    said: 'statement \w+ failed: *(.+)'
  title: the server cannot write to its datastore
  meaning: PostgreSQL stopped or refused the write. It says "{said|-}". A full PBS_HOME is a common reason.
  advice: Run `df -h` on PBS_HOME, and read pg_log in PBS_HOME/datastore.
  whose: site
  cases:
    - when: duplicate key value
      title: the datastore already has a record with that id
      meaning: >-
        PostgreSQL refused a new record, because one with the same key exists. For a job, the counter of ids has
        usually wrapped around or gone back, and an old job is still stored. It says "{said|-}".
      advice: Compare the new id with the old jobs in `qstat -x`. Back up the datastore before any repair.
      example: |-
        05/03/2024 10:00:01;0001;Server@head;Svr;Server@head;Execution of Prepared statement insert_job failed: ERROR: duplicate key value violates unique constraint "job_pk"
    - when: server closed the connection|no connection to the server|terminating connection
      title: the server lost its connection to the datastore
      meaning: PostgreSQL was stopped, killed or crashed while pbs_server used it. The server cannot go on without it.
      example: |-
        05/03/2024 10:00:01;0001;Server@head;Svr;Server@head;Execution of Prepared statement insert_job failed: server closed the connection unexpectedly
    - when: invalid byte sequence for encoding
      title: the datastore refuses text that is not valid in its encoding
      meaning: >-
        An attribute, such as a variable that a job passes with -V, has bytes that PostgreSQL does not accept. So the
        record was not saved.
      advice: Submit the job without that variable or character.
      example: |-
        05/03/2024 10:00:01;0001;Server@head;Svr;Server@head;Execution of Prepared statement insert_job failed: ERROR: invalid byte sequence for encoding "UTF8": 0xe9
    - when: Failed to save job/resv
      title: the server could not save the job in its datastore
      meaning: >-
        The server accepted the request, and could not write it to PostgreSQL, so it dropped it. The server's log has
        the reason, such as a full PBS_HOME or an id that is stored already.
      weight: symptom
      example: 'qsub: Failed to save job/resv, refer server logs for details'
    - when: Panic shutdown
      meaning: >-
        pbs_server shut itself down, because it could not save its state in PostgreSQL. The lines before this one give
        the reason.
      weight: symptom
      example: 05/03/2024 10:00:01;0001;Server@head;Svr;Server@head;Panic shutdown of Server on database error.
  source: src/lib/Libdb/pgsql/pbs_db_utility
  example: 'qsub: Failed to save job/resv, refer server logs for details'

- id: openpbs-datastore-user-missing
  rule: datastore-failure
  needles: ['PBS Data Service user ', Could not retrieve PBS Data Service User, 'PBS Dataservice user ']
  pattern: PBS Data ?[Ss]ervice user \S{1,200} does not exist|Could not retrieve PBS Data Service User
  captures:
    user: Service user ([\w$/.@+-]{0,160}[\w/]) does
  subject: user
  title: the datastore's account does not exist
  meaning: PostgreSQL runs as {user|the user in server_priv/db_user}, which this host does not know.
  advice: Install PostgreSQL's server package or create the account, then start PBS.
  whose: site
  in_logs: 0
  cases:
    - when: Could not retrieve
      title: the name of the datastore's account cannot be read
      meaning: >-
        The script could not read or write server_priv/db_user, which names the account. It does not run as root, or
        that folder is missing.
      advice: Run the command as root, and check that file.
      example: Could not retrieve PBS Data Service User
  source: src/lib/Libdb/pgsql/pbs_db_utility
  example: PBS Data Service user postgres does not exist

- id: openpbs-datastore-user-root
  rule: datastore-failure
  needles:
    - PBS Data Service User should not be root
    - should not have root privileges
    - should not have root priviledges
  title: the datastore's account may not be root
  meaning: PostgreSQL refuses to run with uid 0.
  advice: Use an ordinary account, such as postgres.
  whose: site
  in_logs: 0
  source: src/lib/Libdb/pgsql/pbs_db_utility
  example: PBS Data Service User should not be root

- id: openpbs-datastore-user-login
  rule: datastore-failure
  needles: [Unable to login as user]
  captures:
    user: as user ([\w$/.@+-]{0,160}[\w/])\. Is
  subject: user
  title: the datastore's account cannot log in
  meaning: '`su` to {user|that account} failed. It is locked, has no shell, or its home is missing.'
  advice: Try `su - {user} -c true`, and fix what it reports.
  whose: site
  in_logs: 0
  source: src/lib/Libdb/pgsql/pbs_db_utility
  example: Unable to login as user postgres. Is the user enabled/home directory accessible?

- id: openpbs-datastore-path
  rule: datastore-failure
  needles: [is not accessible by Data Service User]
  captures:
    user: Service User ([\w$/.@+-]{0,160}[\w/])
  subject: user
  title: the datastore's account cannot enter its folder
  meaning: PBS_HOME/datastore has another owner, or a folder above it is closed to {user|that account}.
  advice: Give the folder to that account with mode 700, and check the folders above.
  whose: site
  in_logs: 0
  source: src/lib/Libdb/pgsql/pbs_db_utility
  example: Path /var/spool/pbs/datastore is not accessible by Data Service User postgres

- id: openpbs-postgres-missing
  rule: datastore-failure
  needles:
    - '*** psql command is not in PATH'
    - /psql not executable
    - not present and postgresql-server not installed
    - PBS Data Sevice Config files not found
    - exists, binaries missing...exiting
    - PGSQL_BIN not found in the environment
  title: PostgreSQL is not installed, or is not where OpenPBS looks
  meaning: The datastore needs PostgreSQL's server, client and contrib packages.
  advice: Install them, and put their bin folder on root's PATH.
  whose: site
  in_logs: 0
  cases:
    - when: PGSQL_BIN not found in the environment
      title: the daemon was started without PostgreSQL's environment
      meaning: PGSQL_BIN is not set. The start scripts set it from PBS_EXEC/libexec/pbs_db_env, and they were not used.
      advice: Start PBS through its service, and do not run pbs_server.bin directly.
      example: PGSQL_BIN not found in the environment. Please run PBS_EXEC/libexec/pbs_db_env and try again.
  source: src/lib/Libdb/pgsql/pbs_db_utility
  example: '*** psql command is not in PATH'

- id: openpbs-hstore-missing
  rule: datastore-failure
  needles:
    - extension/hstore.control
    - type "hstore" does not exist
    - type "public.hstore" does not exist
  title: PostgreSQL's hstore extension is not installed
  meaning: The datastore's tables need it, and it comes in the contrib package.
  advice: >-
    Install postgresql-contrib. On a new installation, move the half-made PBS_HOME/datastore away and start
    PBS again.
  whose: site
  in_logs: 0
  source: src/lib/Libdb/pgsql/pbs_db_utility
  example: 'ERROR:  could not open extension control file "/usr/share/pgsql/extension/hstore.control"'

- id: openpbs-datastore-in-use
  rule: command-refused
  needles: [PBS server is running. Cannot stop PBS Data Service now]
  title: the datastore is not stopped while the server runs
  meaning: The server would lose its state.
  advice: Stop the server with `qterm -t quick`, which stops the datastore too.
  whose: user
  in_logs: 0
  source: src/lib/Libdb/pgsql/pbs_db_utility
  example: PBS server is running. Cannot stop PBS Data Service now

- id: openpbs-datastore-owner-changed
  rule: datastore-failure
  needles: [DataService user value has been changed manually, ' owned by different user ']
  pattern: DataService|PBS Data Store
  captures:
    owner: original value "?([\w.-]+)|different user (\S+)
  title: the datastore belongs to another account than PBS is set to use
  meaning: >-
    PBS_HOME/datastore belongs to {owner|one account}, and server_priv/db_user or the installation names another. So
    the data service is not started.
  advice: Compare `ls -ld` of that folder with db_user. Set back whichever was changed.
  whose: site
  in_logs: 0
  source: src/cmds/scripts/pbs_dataservice and src/lib/Libdb/pgsql/pbs_db_utility
  example: PBS DataService user value has been changed manually. Please revert back to the original value "postgres"

- id: openpbs-datastore-starting
  rule: datastore-failure
  needles: [PBS dataservice is still starting up]
  title: PostgreSQL is still starting
  meaning: >-
    The datastore does not take connections yet. After a crash it first replays its log, and pbs_server tries again.
  advice: Wait, and do not kill PostgreSQL. If it lasts, read its log in PBS_HOME/datastore.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/lib/Libdb/pgsql/db_common.c
  example: 05/03/2024 10:00:01;0001;Server@head;Svr;Server@head;PBS dataservice is still starting up
