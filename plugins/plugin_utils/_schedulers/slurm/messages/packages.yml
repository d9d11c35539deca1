---
- id: slurm-package-unknown
  rule: config-invalid
  needles:
    - Unable to locate package
    - has no installation candidate
    - 'No match for argument:'
    - 'No package '
    - 'Unable to find a match:'
  pattern: (?:package|Package|argument:|match:|matching) '?(?:lib|ohpc-)?slurm
  captures:
    name: ((?:lib|ohpc-)?slurm[\w.+-]*\w)
  title: no enabled repository has a Slurm package of that name
  meaning: >-
    The package manager does not know {name|the package}. The repository that has it, such as EPEL, OpenHPC or universe,
    is off or its list is outdated. Or this system names it differently.
  advice: Update the package lists, turn that repository on, and search for slurm.
  whose: site
  in_logs: 0
  cases:
    - when: slurm-llnl
      title: the package slurm-llnl no longer exists, and is now called slurm-wlm
      meaning: Debian and Ubuntu renamed the package.
      advice: Install slurm-wlm.
      example: 'E: Unable to locate package slurm-llnl'
  source: The package manager
  example: 'No match for argument: slurm-slurmdbd'

- id: slurm-package-setup-failed
  rule: daemon-down
  needles: [error processing package slurm, error processing package munge, 'invoke-rc.d: initscript slurm']
  captures:
    name: (?:package|initscript) ([\w-]+)
  title: a package could not be set up, usually because its daemon does not start yet
  meaning: >-
    The package {name|of Slurm} starts its service when it is installed. That fails while the configuration or the MUNGE
    key is missing or wrong.
  advice: Make the service start, and then run `dpkg --configure -a`.
  whose: site
  in_logs: 0
  weight: symptom
  source: dpkg
  example: 'dpkg: error processing package slurmctld (--configure):'

- id: slurm-unit-masked
  rule: daemon-down
  needles: [.service is masked]
  pattern: (?:slurm\w*|munge|sackd)\.service is
  captures:
    unit: (\w+)\.service is
  title: the service is masked, so systemd refuses to start it
  meaning: The unit {unit|of the daemon} was masked on purpose, or its file is empty.
  advice: Find out who masked it. Then run `systemctl unmask {unit}`.
  whose: site
  in_logs: 0
  source: systemd
  example: 'Failed to start slurmd.service: Unit slurmd.service is masked.'

- id: slurm-unit-restarts-too-fast
  rule: daemon-down
  needles: ['.service: Start request repeated too quickly']
  pattern: slurm\w*\.service
  fallback: true
  captures:
    unit: (\w+)\.service
  title: a Slurm daemon failed at each start, so systemd stopped trying
  meaning: '{unit|The daemon} ended several times in a row. Its own log says why.'
  advice: Run the daemon in the foreground with -Dvvv. After the repair, run `systemctl reset-failed {unit}`.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by: [slurm-service-failed]
  source: systemd
  example: 'systemd[1]: slurmdbd.service: Start request repeated too quickly.'

- id: slurm-no-systemd
  rule: daemon-down
  needles: [System has not been booted with systemd, 'Failed to get D-Bus connection: Operation not permitted']
  needs_name: true
  title: systemctl cannot start Slurm, because systemd does not run here
  meaning: This is a container, a chroot or WSL without systemd as its first process.
  advice: Start munged and the Slurm daemons directly, or run the system with systemd.
  whose: site
  in_logs: 0
  source: systemd
  example: 'slurm-setup: System has not been booted with systemd as init system (PID 1). Can''t operate.'

- id: slurm-account-not-created
  rule: config-invalid
  needles: ['invalid user:', invalid user ', 'invalid group:']
  pattern: invalid (?:user|group):? .{1,3}(?:slurm|munge)
  captures:
    name: invalid \w+:? .{1,3}(slurm|munge)
  title: the user or group for Slurm or MUNGE has not been created
  meaning: This host has no account {name|for it}. Slurm's own packages and a build from source do not create one.
  advice: Create it, with the same ids as on the other hosts.
  whose: site
  in_logs: 0
  source: chown and install
  example: 'chown: invalid user: ''slurm:slurm'''

- id: slurm-account-id-taken
  rule: config-invalid
  needles: [' is not unique', ''' already exists']
  pattern: '(?:user|group)(?:add|mod): [UG]ID ''?\d+''? (?:is not unique|already exists)'
  needs_name: true
  captures:
    number: '[UG]ID ''?(\d+)'
  title: the id that was chosen for Slurm's or MUNGE's account is already in use
  meaning: Another account on this host has the id {number}.
  advice: Choose an id that is free on every host, and create the account before you install the packages.
  whose: site
  in_logs: 0
  source: useradd and groupadd
  example: 'slurm-setup: useradd: UID 990 is not unique'

- id: slurm-key-tool-renamed
  rule: config-invalid
  needles: ['create-munge-key: command not found', 'create-munge-key: No such file', 'create-munge-key: not found']
  title: create-munge-key is not installed, usually because newer MUNGE has mungekey instead
  meaning: That script came with older packages of MUNGE. Since 0.5.14 the key is made with /usr/sbin/mungekey.
  advice: >-
    If the cluster has a key, copy it to this host. Only for the cluster's first key, run `sudo -u munge
    /usr/sbin/mungekey`.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: MUNGE's release notes
  example: 'slurm-setup: /usr/sbin/create-munge-key: No such file or directory'
