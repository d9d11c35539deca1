# Checks at which the installer and the init scripts stop.

- id: sge-install-old-init-script
  rule: config-invalid
  needles:
    - Detected old RC scripts
    - Detected old SGE RC scripts
    - resulted in the following conflict
    - Remove existing component(s) of cluster
  continues: 2
  captures:
    path: (/etc/\S+)
  title: the installer finds the init script of an earlier installation
  meaning: >-
    An init script or service for a cluster of the same name is already on this host, from an earlier installation or
    from the image. The installer does not overwrite it. The script is {path|-}.
  advice: >-
    If that installation is still used, choose another SGE_CLUSTER_NAME. Otherwise remove its init script, and run the
    installer again.
  whose: site
  in_logs: 0
  source: source/dist/util/install_modules/inst_common.sh
  example: |-
    Specified cluster name >$SGE_CLUSTER_NAME=p6444< resulted in the following conflict!
    Detected old RC scripts.
    /etc/init.d/sgeexecd.p6444

- id: sge-install-wrong-folder
  rule: config-invalid
  needles: [must be run in SGE root directory, doesn't match the current directory]
  title: the installer was not started in SGE_ROOT
  meaning: >-
    The installer works only from the top folder of Grid Engine, and the current folder is another, or SGE_ROOT names
    another.
  advice: Change into SGE_ROOT, and run `./inst_sge` there.
  whose: site
  in_logs: 0
  source: source/dist/inst_sge
  example: 'Can''t find support files: must be run in SGE root directory'

- id: sge-install-command-failed
  rule: config-invalid
  needles: [Probably a permission problem. Please check file access, Check read/write permission. Check if SGE daemons]
  title: a command of the installer failed
  meaning: >-
    The installer ran a command as the admin user, and it failed. It guesses at permissions after any failure,
    so that command's own error, above this line, counts.
  advice: Run that command by hand as the admin user.
  whose: site
  in_logs: 0
  weight: symptom
  cases:
    - beside: 'Command failed: (?P<failed>\S+)'
      meaning: >-
        The installer ran {failed} as the admin user, and it failed. Often that user may not write to SGE_ROOT or the
        spool. The installer prints this guess after any failure.
      example: |-
        Command failed: mkdir /opt/sge/default
        Probably a permission problem. Please check file access permissions.
  source: source/dist/util/install_modules/inst_common.sh
  example: |-
    Command failed: mkdir -p /opt/sge/default
    Probably a permission problem. Please check file access permissions.

- id: sge-install-program-missing
  rule: config-invalid
  needles: [missing program >]
  pattern: in directory >
  captures:
    name: program >([^<]+)<
    folder: directory >([^<]+)<
  title: the installer misses one of Grid Engine's programs
  meaning: >-
    The program {name|that it names} is not in {folder|its folder}. It was not built, or its package is not installed.
  advice: Install or build it for the name that `util/arch` prints.
  whose: site
  in_logs: 0
  overruled_by: [sge-architecture-unknown]
  source: source/dist/util/install_modules/inst_common.sh
  example: missing program >qmon< in directory >bin/lx-amd64<

- id: sge-install-no-template
  rule: config-invalid
  needles: ['No config file. Please, start the installation']
  title: the automatic installation has no configuration file
  meaning: The installer was started without a template.
  advice: Give the template's full path after -auto.
  whose: site
  in_logs: 0
  source: source/dist/util/install_modules/inst_common.sh
  example: No config file. Please, start the installation with a valid configuration file

- id: sge-install-admin-unknown
  rule: user-lookup-failure
  needles: [does not exist - please correct the username, Can't resolve user name from current directory]
  captures:
    user: User >([^<]+)<
  title: the installer finds no account for the admin user
  meaning: This host cannot look up the account {user|that owns SGE_ROOT}.
  advice: >-
    Check the name and the directory service. If the account is missing, create it with the uid that it has on the
    other hosts.
  whose: site
  in_logs: 0
  source: source/dist/util/install_modules/inst_common.sh
  example: User >sgeadmin< does not exist - please correct the username

- id: sge-install-spool-owner
  rule: config-invalid
  needles: ['Existing spool directory [', 'execd spool directory [']
  pattern: not owned|not a valid
  captures:
    path: directory \[([^\]]+)\]
  title: the installer cannot use the execd's spool folder
  meaning: >-
    The path {path|that was given} holds a space or another character that is not allowed. On Windows, the folder must
    also be local and belong to the admin user.
  advice: Give a full path without spaces, on a local disk.
  whose: site
  in_logs: 0
  source: source/dist/util/install_modules/inst_execd.sh
  example: execd spool directory [/var/my spool] is not a valid name, please try again!

- id: sge-install-port-invalid
  rule: config-invalid
  needles: [has an invalid value (it must be in range 1..]
  title: the installer was given a port that is not valid
  meaning: SGE_QMASTER_PORT or SGE_EXECD_PORT is not a number in the allowed range.
  advice: Set it to the port that the cluster uses. The usual ones are 6444 for the qmaster and 6445 for the execd.
  whose: site
  in_logs: 0
  needs_name: true
  source: source/dist/util/install_modules/inst_qmaster.sh
  example: |-
    Your $SGE_QMASTER_PORT=0
    has an invalid value (it must be in range 1..65535).

- id: sge-install-no-secure-build
  rule: config-invalid
  needles: [binary not compiled with >-secure<]
  title: the installer was asked for secure mode, and this build has none
  meaning: sge_qmaster was built without TLS, or the strings command that checks for it is missing.
  advice: Install binutils, or a build with -secure.
  whose: site
  in_logs: 0
  source: source/dist/util/install_modules/inst_qmaster.sh
  example: '>sge_qmaster< binary not compiled with >-secure< option (or strings(1) missing)!'

- id: sge-install-host-failed
  rule: config-invalid
  needles: [failed installing an execd, failed installing an shadowd]
  captures:
    host: host (\S+) failed
  title: the automatic installation did not confirm one host
  meaning: The installation on {host|that host} failed or took too long. It may still have finished later.
  advice: >-
    Check whether the daemon runs there. If not, read the newest install log in /tmp there, or in the cell's
    install_logs folder.
  whose: site
  in_logs: 0
  weight: symptom
  source: source/dist/inst_sge
  example: The host n1 failed installing an execd

- id: sge-backup-tool-missing
  rule: config-invalid
  needles: [/db_dump is missing, /db_load is missing]
  title: a backup or restore lacks the tools of Berkeley DB
  meaning: inst_sge needs db_dump and db_load in the utilbin folder.
  advice: Install those of the qmaster's Berkeley DB version, and link them there.
  whose: site
  in_logs: 0
  source: source/dist/util/install_modules/inst_common.sh
  example: /opt/sge/utilbin/lx-amd64/db_dump is missing. Please ensure that it is installed on the system

- id: sge-stop-failed
  rule: daemon-down
  needles: [Can't shut down qmaster!, Can't shut down execd!]
  title: the init script could not stop a daemon
  meaning: >-
    It was not run as root, or it could not signal the process in the daemon's pid file, which may have ended already.
  advice: >-
    Check with `pgrep -a sge_` whether the daemon still runs. Stopping it needs root. The execd's `stop` also ends the
    host's jobs, and `softstop` leaves them running.
  whose: site
  in_logs: 0
  source: source/dist/util/rctemplates/sgeexecd_template
  example: Can't shut down execd!

- id: sge-stop-timeout
  rule: daemon-down
  needles: [Execd did not stop in]
  title: sge_execd was slow to stop
  meaning: >-
    The execd still answered about a minute after the signal, so the init script gave up. It may have stopped since.
  advice: Check with `ps -o pid,stat,wchan -C sge_execd` whether it still runs, and what it waits for.
  whose: site
  in_logs: 0
  source: source/dist/util/rctemplates/sgeexecd_template
  example: 'sge_execd: Execd did not stop in 61 seconds!'

- id: sge-status-not-running
  rule: daemon-down
  needles: [qmaster is not running..., execd is not running..., ) is not running...]
  pattern: '(?:qmaster|execd|shadowd)(?: \(pid \d*\))? is not running'
  captures:
    name: '(qmaster|execd|shadowd)(?: \(pid \d*\))? is not'
  title: a Grid Engine daemon is not running
  meaning: The init script finds no live process of {name|the daemon} through its pid file.
  advice: >-
    Confirm that with `pgrep -a sge_`, and read the end of the daemon's messages file. Before you start a qmaster,
    check that none runs on another host.
  whose: site
  in_logs: 0
  weight: symptom
  source: source/dist/util/rctemplates/sgemaster_template
  example: qmaster (pid 812) is not running...
