---
# An unknown error of a scheduler's program that states its kind of fault in words that all programs use.

- id: unknown-line-not-built-in
  rule: config-warning
  needles: [not compiled with, not built with, compiled without, built without, not compiled in, not been compiled]
  pattern: &own_error |-
    (?:^|\s)(?:q[a-z]{2,6}|(?:pbs|sge_|condor_|slurm)[\w-]+|s[a-z]{3,7}(?=: (?:error|fatal)))(?:\[\d+\])?: (?!debug)|\|[EC]\||LOG_ERROR::|;0001;|^\[[\dT:.-]+\] (?:\[[\w.]+\] )?error: |^\d\d/\d\d(?:/\d\d)? \d\d:\S+ (?:\(\S+\) )*(?:ERROR|Error)
  last_resort: true
  captures: &statement
    said: |-
      ^(?:[\d/]{10} [^;]*(?:;[^;]*){4};(?:LOG_ERROR::)?|.*\|[EC]\||[\d/]{5,10} [\d:.]+ |.*?\berror: )?(.+?)\.?$
  title: the scheduler was built without a feature that is needed
  meaning: &quoted It says "{said}".
  advice: Install a package or build that has this feature, or take out the setting or option that asks for it.
  whose: site
  in_logs: 0
  source: &any Any scheduler
  example: 'pbs_mom: widgets are not compiled in'

- id: unknown-line-conflict
  rule: config-warning
  needles:
    - mutually exclusive
    - only compatible with
    - incompatible with
    - not compatible with
    - cannot be used with
    - can not be used with
    - cannot be combined with
    - only works with
    - only supported with
    - only valid with
    - conflicts with
  pattern: *own_error
  last_resort: true
  captures: *statement
  title: two settings or options do not go together
  meaning: *quoted
  advice: Change or remove one of the two that the line names.
  whose: site
  in_logs: 0
  source: *any
  example: 'pbs_mom: widgets cannot be used with gadgets'

- id: unknown-line-retired
  rule: config-warning
  needles: [no longer supported, no longer available, no longer valid option, is deprecated, is defunct, is obsolete]
  pattern: *own_error
  last_resort: true
  captures: *statement
  title: a setting or option is from an older release
  meaning: *quoted
  advice: Remove it, or replace it as the release notes of your version say.
  whose: site
  in_logs: 0
  source: *any
  example: 'pbs_mom: the widget option is no longer supported'

- id: unknown-line-setting-missing
  rule: config-warning
  needles: [must be set, must be specified, must be configured, must be defined, is not configured, is not enabled,
            not configured/enabled, needs to be set, is not defined, must specify]
  pattern: *own_error
  last_resort: true
  captures: *statement
  title: a setting or option that is needed is missing
  meaning: *quoted
  advice: Add what the line names.
  whose: site
  in_logs: 0
  source: *any
  example: 'pbs_mom: the widget must be configured'

- id: unknown-line-bad-value
  rule: config-warning
  needles: [must be between, must be greater, must be less, must be a number, must be an integer, must be a positive,
            must be positive, must be one of, is out of range, is not a valid, Invalid value, invalid value]
  pattern: *own_error
  last_resort: true
  captures: *statement
  title: a setting or option has a value that is not allowed
  meaning: *quoted
  advice: Compare that value with the manual page.
  whose: site
  in_logs: 0
  source: *any
  example: 'pbs_mom: the number of widgets must be between 1 and 8'

- id: unknown-line-wrong-owner
  rule: config-warning
  needles: [must be owned by, should be owned by, not owned by, is world writable, is group writable, bad ownership]
  pattern: *own_error
  last_resort: true
  captures: *statement
  title: a file or folder has an owner or mode that the scheduler refuses
  meaning: *quoted
  advice: Look at it with `ls -ld`, and give it the owner and mode that the line asks for.
  whose: site
  in_logs: 0
  source: *any
  example: 'pbs_mom: /opt/site/widgets must be owned by root'

- id: unknown-line-not-in-kernel
  rule: job-launch-failure
  needles: [Function not implemented, Operation not supported, Protocol not supported, Address family not supported]
  pattern: *own_error
  last_resort: true
  captures: *statement
  title: the host's kernel or file system lacks a feature that the scheduler uses
  meaning: The step that failed is "{said}". A container or an emulator can also withhold the feature.
  advice: Turn off the setting that needs this step, or use a kernel or file system that has the feature.
  whose: site
  in_logs: 0
  source: errno(3)
  example: 'pbs_mom: cannot lock the widget: Function not implemented'
