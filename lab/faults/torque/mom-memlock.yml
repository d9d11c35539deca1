---
what: pbs_mom on node02 was restarted from a shell with a locked-memory limit of 64 kB, which jobs inherit, so jobs that
  pin memory, as MPI does, fail there.
inject:
  node02: |
    stop_daemon pbs_mom
    (ulimit -l 64; start_daemon pbs_mom)
  head: |
    sleep 3
    wait_for nodes_are_free
hurts:
  head: |
    pin='python3 -c "import ctypes as c, sys; b = c.create_string_buffer(1 << 21)
    c.CDLL(None).mlock(b, 1 << 21) and sys.exit(\"cannot pin memory\"); print(\"done\")"'
    [[ $(job_output "$pin" -l nodes=node01) == *done* ]]
    for _ in 1 2 3; do
        [[ $(job_output "$pin" -l nodes=node02) == *'cannot pin memory'* ]]
    done
undo:
  node02: |
    stop_daemon pbs_mom
    start_daemon pbs_mom
  head: rm -f /home/alice/output.*
expect:
  rule: job-launch-failure
  host: node02
  says: 64K on locked memory
