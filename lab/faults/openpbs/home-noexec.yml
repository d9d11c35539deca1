---
what: >-
  A hardening run mounted the file system of /var/spool/pbs on node01 with noexec. The job scripts in mom_priv/jobs
  cannot be executed, so jobs there end at once with Permission denied.
inject:
  head: |
    run_a_job_everywhere; sleep 2
  node01: |
    stop_daemon pbs_mom
    python3 - <<'END'
    import ctypes
    mount = ctypes.CDLL(None).mount
    assert mount(b"/var/spool/pbs", b"/var/spool/pbs", None, 4096, None) == 0
    # MS_BIND | MS_REMOUNT: the flags of this one mount, on this host alone.
    assert mount(None, b"/var/spool/pbs", None, 4096 | 32 | 2 | 4 | 8, None) == 0
    END
    start_daemon pbs_mom
  head again: |
    wait_for nodes_are_free
hurts:
  head: |
    jobs_fail_on node01
    jobs_fail_on node01 bob
    wait_for has_no_jobs
undo:
  head: |
    clear_jobs
  node01: |
    stop_daemon pbs_mom
    uncover $PBS_HOME
    start_daemon pbs_mom
  head again: |
    wait_for nodes_are_free
expect: {rule: jobs-fail-on-arrival, host: head, says: 'noexec mount'}
