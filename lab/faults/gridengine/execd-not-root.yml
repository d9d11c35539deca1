---
what: An admin restarted the execd on node01 as sgeadmin and not as root, so it cannot start users' jobs.
inject:
  node01: |
    kill -TERM "$(pidof sge_execd)"
    wait_for is_gone sge_execd
    daemon setpriv --reuid sgeadmin --regid sgeadmin --init-groups /usr/sbin/sge_execd
    sleep 6
hurts:
  head: |
    ids=$(send alice -q all.q@node01 /bin/true; send bob -q all.q@node01 /bin/true)
    sleep 12
    for id in $ids; do
      if ended_well "$id"; then exit 1; fi
    done
undo:
  node01: |
    kill -TERM "$(pidof sge_execd)"
    wait_for is_gone sge_execd
    rm -rf /tmp/execd_messages.* /tmp/*.all.q
    daemon /etc/init.d/gridengine-exec start
  head: |
    wait_for all_nodes_report
expect: {rule: job-needs-unmet, host: node01, says: 'sgeadmin runs sge_execd'}
