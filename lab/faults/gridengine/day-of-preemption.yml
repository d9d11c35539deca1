---
what: Urgent jobs fill both nodes, so all.q is suspended and its jobs wait.
inject:
  head: |
    qconf -sq all.q | load -Aq queue qname urgent.q seq_no 10 subordinate_list all.q
    for user in alice bob; do send $user -q all.q /bin/sleep 600; done
    wait_for jobs_in r 2
    for job in 1 2 3 4; do send alice -q urgent.q /bin/sleep 600; done
    wait_for jobs_in S 2
    for user in alice bob; do send $user -q all.q /bin/sleep 600; done
    sleep 5
undo:
  head: |
    clear_jobs
    qconf -dq urgent.q
