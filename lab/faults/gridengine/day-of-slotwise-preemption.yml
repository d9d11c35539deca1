---
what: Urgent jobs take the slots of two users' jobs one by one, which stay suspended for over a minute.
inject:
  head: |
    # The default. With the gym's 20 s, the qmaster loses a node in this long wait.
    set_global max_unheard 0:5:0
    qconf -sq all.q | load -Aq queue qname urgent.q seq_no 10 subordinate_list 'slots=2(all.q)'
    for user in alice bob; do
        for node in node01 node02; do send $user -q all.q@$node /bin/sleep 600; done
    done
    wait_for jobs_in r 4
    for job in 1 2 3 4; do send alice -q urgent.q /bin/sleep 600; done
    wait_for jobs_in S 4
    sleep 65
undo:
  head: |
    clear_jobs
    qconf -dq urgent.q
    set_global max_unheard 0:0:20
