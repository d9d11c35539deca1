---
- id: condor-config-script
  rule: config-invalid
  needles: [command terminated with exit code]
  pattern: \|"
  captures:
    path: Error "([^\s"]{1,200}) ?\|
  title: a script that generates configuration failed
  meaning: >-
    A configuration source is a command, and it ended with an error for this user. No line of a file is wrong. Its own
    output, such as a missing token, is the cause.
  advice: Run `{path}` by hand as the same user, and fix what it prints. Renew the ticket or token if it was refused.
  whose: site
  source: src/condor_utils/condor_config.cpp
  example: |-
    Error "/usr/bin/site-config.sh |": command terminated with exit code 256
    Configuration Error Line 0 while reading config source /usr/bin/site-config.sh

- id: condor-config-template
  rule: config-invalid
  needles: [does not recognise]
  pattern: 'use \w+: does not'
  captures:
    name: not recognise (\S{1,200})
  title: a `use` line names a template that does not exist
  meaning: This release has no template {name|of that name}.
  advice: '`condor_config_val use ROLE` lists a category''s templates.'
  whose: site
  source: src/condor_utils/condor_config.cpp
  example: |-
    Error: use ROLE: does not recognise Nope
    condor_master exited

- id: condor-config-unreadable
  rule: config-invalid
  needles: [Can't read config source, ': can''t open file ']
  pattern: '[Cc]onfig source'
  captures:
    path: config source (\S{1,200})
  title: a configuration file is missing or unreadable
  meaning: HTCondor needs {path|a file} that LOCAL_CONFIG_FILE or an include names.
  advice: Create it or make it readable for all users, or remove the line that names it.
  whose: site
  source: src/condor_utils/condor_config.cpp
  example: 'ERROR: Can''t read config source /etc/condor/nope'

- id: condor-config-condition
  rule: config-invalid
  needles: [is not a valid if condition]
  title: an `if` line of the configuration is too complex
  meaning: '`if` takes only a boolean, a number, `defined NAME` or a version test.'
  advice: Compute the value in a setting of its own, and test `$INT(NAME)`.
  whose: site
  source: src/condor_utils/condor_config.cpp
  example: $(N) > 2 is not a valid if condition because complex conditionals are not supported

- id: condor-config-unclosed
  rule: config-invalid
  needles: [Found end-of-file while scanning for]
  title: a multi-line value in the configuration is never closed
  meaning: A value that starts with @= has no closing line.
  advice: Add the closing tag on a line of its own.
  whose: site
  source: src/condor_utils/condor_config.cpp
  example: Config source Found end-of-file while scanning for '@end' in /etc/condor/config.d/60-test.conf

- id: condor-config-value
  rule: config-invalid
  needles: [in the condor configuration, Invalid result (not an integer), Invalid expression for]
  pattern: ^(?!.*in the condor configuration)|is not|is too|out of
  captures:
    setting: '(\w{1,80}) in the condor|for ([A-Z_]{1,80})'
    said: '(\w+ in the condor configuration .{0,160}|Invalid (?:result|expression) [^"]{0,160})'
  title: a setting has a value of the wrong kind or range
  meaning: >-
    Programs that read {setting|the setting} exit, because it is not the boolean or number that they need. HTCondor says
    "{said|-}".
  advice: >-
    `condor_config_val -verbose {setting}` shows where it is set. A comment after the value counts as part of it.
  whose: site
  source: src/condor_utils/condor_config.cpp
  example: "ERROR \"NO_DNS in the condor configuration  is not a valid boolean (\"maybe\").  Please\
    \ set it to True or False (default is False)\""

- id: condor-config-not-found
  rule: config-invalid
  needles: [Neither the environment variable CONDOR_CONFIG, File specified in CONDOR_CONFIG]
  title: HTCondor cannot find its main configuration file
  meaning: CONDOR_CONFIG is unset or wrong, and the usual places have no condor_config.
  advice: >-
    Set CONDOR_CONFIG to the file. For a tarball, source its condor.sh. The Python bindings only warn, and go on with
    empty settings.
  cases:
    - when: File specified in
      title: CONDOR_CONFIG names a file that cannot be used
      meaning: The variable is set, and its file does not exist or cannot be read here.
      example: |-
        File specified in CONDOR_CONFIG environment variable:
        "/opt/a/condor_config" does not exist.
  whose: site
  overruled_by: [condor-bindings-no-configuration]
  source: src/condor_utils/condor_config.cpp
  example: |-
    Neither the environment variable CONDOR_CONFIG,
    /etc/condor/, /usr/local/etc/, nor ~condor/ contain a condor_config source.

- id: condor-no-interface
  rule: config-invalid
  needles: [Failed to determine my IP address using NETWORK_INTERFACE]
  captures:
    value: using NETWORK_INTERFACE=(\S{1,200})
  title: NETWORK_INTERFACE matches no interface of the host
  meaning: No interface that is up has the name or address {value|in that setting}.
  advice: Compare it with `ip address`. If it fails only at boot, start HTCondor after the network is online.
  whose: site
  source: src/condor_utils/my_hostname.cpp
  example: validate_network_interfaces:2:Failed to determine my IP address using NETWORK_INTERFACE=eth7

- id: condor-ip-protocols
  rule: config-invalid
  needles: ['ENABLE_IPV6 is ', 'ENABLE_IPV4 is ', ENABLE_IPV6 are both false, Unwilling or unable to try IPv4]
  pattern: IPV[46] is (?:TRUE|false|')|are both|Unwilling
  title: ENABLE_IPV4 and ENABLE_IPV6 do not fit the host's addresses
  meaning: A protocol is required that the host has no address for, or none is left.
  advice: Set both to auto, and check NETWORK_INTERFACE against `ip address`.
  cases:
    - when: ENABLE_(?P<name>IPV[46]) is TRUE
      title: a protocol is switched on that the host has no address for
      meaning: ENABLE_{name} is true, and no such address was found on the interfaces that NETWORK_INTERFACE allows.
      example: 05/03/24 10:00:01 ENABLE_IPV6 is TRUE, but no IPv6 address was detected.
  whose: site
  source: src/condor_utils/my_hostname.cpp
  example: "05/03/24 10:00:01 ERROR \"ENABLE_IPV6 is TRUE, but no IPv6 address was detected.  Ensure\
    \ that your NETWORK_INTERFACE parameter is not set to an IPv4 address.\""

- id: condor-no-condor-account
  rule: config-invalid
  needles: [Can't find "condor" in the password file]
  title: the account condor does not exist
  meaning: Daemons that start as root need an account to run under.
  advice: Create the user condor, or set CONDOR_IDS to the uid.gid of another account that is not root.
  whose: site
  source: src/condor_utils/uids.cpp
  example: |-
    Can't find "condor" in the password file and CONDOR_IDS not defined in condor_config or as an environment variable.
