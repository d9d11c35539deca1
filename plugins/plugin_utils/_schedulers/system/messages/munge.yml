---
- id: munged-insecure-path
  rule: config-invalid
  needles:
    - Logfile is insecure
    - Keyfile is insecure
    - Socket is insecure
    - PIDfile is insecure
    - Pidfile is insecure
    - PRNG seed dir is insecure
    - Socket is inaccessible
  captures:
    path: '"(/[^"]*)"'
    problem: 'is in(?:secure|accessible): (.{1,150})'
  title: munged refuses to start because of the owner or mode of one of its files or folders
  meaning: >-
    munged checks its key, log and socket, and every folder above them. It reports: {problem|a wrong owner or mode}.
    They must belong to root or to the user that munged runs as, and others must not be able to write to them.
  advice: >-
    Run `namei -l {path}`. Give /etc/munge, /var/log/munge, /var/lib/munge and /run/munge to the user munge, and the key
    mode 600. Start it with `systemctl start munge`, not by hand as root.
  reads_inner_error: false
  whose: site
  cases:
    - when: should be owned by (?:UID |uid=)0\b
      title: munged was started as root, but its files belong to another user
      meaning: >-
        munged runs as root here, and {path|its file} belongs to another user. It accepts only files of the user that it
        runs as.
      advice: Start it with `systemctl start munge`, or as the user munge. Leave the files' owner as it is.
      example: 'munged: Error: Keyfile is insecure: "/etc/munge/munge.key" should be owned by UID 0 instead of UID 998'
    - when: should be owned by|invalid ownership
      title: munged refuses to start, because one of its files or folders has the wrong owner
      meaning: >-
        {path|The file} does not belong to the user that munged runs as. Either munged was started by another user than
        munge, or the file was copied or made by another.
      example: 'munged: Error: Keyfile is insecure: "/etc/munge/munge.key" should be owned by UID 998 instead of UID 0'
    - when: (?P<who>group|world)-writable permissions
      title: munged refuses to start, because a folder above one of its files is writable by others
      meaning: >-
        The folder {path|in the message} is {who}-writable. munged checks every folder on the way to its key, log and
        socket.
      advice: >-
        Run `namei -l {path}`. If the folder is munged's own, take that write permission away. Other programs may need
        it on a folder such as /var/log or /tmp, so move munged's file out of that.
      example: 'munged: Error: Socket is insecure: world-writable permissions without sticky bit set on "/run/munge"'
    - when: should not be (?:readable|writable)
      title: munged refuses to start, because its key or log is open to other users
      meaning: The mode of {path|the file} gives its group or others too much access.
      advice: Run `chmod 600 {path}`.
      example: >-
        munged: Error: Keyfile is insecure: "/etc/munge/munge.key" should not be readable or writable by other
        (perms=0644)
    - when: symbolic link|regular file
      title: munged refuses to start, because its key or log is not a plain file
      meaning: '{path|The file} is a link or a folder, as a mounted secret in a container often is.'
      advice: Copy it to a plain file that belongs to munge, with mode 600.
      example: 'munged: Error: Keyfile is insecure: "/etc/munge/munge.key" should not be a symbolic link'
    - when: execute permissions for all
      title: munged refuses to start, because not every user may enter the folder of its socket
      meaning: All users must be able to reach the socket, and {path|its folder} shuts some out.
      advice: >-
        Run `namei -l {path}`. Give munged's own folder, such as /run/munge, mode 755. If it is any other folder, leave
        its mode and move the socket.
      example: 'munged: Error: Socket is inaccessible: execute permissions for all required on "/run/munge"'
  source: MUNGE's munged
  example: 'munged: Error: Logfile is insecure: invalid ownership of "/var/log/munge"'

- id: munged-no-key
  rule: config-invalid
  needles:
    - Failed to check keyfile
    - Failed to find keyfile
    - Failed to open keyfile
    - Keyfile must be at least
    - Cannot check keyfile
  captures:
    path: keyfile "(/[^"]*)"
  title: munged has no usable key file
  meaning: munged cannot start, because {path|/etc/munge/munge.key} is missing, too short or unreadable for it.
  advice: >-
    Copy the key from the server, or make the cluster's first one with `mungekey`. It must belong to munge, with mode
    600.
  inner:
    EACCES:
      title: munged may not read its key file
      meaning: munged runs as a user who may not read {path|the key} or its folder.
  whose: site
  source: MUNGE's munged
  example: 'munged: Error: Failed to check keyfile "/etc/munge/munge.key": No such file or directory'

- id: munged-already-runs
  rule: daemon-down
  needles: [Found existing socket, bound to socket, 'munged: Error: Failed to lock']
  pattern: munge
  title: munged is already running, or has left its socket behind
  meaning: A second munged cannot use the socket of the first.
  advice: Run `pgrep -a munged`. Stop a copy that was started by hand, and then run `systemctl restart munge`.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: MUNGE's munged
  example: 'munged: Error: Found pid 812 bound to socket "/run/munge/munge.socket.2"'

- id: munged-cannot-start
  rule: config-invalid
  needles: ['munged: Error: Failed to', 'munged: Error: Cannot ']
  fallback: true
  captures:
    what: 'munged: Error: (?:Failed to|Cannot) ([^:]{1,120})'
  title: munged cannot use one of its files or folders
  meaning: munged stopped, because it could not {what|use a file}.
  advice: Check that /run/munge, /var/log/munge and /var/lib/munge exist and belong to the user munge.
  whose: site
  cases:
    - when: (?:socket|PIDfile|[Ll]ogfile) dir "(?P<folder>/[^"]*)".{0,120}No such file
      title: a folder that munged needs does not exist
      meaning: >-
        munged does not create {folder}. systemd or the package normally does, so it is often missing in a container.
      advice: Create the folder for the user munge, with mode 755 for that of the socket.
      example: >-
        munged: Error: Failed to check socket dir "/run/munge": cannot canonicalize "/run/munge": No such file or
        directory
  source: MUNGE's munged
  example: 'munged: Error: Failed to open logfile "/var/log/munge/munged.log": Permission denied'

- id: munge-socket-denied
  rule: authentication-failure
  needles: [munge.socket]
  pattern: munge\.socket\S* Permission denied
  title: this user is denied access to MUNGE's socket
  meaning: >-
    The program may not reach munged's socket. Usually a folder above it lacks execute permission for everyone.
    Otherwise SELinux or AppArmor denies it.
  advice: >-
    Run `namei -l` on the socket. Its folder needs mode 755. If the modes are right, look for a denial with `ausearch -m
    avc -ts recent`.
  reads_inner_error: false
  whose: site
  cases:
    - when: 'munged: Error: Failed to (?:bind|create|lock)'
      title: munged may not create its socket
      meaning: The folder of the socket, usually /run/munge, does not belong to the user that munged runs as.
      advice: Give that folder to the user munge, with mode 755, and start munged as that user.
      example: 'munged: Error: Failed to bind socket "/run/munge/munge.socket.2": Permission denied'
  source: MUNGE's munged
  example: 'munge: Error: Failed to access "/run/munge/munge.socket.2": Permission denied'

- id: munge-overloaded
  rule: authentication-failure
  needles: [munge.socket]
  pattern: munge\.socket\S* Resource temporarily unavailable
  title: munged is overloaded or stuck, and does not accept connections in time
  meaning: munged listens on its socket, but its queue of waiting connections is full.
  advice: >-
    Give munged more threads with OPTIONS="--num-threads=10", and restart it. Look for a burst of commands or jobs at
    that time.
  reads_inner_error: false
  whose: site
  source: connect(2) on MUNGE's socket
  example: 'munge: Error: Failed to connect to "/run/munge/munge.socket.2": Resource temporarily unavailable'

- id: munge-service-failed
  rule: daemon-down
  needles:
    - Failed to start MUNGE
    - 'munge.service: Failed with result'
    - 'munge.service: Active: failed'
    - 'munge.service: Active: inactive'
    - Job for munge.service failed
  title: munged is stopped, or failed to start
  meaning: >-
    The service munge does not run. Usually its key is missing, or the key or one of its folders has the wrong owner or
    mode.
  advice: Run `journalctl -u munge`, and read the line with "Error:".
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by: [munged-insecure-path, munged-no-key, munged-cannot-start, munged-already-runs]
  source: systemd
  example: 'systemd[1]: Failed to start MUNGE authentication service.'

- id: munge-credential-for-other-user
  rule: authentication-failure
  needles: [Unauthorized credential for client]
  pattern: '^(?!.*decode failed)(?:munged|unmunge): .*Unauthorized'
  captures:
    uid: UID=(\d+)
  title: a MUNGE credential was made for another user id than the one that reads it
  meaning: >-
    The program that reads it runs as uid {uid|another user}. With Slurm, the daemon does not run as the SlurmUser or
    SlurmdUser that the sender expects. One such line at each start of a Slurm daemon is a harmless self-test.
  advice: If requests fail, make those users and their ids the same on all hosts.
  whose: site
  in_logs: 0
  weight: remark
  overruled_by: [slurm-munge-wrong-uid]
  source: MUNGE's source
  example: 'munged: Info: Unauthorized credential for client UID=990 GID=990'

- id: mungekey-key-exists
  rule: config-invalid
  needles: ['mungekey: Error: Failed to create']
  pattern: File exists
  title: mungekey does not overwrite the key that is already there
  meaning: The package or an earlier run has made a key.
  advice: Keep it, and skip this step. A new key would have to be copied to every host.
  whose: site
  in_logs: 0
  source: MUNGE's mungekey
  example: 'mungekey: Error: Failed to create "/etc/munge/munge.key": File exists'

- id: munge-no-credential
  rule: authentication-failure
  needles: ['unmunge: Error: No credential specified', Failed to match armor prefix]
  title: unmunge got no credential to read
  meaning: The munge command before it in the pipe failed, or printed something else.
  advice: Run `munge -n` alone, and read its error.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by: [munge-down, munge-socket-denied, munge-overloaded]
  source: MUNGE's unmunge
  example: 'unmunge: Error: No credential specified'

- id: munge-replayed
  rule: authentication-failure
  needles: ['decode failed: Replayed credential', 'unmunge: Error: Replayed credential']
  title: the same MUNGE credential reached one munged twice
  meaning: >-
    munged accepts each credential once. A message was sent again after a timeout, or several daemons that get it share
    one munged, as when two node names lead to one host.
  advice: Check that each node has its own address. Single lines under load are harmless.
  whose: site
  in_logs: 0
  source: MUNGE's munged
  example: 'unmunge: Error: Replayed credential'

- id: munge-too-slow
  rule: authentication-failure
  needles:
    - 'code failed: Socket timeout'
    - 'code failed: Failed to receive message header: Timed-out'
    - 'code failed: Failed to send message: Timed-out'
  title: munged did not answer in time
  meaning: It is overloaded or stuck, often in a slow lookup of groups.
  advice: Give munged more threads with OPTIONS="--num-threads=10", and restart it.
  whose: site
  in_logs: 0
  source: MUNGE's library
  example: 'error: Munge decode failed: Socket timeout'
