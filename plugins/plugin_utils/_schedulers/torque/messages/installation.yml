---
# Building Torque and setting it up.

- id: torque-setup-trqauthd
  rule: daemon-down
  needles: [trqauthd failed to start!!!]
  title: torque.setup cannot start trqauthd
  meaning: The set-up stopped, because trqauthd did not start. Usually it is not installed, or cannot find libtorque.
  advice: Run `trqauthd -D` by hand to see its error, and `ldconfig` after an installation.
  whose: site
  in_logs: 0
  weight: symptom
  source: torque.setup
  example: trqauthd failed to start!!! exiting setup

- id: torque-setup-manager
  rule: authorization-denied
  needles: ['ERROR: cannot set ']
  pattern: cannot set (?:TORQUE admins|\S+@\S* in \w+ list)
  captures:
    who: cannot set (\S+@\S*) in
  title: torque.setup cannot make the first manager
  meaning: >-
    qmgr could not add {who|the user} to managers or operators. Usually the host's name differs between `hostname`,
    /etc/hosts and server_name, or the new server did not start.
  advice: Make those three agree, with an address that is not loopback.
  whose: site
  in_logs: 0
  weight: symptom
  source: torque.setup
  example: 'ERROR: cannot set TORQUE admins'

- id: torque-server-start-type
  rule: config-invalid
  needles: [initialization aborted]
  pattern: PBS server \S+ initialization aborted
  title: the server did not create a new database, because that was not confirmed
  meaning: >-
    pbs_server asks before it creates or erases its database, and did not get a yes. In a script nobody answers.
  advice: If the server has jobs or settings, start it without `-t create`, which erases them.
  whose: site
  in_logs: 0
  source: src/server/pbsd_main.c and pbsd_init.c
  example: PBS server head initialization aborted

- id: torque-trqauthd-socket
  rule: daemon-down
  needles: [failed to bind socket, failed to change file permissions on]
  pattern: trqauthd
  title: trqauthd cannot create its socket
  meaning: >-
    trqauthd cannot create its socket file or set its mode. The folder is missing or not writable, or it holds an old
    socket file that trqauthd may not remove.
  advice: Check that folder and the owner of the file, and start trqauthd as root.
  whose: site
  in_logs: 0
  source: src/lib/Libnet/server_core.c
  example: 'trqauthd: failed to bind socket /tmp/trqauthd-unix: 13'

- id: torque-caller-not-verified
  rule: authentication-failure
  needles: ['invalid pid: submitted:']
  captures:
    given: 'submitted: (\d+)'
    seen: 'expected: (\d+)'
  title: trqauthd sees another process id than the client gives
  meaning: >-
    The client and trqauthd are in different process namespaces, as when the client runs in a container and trqauthd
    outside it. The client gave the process id {given|-}, and trqauthd sees {seen|-}.
  advice: Share the host's process namespace with the container, or run trqauthd inside it.
  whose: site
  in_logs: 0
  source: src/lib/Libifl/trq_auth.c
  example: 'trqauthd: invalid pid: submitted: 7, expected: 4100'

- id: torque-trqauthd-silent
  rule: authentication-failure
  needles:
    - Error in connection to trqauthd
    - couldn't write authentication information to trqauthd
    - couldn't read the response from trqauthd
    - ''') from trqauthd'
  fallback: true
  title: trqauthd could not vouch for the client
  meaning: >-
    The client reached trqauthd, which failed or gave an error. Usually it cannot reach pbs_server, or the server does
    not accept this host.
  advice: Check that pbs_server runs, and read the log in client_logs.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/lib/Libifl/pbsD_connect.c
  example: pbs_connect couldn't read the response from trqauthd

- id: torque-build-hwloc
  rule: config-invalid
  needles: [This can be solved by configuring with --with-hwloc-path]
  title: the build needs a newer hwloc and its headers
  meaning: cgroups, cpusets and GPU support need hwloc, and configure found none or one that is too old.
  advice: Install its development package, or give its prefix with --with-hwloc-path.
  whose: site
  in_logs: 0
  source: configure.ac
  example: This can be solved by configuring with --with-hwloc-path=<path>. This path

- id: torque-build-options-conflict
  rule: config-invalid
  needles:
    - and cgroups are mutually exclusive options
    - options are mutually exclusive
    - --with-nvml-include need to be specified
    - --with-nvml-include needs to be specified
    - --with-nvml-lib needs to be specified
  pattern: cgroups are mutually|munge|nvml
  captures:
    said: 'error: +(.+)'
  title: the options of configure do not fit together
  meaning: 'configure stopped, because options exclude each other or need each other: {said|see its message}.'
  advice: Change the options as it says.
  whose: site
  in_logs: 0
  source: configure.ac
  example: 'configure: error: cpuset and cgroups are mutually exclusive options'

- id: torque-build-new-compiler
  rule: config-invalid
  needles:
    - ISO C++ forbids comparison between pointer and integer
    - '[-fpermissive]'
    - ISO C++17 does not allow
    - '[-Werror='
  pattern: 'error: '
  needs_name: true
  captures:
    said: 'error: (.+)'
  title: the compiler is stricter than the source expects
  meaning: 'A newer compiler treats as an error what this release''s code still does: {said}.'
  advice: Build a newer release, or use an older compiler or C++ standard, without -Werror.
  whose: site
  in_logs: 0
  source: g++
  example: |-
    Making all in torque
    src/a.c:7:9: error: ISO C++ forbids comparison between pointer and integer [-fpermissive]
