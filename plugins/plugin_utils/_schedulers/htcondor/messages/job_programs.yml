---
- id: condor-script-command-missing
  rule: job-failed
  needles: [': command not found', ': not found']
  pattern: '/dir_\d+/(?!\S*condor_exec\.exe)\S+: (?:line )?\d+: \S+: (?:command )?not found'
  captures:
    name: '\d+: (\S+): (?:command )?not found'
  title: a job's script calls a command that the execute host does not have on PATH
  meaning: >-
    The job started, and its shell does not know {name|a command}. A job gets almost none of the submitter's
    environment, and reads no login profile.
  advice: Set up PATH in the script, or send the program or a container with the job.
  whose: user
  in_logs: 0
  source: The job's shell
  example: '/var/lib/condor/execute/dir_77/run.sh: line 4: conda: command not found'

- id: condor-script-file-missing
  rule: job-io-path-error
  needles: [No such file or directory]
  pattern: '/dir_\d+/(?!\S*condor_exec\.exe)\S+: line \d+: (?:cd: )?\S+: No such file'
  captures:
    path: 'line \d+: (?:cd: )?(\S+): No such'
  title: a job's script uses a file that is not on the execute host
  meaning: >-
    The job runs in a scratch folder, and {path|the file} was not transferred and is on no file system that the host
    mounts. Transferred files lose their folders.
  advice: Add the file to transfer_input_files, and refer to it by its name alone.
  whose: user
  in_logs: 0
  source: The job's shell
  example: '/var/lib/condor/execute/dir_77/run.sh: line 4: data/setup.sh: No such file or directory'

- id: condor-script-program-killed
  rule: job-memory-limit
  needles: [' Killed ']
  pattern: '(?:/dir_\d+/\S+|condor_exec\.exe): line \d+: \d+ Killed'
  title: a program in a job was killed, most often for its use of memory
  meaning: The job's shell reports signal 9. Usually the kernel sent it, because the job went over its request_memory.
  advice: Compare MemoryUsage with RequestMemory in `condor_history`, and ask for more.
  whose: user
  in_logs: 0
  source: The job's shell
  example: '/var/lib/condor/execute/dir_77/run.sh: line 4: 812 Killed ./solver'

- id: condor-job-module-missing
  rule: job-failed
  needles: ['No module named ']
  pattern: '^(?:ModuleNotFound|Import)Error: No module named (?!''?(?:htcondor|classad))'
  last_resort: true
  captures:
    name: named '?([\w.]+)
  title: a Python module is missing where the program runs
  meaning: >-
    That Python has no module {name}. In a job, the submitter's environment and PYTHONPATH are not passed on unless the
    submit file says so.
  advice: Install the module, or activate its environment in the job's script.
  whose: user
  in_logs: 0
  source: Python
  example: |-
    File "/var/lib/condor/execute/dir_77/a.py", line 3
    ModuleNotFoundError: No module named 'numpy'

- id: condor-job-no-home
  rule: job-failed
  needles:
    - 'KeyError: ''HOME'''
    - 'HOME: unbound variable'
    - $HOME is not defined
    - Could not determine home directory
    - 'KeyError: ''USER'''
    - 'KeyError: ''PATH'''
  last_resort: true
  title: a job lacks a variable of the login environment
  meaning: HTCondor starts a job with an almost empty environment, so HOME, USER or PATH may be unset.
  advice: Set the variable with the command environment, or name it in getenv.
  whose: user
  in_logs: 0
  source: The job's own program
  example: |-
    File "/var/lib/condor/execute/dir_77/a.py", line 3
    KeyError: 'HOME'
