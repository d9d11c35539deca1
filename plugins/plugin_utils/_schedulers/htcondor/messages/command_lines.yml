---
- id: condor-option-unknown
  rule: command-refused
  needles:
    - 'Unrecognized argument: '
    - nrecognized argument -
    - 'Unknown argument '
    - 'nknown option '
    - Unknown flag '
    - is not a valid option
    - 'ERROR: unknown parameter: '
    - 'ERROR: invalid option: '
    - 'ERROR: invalid argument "'
  pattern: >-
    (?:^|\d |E(?:rror|RROR): )(?:(?:[Uu]n(?:recognized|known)|invalid) (?:argument|option|flag|parameter):?
    ['"]?-\w|"-\S+" is not a valid option)
  needs_name: true
  captures:
    option: '(?:argument|option|flag|parameter):? [''"]?(-[\w:-]+)|"(-\S+)" is not'
  title: a tool was given an option that this release does not have
  meaning: >-
    The tool does not know {option}, and did nothing. The option is misspelt, or belongs to another release of HTCondor
    than the installed one.
  advice: >-
    Compare it with the usage of the tool. If another program wrote the command, use a version of it that fits this
    HTCondor.
  whose: user
  in_logs: 0
  source: src/condor_dagman/dagman_main.cpp
  example: '05/03/24 10:00:01 Unrecognized argument: -Oldoption'

- id: condor-options-conflict
  rule: command-refused
  needles:
    - ' conflicts with -'
    - cannot be used together
    - can't mix -all with other
    - '" is not valid with condor_'
    - can't be used with -
    - Cannot print as both XML and JSON
  pattern: '(?:E(?:rror|RROR)|condor_\w+): .*(?: -|"-|XML)|Error: -'
  needs_name: true
  captures:
    said: '(?:E(?:rror|RROR)|condor_\w+): (.+?)\.?$'
  title: a tool was given options that exclude each other
  meaning: 'The tool did nothing: {said}.'
  advice: Leave one of the options out.
  whose: user
  in_logs: 0
  source: src/condor_q.V6/queue.cpp
  example: 'condor_rm: can''t mix -all with other constraints'

- id: condor-remote-history
  rule: server-unreachable
  needles: [Unable to send history command to remote]
  title: a remote daemon did not take the request for its history
  meaning: It does not answer, does not authorize the caller, or is too old for remote history.
  advice: Test it with `condor_ping -name NAME READ`.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/condor_tools/history.cpp
  example: Unable to send history command to remote schedd;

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

- id: condor-bindings-job-spec
  rule: command-refused
  needles:
    - job_spec list must be strings
    - The job_spec must be list of strings
    - The job_spec string must be a clusterID
  title: a Python program names jobs in a form that the bindings do not take
  meaning: The bindings need a constraint, or job ids as texts of the form CLUSTER.PROC.
  advice: Convert each id to such a text.
  whose: user
  in_logs: 0
  source: bindings/python/htcondor2/_schedd.py
  example: 'TypeError: All elements of the job_spec list must be strings.'

- id: condor-bindings-argument-type
  rule: config-invalid
  needles:
    - description must be an htcondor2.Submit object
    - input must be a dictionary mapping string to strings
    - location must be a ClassAd
    - pool is not a string, list
    - itemdata must be a list of strings or dict
    - options values must be int, bool
    - ad_type must be an htcondor
    - action must be a JobAction
  captures:
    said: 'Error: (.+?)\.?$'
  title: a program passes a value of the wrong type to version 2 of the bindings
  meaning: 'The htcondor2 module is stricter about types than the old one: {said}.'
  advice: Convert the value before the call.
  whose: user
  in_logs: 0
  source: bindings/python/htcondor2/_schedd.py
  example: 'TypeError: description must be an htcondor2.Submit object'

- id: condor-bindings-value-not-text
  rule: config-invalid
  needles: ['TypeError: value must be a string', 'TypeError: filename must be a string']
  needs_name: true
  captures:
    name: '(\w+) must be a string'
  title: a program gives the bindings a number or path where they need a text
  meaning: Version 2 of the bindings does not convert the {name} by itself.
  advice: Pass it through str().
  whose: user
  in_logs: 0
  source: bindings/python/htcondor2/_param.py
  example: 'htcondor2: TypeError: value must be a string'
