---
what: $job_starter on node01 names a wrapper that calls a program which is gone.
inject:
  node01: |
    printf '#!/bin/sh\nexec /opt/old/run "$@"\n' | install /dev/stdin /usr/local/bin/wrap
    stop_daemon pbs_mom
    echo '$job_starter /usr/local/bin/wrap' >>$TORQUE_HOME/mom_priv/config
    start_daemon pbs_mom
  head: |
    sleep 2
    wait_for nodes_are_free
hurts:
  head: jobs_fail_on node01
undo:
  node01: |
    stop_daemon pbs_mom
    sed -i '$d' $TORQUE_HOME/mom_priv/config
    start_daemon pbs_mom
  head: |
    stop_daemon pbs_server
    start_daemon pbs_server
    wait_for nodes_are_free
    restart_maui
expect:
  rule: jobs-fail-on-arrival
  host: head
  says: cause is .job_starter
