---
what: node02 came back from a reboot with the host name localhost, so its execd does not come up and the node takes no jobs.
inject:
  node02: |
    hostname >/root/hostname.before
    kill -TERM "$(pidof sge_execd)"
    wait_for is_gone sge_execd
    hostname localhost
    daemon timeout 20 /etc/init.d/gridengine-exec start || true
hurts:
  head: |
    wait_for has_state u
    a_job_waits -q all.q@node02
undo:
  node02: |
    if pidof sge_execd; then crash sge_execd; fi
    hostname "$(cat /root/hostname.before)"
    rm -rf /root/hostname.before /tmp/execd_messages.* /var/spool/gridengine/execd/localhost
    daemon /etc/init.d/gridengine-exec start
  head: |
    wait_for all_nodes_report
expect: {rule: node-down, host: localhost, says: 'calls itself localhost.*node02'}
