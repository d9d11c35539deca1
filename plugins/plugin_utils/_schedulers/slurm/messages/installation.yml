---
- id: slurm-user-not-in-cache
  rule: user-lookup-failure
  needles: ['error: User ']
  pattern: 'error: User \d+ not found'
  captures:
    uid: User (\d+) not
  title: the controller has no accounting record for the user's id
  meaning: >-
    slurmctld knows no user with uid {uid|of the job}. The user was never added with sacctmgr, or was added before the
    account existed on the controller or while slurmdbd could not reach slurmctld.
  advice: >-
    Check `sacctmgr show user USER withassoc`, and `id USER` on the controller. If both are right, restart slurmctld.
  whose: site
  in_logs: 10
  source: src/common/assoc_mgr.c
  example: '[2025-03-04T10:00:01.123] error: User 1002 not found'

- id: slurm-no-uid-for-user
  rule: user-lookup-failure
  needles: [There is no uid for user]
  captures:
    user: for user '([^']+)'
  title: the user to be added has no account on this host
  meaning: sacctmgr cannot look up {user|the user}. Slurm needs the account on the controller and on slurmdbd's host.
  advice: Create the account first, and check it with `id {user}`.
  whose: user
  in_logs: 0
  source: src/sacctmgr/user_functions.c
  example: 'sacctmgr: There is no uid for user ''carol'''

- id: slurm-job-log-not-opened
  rule: config-invalid
  needles: ['error: open /']
  captures:
    path: open (/[^\s:]+)
  title: slurmctld cannot open a file that its configuration names
  meaning: >-
    The file {path|of JobCompLoc or AccountingStorageLoc} must exist or be creatable, and be writable for SlurmUser.
  advice: Create it and give it to the user slurm.
  inner:
    EACCES:
      title: SlurmUser may not write a job log that the configuration names
      meaning: >-
        slurmctld must write {path|the file}, which JobCompLoc or AccountingStorageLoc names, and the file or its folder
        does not belong to SlurmUser.
  whose: site
  source: src/plugins/jobcomp/filetxt/jobcomp_filetxt.c
  example: 'slurmctld: error: open /var/log/slurm_jobcomp.log: Permission denied'

- id: slurm-spool-folder-missing
  rule: config-invalid
  needles: [Domain socket directory]
  captures:
    path: directory (/[^\s:]+)
  title: SlurmdSpoolDir does not exist on the node
  meaning: slurmd cannot use {path|its spool folder}.
  advice: Create it with `mkdir -p {path}`, and restart slurmd.
  whose: site
  source: src/common/stepd_api.c
  example: 'slurmd: error: Domain socket directory /var/spool/slurmd: No such file or directory'

- id: slurm-front-end-build
  rule: config-invalid
  needles: [Frontend not configured correctly, No front end nodes configured, No front end nodes defined]
  title: this Slurm was built for front end mode, and slurm.conf has no front end
  meaning: >-
    The build has --enable-front-end, as Debian's package slurm-wlm-emulator does. An ordinary cluster cannot use it.
  advice: Install the ordinary packages, or build Slurm without that option.
  whose: site
  source: src/common/read_config.c
  example: 'slurmd: fatal: Frontend not configured correctly in slurm.conf. See FrontEndName in slurm.conf man page.'

- id: slurm-topology-incomplete
  rule: config-warning
  needles: [no switch can reach all nodes, switches lack access to, Invalid hostnames in switch configuration]
  title: topology.conf does not connect all the nodes
  meaning: Some nodes are under no switch, or under switches with no common parent. A job cannot span those parts.
  advice: List every node in topology.conf, under one top switch.
  cases:
    - when: 'lack access to \d+ nodes: (?P<nodes>\S+)'
      title: some nodes are under no switch in topology.conf
      meaning: No switch lists {nodes}.
      example: '[2025-03-04T10:00:01.002] error: WARNING: switches lack access to 2 nodes: n[1-2]'
    - when: 'in switch configuration: (?P<nodes>\S+)'
      title: topology.conf lists nodes that slurm.conf does not define
      meaning: Slurm ignores {nodes} there.
      advice: Correct those names in topology.conf, or take them out.
      example: '[2025-03-04T10:00:01.002] error: WARNING: Invalid hostnames in switch configuration: n[8-9]'
  whose: site
  source: src/plugins/topology/tree/switch_record.c
  example: '[2025-03-04T10:00:01.123] error: WARNING: switches lack access to 2 nodes: node[01-02]'

- id: slurm-slow-clock-source
  rule: config-warning
  needles: [High latency for 1000 calls to gettimeofday]
  title: reading the clock is slow on the controller
  meaning: The host's clock source is slow, as in some virtual machines. slurmctld runs anyway.
  advice: On a busy cluster, use the clock source tsc or kvm-clock.
  whose: site
  in_logs: 0
  weight: remark
  source: src/slurmctld/controller.c
  example: '[2025-03-04T10:00:01.123] error: High latency for 1000 calls to gettimeofday(): 4597 microseconds'

- id: slurm-contain-without-cgroup
  rule: config-warning
  needles: [If using PrologFlags=Contain for pam_slurm_adopt]
  title: PrologFlags=Contain is set without proctrack/cgroup
  meaning: pam_slurm_adopt cannot adopt SSH sessions with this ProctrackType. Nothing else is affected.
  advice: If you use pam_slurm_adopt, set ProctrackType=proctrack/cgroup.
  whose: site
  in_logs: 0
  weight: remark
  source: src/common/read_config.c
  example: >-
    [2025-03-04T10:00:01.123] error: If using PrologFlags=Contain for pam_slurm_adopt, proctrack/cgroup is required.

- id: slurm-rest-wrong-user
  rule: config-invalid
  needles: [slurmrestd should not be run as, slurmrestd should not be run with]
  title: slurmrestd refuses to run as root or as SlurmUser
  meaning: It must have an unprivileged user and group of its own.
  advice: Create one, and set User and Group in its unit.
  cases:
    - when: should not be run (?P<how>(?:as|with) [^.]{1,50})
      meaning: It refuses to run {how}. It must have an unprivileged user and group of its own.
      example: 'slurmrestd: fatal: slurmrestd should not be run as SlurmUser'
  whose: site
  source: src/slurmrestd/slurmrestd.c
  example: 'slurmrestd: fatal: slurmrestd should not be run as the root user.'

- id: slurm-client-library-mismatch
  rule: cluster-version-skew
  needles: [symbol lookup error, GLIBC_2.]
  pattern: '(?:\bs(?:batch|run|queue|info|control|acct)|slurm\w*(?:\.so[\d.]*)?): .*(?:undefined symbol|not found)'
  captures:
    glibc: (GLIBC_[\d.]*\d)
    symbol: 'undefined symbol: (\w+)'
  title: a Slurm program does not fit the libraries on this host
  meaning: >-
    The Slurm program was not built for the libraries that it finds here. It needs {glibc|-}, so it was built on a newer
    system than this host or container. It lacks {symbol|-}, so the program and its libraries are from different builds.
  advice: Run `ldd` on it. Install one build of Slurm, made for this system.
  whose: site
  in_logs: 0
  source: The operating system
  example: 'sinfo: symbol lookup error: sinfo: undefined symbol: slurm_conf'

- id: slurm-update-malformed
  rule: command-refused
  needles: [Update of this parameter is not supported, No valid entity in, 'invalid keyword:', 'Invalid input: ']
  title: scontrol or sacctmgr does not understand the command
  meaning: >-
    A keyword is misspelt or missing, has a space around its =, or names a setting that cannot be changed while Slurm
    runs.
  advice: Write it as in `scontrol update nodename=NODE state=resume`. Change other settings in slurm.conf.
  cases:
    - when: 'parameter is not supported: (?P<word>\S+)'
      title: scontrol cannot change that setting
      meaning: >-
        scontrol does not take {word}. The name is misspelt, or the setting cannot be changed for that kind of object
        while Slurm runs.
      example: |-
        $ scontrol update nodename=n1 RealMemory=900
        Update of this parameter is not supported: RealMemory=900
    - when: 'invalid keyword: (?P<word>\S+)'
      meaning: The command does not know the word {word}. It is misspelt, or this release is too old for it.
      example: |-
        $ scontrol shwo nodes
        invalid keyword: shwo
    - when: 'Invalid input: (?P<word>\S+)'
      meaning: >-
        The command cannot use "{word}". Each setting must be one word of the form Key=Value, with a valid value. Text
        with spaces, such as a reason, needs quotes.
      example: |-
        $ scontrol update nodename=n1 state=drain reason=bad disk
        Invalid input: disk
  whose: user
  in_logs: 0
  source: src/scontrol/scontrol.c
  example: 'scontrol: Update of this parameter is not supported: RealMemory=1000'
