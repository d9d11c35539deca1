# Failed codes of jobs that a signal ended.

- id: sge-failed-signal
  rule: job-failed
  needles: [': through signal', through signal because, failed through signal]
  pattern: '(?:failed (?:\d+ : |on host \S+ (?:general )?)?|exit status \d+: )through signal'
  fallback: true
  captures:
    host: failed on host (\S+)
  subject: host
  title: a signal ended a job or its shepherd
  meaning: The job did not end by itself. A limit, qdel or the kernel sent a signal.
  advice: >-
    In `qacct -j {job}`, exit_status minus 128 is the signal. Compare ru_wallclock and maxvmem with the job's limits.
  whose: user
  in_logs: 0
  weight: symptom
  source: source/common/execution_states.c
  example: |-
    qname        all.q
    failed       17  : through signal

- id: sge-failed-killed
  rule: job-failed
  needles:
    - ': assumedly after job'
    - assumedly after job because
    - failed assumedly after job
    - 'failed: 100 : assumedly'
  pattern: '(?:failed:? (?:\d+ : |on host \S+ (?:general )?)?|exit status \d+: )assumedly after job'
  fallback: true
  continues: 1
  captures:
    host: failed on host (\S+)
  subject: host
  title: a job was killed by a signal after it started
  meaning: >-
    The job started on {host|its host} and then died of a signal. The usual senders are qdel, a time or memory limit,
    and the kernel when memory runs out.
  advice: >-
    In `qacct -j {job}`, exit_status minus 128 is the signal. Compare ru_wallclock with h_rt and maxvmem with h_vmem,
    and read the execd's messages.
  whose: user
  in_logs: 0
  overruled_by:
    - sge-memory
    - sge-wallclock
    - sge-cpu-limit
    - sge-hard-limit
    - sge-user-signal
    - sge-execd-time-limit
    - sge-execd-memory-limit
    - sge-soft-wallclock
    - sge-killed-at-shutdown
  cases:
    - beside: (?P<what>exit_status:? 13[49])\b
      title: a job crashed
      meaning: >-
        The job's own program crashed with {what}. Status 139 is a segmentation fault and 134 an abort. A small h_vmem
        or h_stack can cause both.
      advice: Read the job's error file, and compare maxvmem with h_vmem.
      example: |-
        failed       100 : assumedly after job
        exit_status  139
    - beside: signal XCPU|exit_status:? 152\b
      title: a job was killed at its soft limit for CPU time or memory
      meaning: Status 152 is SIGXCPU, which Grid Engine sends when a job passes s_cpu or s_vmem.
      example: |-
        failed       100 : assumedly after job
        exit_status  152
    - beside: signal XFSZ|exit_status:? 153\b
      title: a job was killed at its limit on file size
      meaning: Status 153 is SIGXFSZ. The job wrote a file larger than h_fsize or s_fsize allows.
      advice: Ask for more with `-l h_fsize`.
      example: |-
        failed       100 : assumedly after job
        exit_status  153
    - when: exit_status:? 137\b
      beside: \bmaxvmem:? (?P<peak>\d[\d.]*[MGT])
      meaning: >-
        The job was killed with signal 9, after its memory had reached {peak}. Usually it passed its memory limit, which
        is h_vmem times its slots, or its time limit, h_rt. Otherwise it was deleted with qdel, or the host ran out of
        memory.
      example: |-
        failed       100 : assumedly after job
        exit_status  137
        maxvmem      8.100G
    - beside: signal KILL|exit_status:? 137\b
      meaning: >-
        The job started on {host|its host} and was killed with signal 9. Usually it passed its memory limit, h_vmem, or
        its time limit, h_rt. Otherwise it was deleted with qdel, or the host ran out of memory.
      example: |-
        failed       100 : assumedly after job
        exit_status  137
    - when: died through signal (?!KILL)
      meaning: The job started on {host|its host} and then died of a signal.
      reads_inner_error: true
      example: 'job 7.1 failed on host n1 assumedly after job because: job 7.1 died through signal SEGV (11)'
  source: source/common/execution_states.c
  example: |-
    qname        all.q
    failed       100 : assumedly after job
