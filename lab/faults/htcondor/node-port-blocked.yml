---
what: A packet filter rule on submit01 blocks connections to port 9618 of node01, so jobs matched there never start.
inject:
  submit01 first: run_a_job_everywhere; sleep 2
  submit01: ip rule add to "$(getent ahostsv4 node01.example.org | awk 'NR == 1 { print $1 }')" ipproto tcp dport 9618 prohibit priority 100
hurts:
  submit01: |
    a_job_waits "$(on_node node01)"
    sleep 10
    has_jobs 2 "NumJobStarts == 0"
undo:
  submit01: ip rule del priority 100
expect: {rule: server-unreachable, host: submit01, says: firewall rule}
