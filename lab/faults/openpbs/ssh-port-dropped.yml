---
what: >-
  A network rule on head silently drops ssh traffic (port 22) with node01 and node02. The MoMs' scp of output that
  belongs outside /home hangs, so finished jobs stay in state E, keep their cores and deliver nothing, and further
  jobs wait.
inject:
  head: |
    run_a_job_everywhere; sleep 2
    install -d -o alice -g alice /srv/project
    submit 'echo done' -j oe -o /srv/project/first.log
    wait_for test -s /srv/project/first.log
    wait_for has_no_jobs
    for node in "${NODES[@]}"; do
        ip rule add pref 100 to "$(getent hosts "$node" | cut -d' ' -f1)" ipproto tcp sport 22 blackhole
    done
hurts:
  head: |
    jobs=()
    for n in 1 2 3 4; do
        jobs+=("$(submit 'echo done' -l "$(cores 2)" -j oe -o /srv/project/run$n.log)")
    done
    for job in "${jobs[@]}"; do
        wait_for sh -c "qstat -f $job | grep 'job_state = E'"
    done
    waiting=("$(submit_as bob true)" "$(submit_as bob true)")
    sleep 76
    for job in "${jobs[@]}"; do
        [[ $(job_state "$job") == E ]]
    done
    [[ $(job_state "${waiting[0]}") == Q && ! -e /srv/project/run1.log ]]
undo:
  head: |
    ip rule del pref 100
    ip rule del pref 100
  node01: |
    # The ssh clients of this fault's copies, which the MoM then tries again.
    for copy in $(pgrep -u alice -f '^[^ ]*scp .*/srv/project/run'); do
        for client in $(pgrep -P "$copy"); do kill "$client" || true; done
    done
  node02: |
    # The ssh clients of this fault's copies, which the MoM then tries again.
    for copy in $(pgrep -u alice -f '^[^ ]*scp .*/srv/project/run'); do
        for client in $(pgrep -P "$copy"); do kill "$client" || true; done
    done
  head again: |
    wait_for has_no_jobs
    rm -r /srv/project
expect: {rule: job-state-stale, host: head, says: 'port 22 blackhole'}
