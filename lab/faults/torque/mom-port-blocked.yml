---
what: A rule on head blocks port 15002 of node02, so no job can be sent there.
inject:
  head: |
    address=$(getent ahostsv4 node02 | awk 'NR == 1 { print $1 }')
    ip rule add to "$address" ipproto tcp dport 15002 prohibit priority 100
hurts:
  head: jobs_fail_on node02
undo:
  head: |
    ip rule del priority 100
    stop_daemon pbs_server
    start_daemon pbs_server
    wait_for nodes_are_free
    restart_maui
expect:
  rule: server-unreachable
  host: node02
  says: port 15002 of node02
