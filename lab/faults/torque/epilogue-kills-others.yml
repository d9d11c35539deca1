---
what: A new epilogue on node01 kills all the processes of the job's owner, so the user's other jobs on the node die
  whenever one ends.
inject:
  node01: |
    cat >$TORQUE_HOME/mom_priv/epilogue <<'END'
    #!/bin/sh
    # Remove what the job left behind.
    for pid in $(ps -u "$2" -o pid=); do
        kill -9 "$pid"
    done
    exit 0
    END
    chmod 500 $TORQUE_HOME/mom_priv/epilogue
hurts:
  head: |
    one=$(start_job 'sleep 200' -l nodes=node01)
    two=$(start_job 'sleep 200' -l nodes=node01)
    submit 'sleep 1' -l nodes=node01
    wait_for job_has_ended "$one"
    wait_for job_has_ended "$two"
    [[ $(qstat -f "$one") =~ exit_status\ =\ (265|137) ]]
undo:
  node01: rm $TORQUE_HOME/mom_priv/epilogue
expect:
  rule: job-failed
  host: head
  says: epilogue runs
