# An unknown line of a scheduler's program, whose errno tells the cause. The errno's own meaning is added to each.

- id: unknown-line-missing-file
  rule: job-io-path-error
  needles: [No such file or directory]
  # Some daemons print an errno that an earlier call left behind. So the line must name a path too.
  # What the admin's own ls or cat says is no fault of the scheduler.
  pattern: &names_a_path |-
    ^(?!(?:ls|cat|tail|head|grep|find|stat|du|cp|mv|rm|mkdir|touch|chmod|chown): )(?=.*[\s'"(=]/\w)(?:(?:q[a-z]{2,6}|(?:pbs|sge_|condor_|slurm)\w+|trqauthd): |.*(?:\|[EC]\||LOG_ERROR::|;0001;|\b(?:ERROR|[Ee]rror|fatal|ALERT)\b[: ]|\b(?:[Ff]ailed to|[Uu]nable to|[Cc]an(?:no|')t|[Cc]ould(?: not|n't)) ))
  last_resort: true
  captures: &whole_line
    said: ^(?:[\d/]{10} [^;]*(?:;[^;]*){4};|.*\|[EC]\||[\d/]{5,10} [\d:.]+ |\[[\dT:.-]+\] )?(.+)
  title: a file or folder that is needed does not exist
  meaning: &step The step that failed is "{said}".
  advice: &which_host Do that on the host that printed the line.
  whose: site
  in_logs: 0
  source: &errno errno(3)
  example: 'pbs_mom: cannot map /opt/site/widgets: No such file or directory'

- id: unknown-line-no-access
  rule: job-io-path-error
  needles: [Permission denied, Operation not permitted]
  pattern: *names_a_path
  last_resort: true
  captures: *whole_line
  title: a program may not use a file or folder that it needs
  meaning: *step
  advice: *which_host
  whose: site
  in_logs: 0
  source: *errno
  example: 'pbs_mom: cannot map /opt/site/widgets: Permission denied'

- id: unknown-line-bad-file
  rule: job-io-path-error
  needles:
    - Stale file handle
    - Stale NFS file handle
    - Input/output error
    - Not a directory
    - Is a directory
    - File name too long
    - Exec format error
  pattern: *names_a_path
  last_resort: true
  captures: *whole_line
  title: a file or folder that is needed cannot be used
  meaning: *step
  advice: *which_host
  whose: site
  in_logs: 0
  source: *errno
  example: 'pbs_mom: cannot map /opt/site/widgets: Stale file handle'

- id: unknown-line-no-connection
  rule: server-unreachable
  needles: [Connection refused, No route to host, Network is unreachable, Connection timed out]
  pattern: &own_line |-
    ^(?:q[a-z]{2,6}|(?:pbs|sge_|condor_|slurm)[\w-]+|trqauthd): |^(?:s[a-z]{3,7}:|\[[\dT:.-]+\]) error: |\|[EC]\||LOG_ERROR::|;0001;|^\d\d/\d\d(?:/\d\d)? \d\d:
  last_resort: true
  captures: *whole_line
  title: a scheduler's program cannot connect to another host or daemon
  meaning: *step
  advice: Check the daemon at that address, and the way to it from the host that printed the line.
  whose: site
  in_logs: 0
  source: *errno
  example: 'pbs_mom: cannot call the widget on n1: No route to host'

- id: unknown-line-no-memory
  rule: job-launch-failure
  needles: [Cannot allocate memory, 'std::bad_alloc', Argument list too long]
  pattern: *own_line
  last_resort: true
  captures: *whole_line
  title: a scheduler's program reached a limit on its memory
  meaning: *step
  advice: *which_host
  whose: site
  in_logs: 0
  source: *errno
  example: 'pbs_mom: cannot start the widget: Cannot allocate memory'
