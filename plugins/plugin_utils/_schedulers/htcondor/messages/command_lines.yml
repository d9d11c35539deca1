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
