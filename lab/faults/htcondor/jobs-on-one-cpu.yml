---
what: node01 still has ENFORCE_CPU_AFFINITY with SLOT1_CPU_AFFINITY = 0 from its time with static slots. Slot 1 is now
  the partitionable slot, so all jobs there are pinned to core 0 and run at half speed while the other core idles.
inject:
  submit01: run_a_job_everywhere; sleep 2
  node01: |
    configure 'ENFORCE_CPU_AFFINITY = true' 'SLOT1_CPU_AFFINITY = 0' 'SLOT2_CPU_AFFINITY = 1'
    sleep 2
hurts:
  submit01: |
    for user in alice bob; do
        submit $user 2 'executable = /usr/bin/sha256sum' 'arguments = /dev/zero' "$(on_node node01)"
    done
    eventually has_jobs 2 'JobStatus == 2'
    sleep 75
  node01: |
    (($(pidof sha256sum | wc -w) == 2))
    for pid in $(pidof sha256sum); do grep -qP '^Cpus_allowed_list:\t0$' /proc/$pid/status; done
undo:
  submit01: clear_jobs
  node01: unconfigure; eventually is_gone sha256sum
expect: {rule: node-crowded, host: node01, says: 'CPU_AFFINITY'}
