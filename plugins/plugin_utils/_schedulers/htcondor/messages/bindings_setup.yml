---
- id: condor-bindings-no-daemon
  rule: daemon-down
  needles:
    - Unable to locate daemon
    - Unable to find daemon
    - Unable to locate collector
    - Unable to determine collector host
  needs_name: true
  title: a Python program cannot find an HTCondor daemon
  meaning: >-
    The bindings found no address for the daemon. It is not running, or this program does not see the pool's
    configuration, as in a container or with the bindings from pip alone.
  advice: Run `condor_q` in the same environment. Check CONDOR_CONFIG, COLLECTOR_HOST and SCHEDD_HOST.
  cases:
    - when: collector host
      title: the configuration that a Python program reads names no collector
      meaning: >-
        COLLECTOR_HOST is not set or does not resolve. Usually the program does not see the configuration of the pool.
      example: 'htcondor.HTCondorIOError: Unable to determine collector host.'
  whose: site
  in_logs: 0
  overruled_by: [condor-bindings-no-configuration, condor-no-collector-configured]
  source: bindings/python
  example: 'htcondor.HTCondorLocateError: Unable to locate daemon.'

- id: condor-bindings-no-collector
  rule: server-unreachable
  needles: [Failed communication with collector]
  title: a Python program got no answer from the collector
  meaning: The collector in COLLECTOR_HOST is not running, cannot be reached, or refused to authenticate the caller.
  advice: Run `condor_status -debug` in the same environment, which shows the reason.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by: [condor-bindings-no-configuration, condor-no-collector-configured]
  source: bindings/python
  example: 'htcondor.HTCondorIOError: Failed communication with collector.'

- id: condor-bindings-no-configuration
  rule: config-invalid
  needles: [The environment variable CONDOR_CONFIG is unset, using a null condor_config]
  title: the Python bindings found no HTCondor configuration
  meaning: CONDOR_CONFIG is unset, and the usual places have no condor_config. The bindings then know of no pool.
  advice: Set CONDOR_CONFIG, or use a host on which HTCondor is installed. Without a pool, the warning is harmless.
  whose: site
  in_logs: 0
  source: bindings/python
  example: |-
    UserWarning: The environment variable CONDOR_CONFIG is unset and none of the default locations contain a condor_config file.

- id: condor-bindings-missing
  rule: config-invalid
  needles: [No module named 'htcondor, No module named htcondor, No module named 'classad, No module named classad]
  captures:
    name: named '?(\w+)
  title: Python cannot find HTCondor's bindings
  meaning: >-
    This Python has no module {name}. The bindings are not installed for it, or have another name: from release 25
    there are only htcondor2 and classad2.
  advice: Install the package htcondor for that Python, in a release that has the module.
  whose: user
  in_logs: 0
  cases:
    - when: No module named '(?:htcondor|classad)2'
      title: the installed Python bindings are too old for htcondor2, or are missing
      meaning: This Python has no version 2 of the bindings, which come with HTCondor 24 and later.
      example: 'ModuleNotFoundError: No module named ''htcondor2'''
  source: bindings/python
  example: 'ModuleNotFoundError: No module named ''htcondor'''

- id: condor-bindings-api
  rule: config-invalid
  needles: [''' object has no attribute ''', ''' has no attribute ''']
  pattern: '''(?:htcondor2?(?:\.\w+)*|Schedd|Submit|classad2?)'' (?:object )?has no attribute'
  captures:
    name: 'has no attribute ''(\w+)'
  title: a program uses a part of the Python bindings that this release lacks
  meaning: >-
    The installed bindings have no {name}. The program was written for another release. Version 2 of the bindings
    removed transaction, queue and xquery, among others.
  advice: Update the program, or install the release of the bindings that it was written for.
  cases:
    - when: module 'htcondor' has no attribute '(?:Schedd|Submit|Collector|param)'
      title: Python imports something other than HTCondor's bindings as htcondor
      meaning: >-
        Every release of the module htcondor has {name}. So a file or folder of that name hides it, or it is not really
        installed. From HTCondor 25 on, there is only htcondor2.
      advice: Print `htcondor.__file__`. Rename what hides it, or import htcondor2.
      example: 'AttributeError: module ''htcondor'' has no attribute ''Schedd'''
    - when: has no attribute '(?:xquery|transaction|queue|queue_with_itemdata)'
      title: a program uses a call that version 2 of the Python bindings removed
      meaning: The installed bindings no longer have {name}. The program was written for the old module htcondor.
      example: 'htcondor2 AttributeError: ''Schedd'' object has no attribute ''xquery'''
  whose: user
  in_logs: 0
  source: bindings/python
  example: 'htcondor: AttributeError: ''Schedd'' object has no attribute ''transaction'''

- id: condor-bindings-command-not-started
  rule: server-unreachable
  needles: [Failed to start command., Unable to send security query to daemon]
  needs_name: true
  pattern: '(?:Error|Exception): Failed to start command|security query'
  title: a Python program could not open a session with a daemon
  meaning: >-
    The daemon did not answer, or the security handshake failed. Usually it does not authenticate or authorize this
    caller.
  advice: Run `condor_ping -debug` against that daemon as the same user.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/python-bindings/secman.cpp
  example: 'htcondor.HTCondorIOError: Unable to send security query to daemon.'

- id: condor-bindings-deprecated
  rule: config-invalid
  needles: [is deprecated since v, 'ClassAd Deprecation: ', is deprecated; use JobEventLog]
  pattern: 'ClassAd Deprecation|JobEventLog|\b(?:Schedd\.\S+|Submit\.\S+|LogReader|EventIterator) is deprecated'
  captures:
    name: '(\S+) is deprecated'
  title: a program uses a deprecated part of the Python bindings
  meaning: '{name|That call} still works in this release, and is removed in a later one.'
  advice: Change the program before the next upgrade.
  whose: user
  in_logs: 0
  weight: remark
  source: bindings/python/htcondor/_deprecation.py
  example: 'FutureWarning: LogReader is deprecated since v8.9.8 and will be removed in a future release.'
