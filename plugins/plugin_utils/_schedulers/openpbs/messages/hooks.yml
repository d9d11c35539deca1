---
# Hooks that cannot be installed, delivered or run.

- id: openpbs-hook
  rule: hook-failure
  needles: [encountered an exception]
  captures:
    hook: (?:hook|by) '([^']+)'
  subject: hook
  title: a hook crashed with an exception
  meaning: The Python code of the hook {hook|that ran} raised an exception, so the request was refused.
  advice: List hooks with `qmgr -c 'list hook'` as root, and read the lines before this one for the hook's own message.
  whose: site
  weight: symptom
  cases:
    - when: 'qsub: request rejected as filter hook'
      title: a submission hook of the site crashed with an exception
      meaning: >-
        The server runs the hook {hook|of the site} for each new job. Its Python code raised an exception on this one,
        so the job was refused.
      example: 'qsub: request rejected as filter hook ''sizes'' encountered an exception. Please inform Admin'
  source: src/resmom/mom_hook_func.c
  example: |-
    05/03/2024 10:00:01;0100;Server@head;Hook;site;queuejob hook 'site' encountered an exception, request rejected

- id: openpbs-hook-syntax
  rule: hook-failure
  needles: [Failed to compile script]
  title: a hook's script has a syntax error
  meaning: >-
    The server's Python cannot compile the hook, so it was not imported or run. From release 20 on, hooks must be
    written for Python 3.
  advice: Check it with `pbs_python -m py_compile FILE`.
  whose: site
  in_logs: 0
  source: src/server/hook_func.c
  example: 'qmgr obj=sizes svr=default: Failed to compile script, hook ''sizes'' contents not overwritten'

- id: openpbs-hook-config-invalid
  rule: hook-failure
  needles: ['Failed to validate config file, hook', 'contains an invalid suffix, should be one of']
  title: a hook's configuration file is not valid
  meaning: >-
    The server did not import the file. Its content does not parse, or its name ends in a suffix that the server does
    not know.
  advice: Check the file, for JSON with `python3 -m json.tool FILE`.
  whose: site
  in_logs: 0
  cases:
    - when: invalid suffix
      title: the name of a hook's configuration file has an unknown suffix
      meaning: >-
        The server takes a configuration only from a file whose name ends in one of the suffixes that the message
        lists.
      advice: Rename the file.
      example: |-
        qmgr obj=sizes svr=default: <sizes.conf> contains an invalid suffix, should be one of: .json .py .txt .xml .ini
  source: src/server/hook_func.c
  example: |-
    qmgr obj=pbs_cgroups svr=default: Failed to validate config file, hook 'pbs_cgroups' config file not overwritten

- id: openpbs-hook-import-form
  rule: command-refused
  needles: [<content-type> must be, <content-encoding> must be, <input-file> path must be relative]
  title: the import of a hook has a wrong argument
  meaning: The type must be application/x-python or application/x-config, and the encoding default or base64.
  advice: Write `import hook NAME application/x-python default FILE`.
  whose: user
  in_logs: 0
  source: src/server/hook_func.c
  example: 'qmgr obj=sizes svr=default: <content-type> must be application/x-python'

- id: openpbs-hook-built-in
  rule: command-refused
  needles: [cannot delete a PBS hook, cannot set attributes of a ', cannot unset attributes of a ']
  title: a built-in hook cannot be changed in that way
  meaning: Hooks that come with PBS are of another kind than the site's, and cannot be deleted or set as those are.
  advice: Use `list pbshook` and `set pbshook` in qmgr.
  whose: user
  in_logs: 0
  source: src/server/hook_func.c
  example: 'qmgr obj=PBS_power svr=default: cannot delete a PBS hook named PBS_power'

- id: openpbs-hook-needs-root
  rule: authorization-denied
  needles:
    - is unauthorized to access hooks data
    - can't display hooks data
    - can't export hooks data
    - unable to generate a hook_tempfile
  title: hooks can be managed only by root on the server's own host
  meaning: >-
    The server refuses hook commands from other users and hosts, managers too. If it was root on the server, the
    server resolves the caller to another host name than its own, or qmgr cannot write in server_priv/hooks/tmp.
  advice: Run qmgr as root on the server, and compare the name in the message with PBS_SERVER.
  whose: user
  in_logs: 0
  cases:
    - when: hook_tempfile
      title: qmgr cannot write the temporary file for a hook
      meaning: >-
        qmgr passes a hook's script through PBS_HOME/server_priv/hooks/tmp, and cannot write there. It does not run as
        root on the server, or that folder is missing.
      example: |-
        qmgr: unable to generate a hook_tempfile from /var/spool/pbs/server_priv/hooks/tmp/hook_XXXXXX - Permission denied
    - when: (?P<caller>root@\S+) is unauthorized to access hooks data from server (?P<server>\S+)
      title: the server does not take root's host for its own
      meaning: >-
        Hooks can be managed only by root on the server's own host. The server is {server}, and sees the caller as
        {caller}. So qmgr ran on another host, or this host's address resolves to another name.
      example: 'qmgr obj= svr=default: root@head-ib is unauthorized to access hooks data from server head'
    - when: (?P<caller>\S+@\S+) is unauthorized
      meaning: >-
        The caller is {caller}. The server takes hook commands only from root on its own host, and refuses managers
        too.
      example: 'qmgr obj= svr=default: bob@head is unauthorized to access hooks data from server head'
  source: src/server/req_manager.c
  example: 'qmgr obj= svr=default: bob@login is unauthorized to access hooks data from server head'

- id: openpbs-hook-not-delivered
  rule: hook-failure
  needles:
    - failed to copy hook file
    - failed to copy rescdef file
    - failed to multicast copy
    - got rejected (mom's reject_root_scripts
    - timedout, clearing reply_expected
  title: the server cannot deliver a hook to a node
  meaning: >-
    A MoM did not receive or accept a hook's file. If the node is down or unreachable, the server tries again. If it
    has $reject_root_scripts set, it does not get the hook.
  advice: Check that node's state and its MoM's log.
  whose: site
  in_logs: 0
  cases:
    - when: reject_root_scripts
      title: a node refuses the hooks that the server sends
      meaning: Its MoM has $reject_root_scripts set, so it takes no hook files.
      example: |-
        05/03/2024 10:00:01;0001;Server@head;Svr;Server@head;sending hook file sizes.PY to n1 got rejected (mom's reject_root_scripts=1)
  source: src/server/hook_func.c
  example: '05/03/2024 10:00:01;0008;Server@head;Hook;sizes;errno 0: failed to copy hook file sizes.PY to n1:15002'

- id: openpbs-hook-empty
  rule: hook-failure
  needles: [Hook has no script content, periodic hook is missing information]
  title: a hook is enabled, and has no script
  meaning: >-
    The hook was created, and its script was never imported, so the server skips it. A periodic hook also needs freq.
  advice: Import the script with qmgr, or disable the hook.
  whose: site
  in_logs: 0
  source: src/server/hook_func.c
  example: 05/03/2024 10:00:01;0008;Server@head;Hook;sizes;Hook has no script content. Skipping hook.

- id: openpbs-hook-value-refused
  rule: hook-failure
  needles: [''' hook failed to set job''s', ''' hook failed to add job''s']
  captures:
    hook: '''([^'']+)'' hook failed'
    setting: job's (.+)
  title: a hook set a value that the server does not accept
  meaning: >-
    The hook {hook} tried to set {setting}. The resource is unknown, the value is malformed, or this event may not
    change it.
  advice: Correct the hook, or create the resource.
  whose: site
  in_logs: 0
  source: src/server/hook_func.c
  example: 'qsub: ''sizes'' hook failed to set job''s Resource_List.widgets = 2'

- id: openpbs-hook-no-results
  rule: hook-failure
  needles:
    - Failed to get prologue hook results
    - Failed to get epilogue hook results
    - Failed getting hook results
    - Server periodic hook encountered errors
  title: a hook ended without giving its result
  meaning: >-
    The daemon found no usable result from pbs_python. The hook crashed or was killed, or its temporary folder is
    full.
  advice: Read the lines of that hook just above in the log.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/resmom/start_exec.c and src/server/hook_func.c
  example: 05/03/2024 10:00:01;0008;pbs_mom;Job;7.head;Failed to get prologue hook results

- id: openpbs-hook-name-taken
  rule: command-refused
  needles: ['already registered, try another name']
  captures:
    hook: hook name '([^']+)'
  title: a hook of that name exists already
  meaning: The server has the hook {hook} already, so it was not created again.
  advice: Change it with `set hook` or `import hook` in qmgr.
  whose: user
  in_logs: 0
  source: src/server/hook_func.c
  example: 'qmgr obj=sizes svr=default: hook name ''sizes'' already registered, try another name'

- id: openpbs-hook-unknown
  rule: command-refused
  needles: [' does not exist!', ': hook not found']
  pattern: 'svr=\S+: (?:\S+ does not exist!|hook not found)'
  captures:
    name: obj=(\S+) svr=
  title: the server has no hook of that name
  meaning: >-
    The hook {name|that was named} was never created, or its name is mistyped. Hooks that come with PBS are listed as
    pbshook.
  advice: See `qmgr -c 'list hook'`, and create the hook before you import or set it.
  whose: user
  in_logs: 0
  source: src/server/hook_func.c
  example: 'qmgr obj=sizes svr=default: sizes does not exist!'

- id: openpbs-hook-event-unknown
  rule: command-refused
  needles: [') to event. ']
  pattern: invalid argument \(
  captures:
    event: argument \(([^)]+)\)
  title: this release has no hook event of that name
  meaning: The server does not know the event {event}. It is misspelled, or came with a later release.
  advice: Choose one of the events that the message lists.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: src/lib/Libutil/hook.c
  example: 'qmgr obj=sizes svr=default: invalid argument (jobend) to event. Should be one or more of: queuejob'
